package org.jumbophp.runtime.ext.sqlite3;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.pdo.Connections;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;
import org.sqlite.SQLiteException;
import org.sqlite.core.NativeDB;

/** An open SQLite database. A failure's code is SQLite's extended result code. */
public final class SqliteDatabase implements Connections.Open {
    public static final int READ_ONLY = 1;
    public static final int READ_WRITE = 2;
    public static final int CREATE = 4;
    public static final int URI = 64;
    public static final int PRIMARY_CODE = 0xFF;

    static final int MISUSE = 21;

    /** One thread at a time uses a connection. */
    private static final int NO_MUTEX = 0x8000;

    final NativeDB library;
    final Set<SqliteStatement> statements = new HashSet<>();
    final List<Callee> callbacks = new ArrayList<>();

    /** What a PHP callback threw. It cannot pass through SQLite, so it waits until SQLite returns. */
    @Nullable
    RuntimeException pending;

    /** How many calls into SQLite are running. */
    int depth;

    private final Map<String, SqliteStatement> helpers = new HashMap<>();
    private boolean isClosed;

    public SqliteDatabase(String name, int flags) throws SqlFailure {
        library = SqliteNative.newDatabase();
        try {
            boolean isSpecial =
                    name.isEmpty() || name.equals(":memory:") || ((flags & URI) != 0 && name.startsWith("file:"));
            SqliteNative.call(
                    SqliteNative.OPEN,
                    library,
                    PhpString.of(isSpecial ? name : Request.current().os.nativePath(name))
                            .toByteArray(),
                    flags | NO_MUTEX);
        } catch (SQLException | OsException failure) {
            boolean isMisuse = failure instanceof SQLException refusal && refusal.getErrorCode() == MISUSE;
            throw new SqlFailure(
                    "HY000",
                    isMisuse ? MISUSE : 14,
                    isMisuse ? "bad parameter or other API misuse" : "unable to open database file");
        }
        Connections.add(this);
    }

    public static String version() {
        return SqliteNative.newDatabase().libversion();
    }

    SqlFailure failure(int code) {
        String state =
                switch (code & PRIMARY_CODE) {
                    case 9 -> "01002";
                    case 12 -> "42S02";
                    case 18 -> "22001";
                    case 19 -> "23000";
                    case 22 -> "HYC00";
                    default -> "HY000";
                };
        return new SqlFailure(
                state, code, SqliteNative.text(SqliteNative.MESSAGE, library).toString());
    }

    SqlFailure failure(SQLException thrown) {
        return failure(thrown instanceof SQLiteException known ? known.getResultCode().code : MISUSE);
    }

    void leave() {
        depth--;
        RuntimeException thrown = pending;
        pending = null;
        if (thrown != null) {
            throw thrown;
        }
    }

    public void execute(String sql) throws SqlFailure {
        depth++;
        try {
            SqliteNative.call(SqliteNative.EXECUTE, library, PhpString.of(sql).toByteArray());
        } catch (SQLException thrown) {
            throw failure(thrown);
        } finally {
            leave();
        }
    }

    /** Runs one of Jumbo's own statements, and returns its first value. */
    private @Nullable Object ask(String sql) throws SqlFailure {
        if (!helpers.containsKey(sql)) {
            helpers.put(sql, new SqliteStatement(this, sql));
        }
        SqliteStatement statement = helpers.get(sql);
        try {
            return statement.step() ? statement.value(0) : null;
        } finally {
            statement.reset();
        }
    }

    public long lastInsertId() throws SqlFailure {
        return (Long) ask("SELECT last_insert_rowid()");
    }

    /** The library has no call for this, but only outside a transaction can one begin. */
    public boolean isInTransaction() {
        try {
            ask("BEGIN");
        } catch (SqlFailure nested) {
            return true;
        }
        try {
            ask("COMMIT");
            return false;
        } catch (SqlFailure stillWriting) {
            return true;
        }
    }

    public long changes() {
        return isClosed ? 0 : library.changes();
    }

    public void waitWhenBusy(long milliseconds) {
        library.busy_timeout((int) Math.min(milliseconds, Integer.MAX_VALUE));
    }

    public void visitChildren(Consumer<@Nullable Object> visitor) {
        for (Callee callback : callbacks) {
            visitor.accept(callback.self() instanceof PhpObject ? callback.self() : null);
        }
    }

    /** Closes the statements, and leaves the request. False if PHP code is registered, which no other request could run. */
    public boolean detach() {
        closeStatements();
        Connections.remove(this);
        return callbacks.isEmpty();
    }

    private void closeStatements() {
        for (SqliteStatement open : List.copyOf(statements)) {
            open.close();
        }
        helpers.clear();
    }

    /** Does nothing from inside a callback. */
    @Override
    public void close() {
        if (isClosed || depth > 0) {
            return;
        }
        isClosed = true;
        closeStatements();
        Connections.remove(this);
        try {
            SqliteNative.call(SqliteNative.CLOSE, library);
        } catch (SQLException busy) {
            throw new IllegalStateException(busy);
        }
    }

    boolean isClosed() {
        return isClosed;
    }
}
