package org.jumbophp.runtime.ext.mysqli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;

/** A column of a MySQL result, and how its values read. */
public record MysqlColumn(
        PhpString schema,
        PhpString table,
        PhpString originalTable,
        PhpString name,
        PhpString originalName,
        int collation,
        long length,
        int type,
        int flags,
        int decimals) {
    private static final int FIXED_FIELDS = 12;
    private static final int MAX_DECIMALS = 30;

    static MysqlColumn read(ByteBuffer packet) {
        MysqlReply.text(packet);
        PhpString[] names = new PhpString[5];
        Arrays.setAll(names, index -> MysqlReply.text(packet));
        packet.position(packet.limit() - FIXED_FIELDS);
        return new MysqlColumn(
                names[0],
                names[1],
                names[2],
                names[3],
                names[4],
                packet.getChar(),
                Integer.toUnsignedLong(packet.getInt()),
                packet.get() & 0xFF,
                packet.getChar(),
                packet.get());
    }

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The width of an integer in bytes, or 0. */
    public int integerSize() {
        return switch (type) {
            case MysqliConstants.MYSQLI_TYPE_TINY -> 1;
            case MysqliConstants.MYSQLI_TYPE_SHORT, MysqliConstants.MYSQLI_TYPE_YEAR -> 2;
            case MysqliConstants.MYSQLI_TYPE_LONG, MysqliConstants.MYSQLI_TYPE_INT24 -> 4;
            case MysqliConstants.MYSQLI_TYPE_LONGLONG -> 8;
            default -> 0;
        };
    }

    private boolean isReal() {
        return type == MysqliConstants.MYSQLI_TYPE_FLOAT || type == MysqliConstants.MYSQLI_TYPE_DOUBLE;
    }

    private static Object unsigned(long value) {
        return value >= 0 ? (Object) value : PhpString.of(Long.toUnsignedString(value));
    }

    /** A value of a row of text. Numbers become ints and floats on request. */
    Object fromText(PhpString text, boolean isTyped) {
        if (type == MysqliConstants.MYSQLI_TYPE_BIT) {
            Object bits = unsigned(new BigInteger(1, text.toByteArray()).longValue());
            return isTyped ? bits : Convert.toPhpString(bits);
        } else if (isTyped
                && integerSize() > 0
                && !has(MysqliConstants.MYSQLI_ZEROFILL_FLAG)
                && NumericStrings.parse(text) instanceof Long integer) {
            return integer;
        }
        return isTyped && isReal() ? (Object) Convert.toDouble(text) : text;
    }

    /** The next value of a prepared statement's row. */
    Object fromBinary(ByteBuffer row) {
        int size = integerSize();
        if (size > 0) {
            long value = size == 1 ? row.get() : size == 2 ? row.getShort() : size == 4 ? row.getInt() : row.getLong();
            Object number = has(MysqliConstants.MYSQLI_UNSIGNED_FLAG)
                    ? unsigned(value & -1L >>> 64 - 8 * size)
                    : (Object) value;
            return has(MysqliConstants.MYSQLI_ZEROFILL_FLAG)
                    ? PhpString.of("0".repeat((int)
                                    Math.max(0, length - number.toString().length()))
                            + number)
                    : number;
        }
        return switch (type) {
            case MysqliConstants.MYSQLI_TYPE_DOUBLE -> (Object) row.getDouble();
            case MysqliConstants.MYSQLI_TYPE_FLOAT ->
                (Object) (decimals > MAX_DECIMALS
                                ? new BigDecimal(row.getFloat()).round(new MathContext(6))
                                : new BigDecimal(row.getFloat()).setScale(decimals, RoundingMode.HALF_EVEN))
                        .doubleValue();
            case MysqliConstants.MYSQLI_TYPE_DATE,
                    MysqliConstants.MYSQLI_TYPE_TIME,
                    MysqliConstants.MYSQLI_TYPE_DATETIME,
                    MysqliConstants.MYSQLI_TYPE_TIMESTAMP ->
                PhpString.of(readTime(
                        ByteBuffer.wrap(Arrays.copyOf(MysqlReply.text(row).toByteArray(), 12))
                                .order(ByteOrder.LITTLE_ENDIAN)));
            default -> fromText(MysqlReply.text(row), true);
        };
    }

    private String readTime(ByteBuffer fields) {
        boolean isDuration = type == MysqliConstants.MYSQLI_TYPE_TIME;
        String start = isDuration
                ? (fields.get() == 0 ? "" : "-")
                : padded(fields.getShort(), 4) + "-" + padded(fields.get(), 2) + "-" + padded(fields.get(), 2) + " ";
        if (type == MysqliConstants.MYSQLI_TYPE_DATE) {
            return start.strip();
        }
        String clock = padded((isDuration ? 24 * fields.getInt() : 0) + fields.get(), 2) + ":" + padded(fields.get(), 2)
                + ":" + padded(fields.get(), 2);
        return start
                + clock
                + (decimals > 0 && decimals <= 6
                        ? "." + padded(fields.getInt(), 6).substring(0, decimals)
                        : "");
    }

    private static String padded(int number, int width) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
