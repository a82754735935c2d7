package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Utf8;

/** UCS-2, UCS-4, UTF-16 and UTF-32. A name that gives no byte order reads a byte order mark, and is else big-endian. */
final class WideEncoding extends Encoding {
    private final int unit;
    private final boolean isChecked;
    private final boolean isLittleEndian;

    WideEncoding(String names, int unit) {
        super(names);
        this.unit = unit;
        isChecked = name.startsWith("UTF");
        isLittleEndian = name.endsWith("LE");
    }

    private int read(byte[] bytes, int at, boolean littleEndian) {
        int value = 0;
        for (int i = 0; i < unit; i++) {
            value = value << 8 | (bytes[at + (littleEndian ? unit - 1 - i : i)] & 0xFF);
        }
        return value;
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        boolean readsMark = !name.endsWith("E") && end >= unit;
        boolean littleEndian = isLittleEndian || (readsMark && read(bytes, 0, true) == 0xFEFF);
        int at = readsMark && read(bytes, 0, littleEndian) == 0xFEFF ? unit : 0;
        for (; at + unit <= end; at += unit) {
            int c = read(bytes, at, littleEndian);
            if (isChecked
                    && unit == 2
                    && at + 4 <= end
                    && Character.isSurrogatePair((char) c, (char) read(bytes, at + 2, littleEndian))) {
                at += 2;
                c = Character.toCodePoint((char) c, (char) read(bytes, at, littleEndian));
            }
            text.add(isChecked && !Utf8.isScalar(c) ? CodePoints.BAD : c);
        }
        if (at < end) {
            text.add(CodePoints.BAD);
        }
    }

    @Override
    int width() {
        return isChecked && unit == 2 ? 0 : unit;
    }

    @Override
    Writer writer(ByteBuilder output) {
        return c -> {
            if (isChecked ? !Character.isValidCodePoint(c) : unit == 2 && !Character.isBmpCodePoint(c)) {
                return false;
            } else if (unit == 2 && c > 0xFFFF) {
                put(output, Character.highSurrogate(c));
                put(output, Character.lowSurrogate(c));
            } else {
                put(output, c);
            }
            return true;
        };
    }

    private void put(ByteBuilder output, int value) {
        for (int i = 0; i < unit; i++) {
            output.append(value >> 8 * (isLittleEndian ? i : unit - 1 - i));
        }
    }
}
