package org.jumbophp.runtime.engine;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Spares a server a walk on the disk for each include of a file that is not packed. It remembers, briefly, the paths that
 * had no link in them. The file itself is still read each time.
 */
final class RealPathCache {
    private static final long LIFE_NANOSECONDS = 2_000_000_000L;
    private static final int MAX_PATHS = 50_000;
    private static final Map<String, Long> FOUND_AT = new ConcurrentHashMap<>();

    private RealPathCache() {}

    static @Nullable String resolve(Request request, String path) {
        PackedUnits packed = request.compiler.packedUnits;
        if (packed != null && packed.contains(path)) {
            return path;
        }
        if (request.sapi.requestMethod().isEmpty()
                || !request.core.string("open_basedir").isEmpty()) {
            return request.os.realPathOrNull(path);
        }
        Long foundAt = FOUND_AT.get(path);
        if (foundAt != null && System.nanoTime() - foundAt < LIFE_NANOSECONDS) {
            return path;
        }
        String real = request.os.realPathOrNull(path);
        if (path.equals(real)) {
            if (FOUND_AT.size() >= MAX_PATHS) {
                FOUND_AT.clear();
            }
            FOUND_AT.put(path, System.nanoTime());
        }
        return real;
    }
}
