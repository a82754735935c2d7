package org.jumbophp.runtime.ext.posix;

import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.Libc;

/** The last error of the posix functions. */
final class PosixErrors {
    private static final RequestLocal<PosixErrors> CURRENT = new RequestLocal<>() {
        @Override
        protected PosixErrors create(Request request) {
            return new PosixErrors();
        }
    };

    private int last;

    private PosixErrors() {}

    /** Records an error, and returns false. */
    static boolean fail(int errno) {
        CURRENT.get().last = errno;
        return false;
    }

    static boolean succeeded(long result) {
        return result >= 0 || fail(Libc.errno());
    }

    static Object number(long result) {
        return succeeded(result) ? (Object) result : (Object) false;
    }

    static @Nullable String text(@Nullable Pointer result) {
        return succeeded(result == null ? -1 : 0) ? Libc.text(result) : null;
    }

    @Builtin({"posix_get_last_error", "posix_errno"})
    static long lastError() {
        return CURRENT.get().last;
    }

    @Builtin("posix_strerror")
    static String describe(long errorCode) {
        return Errno.text((int) errorCode);
    }
}
