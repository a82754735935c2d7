package org.jumbophp.runtime.ext.standard.stream;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;

/** A new file with a name of its own, which only its owner can open. */
public record TemporaryFile(String path, OpenFile file) {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int RANDOM_LETTERS = 19;

    /** What {@code sys_get_temp_dir} returns. */
    public static String directory() {
        Request request = Request.current();
        String configured = request.core.string("sys_temp_dir");
        String chosen = configured.isEmpty() || configured.equals("/")
                ? request.os.environment().getOrDefault("TMPDIR", "")
                : configured;
        if (chosen.isEmpty()) {
            return "/tmp";
        }
        return chosen.endsWith("/") ? chosen.substring(0, chosen.length() - 1) : chosen;
    }

    /** Null when the directory does not allow it. */
    public static @Nullable TemporaryFile create(String directory, String prefix) {
        ProcessState os = Request.current().os;
        String real = os.realPathOrNull(directory);
        if (real == null) {
            return null;
        }
        StringBuilder path = new StringBuilder(BytePaths.join(real, prefix));
        for (int i = 0; i < RANDOM_LETTERS; i++) {
            path.append(LETTERS.charAt(ThreadLocalRandom.current().nextInt(LETTERS.length())));
        }
        try {
            int flags = OpenFlags.READ_WRITE | OpenFlags.CREATE | OpenFlags.EXCLUSIVE;
            return new TemporaryFile(path.toString(), os.open(path.toString(), flags, 0600));
        } catch (OsException failure) {
            return null;
        }
    }

    static void delete(String path) {
        try {
            Request.current().os.files.unlink(path);
        } catch (OsException alreadyGone) {
            // The script may have moved or removed it.
        }
    }

    /** A stream that deletes the file when it closes. */
    public Stream toStream() {
        Stream stream = new FileStream(file, "r+b") {
            @Override
            protected void closeRaw() {
                super.closeRaw();
                delete(path);
            }
        };
        stream.wrapper = PlainWrapper.INSTANCE;
        stream.uri = path;
        return stream;
    }
}
