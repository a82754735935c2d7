package org.jumbophp.runtime.ext.mysqli;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The class mysqli_stmt. */
@BuiltinClass(
        value = "mysqli_stmt",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true,
        properties = {
            "public string|int $affected_rows",
            "public string|int $insert_id",
            "public string|int $num_rows",
            "public int $param_count",
            "public int $field_count",
            "public int $errno",
            "public string $error",
            "public array $error_list",
            "public string $sqlstate",
            "public int $id"
        })
public class MysqliStatement extends MysqliObject {
    private final Map<Long, PhpString> longData = new HashMap<>();
    private @Nullable Mysqli owner;
    private @Nullable MysqlConnection connection;
    private @Nullable MysqlReply prepared;
    private MysqlReply current = new MysqlReply();
    private Deque<MysqlReply> pending = new ArrayDeque<>();
    private String types = "";
    private @Nullable Object[] parameters = {};
    private Reference[] results = {};
    private boolean isStored;
    private int position;

    public MysqliStatement(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(Mysqli mysql, @Default("null") @Nullable String query) {
        if (owner != null) {
            throw Errors.error("mysqli_stmt object is already initialized");
        }
        connection = mysql.connection();
        owner = Counts.retain(mysql);
        if (query != null) {
            prepare(this, query);
        }
    }

    private MysqlConnection connection() {
        if (connection == null) {
            throw closed("mysqli_stmt");
        }
        return connection;
    }

    private MysqlReply prepared() {
        connection();
        if (prepared == null) {
            throw Errors.error("mysqli_stmt object is not fully initialized");
        }
        return prepared;
    }

    @Override
    @Nullable
    Object property(String name) {
        connection();
        return switch (name) {
            case "affected_rows" ->
                count(failure != null || (current.hasRows() && !isStored) ? -1 : current.affectedRows);
            case "insert_id" -> count(current.insertId);
            case "num_rows" -> isStored ? (long) current.size() : 0L;
            case "param_count" -> (long) prepared().parameterCount;
            case "field_count" -> (long) described().columns.size();
            case "id" -> Integer.toUnsignedLong(prepared().statementId);
            default -> errorProperty(name);
        };
    }

    private MysqlReply described() {
        return current.hasRows() ? current : prepared();
    }

    /** The connection hears of the outcome too. */
    private boolean share(Pdo.Action<?> action) {
        connection();
        try {
            return succeeds(action);
        } finally {
            owner.failure = failure;
            owner.current = current;
        }
    }

    @Builtin("mysqli_stmt_prepare")
    @Method
    static boolean prepare(@Self MysqliStatement statement, String query) {
        return statement.share(() -> {
            statement.forget();
            statement.prepared = statement.connection.prepare(query);
            return true;
        });
    }

    private void forget() {
        if (prepared != null) {
            connection.release(prepared);
        }
        prepared = null;
        current = new MysqlReply();
    }

    private static <T extends @Nullable Object> T[] replace(T[] old, T[] replacement) {
        for (T value : replacement) {
            Counts.retain(value);
        }
        for (T value : old) {
            Counts.drop(value);
        }
        return replacement;
    }

    @Builtin("mysqli_stmt_bind_param")
    @Method("bind_param")
    static boolean bindParameters(
            @Self MysqliStatement statement, String types, @Type(value = "mixed", checked = false) Reference... vars) {
        if (types.isEmpty()) {
            throw Errors.argumentError(argument(1), "must not be empty");
        } else if (types.length() != vars.length) {
            throw Errors.exception(
                    "ArgumentCountError",
                    "The number of elements in the type definition string must match the number of bind variables");
        } else if (vars.length != statement.prepared().parameterCount) {
            throw Errors.exception(
                    "ArgumentCountError",
                    "The number of variables must match the number of parameters in the prepared statement");
        } else if (!types.matches("[bdis]+")) {
            throw Errors.argumentError(argument(1), "must only contain the \"b\", \"d\", \"i\", \"s\" type specifiers");
        }
        statement.types = types;
        statement.parameters = replace(statement.parameters, vars);
        return true;
    }

    @Builtin("mysqli_stmt_bind_result")
    @Method("bind_result")
    static boolean bindResults(
            @Self MysqliStatement statement, @Type(value = "mixed", checked = false) Reference... vars) {
        if (vars.length != statement.described().columns.size()) {
            throw Errors.exception(
                    "ArgumentCountError",
                    "Number of bind variables doesn't match number of fields in prepared statement");
        }
        statement.results = replace(statement.results, vars);
        return true;
    }

    @Builtin("mysqli_stmt_send_long_data")
    @Method("send_long_data")
    static boolean addLongData(@Self MysqliStatement statement, @Named("param_num") long number, PhpString data) {
        if (number < 0) {
            throw Errors.argumentError(argument(1), "must be greater than or equal to 0");
        }
        statement.longData.merge(number, data, PhpString::append);
        return number < statement.prepared().parameterCount;
    }

    @Builtin({"mysqli_stmt_execute", "mysqli_execute"})
    @Method
    static boolean execute(@Self MysqliStatement statement, @Default("null") @Nullable PhpArray params) {
        return statement.run(params, argument(1));
    }

    boolean run(@Nullable PhpArray given, int number) {
        int count = prepared().parameterCount;
        if (given != null) {
            if (!given.isList()) {
                throw Errors.argumentError(number, "must be a list array");
            } else if (given.size() != count) {
                throw Errors.argumentError(
                        number, "must consist of exactly " + count + " elements, " + given.size() + " present");
            }
            types = "s".repeat(count);
            parameters = replace(
                    parameters, IntStream.range(0, count).mapToObj(given::get).toArray());
        }
        return share(() -> {
            if (parameters.length != count) {
                throw new SqlFailure("HY000", 2031, "No data supplied for parameters in prepared statement");
            }
            Object[] values = IntStream.range(0, count).mapToObj(this::typed).toArray();
            longData.clear();
            pending = connection().execute(prepared(), values);
            return advance();
        });
    }

    private @Nullable Object typed(int index) {
        Object value = Reference.unwrap(parameters[index]);
        char type = types.charAt(index);
        if (type == 'b') {
            return longData.getOrDefault((long) index, PhpString.EMPTY).toByteArray();
        }
        return value == null
                ? null
                : type == 'i'
                        ? (Object) Convert.toLong(value)
                        : type == 'd' ? (Object) Convert.toDouble(value) : Convert.toPhpString(value);
    }

    private MysqlReply advance() throws SqlFailure {
        free(this);
        current = MysqlConnection.first(pending);
        return current;
    }

    @Builtin("mysqli_stmt_fetch")
    @Method
    static @Nullable Boolean fetch(@Self MysqliStatement statement) {
        statement.prepared();
        if (statement.position >= statement.current.size()) {
            return null;
        }
        Object[] row = statement.current.row(statement.position++, true);
        for (int i = 0; i < Math.min(row.length, statement.results.length); i++) {
            statement.results[i].set(row[i]);
        }
        return true;
    }

    @Builtin(value = "mysqli_stmt_get_result", returns = "mysqli_result|false")
    @Method(value = "get_result", returns = "mysqli_result|false")
    static @Nullable MysqliResult result(@Self MysqliStatement statement) {
        store(statement);
        statement.position = statement.current.size();
        return MysqliResult.of(
                statement.current.hasRows() ? statement.current : null, true, MysqliConstants.MYSQLI_STORE_RESULT);
    }

    @Builtin(value = "mysqli_stmt_result_metadata", returns = "mysqli_result|false")
    @Method(value = "result_metadata", returns = "mysqli_result|false")
    static @Nullable MysqliResult metadata(@Self MysqliStatement statement) {
        MysqlReply empty = new MysqlReply();
        empty.columns.addAll(statement.described().columns);
        return MysqliResult.of(empty.hasRows() ? empty : null, true, MysqliConstants.MYSQLI_USE_RESULT);
    }

    @Builtin("mysqli_stmt_store_result")
    @Method("store_result")
    static boolean store(@Self MysqliStatement statement) {
        statement.prepared();
        statement.isStored = true;
        return true;
    }

    @Builtin("mysqli_stmt_free_result")
    @Method("free_result")
    static void free(@Self MysqliStatement statement) {
        statement.prepared();
        statement.current = new MysqlReply();
        statement.position = 0;
        statement.isStored = false;
    }

    @Builtin("mysqli_stmt_reset")
    @Method
    static boolean reset(@Self MysqliStatement statement) {
        free(statement);
        statement.longData.clear();
        statement.pending.clear();
        statement.failure = null;
        return true;
    }

    @Builtin("mysqli_stmt_data_seek")
    @Method("data_seek")
    static void seek(@Self MysqliStatement statement, long offset) {
        if (offset < 0) {
            throw Errors.argumentError(argument(1), "must be greater than or equal to 0");
        }
        statement.position = (int) Math.min(offset, statement.current.size());
    }

    @Builtin(value = "mysqli_stmt_num_rows", returns = "string|int")
    @Method(value = "num_rows", returns = "string|int")
    static @Nullable Object rowCount(@Self MysqliStatement statement) {
        return statement.property("num_rows");
    }

    @Builtin("mysqli_stmt_more_results")
    @Method("more_results")
    static boolean hasMore(@Self MysqliStatement statement) {
        return !statement.pending.isEmpty();
    }

    @Builtin("mysqli_stmt_next_result")
    @Method("next_result")
    static boolean nextResult(@Self MysqliStatement statement) {
        return hasMore(statement) && statement.share(statement::advance);
    }

    @Builtin(value = "mysqli_stmt_get_warnings", returns = "mysqli_warning|false")
    @Method(value = "get_warnings", returns = "mysqli_warning|false")
    static @Nullable PhpObject warnings(@Self MysqliStatement statement) {
        statement.prepared();
        return Mysqli.warnings(statement.owner);
    }

    @Builtin(value = "mysqli_stmt_close", returns = "true")
    @Method(returns = "true")
    static void close(@Self MysqliStatement statement) {
        statement.connection();
        statement.forget();
        statement.connection = null;
    }

    @Override
    protected void dropNativeState(int depth) {
        forget();
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        Arrays.asList(parameters).forEach(visitor);
        Arrays.asList(results).forEach(visitor);
        visitor.accept(owner);
    }
}
