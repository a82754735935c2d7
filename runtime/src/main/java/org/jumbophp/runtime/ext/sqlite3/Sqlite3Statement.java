package org.jumbophp.runtime.ext.sqlite3;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The class SQLite3Stmt. */
@BuiltinClass(value = "SQLite3Stmt", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class Sqlite3Statement extends PhpObject {
    @Constant
    static final int EXPLAIN_MODE_PREPARED = 0;

    @Constant
    static final int EXPLAIN_MODE_EXPLAIN = 1;

    @Constant
    static final int EXPLAIN_MODE_EXPLAIN_QUERY_PLAN = 2;

    @Nullable
    Sqlite3 owner;

    /** Whether the statement has run to a row, or to its end, that no fetch has seen yet. */
    boolean isAhead;

    private final Map<Long, Query.Argument> parameters = new LinkedHashMap<>();
    private @Nullable SqliteStatement statement;

    public Sqlite3Statement(PhpClass phpClass) {
        super(phpClass);
    }

    static Sqlite3Statement of(Sqlite3 owner, SqliteStatement statement) {
        Sqlite3Statement made =
                (Sqlite3Statement) Classes.builtin("SQLite3Stmt").instantiate();
        made.owner = Counts.retain(owner);
        made.statement = statement;
        return made;
    }

    boolean isOpen() {
        return statement != null && statement.isOpen();
    }

    SqliteStatement statement() {
        if (!isOpen()) {
            throw Sqlite3.uninitialized(statement != null && statement.sql.isBlank() ? "SQLite3Stmt" : "SQLite3");
        }
        return statement;
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct(Sqlite3 sqlite3, String query) {
        throw Errors.error("SQLite3Stmt cannot be directly instantiated");
    }

    @Method
    boolean bindParam(
            Frame frame,
            @Type("string|int") Object param,
            @Named("var") @Type(value = "mixed", checked = false) Reference variable,
            @Default("SQLITE3_TEXT") long type) {
        return bindValue(frame, param, variable, type);
    }

    @Method
    boolean bindValue(
            Frame frame, @Type("string|int") Object param, @Nullable Object value, @Default("SQLITE3_TEXT") long type) {
        String name = param.toString();
        long number = param instanceof Long position
                ? position
                : statement().numberOf(name.startsWith(":") || name.startsWith("@") ? name : ":" + name);
        statement();
        Object plain = Reference.unwrap(value);
        long chosen = frame.argument2 != Reference.UNDEFINED
                ? type
                : plain instanceof Long || plain instanceof Boolean
                        ? SqliteStatement.INTEGER
                        : plain instanceof Double ? SqliteStatement.FLOAT : type;
        if (number < 1) {
            return false;
        }
        Query.Argument old = parameters.put(number, new Query.Argument(number, chosen, Counts.retain(value)));
        Counts.release(old == null ? null : old.value());
        return true;
    }

    private static @Nullable Object typed(Query.Argument parameter) throws SqlFailure {
        Object value = Reference.unwrap(parameter.value());
        return switch (value == null ? SqliteStatement.NULL : (int) parameter.type()) {
            case SqliteStatement.INTEGER -> (Object) Convert.toLong(value);
            case SqliteStatement.FLOAT -> (Object) Convert.toDouble(value);
            case SqliteStatement.TEXT -> Convert.toPhpString(value);
            case SqliteStatement.BLOB ->
                new Query.Argument(parameter.key(), PdoConstants.PARAM_LOB, value).typedValue();
            case SqliteStatement.NULL -> null;
            default ->
                throw new SqlFailure(
                        "HY000",
                        0,
                        "Unknown parameter type: " + parameter.type() + " for parameter " + parameter.key());
        };
    }

    @Method
    boolean clear() {
        reset();
        statement.clearBindings();
        Object[] old = parameters.values().stream().map(Query.Argument::value).toArray();
        parameters.clear();
        Counts.releaseAll(old);
        return true;
    }

    @Method(returns = "true")
    void close() {
        statement().close();
    }

    @Method(returns = "SQLite3Result|false")
    @Nullable
    Object execute() {
        return run(false);
    }

    @Nullable
    Object run(boolean resultCloses) {
        reset();
        return owner.attempt("Unable to execute statement: ", () -> {
            int count = statement.parameterCount();
            for (Query.Argument parameter : List.copyOf(parameters.values())) {
                if ((Long) parameter.key() <= count) {
                    statement.bind((Long) parameter.key(), typed(parameter), parameter.type() == SqliteStatement.BLOB);
                }
            }
            statement.step();
            isAhead = true;
            return Sqlite3Result.of(this, resultCloses);
        });
    }

    @Method(returns = "string|false")
    String getSQL(@Default("false") boolean expand) {
        return expand ? statement().expand(this::literal) : statement().sql;
    }

    private String literal(int number) {
        Query.Argument parameter = parameters.get((long) number);
        Object value = parameter == null ? null : owner.attempt("", () -> typed(parameter));
        if (value instanceof PhpString text) {
            return parameter.type() == SqliteStatement.BLOB
                    ? "x'" + HexFormat.of().formatHex(text.toByteArray()) + "'"
                    : "'" + Sqlite3.escapeString(text.toString()) + "'";
        }
        return value instanceof Double real
                ? DoubleText.withFraction(real, 15)
                : value instanceof Long ? value.toString() : "NULL";
    }

    @Method(returns = "int")
    @Nullable
    Object paramCount() {
        statement();
        return owner.attempt("", () -> (long) statement.parameterCount());
    }

    @Method(returns = "bool")
    @Nullable
    Object readOnly() {
        statement();
        return owner.attempt("", () -> statement.isReadOnly());
    }

    @Method
    boolean reset() {
        statement().reset();
        isAhead = false;
        return true;
    }

    @Method(tentative = false)
    boolean busy() {
        return statement().hasRow() && !isAhead;
    }

    @Method(tentative = false)
    long explain() {
        return statement().explainMode();
    }

    @Method(tentative = false)
    boolean setExplain(long mode) {
        if (mode < EXPLAIN_MODE_PREPARED || mode > EXPLAIN_MODE_EXPLAIN_QUERY_PLAN) {
            throw Errors.argumentError(1, "must be one of the SQLite3Stmt::EXPLAIN_MODE_* constants");
        }
        reset();
        return Convert.toBool(owner.attempt("", () -> statement.explain((int) mode)));
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void dropNativeState(int depth) {
        if (statement != null) {
            statement.close();
        }
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Query.Argument parameter : parameters.values()) {
            visitor.accept(parameter.value());
        }
        visitor.accept(owner);
    }
}
