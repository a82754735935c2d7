package org.jumbophp.runtime.engine;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** A request's output: a stack of buffers, above the SAPI's stream. */
public final class Output {
    /** Runs once, just before the first byte reaches the SAPI. Headers are sent from here. */
    public @Nullable Runnable beforeFirstByte;

    /** Whether {@code ob_implicit_flush} is on. */
    public boolean flushesEachWrite;

    private final Request request;
    private final List<OutputBuffer> buffers = new ArrayList<>();
    private @Nullable OutputBuffer running;
    private boolean handlerProducedOutput;
    private @Nullable OutputStream stream;
    private boolean aborted;
    private String startFile = "";
    private int startLine;

    Output(Request request) {
        this.request = request;
    }

    void startConfiguredBuffer() {
        String handler = request.core.configured("output_handler");
        Callee callee = handler == null || handler.isEmpty() ? null : Callables.resolveOrNull(PhpString.of(handler));
        if (handler != null && callee != null) {
            start(OutputBuffer.calling(handler, callee, 0, OutputBuffer.STANDARD));
        } else if (CoreGlobals.isOn(request.core.configured("output_buffering"))) {
            long size = request.core.number("output_buffering");
            start(OutputBuffer.plain(size > 1 ? size : 0, OutputBuffer.STANDARD));
        }
    }

    public void write(String text) {
        write(PhpString.of(text));
    }

    public void write(PhpString text) {
        if (running == null) {
            writeBelow(buffers.size(), text);
        } else {
            handlerProducedOutput |= !text.isEmpty();
            running.contents.append(text);
        }
    }

    private void writeBelow(int level, PhpString text) {
        PhpString passing = text;
        for (int i = level - 1; i >= 0 && !passing.isEmpty(); i--) {
            OutputBuffer buffer = buffers.get(i);
            if (!buffer.has(OutputBuffer.DISABLED)) {
                buffer.contents.append(passing);
                if (buffer.chunkSize == 0 || buffer.contents.length() < buffer.chunkSize) {
                    return;
                }
                passing = process(buffer, 0, i);
            }
        }
        send(passing);
    }

    private void send(PhpString text) {
        if (text.isEmpty() || aborted) {
            return;
        }
        try {
            (stream != null ? stream : open()).write(text.bytes(), 0, text.length());
            if (flushesEachWrite) {
                request.sapi.pushOutput();
            }
        } catch (IOException closed) {
            abort();
        }
    }

    private OutputStream open() {
        Runnable hook = beforeFirstByte;
        beforeFirstByte = null;
        if (hook != null) {
            hook.run();
        }
        startFile = Errors.currentFile();
        startLine = Errors.currentLine();
        stream = request.sapi.output();
        return stream;
    }

    /** As {@code flush()} does, which on a web server sends the headers too. */
    public void push() {
        try {
            if (!aborted) {
                request.sapi.pushOutput();
            }
        } catch (IOException closed) {
            abort();
        }
    }

    /** Lets a terminal or pipe see what has left PHP's buffers, before something else writes to it or the script waits. */
    public void flush() {
        try {
            if (!aborted) {
                request.sapi.output().flush();
            }
        } catch (IOException closed) {
            abort();
        }
    }

    private void abort() {
        aborted = true;
        if (!request.core.flag("ignore_user_abort")) {
            request.executor.exitStatus = 255;
            throw new Exit(false);
        }
    }

    /** Whether the reader has gone. */
    public boolean isAborted() {
        return aborted;
    }

    /** Whether any byte has reached the SAPI. */
    public boolean hasStarted() {
        return stream != null;
    }

    public String startFile() {
        return startFile;
    }

    public int startLine() {
        return startLine;
    }

    /** Outermost first. */
    public List<OutputBuffer> buffers() {
        return buffers;
    }

    public @Nullable OutputBuffer top() {
        return buffers.isEmpty() ? null : buffers.get(buffers.size() - 1);
    }

    public void start(OutputBuffer buffer) {
        refuseInsideHandler();
        buffers.add(buffer);
    }

    private void refuseInsideHandler() {
        if (running != null) {
            discardAll();
            throw Errors.fatal(
                    Errors.activeFunction() + "(): Cannot use output buffering in output buffering display handlers");
        }
    }

    /**
     * Empties the top buffer through its handler.
     *
     * @param mode OutputBuffer's FLUSH to pass the result on or CLEAN to drop it; with FINAL the buffer is removed
     */
    public void drain(int mode) {
        refuseInsideHandler();
        int level = buffers.size() - 1;
        OutputBuffer buffer = buffers.get(level);
        boolean removes = (mode & OutputBuffer.FINAL) != 0;
        try {
            PhpString result = process(buffer, mode, level);
            if (removes) {
                buffers.remove(buffer);
            }
            if ((mode & OutputBuffer.CLEAN) == 0) {
                writeBelow(Math.min(level, buffers.size()), result);
            }
        } finally {
            if (removes && buffer.handler != null) {
                buffers.remove(buffer);
                buffer.handler.release();
            }
        }
    }

    private PhpString process(OutputBuffer buffer, int mode, int level) {
        int start = buffer.has(OutputBuffer.STARTED) ? 0 : OutputBuffer.START;
        buffer.flags |= OutputBuffer.STARTED;
        if (buffer.handler == null || buffer.has(OutputBuffer.DISABLED)) {
            buffer.flags |= buffer.handler == null ? OutputBuffer.PROCESSED : 0;
            if ((mode & OutputBuffer.CLEAN) != 0) {
                buffer.contents.clear();
            }
            return buffer.contents.finish();
        }
        PhpString result;
        try {
            result = runHandler(buffer, buffer.handler, mode | start);
        } catch (Unwind thrown) {
            buffer.flags |= OutputBuffer.DISABLED;
            PhpString given = buffer.contents.finish();
            writeBelow(level, (mode & OutputBuffer.CLEAN) == 0 ? given : PhpString.EMPTY);
            throw thrown;
        }
        buffer.flags |= result == null ? OutputBuffer.DISABLED : OutputBuffer.PROCESSED;
        // What the handler itself printed is kept only when it fails.
        PhpString unprocessed = buffer.contents.finish();
        return result == null ? unprocessed : result;
    }

    private @Nullable PhpString runHandler(OutputBuffer buffer, OutputBuffer.Handler handler, int mode) {
        PhpString result;
        running = buffer;
        handlerProducedOutput = false;
        try {
            result = handler.handle(buffer.contents.snapshot(), mode);
        } finally {
            running = null;
        }
        if (handlerProducedOutput && buffer.has(OutputBuffer.USER)) {
            // The message must not pass through the handler that it is about.
            buffer.flags |= OutputBuffer.DISABLED;
            String where = Frame.top().isRoot() ? "PHP Request Shutdown" : Errors.activeFunction() + "()";
            Errors.deprecated(where + ": Producing output from user output handler " + buffer.name + " is deprecated");
            buffer.flags &= ~OutputBuffer.DISABLED;
        }
        return result;
    }

    /** Lets a fatal error's message out when it strikes inside a handler. */
    void leaveHandler() {
        if (running != null) {
            discardAll();
        }
    }

    /** Flushes and removes every buffer, as the request ends. */
    public void endAll() {
        while (!buffers.isEmpty()) {
            drain(OutputBuffer.FINAL);
        }
    }

    /** Drops every buffer with its contents, and calls no handler. */
    public void discardAll() {
        running = null;
        for (OutputBuffer buffer : buffers) {
            buffer.contents.clear();
        }
        buffers.clear();
    }
}
