package org.jumbophp.runtime.ext.pdomysql;

import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.mysqli.MysqlConnection;
import org.jumbophp.runtime.ext.mysqli.MysqlReply;
import org.jumbophp.runtime.ext.mysqli.MysqlSettings;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.Driver;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A PDO connection to MySQL or MariaDB. */
public final class MysqlDriver extends Driver {
    final MysqlConnection connection;
    final boolean allowsSeveralStatements;
    boolean emulatesPrepares = true;
    boolean prefixesTables;
    private boolean isBuffered = true;
    private long stringType = PdoConstants.PARAM_STR_CHAR;

    private MysqlDriver(MysqlConnection connection, boolean allowsSeveralStatements) {
        this.connection = connection;
        this.allowsSeveralStatements = allowsSeveralStatements;
    }

    public static Driver connect(DataSource source) throws SqlFailure {
        Map<String, String> pairs = source.pairs();
        MysqlSettings settings = new MysqlSettings();
        settings.host = pairs.getOrDefault("host", settings.host);
        settings.port = pairs.getOrDefault("port", "").isEmpty()
                ? settings.port
                : Convert.toLong(PhpString.of(pairs.get("port")));
        settings.socket = pairs.getOrDefault("unix_socket", "");
        settings.database = pairs.getOrDefault("dbname", "");
        settings.charset = pairs.getOrDefault("charset", "");
        settings.user = Objects.requireNonNullElse(source.user(), pairs.getOrDefault("user", ""));
        settings.password = Objects.requireNonNullElse(source.password(), pairs.getOrDefault("password", ""));
        settings.timeoutSeconds = source.option(PdoConstants.ATTR_TIMEOUT, 30);
        settings.initialCommand = Convert.toName(source.options().get(PdoMysql.ATTR_INIT_COMMAND));
        settings.countsFoundRows = source.option(PdoMysql.ATTR_FOUND_ROWS, 0) != 0;
        settings.ignoresSpace = source.option(PdoMysql.ATTR_IGNORE_SPACE, 0) != 0;
        settings.compresses = source.option(PdoMysql.ATTR_COMPRESS, 0) != 0;
        settings.certificateAuthority = Convert.toName(source.options().get(PdoMysql.ATTR_SSL_CA));
        settings.clientCertificate = Convert.toName(source.options().get(PdoMysql.ATTR_SSL_CERT));
        settings.usesTls = source.options().get(PdoMysql.ATTR_SSL_CAPATH) != null
                || source.options().get(PdoMysql.ATTR_SSL_CIPHER) != null;
        settings.verifiesServer = source.option(PdoMysql.ATTR_SSL_VERIFY_SERVER_CERT, 1) != 0;
        return new MysqlDriver(MysqlConnection.open(settings), source.option(PdoMysql.ATTR_MULTI_STATEMENTS, 1) != 0);
    }

    @Override
    public Query prepare(String sql, PhpArray options) throws SqlFailure {
        return new MysqlQuery(this, sql);
    }

    @Override
    public long execute(String sql) throws SqlFailure {
        Deque<MysqlReply> replies = connection.query(sql, allowsSeveralStatements);
        MysqlReply reply = MysqlConnection.first(replies);
        while (!replies.isEmpty()) {
            MysqlConnection.first(replies);
        }
        return reply.hasRows() ? 0 : reply.affectedRows;
    }

    @Override
    public String quote(String text, long type) {
        boolean isNational =
                (type & PdoConstants.PARAM_STR_CHAR) == 0 && ((type | stringType) & PdoConstants.PARAM_STR_NATL) != 0;
        return (type == PdoConstants.PARAM_LOB ? "_binary'" : isNational ? "N'" : "'") + connection.escape(text) + "'";
    }

    @Override
    public boolean isInTransaction() {
        return connection.hasStatus(MysqlConnection.IN_TRANSACTION);
    }

    @Override
    public String lastInsertId(@Nullable String sequence) {
        return Long.toUnsignedString(connection.last.insertId);
    }

    @Override
    public @Nullable Object attribute(int attribute) throws SqlFailure {
        return switch (attribute) {
            case PdoConstants.ATTR_CLIENT_VERSION -> PhpString.of(MysqlConnection.CLIENT);
            case PdoConstants.ATTR_SERVER_VERSION -> PhpString.of(connection.serverVersion());
            case PdoConstants.ATTR_CONNECTION_STATUS -> PhpString.of(connection.describeHost());
            case PdoConstants.ATTR_SERVER_INFO -> connection.statistics();
            case PdoConstants.ATTR_AUTOCOMMIT -> connection.hasStatus(MysqlConnection.AUTOCOMMIT);
            case PdoConstants.ATTR_EMULATE_PREPARES, PdoMysql.ATTR_DIRECT_QUERY -> emulatesPrepares;
            case PdoConstants.ATTR_FETCH_TABLE_NAMES -> prefixesTables;
            case PdoConstants.ATTR_DEFAULT_STR_PARAM -> stringType;
            case PdoMysql.ATTR_USE_BUFFERED_QUERY -> isBuffered;
            case PdoMysql.ATTR_LOCAL_INFILE -> false;
            default -> Reference.UNDEFINED;
        };
    }

    @Override
    public boolean setAttribute(int attribute, @Nullable Object value) throws SqlFailure {
        switch (attribute) {
            case PdoConstants.ATTR_AUTOCOMMIT -> connection.run("SET autocommit = " + (Pdo.flag(value) ? 1 : 0));
            case PdoConstants.ATTR_EMULATE_PREPARES, PdoMysql.ATTR_DIRECT_QUERY -> emulatesPrepares = Pdo.flag(value);
            case PdoConstants.ATTR_FETCH_TABLE_NAMES -> prefixesTables = Pdo.flag(value);
            case PdoConstants.ATTR_DEFAULT_STR_PARAM -> stringType = Pdo.number(value);
            case PdoMysql.ATTR_USE_BUFFERED_QUERY -> isBuffered = Pdo.flag(value);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        connection.close();
    }

    @Override
    public boolean isAlive() {
        return connection.isAlive();
    }

    @Override
    public boolean recycle() {
        connection.detach();
        return abandonTransaction();
    }
}
