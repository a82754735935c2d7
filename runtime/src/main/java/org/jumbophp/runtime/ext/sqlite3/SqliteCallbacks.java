package org.jumbophp.runtime.ext.sqlite3;

import java.lang.reflect.Field;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.sqlite.Collation;
import org.sqlite.Function;
import org.sqlite.core.NativeDB;

/** Lets SQL call PHP: functions, aggregates and collations. Each method says whether SQLite took the callback. */
public final class SqliteCallbacks {
    private static final Field CONTEXT = SqliteNative.functionField("context");
    private static final Field ARGUMENT_COUNT = SqliteNative.functionField("args");

    private final SqliteDatabase database;
    private final NativeDB library;

    public SqliteCallbacks(SqliteDatabase database) {
        this.database = database;
        library = database.library;
    }

    public boolean addFunction(String name, Callee callback, long arity, long flags) {
        return add(
                name,
                arity,
                flags,
                new Function() {
                    @Override
                    protected void xFunc() throws SQLException {
                        answer(this, call(this, callback, true));
                    }
                },
                callback);
    }

    public boolean addAggregate(String name, Callee step, Callee finish, long arity) {
        return add(
                name,
                arity,
                0,
                new Function.Aggregate() {
                    private @Nullable Object state;
                    private long rows;

                    @Override
                    protected void xStep() throws SQLException {
                        Object old = state;
                        state = call(this, step, true, old, ++rows);
                        Counts.drop(old);
                    }

                    @Override
                    protected void xFinal() throws SQLException {
                        answer(this, call(this, finish, false, state, rows));
                        Counts.drop(state);
                    }
                },
                step,
                finish);
    }

    private boolean add(String name, long arity, long flags, Function function, Callee... callbacks) {
        try {
            return !name.isEmpty()
                    && keep(
                            library.create_function(DataSource.decode(name), function, (int) arity, (int) flags),
                            callbacks);
        } catch (SQLException badName) {
            return false;
        }
    }

    private boolean keep(int code, Callee... callbacks) {
        for (Callee callback : callbacks) {
            database.callbacks.add(callback.retain());
        }
        return code == 0;
    }

    public boolean addCollation(String name, Callee callback, ToLongFunction<@Nullable Object> toOrder) {
        Collation collation = new Collation() {
            @Override
            protected int xCompare(String first, String second) {
                try {
                    return database.pending != null
                            ? 0
                            : Long.signum(toOrder.applyAsLong(
                                    callback.call(PhpString.ofUtf8(first), PhpString.ofUtf8(second))));
                } catch (RuntimeException thrown) {
                    database.pending = thrown;
                    return 0;
                }
            }
        };
        try {
            return !name.isEmpty() && keep(library.create_collation(DataSource.decode(name), collation), callback);
        } catch (SQLException badName) {
            return false;
        }
    }

    private static long read(Field field, Function function) throws SQLException {
        try {
            return field.getLong(function);
        } catch (IllegalAccessException impossible) {
            throw new SQLException(impossible);
        }
    }

    /** Gives the caller a count on the result. */
    private @Nullable Object call(
            Function function, Callee callback, boolean passesArguments, @Nullable Object... leading)
            throws SQLException {
        Object[] arguments =
                Arrays.copyOf(leading, leading.length + (passesArguments ? (int) read(ARGUMENT_COUNT, function) : 0));
        for (int i = 0; i < arguments.length - leading.length; i++) {
            arguments[leading.length + i] = switch (library.value_type(function, i)) {
                case SqliteStatement.INTEGER -> (Object) library.value_long(function, i);
                case SqliteStatement.FLOAT -> (Object) library.value_double(function, i);
                case SqliteStatement.NULL -> null;
                default -> PhpString.wrap(Objects.requireNonNullElse(library.value_blob(function, i), new byte[0]));
            };
        }
        try {
            return database.pending != null ? null : callback.callOwned(Frame.top(), arguments);
        } catch (RuntimeException thrown) {
            database.pending = thrown;
            throw new SQLException("failed to invoke callback", thrown);
        }
    }

    /** Takes over the count on the result. */
    private void answer(Function function, @Nullable Object result) throws SQLException {
        long context = read(CONTEXT, function);
        try {
            if (result instanceof Long integer) {
                library.result_long(context, integer);
            } else if (result instanceof Double real) {
                library.result_double(context, real);
            } else if (result != null) {
                SqliteNative.call(
                        SqliteNative.RESULT_TEXT,
                        library,
                        context,
                        Convert.toPhpString(result).toByteArray());
            }
        } catch (RuntimeException thrown) {
            database.pending = thrown;
            throw new SQLException("failed to convert result", thrown);
        } finally {
            Counts.drop(result);
        }
    }
}
