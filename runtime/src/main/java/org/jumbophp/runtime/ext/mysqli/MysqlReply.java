package org.jumbophp.runtime.ext.mysqli;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.value.PhpString;

/** One answer from a MySQL server: rows, a count of changes, a prepared statement's description or an error. */
public final class MysqlReply {
    private static final int NULL = 0xFB;

    public final List<MysqlColumn> columns = new ArrayList<>();
    final List<ByteBuffer> rows = new ArrayList<>();
    public long affectedRows;
    public long insertId;
    int warnings;
    int status;

    @Nullable
    PhpString information;

    @Nullable
    SqlFailure failure;

    boolean isBinary;
    int statementId;
    public int parameterCount;

    public boolean hasRows() {
        return !columns.isEmpty();
    }

    public int size() {
        return rows.size();
    }

    /** Reads an integer whose first byte says how long it is. */
    static long number(ByteBuffer packet) {
        int first = packet.get() & 0xFF;
        return first < NULL
                ? first
                : first == 0xFC
                        ? packet.getChar()
                        : first == 0xFD ? packet.getChar() | (packet.get() & 0xFF) << 16 : packet.getLong();
    }

    static PhpString text(ByteBuffer packet) {
        byte[] bytes = new byte[(int) number(packet)];
        packet.get(bytes);
        return PhpString.wrap(bytes);
    }

    /** A prepared statement's rows are always typed. */
    public @Nullable Object[] row(int index, boolean isTyped) {
        ByteBuffer packet = rows.get(index).position(isBinary ? 1 + (columns.size() + 9) / 8 : 0);
        Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            if (isBinary) {
                values[i] = (packet.get(1 + (i + 2) / 8) >> (i + 2) % 8 & 1) != 0
                        ? null
                        : columns.get(i).fromBinary(packet);
            } else if (packet.get(packet.position()) == (byte) NULL) {
                packet.get();
            } else {
                values[i] = columns.get(i).fromText(text(packet), isTyped);
            }
        }
        return values;
    }
}
