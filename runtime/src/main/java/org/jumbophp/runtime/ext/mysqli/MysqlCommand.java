package org.jumbophp.runtime.ext.mysqli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.value.PhpString;
import org.mariadb.jdbc.Statement;
import org.mariadb.jdbc.client.Completion;
import org.mariadb.jdbc.client.Context;
import org.mariadb.jdbc.client.socket.Reader;
import org.mariadb.jdbc.client.socket.Writer;
import org.mariadb.jdbc.client.util.ClosableLock;
import org.mariadb.jdbc.export.ExceptionFactory;
import org.mariadb.jdbc.message.ClientMessage;

/**
 * A command sent through the JDBC driver's connection, which sees to the handshake, TLS and framing. JDBC's own
 * statements take Java text and hide the columns' flags, where PHP sends bytes in any character set.
 */
final class MysqlCommand implements ClientMessage, Completion {
    static final int USE_DATABASE = 0x02;
    static final int QUERY = 0x03;
    static final int STATISTICS = 0x09;
    static final int PING = 0x0E;
    static final int PREPARE = 0x16;
    static final int EXECUTE = 0x17;
    static final int CLOSE_STATEMENT = 0x19;
    static final int SET_OPTION = 0x1B;
    static final int RESET = 0x1F;

    private static final int MORE_RESULTS = 8;
    private static final int END = 0xFE;
    private static final int ERROR = 0xFF;
    private static final int FULL_PACKET = 0xFF_FFFF;

    final Deque<MysqlReply> replies = new ArrayDeque<>();
    private final int code;
    private final PhpString payload;

    MysqlCommand(int code, PhpString payload) {
        this.code = code;
        this.payload = payload;
    }

    @Override
    public int encode(Writer writer, Context context) throws IOException {
        writer.initPacket();
        writer.writeByte(code);
        writer.writeBytes(payload.bytes(), 0, payload.length());
        writer.flush();
        return code == CLOSE_STATEMENT ? 0 : 1;
    }

    @Override
    public Completion readPacket(
            Statement statement,
            int fetchSize,
            long maxRows,
            int concurrency,
            int type,
            boolean closes,
            Reader reader,
            Writer writer,
            Context context,
            ExceptionFactory exceptions,
            ClosableLock lock,
            boolean traces,
            ClientMessage message,
            Consumer<String> redirects)
            throws IOException {
        MysqlReply reply = new MysqlReply();
        reply.status = context.getServerStatus() & ~MORE_RESULTS;
        reply.isBinary = code == EXECUTE;
        read(reader, reply, !context.isEofDeprecated());
        context.setServerStatus(reply.status);
        replies.add(reply);
        return this;
    }

    private static ByteBuffer next(Reader reader) throws IOException {
        return ByteBuffer.wrap(reader.readPacket(false)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static boolean ends(ByteBuffer packet) {
        return (packet.get(0) & 0xFF) >= END && packet.limit() < FULL_PACKET;
    }

    private void read(Reader reader, MysqlReply reply, boolean marksEnds) throws IOException {
        ByteBuffer packet = next(reader);
        if (code == STATISTICS && !ends(packet)) {
            reply.information = PhpString.wrap(packet.array());
        } else if (code == PREPARE && !ends(packet)) {
            reply.statementId = packet.getInt(1);
            reply.parameterCount = packet.getChar(7);
            readColumns(reader, reply.parameterCount, marksEnds);
            reply.columns.addAll(readColumns(reader, packet.getChar(5), marksEnds));
        } else if (ends(packet) || packet.get(0) == 0) {
            readEnd(packet, reply, marksEnds);
        } else {
            reply.columns.addAll(readColumns(reader, MysqlReply.number(packet), marksEnds));
            for (packet = next(reader); !ends(packet); packet = next(reader)) {
                reply.rows.add(packet);
            }
            readEnd(packet, reply, marksEnds);
            reply.affectedRows = reply.rows.size();
        }
    }

    private static List<MysqlColumn> readColumns(Reader reader, long count, boolean marksEnds) throws IOException {
        List<MysqlColumn> columns = new ArrayList<>();
        while (columns.size() < count) {
            columns.add(MysqlColumn.read(next(reader)));
        }
        if (marksEnds && count > 0) {
            next(reader);
        }
        return columns;
    }

    private static void readEnd(ByteBuffer packet, MysqlReply reply, boolean marksEnds) {
        int kind = packet.get() & 0xFF;
        if (kind == ERROR) {
            String text = PhpString.copyOf(packet.array(), 3, packet.limit()).toString();
            boolean hasState = text.startsWith("#");
            reply.failure = new SqlFailure(
                    hasState ? text.substring(1, 6) : "HY000", packet.getChar(), text.substring(hasState ? 6 : 0));
        } else if (kind == END && marksEnds) {
            reply.warnings = packet.getChar();
            reply.status = packet.getChar();
        } else {
            reply.affectedRows = MysqlReply.number(packet);
            reply.insertId = MysqlReply.number(packet);
            reply.status = packet.getChar();
            reply.warnings = packet.getChar();
            reply.information =
                    packet.hasRemaining() && packet.get(packet.position()) != 0 ? MysqlReply.text(packet) : null;
        }
    }
}
