package org.jumbophp.runtime.ext.pdosqlite;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.Driver;
import org.jumbophp.runtime.ext.pdo.LegacyMethod;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.sqlite3.SqliteDatabase;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A PDO connection to SQLite. */
public final class SqliteDriver extends Driver {
    private static final long DEFAULT_TIMEOUT_SECONDS = 60;
    private static final List<String> TRANSACTION_MODES = List.of("DEFERRED", "IMMEDIATE", "EXCLUSIVE");

    final SqliteDatabase database;
    private boolean extendsCodes;
    private long transactionMode;

    private SqliteDriver(SqliteDatabase database) {
        this.database = database;
    }

    public static Driver connect(DataSource source) throws SqlFailure {
        long flags = source.option(PdoSqlite.ATTR_OPEN_FLAGS, SqliteDatabase.READ_WRITE | SqliteDatabase.CREATE);
        SqliteDatabase database = new SqliteDatabase(source.address(), (int) flags | SqliteDatabase.URI);
        database.waitWhenBusy(1000 * DEFAULT_TIMEOUT_SECONDS);
        return new SqliteDriver(database);
    }

    /** A failure with the kind of code that the script has asked for. */
    SqlFailure translate(SqlFailure failure) {
        long primary = failure.code & SqliteDatabase.PRIMARY_CODE;
        return primary == failure.code
                ? failure
                : new SqlFailure(
                        extendsCodes ? "HY000" : failure.state,
                        extendsCodes ? failure.code : primary,
                        failure.getMessage());
    }

    @Override
    public Query prepare(String sql, PhpArray options) throws SqlFailure {
        try {
            return new SqliteQuery(this, sql);
        } catch (SqlFailure failure) {
            throw translate(failure);
        }
    }

    @Override
    public long execute(String sql) throws SqlFailure {
        try {
            database.execute(sql);
            return database.changes();
        } catch (SqlFailure failure) {
            throw translate(failure);
        }
    }

    @Override
    public String quote(String text, long type) throws SqlFailure {
        if (text.indexOf(0) >= 0) {
            throw Errors.exception("PDOException", "SQLite PDO::quote does not support null bytes");
        }
        return "'" + text.replace("'", "''") + "'";
    }

    @Override
    public void begin() throws SqlFailure {
        execute("BEGIN " + TRANSACTION_MODES.get((int) transactionMode));
    }

    @Override
    public boolean isInTransaction() {
        return database.isInTransaction();
    }

    @Override
    public String lastInsertId(@Nullable String sequence) throws SqlFailure {
        return Long.toString(database.lastInsertId());
    }

    @Override
    public @Nullable Object attribute(int attribute) {
        return switch (attribute) {
            case PdoConstants.ATTR_CLIENT_VERSION, PdoConstants.ATTR_SERVER_VERSION ->
                PhpString.of(SqliteDatabase.version());
            case PdoSqlite.ATTR_TRANSACTION_MODE -> transactionMode;
            default -> Reference.UNDEFINED;
        };
    }

    @Override
    public boolean setAttribute(int attribute, @Nullable Object value) {
        if (attribute == PdoConstants.ATTR_TIMEOUT) {
            database.waitWhenBusy(1000 * Pdo.number(value));
        } else if (attribute == PdoSqlite.ATTR_EXTENDED_RESULT_CODES) {
            extendsCodes = Pdo.number(value) != 0;
        } else if (attribute == PdoSqlite.ATTR_TRANSACTION_MODE
                && Pdo.number(value) >= 0
                && Pdo.number(value) < TRANSACTION_MODES.size()) {
            transactionMode = Pdo.number(value);
        } else {
            return false;
        }
        return true;
    }

    @Override
    public @Nullable Callee legacyMethod(PhpObject owner, String name) {
        return LegacyMethod.find(
                owner, name, "sqlite", "Pdo\\Sqlite", List.of("CreateFunction", "CreateAggregate", "CreateCollation"));
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        database.visitChildren(visitor);
    }

    @Override
    public void close() {
        database.close();
    }

    @Override
    public boolean isAlive() {
        return true;
    }

    @Override
    public boolean recycle() {
        return database.detach() && abandonTransaction();
    }
}
