package org.jumbophp.runtime.ext.sqlite3;

import java.lang.reflect.Method;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.pdo.SqlDialect;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.sqlite.core.NativeDB;

/** A prepared SQLite statement. Parameters count from 1, and columns from 0. */
public final class SqliteStatement {
    public static final int INTEGER = 1;
    public static final int FLOAT = 2;
    public static final int TEXT = 3;
    public static final int BLOB = 4;
    public static final int NULL = 5;

    private static final int ROW = 100;
    private static final int DONE = 101;
    private static final int RANGE = 25;

    final String sql;
    private final SqliteDatabase database;
    private final NativeDB library;
    private @Nullable Map<String, Integer> numbers;

    /** 0 once it is closed, and for SQL that holds no statement. */
    private long handle;

    private boolean isStepping;
    private boolean hasRow;
    private int explainMode;

    public SqliteStatement(SqliteDatabase database, String sql) throws SqlFailure {
        this.database = database;
        this.sql = sql;
        library = database.library;
        handle = (Long) call(SqliteNative.PREPARE, (Object) PhpString.of(sql).toByteArray());
        database.statements.add(this);
    }

    private Object call(Method method, Object... arguments) throws SqlFailure {
        try {
            return SqliteNative.call(method, library, arguments);
        } catch (SQLException thrown) {
            throw database.failure(thrown);
        }
    }

    public int explainMode() {
        return explainMode;
    }

    /** Makes the statement list its program for 1, or its plan for 2, rather than run. */
    public boolean explain(int mode) throws SqlFailure {
        if (isStepping) {
            return false;
        }
        String prefix = List.of("", "EXPLAIN ", "EXPLAIN QUERY PLAN ").get(mode);
        long replacement = (Long)
                call(SqliteNative.PREPARE, (Object) PhpString.of(prefix + sql).toByteArray());
        close();
        handle = replacement;
        explainMode = mode;
        database.statements.add(this);
        return true;
    }

    public boolean isOpen() {
        return handle != 0;
    }

    public boolean hasRow() {
        return hasRow;
    }

    int parameterCount() throws SqlFailure {
        return isOpen() ? (Integer) call(SqliteNative.PARAMETER_COUNT, handle) : 0;
    }

    /** The number of each placeholder, in the order of the text. */
    private List<Integer> number(List<SqlDialect.Placeholder> placeholders) {
        numbers = new HashMap<>();
        List<Integer> all = new ArrayList<>();
        int highest = 0;
        for (SqlDialect.Placeholder placeholder : placeholders) {
            String text = placeholder.text();
            int number = placeholder.isNamed() || text.length() == 1
                    ? numbers.getOrDefault(text, highest + 1)
                    : (int) Convert.toLong(PhpString.of(text.substring(1)));
            if (text.length() > 1) {
                numbers.put(text, number);
            }
            highest = Math.max(highest, number);
            all.add(number);
        }
        return all;
    }

    /** The number of a named parameter, or 0. */
    public int numberOf(String name) {
        if (numbers == null) {
            number(SqlDialect.SQLITE.scan(sql));
        }
        return numbers.getOrDefault(name, 0);
    }

    /** The SQL with a literal for each parameter. */
    String expand(IntFunction<String> literals) {
        List<SqlDialect.Placeholder> placeholders = SqlDialect.SQLITE.scan(sql);
        List<Integer> order = number(placeholders);
        StringBuilder expanded = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < order.size(); i++) {
            expanded.append(sql, copied, placeholders.get(i).start()).append(literals.apply(order.get(i)));
            copied = placeholders.get(i).end();
        }
        return expanded.append(sql, copied, sql.length()).toString();
    }

    /** Takes null, a Long, a Double or a PhpString. */
    public void bind(long number, @Nullable Object value, boolean isBlob) throws SqlFailure {
        int index = number == (int) number ? (int) number : 0;
        if (!isOpen()) {
            throw new SqlFailure("HY000", RANGE, "column index out of range");
        }
        int code = (Integer)
                (value instanceof PhpString text
                        ? call(
                                isBlob ? SqliteNative.BIND_BLOB : SqliteNative.BIND_TEXT,
                                handle,
                                index,
                                text.toByteArray())
                        : value == null
                                ? call(SqliteNative.BIND_NULL, handle, index)
                                : call(
                                        value instanceof Long ? SqliteNative.BIND_LONG : SqliteNative.BIND_DOUBLE,
                                        handle,
                                        index,
                                        value));
        if (code != 0) {
            throw database.failure(code);
        }
    }

    void clearBindings() {
        if (isOpen() && !isStepping) {
            library.clear_bindings(handle);
        }
    }

    /** Runs to the next row, and says whether there is one. After the last, it starts again. */
    public boolean step() throws SqlFailure {
        if (!isOpen() || isStepping) {
            return false;
        }
        database.depth++;
        isStepping = true;
        try {
            int code = library.step(handle);
            hasRow = code == ROW;
            if (code != ROW && code != DONE) {
                throw database.failure(code);
            }
            return hasRow;
        } finally {
            isStepping = false;
            if (!hasRow) {
                library.reset(handle);
            }
            database.leave();
        }
    }

    public void reset() {
        if (hasRow && !isStepping) {
            hasRow = false;
            library.reset(handle);
        }
    }

    public int columnCount() {
        return isOpen() ? library.column_count(handle) : 0;
    }

    public PhpString columnName(int column) {
        return isOpen() ? SqliteNative.text(SqliteNative.COLUMN_NAME, library, handle, column) : PhpString.EMPTY;
    }

    public @Nullable String declaredType(int column) {
        return isOpen() ? library.column_decltype(handle, column) : null;
    }

    public @Nullable String tableName(int column) {
        return isOpen() ? library.column_table_name(handle, column) : null;
    }

    public int type(int column) {
        return hasRow ? library.column_type(handle, column) : NULL;
    }

    public @Nullable Object value(int column) {
        return switch (type(column)) {
            case INTEGER -> (Object) library.column_long(handle, column);
            case FLOAT -> (Object) library.column_double(handle, column);
            case NULL -> null;
            default -> PhpString.wrap(library.column_blob(handle, column));
        };
    }

    /** Looks through the statement's program for an instruction that writes. */
    public boolean isReadOnly() throws SqlFailure {
        if (sql.stripLeading().regionMatches(true, 0, "EXPLAIN", 0, "EXPLAIN".length())) {
            return true;
        }
        SqliteStatement program = new SqliteStatement(database, "EXPLAIN " + sql);
        try {
            while (program.step()) {
                String opcode = Convert.toName(program.value(1));
                if (opcode.equals("Transaction")
                        ? Convert.toBool(program.value(3))
                        : List.of("Vacuum", "JournalMode", "Checkpoint").contains(opcode)) {
                    return false;
                }
            }
            return true;
        } finally {
            program.close();
        }
    }

    public void close() {
        if (isStepping) {
            return;
        }
        long closing = handle;
        handle = 0;
        hasRow = false;
        database.statements.remove(this);
        try {
            if (closing != 0) {
                SqliteNative.call(SqliteNative.FINALIZE, library, closing);
            }
        } catch (SQLException closed) {
            throw new IllegalStateException(closed);
        }
    }
}
