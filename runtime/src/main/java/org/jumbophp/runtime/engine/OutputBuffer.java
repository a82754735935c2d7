package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** One level of output buffering: the bytes so far, and the handler that they pass through. */
public final class OutputBuffer {
    /** Why a handler is called. A plain write is 0. */
    public static final int START = 1;

    public static final int CLEAN = 2;
    public static final int FLUSH = 4;
    public static final int FINAL = 8;

    public static final int USER = 1;
    public static final int CLEANABLE = 0x10;
    public static final int FLUSHABLE = 0x20;
    public static final int REMOVABLE = 0x40;
    public static final int STANDARD = CLEANABLE | FLUSHABLE | REMOVABLE;
    public static final int STARTED = 0x1000;
    public static final int DISABLED = 0x2000;
    public static final int PROCESSED = 0x4000;

    public final String name;
    /** The handler runs whenever this many bytes are waiting, unless it is 0. */
    public final long chunkSize;

    public final ByteBuilder contents = new ByteBuilder(0);

    public int flags;

    final @Nullable Handler handler;

    /** Changes output as it leaves a buffer. */
    public interface Handler {
        /** Null fails, which passes the bytes on as they are and disables the handler. */
        @Nullable
        PhpString handle(PhpString bytes, int mode);

        default void release() {}
    }

    private record UserHandler(Callee callee) implements Handler {
        @Override
        public @Nullable PhpString handle(PhpString bytes, int mode) {
            Object result = callee.callOwned(Frame.top(), bytes, (Object) (long) mode);
            try {
                if (result instanceof Boolean succeeded) {
                    return succeeded ? PhpString.EMPTY : null;
                }
                return Convert.toPhpString(result);
            } finally {
                Counts.release(result);
            }
        }

        @Override
        public void release() {
            callee.release();
        }
    }

    public OutputBuffer(String name, @Nullable Handler handler, long chunkSize, int flags) {
        this.name = name;
        this.handler = handler;
        this.chunkSize = chunkSize;
        this.flags = flags;
    }

    public static OutputBuffer plain(long chunkSize, int flags) {
        return new OutputBuffer("default output handler", null, chunkSize, flags);
    }

    public static OutputBuffer calling(String name, Callee callee, long chunkSize, int flags) {
        return new OutputBuffer(name, new UserHandler(callee.retain()), chunkSize, flags | USER);
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
