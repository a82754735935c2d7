package org.jumbophp.runtime.ext.pdopgsql;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.pdo.Connections;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.Driver;
import org.jumbophp.runtime.ext.pdo.LegacyMethod;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.postgresql.PGNotification;
import org.postgresql.PGProperty;
import org.postgresql.copy.CopyOut;
import org.postgresql.core.TransactionState;
import org.postgresql.jdbc.PgConnection;
import org.postgresql.util.DriverInfo;
import org.postgresql.util.PSQLWarning;

/** A PDO connection to PostgreSQL. JDBC stays in auto-commit, and transactions are plain SQL. */
public final class PostgresDriver extends Driver {
    private static final Pattern KEYWORD = Pattern.compile("(\\w+)\\s*=\\s*(?:'((?:\\\\.|[^'\\\\])*+)'|([^\\s;]*))");
    private static final Map<String, String> JDBC_NAMES = Map.of(
            "user",
            "user",
            "password",
            "password",
            "sslmode",
            "sslmode",
            "sslcert",
            "sslcert",
            "sslkey",
            "sslkey",
            "sslrootcert",
            "sslrootcert",
            "sslpassword",
            "sslpassword",
            "options",
            "options",
            "application_name",
            "ApplicationName",
            "connect_timeout",
            "connectTimeout");

    /** JDBC sets the JVM's time zone, which hides the server's. Its log is in that zone unless someone set them apart. */
    private static final String RESTORE_TIME_ZONE = """
        SELECT set_config('TimeZone', coalesce(?, (
            SELECT substr(setting, 10) FROM pg_db_role_setting, unnest(setconfig) setting
            WHERE setting ILIKE 'timezone=%'
                AND setdatabase IN (0, (SELECT oid FROM pg_database WHERE datname = current_database()))
                AND setrole IN (0, (SELECT oid FROM pg_roles WHERE rolname = session_user))
            ORDER BY setrole DESC, setdatabase DESC LIMIT 1), current_setting('log_timezone')), false)""";

    final PgConnection connection;
    final Deque<PGNotification> notifications = new ArrayDeque<>();

    @Nullable
    Callee noticeCallback;

    private boolean emulatesPrepares;
    private boolean disablesPrepares;

    private PostgresDriver(Connection connection) {
        this.connection = (PgConnection) connection;
    }

    private static Map<String, String> readSettings(DataSource source) {
        Map<String, String> environment = Request.current().os.environment();
        Map<String, String> settings = new HashMap<>();
        for (String name : List.of("host", "port", "dbname", "user", "password", "sslmode", "options", "tz")) {
            settings.put(
                    name,
                    environment.get("PG" + name.replace("dbname", "database").toUpperCase(Locale.ROOT)));
        }
        settings.put("connect_timeout", Long.toString(source.option(PdoConstants.ATTR_TIMEOUT, 30)));
        settings.put("application_name", environment.getOrDefault("PGAPPNAME", ""));
        settings.compute("user", (name, earlier) -> source.user() != null ? source.user() : earlier);
        settings.compute("password", (name, earlier) -> source.password() != null ? source.password() : earlier);
        for (Matcher found = KEYWORD.matcher(source.address()); found.find(); ) {
            settings.put(
                    found.group(1),
                    Objects.requireNonNullElse(found.group(2), found.group(3)).replaceAll("\\\\(.)", "$1"));
        }
        settings.values().removeIf(Objects::isNull);
        settings.replaceAll((name, value) -> DataSource.decode(value));
        return settings;
    }

    public static Driver connect(DataSource source) throws SqlFailure {
        Map<String, String> settings = readSettings(source);
        String host = settings.getOrDefault("hostaddr", settings.getOrDefault("host", ""));
        String port = settings.getOrDefault("port", "5432");
        Properties properties = new Properties();
        JDBC_NAMES.forEach((name, jdbcName) -> properties.compute(jdbcName, (key, absent) -> settings.get(name)));
        properties.putAll(Map.of(
                "stringtype",
                "unspecified",
                "binaryTransfer",
                "false",
                // A plan that statements shared would go stale when a table changes.
                "preparedStatementCacheQueries",
                "0",
                "PGPORT",
                port,
                "PGHOST",
                host.isEmpty() || host.startsWith("/") ? "localhost" : host));
        properties.compute("PGDBNAME", (key, absent) -> settings.get("dbname"));
        Path socket = Path.of(host.startsWith("/") ? host : "/var/run/postgresql", ".s.PGSQL." + port);
        if (host.startsWith("/") || (host.isEmpty() && Files.exists(socket))) {
            properties.putAll(Map.of(
                    "socketFactory",
                    LocalSockets.class.getName(),
                    "socketFactoryArg",
                    socket.toString(),
                    "sslmode",
                    "disable",
                    "gssEncMode",
                    "disable"));
        }
        try {
            PostgresDriver driver =
                    new PostgresDriver(new org.postgresql.Driver().connect("jdbc:postgresql://", properties));
            Connections.add(driver);
            if (!settings.getOrDefault("options", "").toLowerCase(Locale.ROOT).contains("timezone")) {
                driver.ask(RESTORE_TIME_ZONE, settings.get("tz"));
            }
            return driver;
        } catch (SQLException failure) {
            throw new SqlFailure(
                    "08006",
                    PostgresErrors.FATAL,
                    "connection to server at \"" + DataSource.encode(host) + "\", port " + port + " failed: "
                            + PostgresErrors.of(failure, "").getMessage());
        }
    }

    /** Runs one of Jumbo's own queries, and returns its first value. */
    String ask(String sql, @Nullable String... arguments) throws SqlFailure {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                statement.setString(i + 1, arguments[i]);
            }
            ResultSet result = statement.executeQuery();
            return result.next() ? DataSource.encode(result.getString(1)) : "";
        } catch (SQLException failure) {
            throw PostgresErrors.of(failure, "");
        }
    }

    @Override
    public Query prepare(String sql, PhpArray options) throws SqlFailure {
        Object emulates = options.get(PdoConstants.ATTR_EMULATE_PREPARES);
        return new PostgresQuery(
                this,
                sql,
                emulates == null ? emulatesPrepares : Convert.toBool(emulates),
                Convert.toBool(options.get(PdoConstants.ATTR_CURSOR)));
    }

    @Override
    public long execute(String sql) throws SqlFailure {
        PostgresQuery query = new PostgresQuery(this, "", true, false);
        query.send(sql, null);
        return query.columnCount() > 0 ? 0 : query.rowCount;
    }

    void passNotices(@Nullable SQLWarning first) {
        for (SQLWarning notice = first; notice != null && noticeCallback != null; notice = notice.getNextWarning()) {
            if (notice instanceof PSQLWarning known) {
                noticeCallback.run(PhpString.ofUtf8(
                        known.getServerErrorMessage().getSeverity() + ":  " + known.getMessage() + "\n"));
            }
        }
    }

    @Override
    public String quote(String text, long type) throws SqlFailure {
        String literal = type == PdoConstants.PARAM_LOB
                ? "\\x" + HexFormat.of().formatHex(PhpString.of(text).toByteArray())
                : Names.printable(text).replace("'", "''");
        return "'" + (connection.getStandardConformingStrings() ? literal : literal.replace("\\", "\\\\")) + "'";
    }

    @Override
    public boolean isInTransaction() {
        return connection.getTransactionState() != TransactionState.IDLE;
    }

    @Override
    public String lastInsertId(@Nullable String sequence) throws SqlFailure {
        return sequence == null ? ask("SELECT LASTVAL()") : ask("SELECT CURRVAL(?)", DataSource.decode(sequence));
    }

    @Override
    public @Nullable Object attribute(int attribute) {
        return switch (attribute) {
            case PdoConstants.ATTR_CLIENT_VERSION -> PhpString.of(DriverInfo.DRIVER_VERSION);
            case PdoConstants.ATTR_SERVER_VERSION -> PhpString.of(connection.getDBVersionNumber());
            case PdoConstants.ATTR_CONNECTION_STATUS ->
                PhpString.of(
                        connection.getQueryExecutor().isClosed()
                                ? "Bad connection."
                                : "Connection OK; waiting to send.");
            case PdoConstants.ATTR_SERVER_INFO ->
                PhpString.ofUtf8("PID: " + connection.getBackendPID() + "; Client Encoding: "
                        + connection.getParameterStatus("client_encoding") + "; Is Superuser: "
                        + connection.getParameterStatus("is_superuser") + "; Session Authorization: "
                        + connection.getParameterStatus("session_authorization") + "; Date Style: "
                        + connection.getParameterStatus("DateStyle"));
            case PdoConstants.ATTR_EMULATE_PREPARES -> emulatesPrepares;
            case PdoPgsql.ATTR_DISABLE_PREPARES -> disablesPrepares;
            default -> Reference.UNDEFINED;
        };
    }

    @Override
    public boolean setAttribute(int attribute, @Nullable Object value) {
        if (attribute == PdoConstants.ATTR_EMULATE_PREPARES) {
            emulatesPrepares = Pdo.flag(value);
        } else if (attribute == PdoPgsql.ATTR_DISABLE_PREPARES) {
            disablesPrepares = Pdo.flag(value);
            connection.setPrepareThreshold(
                    disablesPrepares ? 0 : Integer.parseInt(PGProperty.PREPARE_THRESHOLD.getDefaultValue()));
        } else {
            return false;
        }
        return true;
    }

    @Override
    public @Nullable Callee legacyMethod(PhpObject owner, String name) {
        return LegacyMethod.find(
                owner,
                name,
                "pgsql",
                "Pdo\\Pgsql",
                List.of("CopyFromArray", "CopyFromFile", "CopyToArray", "CopyToFile", "GetNotify", "GetPid"));
    }

    long processId() {
        return connection.getBackendPID();
    }

    boolean copyIn(String sql, PhpString data) throws SqlFailure {
        try {
            return connection
                            .getCopyAPI()
                            .copyIn(PostgresErrors.decode(sql), new ByteArrayInputStream(data.toByteArray()))
                    >= 0;
        } catch (SQLException | IOException failure) {
            throw PostgresErrors.of(failure instanceof SQLException known ? known : new SQLException(failure), "");
        }
    }

    PhpArray copyOut(String sql) throws SqlFailure {
        try {
            CopyOut copy = connection.getCopyAPI().copyOut(PostgresErrors.decode(sql));
            PhpArray lines = new PhpArray();
            for (byte[] line = copy.readFromCopy(); line != null; line = copy.readFromCopy()) {
                lines.append(PhpString.wrap(line));
            }
            return lines;
        } catch (SQLException failure) {
            throw PostgresErrors.of(failure, "");
        }
    }

    /** The channel, the sender's process and any payload, or null when nothing comes in time. */
    @Nullable
    List<Object> nextNotification(int milliseconds) throws SqlFailure {
        try {
            if (notifications.isEmpty()) {
                Collections.addAll(notifications, connection.getNotifications(milliseconds == 0 ? -1 : milliseconds));
            }
        } catch (SQLException failure) {
            throw PostgresErrors.of(failure, "");
        }
        PGNotification next = notifications.poll();
        return next == null
                ? null
                : List.<Object>of(
                                PhpString.ofUtf8(next.getName()),
                                (long) next.getPID(),
                                PhpString.ofUtf8(next.getParameter()))
                        .subList(0, next.getParameter().isEmpty() ? 2 : 3);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(noticeCallback != null && noticeCallback.self() instanceof PhpObject object ? object : null);
    }

    @Override
    public void close() {
        Connections.remove(this);
        connection.getQueryExecutor().close();
    }

    @Override
    public boolean isAlive() {
        try {
            return connection.isValid(0);
        } catch (SQLException gone) {
            return false;
        }
    }

    @Override
    public boolean recycle() {
        noticeCallback = null;
        return abandonTransaction();
    }
}
