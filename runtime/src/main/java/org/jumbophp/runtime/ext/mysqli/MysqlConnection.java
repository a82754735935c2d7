package org.jumbophp.runtime.ext.mysqli;

import java.net.ConnectException;
import java.sql.SQLException;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.ext.pdo.Connections;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.LinkPool;
import org.jumbophp.runtime.ext.pdo.SqlDialect;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.mariadb.jdbc.Configuration;
import org.mariadb.jdbc.Connection;
import org.mariadb.jdbc.HostAddress;
import org.mariadb.jdbc.client.ServerVersion;

/** A connection to MySQL or MariaDB. Results are always read whole. */
public final class MysqlConnection implements LinkPool.Link {
    public static final int IN_TRANSACTION = 1;
    public static final int AUTOCOMMIT = 2;
    public static final String CLIENT = "mysqlnd " + Version.PHP;

    /** The driver always asks for IGNORE_SPACE, which makes reserved words of names such as {@code position}. */
    private static final String SERVER_MODE =
            "sql_mode=IF(FIND_IN_SET('IGNORE_SPACE',@@global.sql_mode),@@sql_mode,REPLACE(REPLACE(@@sql_mode,'IGNORE_SPACE,',''),'IGNORE_SPACE',''))";

    private static final int MAX_CONFIGURATIONS = 256;
    private static final Map<List<?>, Configuration> CONFIGURATIONS = new ConcurrentHashMap<>();
    private static final String DEFAULT_CHARSET = "utf8mb4";
    private static final int NO_BACKSLASH_ESCAPES = 512;
    private static final String SPECIAL = "\0\n\r\032\\'\"";
    private static final String ESCAPED = "0nrZ\\'\"";

    /** The last reply of any kind. */
    public MysqlReply last = new MysqlReply();

    String charset = DEFAULT_CHARSET;
    private final Connection connection;
    private final Set<MysqlReply> statements = new HashSet<>();
    private boolean allowsSeveralStatements;

    private boolean isRecycled;
    private boolean isClosed;
    /** Where the link goes when it is closed, if it is persistent. */
    private @Nullable List<?> poolKey;

    private MysqlConnection(Connection connection) {
        this.connection = connection;
    }

    /** The driver reflects on a hundred options to build one. */
    private static Configuration configuration(MysqlSettings settings) throws SqlFailure, SQLException {
        if (!settings.clientCertificate.isEmpty()) {
            throw new SqlFailure("HY000", 2026, "Client certificates are not supported");
        }
        List<?> key = List.of(settings.key(), settings.timeoutSeconds, settings.socketPath());
        Configuration known = CONFIGURATIONS.get(key);
        if (known == null) {
            known = configure(settings);
            if (CONFIGURATIONS.size() < MAX_CONFIGURATIONS) {
                CONFIGURATIONS.put(key, known);
            }
        }
        return known;
    }

    private static Configuration configure(MysqlSettings settings) throws SQLException {
        Configuration.Builder builder = Configuration.parse("jdbc:mariadb://localhost").toBuilder()
                .user(DataSource.decode(settings.user))
                .password(DataSource.decode(settings.password))
                .database(DataSource.decode(settings.database))
                .connectTimeout((int) Math.min(TimeUnit.SECONDS.toMillis(settings.timeoutSeconds), Integer.MAX_VALUE))
                .useAffectedRows(!settings.countsFoundRows)
                .useCompression(settings.compresses)
                .allowLocalInfile(false)
                .allowPublicKeyRetrieval(true)
                .jdbcCompliantTruncation(false)
                .useServerPrepStmts(false)
                .sessionVariables(settings.ignoresSpace ? null : SERVER_MODE)
                .addresses(
                        settings.socketPath().isEmpty()
                                ? HostAddress.from(
                                        settings.host.isEmpty() ? "localhost" : settings.host.replaceAll("^\\[|]$", ""),
                                        (int) settings.port,
                                        true)
                                : HostAddress.localSocket(DataSource.decode(settings.socketPath())));

        if (settings.usesTls || !settings.certificateAuthority.isEmpty()) {
            builder.sslMode(settings.verifiesServer ? "verify-full" : "trust")
                    .serverSslCert(DataSource.decode(settings.certificateAuthority));
        }
        return builder.build();
    }

    public static MysqlConnection open(MysqlSettings settings) throws SqlFailure {
        System.getProperties().putIfAbsent("mariadb.logging.disable", "true");
        MysqlConnection opened;
        try {
            opened = new MysqlConnection(org.mariadb.jdbc.Driver.connect(configuration(settings)));
        } catch (SQLException refusal) {
            boolean isFromServer = refusal.getErrorCode() > 0;
            String message = refusal.getCause() instanceof ConnectException
                    ? "Connection refused"
                    : DataSource.encode(refusal.getMessage())
                            .replaceFirst("^\\(conn=\\d+\\) ", "")
                            .lines()
                            .findFirst()
                            .orElse("");
            throw new SqlFailure("HY000", isFromServer ? refusal.getErrorCode() : 2002, message);
        }
        return opened.setUp(settings, settings.charset);
    }

    /** Takes a link from the pool if it has one. Its session is like a new one. */
    static MysqlConnection openPersistent(MysqlSettings settings) throws SqlFailure {
        MysqlConnection opened = LinkPool.take(settings.key()) instanceof MysqlConnection kept
                ? kept.setUp(settings, settings.charset.isEmpty() ? DEFAULT_CHARSET : settings.charset)
                : open(settings);
        opened.poolKey = settings.key();
        return opened;
    }

    private MysqlConnection setUp(MysqlSettings settings, String wantedCharset) throws SqlFailure {
        Connections.add(this);
        try {
            if (isRecycled && !settings.database.isEmpty()) {
                first(send(MysqlCommand.USE_DATABASE, PhpString.of(settings.database)));
            }
            if (!wantedCharset.isEmpty()) {
                useCharset(wantedCharset);
            }
            if (!settings.initialCommand.isEmpty()) {
                first(query(settings.initialCommand, true));
            }
            return this;
        } catch (SqlFailure failure) {
            close();
            throw failure;
        }
    }

    @Override
    public boolean isAlive() {
        return accepts(MysqlCommand.PING);
    }

    @Override
    public boolean recycle() {
        isRecycled = true;
        return accepts(MysqlCommand.RESET);
    }

    /** Releases the prepared statements, and leaves the request. */
    public void detach() {
        List.copyOf(statements).forEach(this::release);
        Connections.remove(this);
    }

    private boolean accepts(int command) {
        try {
            first(send(command, PhpString.EMPTY));
            return true;
        } catch (SqlFailure gone) {
            return false;
        }
    }

    Deque<MysqlReply> send(int code, PhpString payload) throws SqlFailure {
        MysqlCommand command = new MysqlCommand(code, payload);
        if (isClosed) {
            throw goneAway();
        }
        try {
            connection.getClient().execute(command, false);
        } catch (SQLException lost) {
            throw goneAway();
        }
        last = command.replies.isEmpty() ? last : command.replies.getLast();
        return command.replies;
    }

    private static SqlFailure goneAway() {
        return new SqlFailure("HY000", 2006, "MySQL server has gone away");
    }

    /** Takes the next reply, or throws the error that it is. */
    public static MysqlReply first(Deque<MysqlReply> replies) throws SqlFailure {
        MysqlReply reply = replies.remove();
        if (reply.failure != null) {
            throw reply.failure;
        }
        return reply;
    }

    public Deque<MysqlReply> query(String sql, boolean allowsSeveral) throws SqlFailure {
        if (allowsSeveral != allowsSeveralStatements && sql.indexOf(';') >= 0) {
            first(send(MysqlCommand.SET_OPTION, PhpString.of(allowsSeveral ? "\0\0" : "\1\0")));
            allowsSeveralStatements = allowsSeveral;
        }
        return send(MysqlCommand.QUERY, PhpString.of(sql));
    }

    public MysqlReply run(String sql) throws SqlFailure {
        return first(query(sql, false));
    }

    public MysqlReply prepare(String sql) throws SqlFailure {
        MysqlReply statement = first(send(MysqlCommand.PREPARE, PhpString.of(sql)));
        statements.add(statement);
        return statement;
    }

    /** Each value is null, a Long, a Double, a PhpString, or a byte array for a blob. */
    public Deque<MysqlReply> execute(MysqlReply statement, @Nullable Object[] values) throws SqlFailure {
        ByteBuilder head =
                littleEndian(new ByteBuilder(), statement.statementId, 4).append("\0\1\0\0\0");
        int nulls = head.length();
        head.repeat(0, (values.length + 7) / 8).append(values.length > 0 ? "\1" : "");
        ByteBuilder data = new ByteBuilder();
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            int type = value instanceof Long
                    ? MysqliConstants.MYSQLI_TYPE_LONGLONG
                    : value instanceof Double
                            ? MysqliConstants.MYSQLI_TYPE_DOUBLE
                            : value instanceof byte[]
                                    ? MysqliConstants.MYSQLI_TYPE_LONG_BLOB
                                    : MysqliConstants.MYSQLI_TYPE_VAR_STRING;
            littleEndian(head, type, 2);
            if (value == null) {
                head.setByteAt(nulls + i / 8, head.byteAt(nulls + i / 8) | 1 << i % 8);
            } else if (value instanceof Number number) {
                littleEndian(
                        data, value instanceof Double real ? Double.doubleToRawLongBits(real) : number.longValue(), 8);
            } else {
                PhpString text = value instanceof byte[] bytes ? PhpString.wrap(bytes) : (PhpString) value;
                littleEndian(data.append(0xFE), text.length(), 8).append(text);
            }
        }
        return send(MysqlCommand.EXECUTE, head.append(data.finish()).finish());
    }

    private static ByteBuilder littleEndian(ByteBuilder out, long value, int size) {
        for (int i = 0; i < size; i++) {
            out.append((int) (value >> 8 * i));
        }
        return out;
    }

    /** Returns whether the server could still be told. */
    public boolean release(MysqlReply statement) {
        statements.remove(statement);
        try {
            return send(
                            MysqlCommand.CLOSE_STATEMENT,
                            littleEndian(new ByteBuilder(), statement.statementId, 4)
                                    .finish())
                    .isEmpty();
        } catch (SqlFailure gone) {
            return false;
        }
    }

    void useCharset(String name) throws SqlFailure {
        if (!name.matches("\\w+") || name.matches("(?i)ucs2|utf(16|32).*")) {
            throw new SqlFailure("HY000", 2019, "Invalid character set was provided");
        }
        run("SET NAMES " + name);
        charset = Names.lower(name);
    }

    public boolean hasStatus(int flag) {
        return (connection.getContext().getServerStatus() & flag) != 0;
    }

    public SqlDialect dialect() {
        return hasStatus(NO_BACKSLASH_ESCAPES) ? SqlDialect.MYSQL_WITHOUT_BACKSLASHES : SqlDialect.MYSQL;
    }

    /** In some Asian character sets a backslash can be the second byte of a character, or become one. */
    public String escape(String text) {
        if (hasStatus(NO_BACKSLASH_ESCAPES)) {
            return text.replace("'", "''");
        }
        boolean hasPairs = List.of("big5", "gbk", "gb18030", "sjis", "cp932").contains(charset);
        StringBuilder out = new StringBuilder(text.length() + 8);
        int at = 0;
        while (at < text.length()) {
            char value = text.charAt(at++);
            int special = SPECIAL.indexOf(value);
            if (!hasPairs || !leadsPair(value)) {
                out.append(special < 0 ? "" : "\\").append(special < 0 ? value : ESCAPED.charAt(special));
            } else if (at < text.length() && endsPair(text.charAt(at))) {
                out.append(value).append(text.charAt(at++));
            } else {
                out.append('\\').append(value);
            }
        }
        return out.toString();
    }

    private boolean isJapanese() {
        return charset.equals("sjis") || charset.equals("cp932");
    }

    private boolean leadsPair(char value) {
        return isJapanese()
                ? (value > 0x80 && value < 0xA0) || (value >= 0xE0 && value <= 0xFC)
                : charset.equals("big5") ? value >= 0xA1 && value <= 0xF9 : value > 0x80 && value < 0xFF;
    }

    private boolean endsPair(char value) {
        return (value >= 0x40 && value < 0x7F)
                || (value >= (charset.equals("big5") ? 0xA1 : 0x80) && value <= (isJapanese() ? 0xFC : 0xFE));
    }

    public String serverVersion() {
        return connection.getContext().getVersion().getVersion();
    }

    long serverVersionNumber() {
        ServerVersion version = connection.getContext().getVersion();
        return version.getMajorVersion() * 10_000L + version.getMinorVersion() * 100L + version.getPatchVersion();
    }

    long threadId() {
        return connection.getThreadId();
    }

    public int warnings() {
        return last.warnings;
    }

    public @Nullable PhpString statistics() throws SqlFailure {
        return first(send(MysqlCommand.STATISTICS, PhpString.EMPTY)).information;
    }

    public String describeHost() {
        HostAddress address = connection.getClient().getHostAddress();
        return address.localSocket != null ? "Localhost via UNIX socket" : address.host + " via TCP/IP";
    }

    @Override
    public void close() {
        Connections.remove(this);
        if (isClosed) {
            return;
        }
        isClosed = true;
        if (poolKey != null) {
            // The script's statements still refer to this object, so another takes the link over.
            MysqlConnection successor = new MysqlConnection(connection);
            successor.allowsSeveralStatements = allowsSeveralStatements;
            LinkPool.giveBack(poolKey, successor);
            return;
        }
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
