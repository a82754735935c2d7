package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Splits one record of CSV into its fields. */
final class CsvRecord {
    private final CsvFormat format;
    private final @Nullable Stream stream;
    private PhpString line;
    /** Where the line's ending starts. */
    private int end;

    private int at;

    CsvRecord(CsvFormat format, PhpString line, @Nullable Stream stream) {
        this.format = format;
        this.stream = stream;
        this.line = line;
        end = withoutEnding(0, line.length());
    }

    private int withoutEnding(int from, int to) {
        int last = to > from ? line.byteAt(to - 1) : 0;
        if (last == '\n' && to - 1 > from && line.byteAt(to - 2) == '\r') {
            return to - 2;
        }
        return last == '\n' || last == '\r' ? to - 1 : to;
    }

    PhpArray fields() {
        PhpArray fields = new PhpArray();
        if (end == 0) {
            fields.append(null);
            return fields;
        }
        do {
            int visible = at;
            while (visible < end && line.byteAt(visible) != format.separator() && Ascii.isSpace(line.byteAt(visible))) {
                visible++;
            }
            if (visible < end && line.byteAt(visible) == format.enclosure()) {
                at = visible + 1;
                fields.append(enclosed());
            } else {
                int start = skipToSeparator();
                fields.append(line.substring(start, withoutEnding(start, at)));
            }
        } while (at++ < end);
        return fields;
    }

    /** Returns where it started. */
    private int skipToSeparator() {
        int start = at;
        while (at < end && line.byteAt(at) != format.separator()) {
            at++;
        }
        return start;
    }

    private PhpString enclosed() {
        ByteBuilder field = new ByteBuilder();
        while (true) {
            if (at >= end) {
                field.append(line, end, line.length());
                PhpString next = stream == null ? null : stream.readLine(-1);
                if (next == null) {
                    return field.finish();
                }
                line = next;
                at = 0;
                end = withoutEnding(0, next.length());
                continue;
            }
            int c = line.byteAt(at++);
            if (c == format.enclosure()) {
                if (at == end || line.byteAt(at) != c) {
                    break;
                }
                at++;
            }
            field.append(c);
            if (c == format.escape() && c != format.enclosure() && at < end) {
                field.append(line.byteAt(at++));
            }
        }
        int start = skipToSeparator();
        return field.append(line, start, at).finish();
    }
}
