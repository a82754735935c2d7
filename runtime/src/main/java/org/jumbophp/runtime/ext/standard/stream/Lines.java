package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpString;

/** Cuts lines and records from a stream's buffer. */
final class Lines {
    private static final int UNDECIDED = -1;
    private static final int UNASKED = -2;

    private final Stream stream;
    private int ending = UNASKED;

    Lines(Stream stream) {
        this.stream = stream;
    }

    /** With {@code auto_detect_line_endings}, the first ending that is seen decides for the whole stream. */
    int endingOf(byte[] bytes, int from, int to) {
        if (ending == UNASKED) {
            ending = Request.current().core.flag("auto_detect_line_endings") ? UNDECIDED : '\n';
        }
        for (int i = from; ending == UNDECIDED && i < to; i++) {
            if (bytes[i] == '\n' || bytes[i] == '\r') {
                ending = i + 1 < to && bytes[i + 1] == '\n' ? '\n' : bytes[i];
            }
        }
        return ending == UNDECIDED ? '\n' : ending;
    }

    @Nullable
    PhpString readLine(long limit) {
        ReadBuffer buffer = stream.buffer;
        int searched = 0;
        while (true) {
            int available = (int) Math.min(buffer.available(), limit);
            int end = buffer.indexOf(endingOf(buffer.bytes, buffer.start + searched, buffer.end), searched, available);
            if (end >= 0) {
                return stream.consume(end + 1);
            }
            searched = available;
            if (available < limit && !stream.ended) {
                stream.fill(available + Math.min(limit - available, stream.chunkSize));
            }
            if (available == limit || buffer.available() <= available) {
                available = Math.min(available, buffer.available());
                return available == 0 ? null : stream.consume(available);
            }
        }
    }

    @Nullable
    PhpString readRecord(long limit, PhpString delimiter) {
        ReadBuffer buffer = stream.buffer;
        int found = find(delimiter, 0, limit);
        while (found < 0 && buffer.available() < limit) {
            int before = buffer.available();
            stream.fill(before + Math.min(limit - before, stream.chunkSize));
            if (buffer.available() == before) {
                break;
            }
            found = find(delimiter, Math.max(0, before - delimiter.length() + 1), limit);
        }
        if (found >= 0) {
            PhpString record = stream.consume(found);
            stream.consume(delimiter.length());
            return record;
        }
        if (buffer.available() == 0 || (buffer.available() < limit && !stream.ended)) {
            return null;
        }
        return stream.consume((int) Math.min(buffer.available(), limit));
    }

    private int find(PhpString delimiter, int from, long limit) {
        return delimiter.isEmpty()
                ? -1
                : stream.buffer.indexOf(delimiter, from, (int) Math.min(stream.buffer.available(), limit));
    }
}
