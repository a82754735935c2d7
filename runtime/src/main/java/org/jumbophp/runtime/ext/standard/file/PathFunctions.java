package org.jumbophp.runtime.ext.standard.file;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Takes paths apart. */
public final class PathFunctions {
    @Constant
    static final String DIRECTORY_SEPARATOR = "/";

    @Constant
    static final String PATH_SEPARATOR = ":";

    @Constant
    static final long PATHINFO_DIRNAME = 1;

    @Constant
    static final long PATHINFO_BASENAME = 2;

    @Constant
    static final long PATHINFO_EXTENSION = 4;

    @Constant
    static final long PATHINFO_FILENAME = 8;

    @Constant
    static final long PATHINFO_ALL = 15;

    private static final int MAX_REAL_PATHS = 4096;

    private PathFunctions() {}

    public static String baseName(String path) {
        return baseName(PhpString.of(path), PhpString.EMPTY).toString();
    }

    @Builtin(value = "basename", pure = true)
    public static PhpString baseName(PhpString path, @Default("\"\"") PhpString suffix) {
        int end = skipBack(path, path.length(), true);
        int start = skipBack(path, end, false);
        boolean cuts = suffix.length() < end - start && path.matchesAt(end - suffix.length(), suffix);
        return path.substring(start, cuts ? end - suffix.length() : end);
    }

    /** The index before a run of slashes, or of anything else. */
    private static int skipBack(PhpString path, int from, boolean slashes) {
        int at = from;
        while (at > 0 && (path.byteAt(at - 1) == '/') == slashes) {
            at--;
        }
        return at;
    }

    public static String directoryName(String path) {
        return directoryName(PhpString.of(path), 1).toString();
    }

    @Builtin("dirname")
    static PhpString directoryName(PhpString path, @Default("1") long levels) {
        if (levels < 1) {
            throw Errors.argumentError(2, "must be greater than or equal to 1");
        }
        int end = path.length();
        for (long level = 0; level < levels && end > 0; level++) {
            end = skipBack(path, skipBack(path, skipBack(path, end, true), false), true);
        }
        return end > 0 || path.isEmpty() ? path.substring(0, end) : PhpString.ofByte(path.byteAt(0) == '/' ? '/' : '.');
    }

    @Builtin(value = "pathinfo", returns = "array|string")
    static Object parts(PhpString path, @Default("PATHINFO_ALL") long flags) {
        PhpArray parts = new PhpArray();
        if ((flags & PATHINFO_DIRNAME) != 0 && !path.isEmpty() && path.byteAt(0) != 0) {
            parts.put(
                    "dirname",
                    PhpString.of(Names.printable(directoryName(path, 1).toString())));
        }
        PhpString name = baseName(path, PhpString.EMPTY);
        int dot = name.toString().lastIndexOf('.');
        if ((flags & PATHINFO_BASENAME) != 0) {
            parts.put("basename", name);
        }
        if ((flags & PATHINFO_EXTENSION) != 0 && dot >= 0) {
            parts.put("extension", name.substring(dot + 1));
        }
        if ((flags & PATHINFO_FILENAME) != 0) {
            parts.put("filename", dot < 0 ? name : name.substring(0, dot));
        }
        return flags == PATHINFO_ALL ? parts : parts.isEmpty() ? PhpString.EMPTY : parts.valueAt(parts.first());
    }

    @Builtin(value = "realpath", returns = "string|false")
    static @Nullable String realPath(Request request, @NoNulBytes String path) {
        Map<String, String> known = FileGlobals.get().statusCache.realPaths;
        String real = known.get(path);
        if (real == null) {
            real = request.os.realPathOrNull(path.isEmpty() ? "." : path);
            if (real != null && path.startsWith("/") && known.size() < MAX_REAL_PATHS) {
                known.put(path, real);
            }
        }
        return real != null && OpenBasedir.check(request, real) ? real : null;
    }
}
