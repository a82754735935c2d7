package org.jumbophp.runtime.ext.standard.filter;

import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Undoes HTTP's chunked encoding. Once the input breaks its rules, the rest passes unchanged. */
public final class Dechunker extends ByteFilter {
    private enum State {
        SIZE_START,
        SIZE,
        EXTENSION,
        SIZE_END,
        BODY,
        BODY_RETURN,
        BODY_END,
        TRAILER,
        BROKEN
    }

    private State state = State.SIZE_START;
    private long size;

    @Override
    protected boolean convert(PhpString piece, ByteBuilder result) {
        int at = 0;
        while (at < piece.length() && state != State.TRAILER) {
            if (state == State.BODY || state == State.BROKEN) {
                int count = (int) Math.min(piece.length() - at, state == State.BODY ? size : Long.MAX_VALUE);
                result.append(piece, at, at + count);
                at += count;
                size -= count;
                state = state == State.BODY && size == 0 ? State.BODY_RETURN : state;
            } else {
                state = after(piece.byteAt(at));
                at += state == State.BROKEN ? 0 : 1;
            }
        }
        return true;
    }

    private State after(int c) {
        if (state == State.BODY_RETURN || state == State.BODY_END) {
            return c == '\n'
                    ? State.SIZE_START
                    : c == '\r' && state == State.BODY_RETURN ? State.BODY_END : State.BROKEN;
        }
        if ((state == State.SIZE_START || state == State.SIZE) && Ascii.isHexDigit(c)) {
            size = size * 16 + Ascii.digit(c);
            return size > Long.MAX_VALUE / 32 ? State.BROKEN : State.SIZE;
        }
        if (state == State.SIZE_START || (state == State.SIZE_END && c != '\n')) {
            return State.BROKEN;
        }
        if (c == '\n') {
            return size == 0 ? State.TRAILER : State.BODY;
        }
        return c == '\r' ? State.SIZE_END : State.EXTENSION;
    }
}
