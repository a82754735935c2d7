package org.jumbophp.runtime.ext.pdopgsql;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.value.PhpString;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Words JDBC's exceptions as PostgreSQL's C library does. */
final class PostgresErrors {
    /** The status of any failed command. */
    static final int FATAL = 7;

    private PostgresErrors() {}

    static SqlFailure of(SQLException thrown, String sql) {
        ServerErrorMessage server = thrown instanceof PSQLException known ? known.getServerErrorMessage() : null;
        if (server == null) {
            return new SqlFailure("HY000", FATAL, DataSource.encode(thrown.getMessage()));
        }
        return new SqlFailure(server.getSQLState(), FATAL, describe(server, sql));
    }

    static String describe(ServerErrorMessage server, String sql) {
        return DataSource.encode(
                server.getSeverity() + ":  " + server.getMessage() + pointAt(sql, server.getPosition() - 1)
                        + line("DETAIL", server.getDetail()) + line("HINT", server.getHint())
                        + line("QUERY", server.getInternalQuery()) + line("CONTEXT", server.getWhere()));
    }

    private static String line(String label, @Nullable String text) {
        return text == null ? "" : "\n" + label + ":  " + text;
    }

    /** The line of a position, cut to 60 columns, with a caret below it. */
    private static String pointAt(String sql, int position) {
        if (position < 0 || position > sql.length()) {
            return "";
        }
        int start = sql.lastIndexOf('\n', position - 1) + 1;
        int end = (sql + "\n").indexOf('\n', position);
        int to = Math.min(end, Math.max(start + 60, position + 10));
        int from = Math.max(start, to - 60);
        String head = "LINE "
                + (sql.substring(0, start)
                                .chars()
                                .filter(value -> value == '\n')
                                .count()
                        + 1) + ": " + (from > start ? "..." : "");
        return "\n" + head + sql.substring(from, to).replace('\t', ' ') + (to < end ? "..." : "") + "\n"
                + " ".repeat(head.length() + position - from) + "^";
    }

    /** Decodes what is to be sent. JDBC takes Java text, so bytes that are not UTF-8 get the server's answer to them. */
    static String decode(String bytes) throws SqlFailure {
        ByteBuffer input = ByteBuffer.wrap(PhpString.of(bytes).toByteArray());
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(input).toString();
        } catch (CharacterCodingException malformed) {
            throw new SqlFailure(
                    "22021",
                    FATAL,
                    "ERROR:  invalid byte sequence for encoding \"UTF8\": 0x"
                            + HexFormat.of().toHexDigits(input.get()));
        }
    }
}
