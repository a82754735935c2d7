package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** A script's output. It gathers small writes, so that most responses leave in one piece with their length. */
final class ResponseStream extends OutputStream {
    private static final int LIMIT = 128 * 1024;

    private final Exchange exchange;
    private byte[] buffer = new byte[0];
    private int length;
    private boolean closed;
    /** What is left of the length that the script announced. More than that is dropped. */
    private long room = Long.MAX_VALUE;

    private boolean isAnnounced;

    ResponseStream(Exchange exchange) {
        this.exchange = exchange;
    }

    void announce(long contentLength) {
        room = contentLength;
        isAnnounced = true;
        exchange.addHeader("Content-Length", Long.toString(contentLength));
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int offered) throws IOException {
        int count = (int) Math.min(offered, room);
        room -= count;
        if (closed) {
            return;
        }
        if (count > LIMIT - length && length > 0) {
            drain(false);
        }
        if (count > LIMIT) {
            exchange.write(bytes, offset, count, false);
            return;
        }
        if (length + count > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(length + count, Math.max(512, buffer.length * 4)));
        }
        System.arraycopy(bytes, offset, buffer, length, count);
        length += count;
    }

    private void drain(boolean last) throws IOException {
        int count = length;
        length = 0;
        exchange.write(buffer, 0, count, last);
    }

    void push() throws IOException {
        if (room == 0) {
            close();
        } else if (!closed) {
            drain(false);
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            if (room > 0 && isAnnounced) {
                // The server would replace a response that falls short with an error, unless its head has gone.
                drain(false);
            }
            drain(true);
        }
    }
}
