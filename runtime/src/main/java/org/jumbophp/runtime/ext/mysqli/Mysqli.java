package org.jumbophp.runtime.ext.mysqli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class mysqli. Most methods are also functions that take the object first. */
@BuiltinClass(
        value = "mysqli",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true,
        properties = {
            "public string|int $affected_rows",
            "public string $client_info",
            "public int $client_version",
            "public int $connect_errno",
            "public ?string $connect_error",
            "public int $errno",
            "public string $error",
            "public array $error_list",
            "public int $field_count",
            "public string $host_info",
            "public ?string $info",
            "public string|int $insert_id",
            "public string $server_info",
            "public int $server_version",
            "public string $sqlstate",
            "public int $protocol_version",
            "public int $thread_id",
            "public int $warning_count"
        })
public class Mysqli extends MysqliLink {
    MysqlReply current = new MysqlReply();
    private Deque<MysqlReply> pending = new ArrayDeque<>();
    private boolean hasUnclaimedRows;

    public Mysqli(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    @Nullable
    Object property(String name) {
        return switch (name) {
            case "client_info" -> PhpString.of(MysqlConnection.CLIENT);
            case "client_version" -> MysqliExtension.clientVersion();
            case "connect_errno" -> MysqliExtension.refusalCode();
            case "connect_error" ->
                MysqliExtension.refusalMessage() == null ? null : PhpString.of(MysqliExtension.refusalMessage());
            case "errno", "error", "error_list", "sqlstate" -> {
                checkNotClosed();
                yield errorProperty(name);
            }
            default -> connectedProperty(name, connection());
        };
    }

    private @Nullable Object connectedProperty(String name, MysqlConnection open) {
        return switch (name) {
            case "affected_rows" -> count(failure != null ? -1 : current.affectedRows);
            case "field_count" -> (long) current.columns.size();
            case "host_info" -> PhpString.of(open.describeHost());
            case "info" -> current.information;
            case "insert_id" -> count(current.insertId);
            case "server_info" -> PhpString.of(open.serverVersion());
            case "server_version" -> open.serverVersionNumber();
            case "protocol_version" -> 10L;
            case "thread_id" -> open.threadId();
            default -> (long) current.warnings;
        };
    }

    private boolean send(String sql, boolean allowsSeveral) {
        return succeeds(() -> {
            if (!pending.isEmpty()) {
                throw new SqlFailure("HY000", 2014, "Commands out of sync; you can't run this command now");
            }
            pending = connection().query(sql, allowsSeveral);
            return advance();
        });
    }

    private MysqlReply advance() throws SqlFailure {
        hasUnclaimedRows = false;
        current = new MysqlReply();
        current = MysqlConnection.first(pending);
        hasUnclaimedRows = current.hasRows();
        return current;
    }

    /** The rows of the last query, once. */
    @Nullable
    MysqlReply claimRows() {
        connection();
        boolean found = hasUnclaimedRows;
        hasUnclaimedRows = false;
        return found ? current : null;
    }

    @Builtin(value = "mysqli_query", returns = "mysqli_result|bool")
    @Method(returns = "mysqli_result|bool")
    static Object query(
            @Self Mysqli mysql, String query, @Named("result_mode") @Default("MYSQLI_STORE_RESULT") long mode) {
        if (query.isEmpty()) {
            throw Errors.argumentError(argument(1), "must not be empty");
        } else if (mode != MysqliConstants.MYSQLI_STORE_RESULT && mode != MysqliConstants.MYSQLI_USE_RESULT) {
            throw Errors.argumentError(argument(2), "must be either MYSQLI_USE_RESULT or MYSQLI_STORE_RESULT");
        }
        boolean succeeded = mysql.send(query, false);
        return succeeded && mysql.hasUnclaimedRows
                ? MysqliResult.of(mysql.claimRows(), mysql.hasTypedText, mode)
                : (Object) succeeded;
    }

    @Builtin("mysqli_real_query")
    @Method("real_query")
    static boolean sendOne(@Self Mysqli mysql, String query) {
        return mysql.send(query, false);
    }

    @Builtin("mysqli_multi_query")
    @Method("multi_query")
    static boolean sendSeveral(@Self Mysqli mysql, String query) {
        return mysql.send(query, true);
    }

    @Builtin("mysqli_more_results")
    @Method("more_results")
    static boolean hasMore(@Self Mysqli mysql) {
        mysql.connection();
        return !mysql.pending.isEmpty();
    }

    @Builtin("mysqli_next_result")
    @Method("next_result")
    static boolean nextResult(@Self Mysqli mysql) {
        return hasMore(mysql) && mysql.succeeds(mysql::advance);
    }

    @Builtin(value = "mysqli_store_result", returns = "mysqli_result|false")
    @Method(value = "store_result", returns = "mysqli_result|false")
    static @Nullable MysqliResult storeResult(@Self Mysqli mysql, @Default("0") long mode) {
        return MysqliResult.of(mysql.claimRows(), mysql.hasTypedText, MysqliConstants.MYSQLI_STORE_RESULT);
    }

    @Builtin(value = "mysqli_use_result", returns = "mysqli_result|false")
    @Method(value = "use_result", returns = "mysqli_result|false")
    static @Nullable MysqliResult useResult(@Self Mysqli mysql) {
        return MysqliResult.of(mysql.claimRows(), mysql.hasTypedText, MysqliConstants.MYSQLI_USE_RESULT);
    }

    @Builtin(value = "mysqli_stmt_init", returns = "mysqli_stmt|false")
    @Method(value = "stmt_init", returns = "mysqli_stmt|false")
    static MysqliStatement createStatement(@Self Mysqli mysql) {
        MysqliStatement made = (MysqliStatement)
                Temporaries.hold(Classes.builtin("mysqli_stmt").instantiate());
        made.construct(mysql, null);
        return made;
    }

    @Builtin(value = "mysqli_prepare", returns = "mysqli_stmt|false")
    @Method(returns = "mysqli_stmt|false")
    static @Nullable MysqliStatement prepare(@Self Mysqli mysql, String query) {
        MysqliStatement made = createStatement(mysql);
        return MysqliStatement.prepare(made, query) ? made : null;
    }

    @Builtin(value = "mysqli_execute_query", returns = "mysqli_result|bool")
    @Method(value = "execute_query", returns = "mysqli_result|bool", tentative = false)
    static Object executeQuery(@Self Mysqli mysql, String query, @Default("null") @Nullable PhpArray params) {
        MysqliStatement statement = prepare(mysql, query);
        boolean succeeded = statement != null && statement.run(params, argument(2));
        return succeeded && mysql.current.hasRows() ? MysqliStatement.result(statement) : (Object) succeeded;
    }

    @Builtin({"mysqli_real_escape_string", "mysqli_escape_string"})
    @Method({"real_escape_string", "escape_string"})
    static String escape(@Self Mysqli mysql, String string) {
        return mysql.connection().escape(string);
    }

    @Builtin("mysqli_autocommit")
    @Method
    static boolean autocommit(@Self Mysqli mysql, boolean enable) {
        return mysql.send("SET autocommit = " + (enable ? 1 : 0), false);
    }

    /** The clauses of the flags that are set, which are given by bit. */
    private static String clauses(long flags, String separator, String... byBit) {
        return IntStream.range(0, byBit.length)
                .filter(bit -> (flags >> bit & 1) != 0)
                .mapToObj(bit -> byBit[bit])
                .collect(Collectors.joining(separator, " ", ""));
    }

    @Builtin("mysqli_begin_transaction")
    @Method("begin_transaction")
    static boolean begin(@Self Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.send(
                "START TRANSACTION" + clauses(flags, ", ", "WITH CONSISTENT SNAPSHOT", "READ WRITE", "READ ONLY"),
                false);
    }

    private boolean end(String command, long flags) {
        return send(command + clauses(flags, " ", "AND CHAIN", "AND NO CHAIN", "RELEASE", "NO RELEASE"), false);
    }

    @Builtin("mysqli_commit")
    @Method
    static boolean commit(@Self Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.end("COMMIT", flags);
    }

    @Builtin("mysqli_rollback")
    @Method
    static boolean rollback(@Self Mysqli mysql, @Default("0") long flags, @Default("null") @Nullable String name) {
        return mysql.end("ROLLBACK", flags);
    }

    private static String quoteName(String name) {
        if (name.isEmpty()) {
            throw Errors.argumentError(argument(1), "must not be empty");
        }
        return "`" + name.replace("`", "``") + "`";
    }

    @Builtin("mysqli_savepoint")
    @Method
    static boolean savepoint(@Self Mysqli mysql, String name) {
        return mysql.send("SAVEPOINT " + quoteName(name), false);
    }

    @Builtin("mysqli_release_savepoint")
    @Method("release_savepoint")
    static boolean releaseSavepoint(@Self Mysqli mysql, String name) {
        return mysql.send("RELEASE SAVEPOINT " + quoteName(name), false);
    }

    @Builtin(value = "mysqli_get_warnings", returns = "mysqli_warning|false")
    @Method(value = "get_warnings", returns = "mysqli_warning|false")
    static @Nullable PhpObject warnings(@Self Mysqli mysql) {
        return mysql.current.warnings == 0
                ? null
                : MysqliWarning.of(mysql.attempt(() -> mysql.connection().run("SHOW WARNINGS")));
    }
}
