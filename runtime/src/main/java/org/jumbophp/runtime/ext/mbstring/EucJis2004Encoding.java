package org.jumbophp.runtime.ext.mbstring;

import java.io.Writer;
import java.util.List;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** EUC-JP-2004. The JDK has its characters only as Shift_JIS-2004, whose codes follow from the same rows and cells. */
final class EucJis2004Encoding extends Encoding {
    private static final int FIRST = 0xA1;
    private static final int CELLS = 94;
    private static final int KANA = 0x8E;
    private static final int SECOND_PLANE = 0x8F;
    /** The rows of the second plane, in the order in which Shift_JIS-2004 puts them after the first plane. */
    private static final List<Integer> SECOND_ROWS =
            List.of(0, 7, 2, 3, 4, 11, 12, 13, 14, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93);

    private final Encoding shiftJis;

    EucJis2004Encoding(Encoding shiftJis) {
        super("EUC-JP-2004 EUC-JP EUC_JP-2004");
        this.shiftJis = shiftJis;
    }

    @Override
    int lengthOf(int lead) {
        return lead == SECOND_PLANE ? 3 : lead == KANA || (lead >= FIRST && lead < 0xFF) ? 2 : 1;
    }

    @Override
    void decode(byte[] bytes, int end, CodePoints text) {
        ByteBuilder shifted = new ByteBuilder(end);
        for (int at = 0; at < end; at += lengthOf(bytes[at] & 0xFF)) {
            int lead = bytes[at] & 0xFF;
            int last = at + lengthOf(lead) - 1;
            int cell = last < end ? (bytes[last] & 0xFF) - FIRST : -1;
            int second = lead == SECOND_PLANE && cell >= 0 ? SECOND_ROWS.indexOf((bytes[at + 1] & 0xFF) - FIRST) : -1;
            int row = second >= 0 ? CELLS + second : lead - FIRST;
            if (lead < 0x80 || (lead == KANA && cell >= 0 && cell < 0x3F)) {
                shifted.append(bytes[last]);
            } else if (row < 0 || cell < 0 || cell >= CELLS) {
                shifted.append(0xFF);
            } else {
                int trail = row % 2 * CELLS + cell;
                shifted.append(row / 2 + (row < 62 ? 0x81 : 0xC1)).append(trail + (trail < 0x3F ? 0x40 : 0x41));
            }
        }
        PhpString all = shifted.finish();
        shiftJis.decode(all.bytes(), all.length(), text);
    }

    @Override
    Writer writer(ByteBuilder output) {
        ByteBuilder shifted = new ByteBuilder();
        Writer inner = shiftJis.writer(shifted);
        return new Writer() {
            @Override
            public boolean write(int c) {
                return inner.write(c);
            }

            @Override
            public void finish() {
                inner.finish();
                for (int at = 0; at < shifted.length(); at += shiftJis.lengthOf(shifted.byteAt(at))) {
                    int lead = shifted.byteAt(at);
                    if (shiftJis.lengthOf(lead) == 1) {
                        output.repeat(KANA, lead < 0x80 ? 0 : 1).append(lead);
                        continue;
                    }
                    int trail = shifted.byteAt(at + 1) - (shifted.byteAt(at + 1) < 0x80 ? 0x40 : 0x41);
                    int row = 2 * (lead - (lead < 0xE0 ? 0x81 : 0xC1)) + trail / CELLS;
                    output.repeat(SECOND_PLANE, row < CELLS ? 0 : 1)
                            .append(FIRST + (row < CELLS ? row : SECOND_ROWS.get(row - CELLS)))
                            .append(FIRST + trail % CELLS);
                }
            }
        };
    }
}
