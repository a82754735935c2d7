package org.jumbophp.runtime.ext.standard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OutputBuffer;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The {@code ob_*} functions. */
final class OutputControl {
    private static final int PAGE = 4096;
    private static final int DEFAULT_SIZE = 4 * PAGE;

    /** The bits of a handler's mode and of a buffer's flags. */
    @Constant
    static final class Flags {
        static final int PHP_OUTPUT_HANDLER_START = OutputBuffer.START;
        static final int PHP_OUTPUT_HANDLER_WRITE = 0;
        static final int PHP_OUTPUT_HANDLER_FLUSH = OutputBuffer.FLUSH;
        static final int PHP_OUTPUT_HANDLER_CLEAN = OutputBuffer.CLEAN;
        static final int PHP_OUTPUT_HANDLER_FINAL = OutputBuffer.FINAL;
        static final int PHP_OUTPUT_HANDLER_CONT = 0;
        static final int PHP_OUTPUT_HANDLER_END = OutputBuffer.FINAL;
        static final int PHP_OUTPUT_HANDLER_CLEANABLE = OutputBuffer.CLEANABLE;
        static final int PHP_OUTPUT_HANDLER_FLUSHABLE = OutputBuffer.FLUSHABLE;
        static final int PHP_OUTPUT_HANDLER_REMOVABLE = OutputBuffer.REMOVABLE;
        static final int PHP_OUTPUT_HANDLER_STDFLAGS = OutputBuffer.STANDARD;
        static final int PHP_OUTPUT_HANDLER_STARTED = OutputBuffer.STARTED;
        static final int PHP_OUTPUT_HANDLER_DISABLED = OutputBuffer.DISABLED;
        static final int PHP_OUTPUT_HANDLER_PROCESSED = OutputBuffer.PROCESSED;

        private Flags() {}
    }

    private OutputControl() {}

    @Builtin("ob_start")
    static boolean start(
            Request request,
            @Type("") @Default("null") @Nullable Object callback,
            @Default("0") long chunkSize,
            @Default("PHP_OUTPUT_HANDLER_STDFLAGS") long flags) {
        long size = Math.max(chunkSize, 0);
        int abilities = (int) flags & ~0xF00F;
        Object resolved = callback == null ? null : Callables.resolve(callback);
        if (resolved instanceof String problem) {
            Errors.builtinWarning(problem);
            Errors.builtinNotice("Failed to create buffer");
            return false;
        }
        request.output.start(
                resolved instanceof Callee callee
                        ? OutputBuffer.calling(Callables.name(callback), callee, size, abilities)
                        : OutputBuffer.plain(size, abilities));
        return true;
    }

    /** The verbs name the action in PHP's notices: one for when there is no buffer, one for when it is refused. */
    private static boolean drain(Request request, int mode, int ability, String noBufferVerb, String refusedVerb) {
        OutputBuffer buffer = request.output.top();
        if (buffer == null) {
            String action = noBufferVerb.replace(" or ", " and ");
            Errors.builtinNotice("Failed to " + action + " buffer. No buffer to " + noBufferVerb);
        } else if (!buffer.has(ability)) {
            refuse(request, buffer, refusedVerb);
        } else {
            request.output.drain(mode);
            return true;
        }
        return false;
    }

    private static void refuse(Request request, OutputBuffer buffer, String verb) {
        Errors.builtinNotice("Failed to " + verb + " buffer of " + buffer.name + " (" + (level(request) - 1) + ")");
    }

    @Builtin("ob_flush")
    static boolean flushBuffer(Request request) {
        return drain(request, OutputBuffer.FLUSH, OutputBuffer.FLUSHABLE, "flush", "flush");
    }

    @Builtin("ob_clean")
    static boolean clean(Request request) {
        return drain(request, OutputBuffer.CLEAN, OutputBuffer.CLEANABLE, "delete", "delete");
    }

    @Builtin("ob_end_flush")
    static boolean endFlush(Request request) {
        return drain(request, OutputBuffer.FINAL, OutputBuffer.REMOVABLE, "delete or flush", "send");
    }

    @Builtin("ob_end_clean")
    static boolean endClean(Request request) {
        return drain(request, OutputBuffer.FINAL | OutputBuffer.CLEAN, OutputBuffer.REMOVABLE, "delete", "discard");
    }

    @Builtin(value = "ob_get_flush", returns = "string|false")
    static @Nullable PhpString getFlush(Request request) {
        OutputBuffer buffer = request.output.top();
        PhpString contents = contents(request);
        if (!endFlush(request) && buffer != null) {
            refuse(request, buffer, "delete");
        }
        return contents;
    }

    @Builtin(value = "ob_get_clean", returns = "string|false")
    static @Nullable PhpString getClean(Request request) {
        OutputBuffer buffer = request.output.top();
        PhpString contents = contents(request);
        if (buffer != null && !endClean(request)) {
            refuse(request, buffer, "delete");
        }
        return contents;
    }

    @Builtin(value = "ob_get_contents", returns = "string|false")
    static @Nullable PhpString contents(Request request) {
        OutputBuffer buffer = request.output.top();
        return buffer == null ? null : buffer.contents.snapshot();
    }

    @Builtin("ob_get_level")
    static long level(Request request) {
        return request.output.buffers().size();
    }

    @Builtin(value = "ob_get_length", returns = "int|false")
    static @Nullable Long length(Request request) {
        OutputBuffer buffer = request.output.top();
        return buffer == null ? null : (Long) (long) buffer.contents.length();
    }

    @Builtin("ob_list_handlers")
    static PhpArray handlers(Request request) {
        PhpArray names = new PhpArray();
        for (OutputBuffer buffer : request.output.buffers()) {
            names.append(PhpString.of(buffer.name));
        }
        return names;
    }

    @Builtin("ob_get_status")
    static PhpArray status(Request request, @Default("false") boolean fullStatus) {
        List<OutputBuffer> buffers = request.output.buffers();
        if (!fullStatus && !buffers.isEmpty()) {
            return describe(buffers.get(buffers.size() - 1), buffers.size() - 1);
        }
        PhpArray all = new PhpArray();
        for (OutputBuffer buffer : buffers) {
            all.append(describe(buffer, all.size()));
        }
        return all;
    }

    private static PhpArray describe(OutputBuffer buffer, long level) {
        long step = buffer.chunkSize > 1 ? (buffer.chunkSize + PAGE - 1) / PAGE * PAGE : DEFAULT_SIZE;
        PhpArray status = new PhpArray();
        status.put("name", PhpString.of(buffer.name));
        status.put("type", (long) (buffer.flags & OutputBuffer.USER));
        status.put("flags", (long) buffer.flags);
        status.put("level", level);
        status.put("chunk_size", buffer.chunkSize);
        status.put("buffer_size", (buffer.contents.length() / step + 1) * step);
        status.put("buffer_used", (long) buffer.contents.length());
        return status;
    }

    @Builtin("ob_implicit_flush")
    static void flushImplicitly(Request request, @Default("true") boolean enable) {
        request.output.flushesEachWrite = enable;
    }

    @Builtin("flush")
    static void flush(Request request) {
        request.output.push();
    }
}
