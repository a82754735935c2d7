package org.jumbophp.runtime.ext.mysqli;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The part of the class mysqli that opens, configures and closes its connection. */
public abstract class MysqliLink extends MysqliObject {
    private static final Pattern BEFORE_PORT = Pattern.compile("(?<=^[^:]{1,255}|]):(?=\\d+$)");

    MysqlSettings settings = new MysqlSettings();
    boolean hasTypedText;
    boolean isPersistent;

    @Nullable
    MysqlConnection connection;

    private boolean isClosed;

    MysqliLink(PhpClass phpClass) {
        super(phpClass);
    }

    final MysqlConnection connection() {
        if (connection == null) {
            throw isClosed ? closed("mysqli") : Errors.error("mysqli object is not fully initialized");
        }
        return connection;
    }

    final void checkNotClosed() {
        if (isClosed) {
            throw closed("mysqli");
        }
    }

    @Builtin(value = "mysqli_init", returns = "mysqli|false")
    static Mysqli create() {
        return (Mysqli) Classes.builtin("mysqli").instantiate();
    }

    @Builtin(value = "mysqli_connect", returns = "mysqli|false")
    static @Nullable Mysqli createConnected(
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        Mysqli made = Temporaries.hold(create());
        return open(made, hostname, username, password, database, port, socket, 0) ? made : null;
    }

    @Method("__construct")
    static void construct(
            @Self Mysqli mysql,
            Frame frame,
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        if (!frame.arguments().isEmpty()) {
            open(mysql, hostname, username, password, database, port, socket, 0);
        }
    }

    @Method
    static boolean connect(
            @Self Mysqli mysql,
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket) {
        return open(mysql, hostname, username, password, database, port, socket, 0);
    }

    private static String orDefault(@Nullable String given, String setting) {
        return given != null ? given : Request.current().core.string("mysqli.default_" + setting);
    }

    @Builtin("mysqli_real_connect")
    @Method("real_connect")
    static boolean open(
            @Self Mysqli mysql,
            @Default("null") @Nullable String hostname,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable String database,
            @Default("null") @Nullable Long port,
            @Default("null") @Nullable String socket,
            @Default("0") long flags) {
        MysqlSettings settings = mysql.settings;
        String host = orDefault(hostname, "host");
        mysql.isPersistent = host.regionMatches(true, 0, "p:", 0, 2);
        String[] address = BEFORE_PORT.split(host.substring(mysql.isPersistent ? 2 : 0), -1);
        settings.host = address[0];
        settings.port = address.length == 1 && port != null && port != 0
                ? port
                : Convert.toLong(PhpString.of(orDefault(address.length > 1 ? address[1] : null, "port")));
        settings.user = orDefault(username, "user");
        settings.password = orDefault(password, "pw");
        settings.socket = orDefault(socket, "socket");
        settings.database = Objects.toString(database, "");
        settings.countsFoundRows = (flags & MysqliConstants.MYSQLI_CLIENT_FOUND_ROWS) != 0;
        settings.ignoresSpace = (flags & MysqliConstants.MYSQLI_CLIENT_IGNORE_SPACE) != 0;
        settings.compresses = (flags & MysqliConstants.MYSQLI_CLIENT_COMPRESS) != 0;
        settings.usesTls |= (flags & MysqliConstants.MYSQLI_CLIENT_SSL) != 0;
        settings.verifiesServer &= (flags & MysqliConstants.MYSQLI_CLIENT_SSL_DONT_VERIFY_SERVER_CERT) == 0;
        return mysql.reconnect();
    }

    final boolean reconnect() {
        try {
            MysqlConnection opened =
                    isPersistent ? MysqlConnection.openPersistent(settings) : MysqlConnection.open(settings);
            disconnect();
            connection = opened;
            isClosed = false;
            failure = null;
        } catch (SqlFailure refusal) {
            failure = refusal;
        }
        MysqliExtension.STATE.get().refusal = failure;
        if (failure != null) {
            MysqliExtension.report(failure, true);
        }
        return failure == null;
    }

    final void disconnect() {
        if (connection != null) {
            connection.close();
        }
        connection = null;
        isClosed = true;
    }

    @Builtin("mysqli_change_user")
    @Method("change_user")
    static boolean changeUser(
            @Self Mysqli mysql, String username, @Sensitive String password, @Nullable String database) {
        mysql.settings.charset = mysql.connection().charset;
        mysql.settings.user = username;
        mysql.settings.password = password;
        mysql.settings.database = Objects.toString(database, "");
        return mysql.reconnect();
    }

    @Builtin(value = "mysqli_close", returns = "true")
    @Method(returns = "true")
    static void close(@Self Mysqli mysql) {
        mysql.checkNotClosed();
        mysql.disconnect();
    }

    @Builtin({"mysqli_options", "mysqli_set_opt"})
    @Method({"options", "set_opt"})
    static boolean setOption(@Self Mysqli mysql, long option, @Type("") @Nullable Object value) {
        switch ((int) option) {
            case MysqliConstants.MYSQLI_OPT_CONNECT_TIMEOUT -> mysql.settings.timeoutSeconds = Convert.toLong(value);
            case MysqliConstants.MYSQLI_INIT_COMMAND ->
                mysql.settings.initialCommand +=
                        (mysql.settings.initialCommand.isEmpty() ? "" : ";") + Convert.toName(value);
            case MysqliConstants.MYSQLI_SET_CHARSET_NAME -> mysql.settings.charset = Convert.toName(value);
            case MysqliConstants.MYSQLI_OPT_INT_AND_FLOAT_NATIVE -> mysql.hasTypedText = Convert.toBool(value);
            case MysqliConstants.MYSQLI_OPT_SSL_VERIFY_SERVER_CERT ->
                mysql.settings.verifiesServer = Convert.toBool(value);
            default -> {
                return option == MysqliConstants.MYSQLI_OPT_LOCAL_INFILE && !Convert.toBool(value);
            }
        }
        return true;
    }

    @Builtin(value = "mysqli_ssl_set", returns = "true")
    @Method(value = "ssl_set", returns = "true")
    static void useTls(
            @Self Mysqli mysql,
            @Nullable String key,
            @Nullable String certificate,
            @Named("ca_certificate") @Nullable String authority,
            @Named("ca_path") @Nullable String authorities,
            @Named("cipher_algos") @Nullable String ciphers) {
        mysql.settings.clientCertificate = Objects.toString(certificate, "");
        mysql.settings.certificateAuthority = Objects.toString(authority, "");
        mysql.settings.usesTls = key != null || authorities != null || ciphers != null;
    }

    @Builtin("mysqli_select_db")
    @Method("select_db")
    static boolean useDatabase(@Self Mysqli mysql, PhpString database) {
        return mysql.succeeds(
                () -> MysqlConnection.first(mysql.connection().send(MysqlCommand.USE_DATABASE, database)));
    }

    @Builtin("mysqli_set_charset")
    @Method("set_charset")
    static boolean useCharset(@Self Mysqli mysql, String charset) {
        return mysql.succeeds(() -> {
            mysql.connection().useCharset(charset);
            return true;
        });
    }

    @Builtin("mysqli_character_set_name")
    @Method("character_set_name")
    static String charset(@Self Mysqli mysql) {
        return mysql.connection().charset;
    }

    @Builtin("mysqli_get_charset")
    @Method("get_charset")
    static @Nullable PhpObject describeCharset(@Self Mysqli mysql) {
        MysqlReply found = mysql.attempt(
                () -> mysql.connection()
                        .run(
                                "SELECT CHARACTER_SET_NAME charset, COLLATION_NAME collation, '' dir, 1 min_length, MAXLEN max_length, ID number, 1 state, DESCRIPTION comment FROM information_schema.CHARACTER_SETS JOIN information_schema.COLLATIONS USING (CHARACTER_SET_NAME) WHERE CHARACTER_SET_NAME = @@character_set_client AND COLLATION_NAME = DEFAULT_COLLATE_NAME"));
        return found == null || found.size() == 0
                ? null
                : Convert.toObject(MysqliResult.toArray(found, found.row(0, true), MysqliConstants.MYSQLI_ASSOC));
    }

    @Builtin(
            value = "mysqli_ping",
            deprecated =
                    "8.4, because the reconnect feature has been removed in PHP 8.2 and this function is now redundant")
    @Method(
            deprecated =
                    "8.4, because the reconnect feature has been removed in PHP 8.2 and this method is now redundant")
    static boolean ping(@Self Mysqli mysql) {
        return mysql.succeeds(() -> MysqlConnection.first(mysql.connection().send(MysqlCommand.PING, PhpString.EMPTY)));
    }

    @Builtin(value = "mysqli_stat", returns = "string|false")
    @Method(returns = "string|false")
    static @Nullable PhpString stat(@Self Mysqli mysql) {
        return mysql.attempt(() -> mysql.connection().statistics());
    }

    @Builtin("mysqli_get_server_info")
    @Method("get_server_info")
    static String serverName(@Self Mysqli mysql) {
        return mysql.connection().serverVersion();
    }

    @Method(value = "get_client_info", deprecated = "8.1, use mysqli_get_client_info() instead")
    static String clientName(@Self Mysqli mysql) {
        return MysqlConnection.CLIENT;
    }

    @Override
    protected void dropNativeState(int depth) {
        disconnect();
        super.dropNativeState(depth);
    }
}
