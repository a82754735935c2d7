package org.jumbophp.runtime.ext.sqlite3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class SQLite3. */
@BuiltinClass(value = "SQLite3", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class Sqlite3 extends PhpObject {
    private static final String OPEN_FLAGS = "SQLITE3_OPEN_READWRITE | SQLITE3_OPEN_CREATE";

    private @Nullable SqliteDatabase database;
    private @Nullable SqlFailure lastFailure;
    private boolean throwsErrors;
    private boolean extendsCodes;

    public Sqlite3(PhpClass phpClass) {
        super(phpClass);
    }

    static PhpException uninitialized(String className) {
        return Errors.error("The " + className + " object has not been correctly initialised or is already closed");
    }

    private boolean isOpen() {
        return database != null && !database.isClosed();
    }

    SqliteDatabase database() {
        if (!isOpen()) {
            throw uninitialized("SQLite3");
        }
        return database;
    }

    /** The action's result, or false once its failure has been reported under a heading. */
    @Nullable
    Object attempt(String heading, Pdo.Action<?> action) {
        database();
        lastFailure = null;
        try {
            return action.run();
        } catch (SqlFailure failure) {
            lastFailure = failure;
            return complain(heading + failure.getMessage(), lastErrorCode());
        }
    }

    boolean complain(String message, long code) {
        if (throwsErrors) {
            throw Errors.exception("SQLite3Exception", message, code);
        }
        Errors.builtinWarning(message);
        return false;
    }

    @Method("__construct")
    void construct(
            @NoNulBytes String filename, @Default(OPEN_FLAGS) long flags, @Default("\"\"") String encryptionKey) {
        open(filename, flags, encryptionKey);
    }

    @Method
    void open(@NoNulBytes String filename, @Default(OPEN_FLAGS) long flags, @Default("\"\"") String encryptionKey) {
        if (isOpen()) {
            throw Errors.exception("Exception", "Already initialised DB Object");
        }
        try {
            SqliteDatabase old = database;
            database = new SqliteDatabase(filename, (int) flags);
            if (old != null) {
                old.visitChildren(Counts::drop);
            }
        } catch (SqlFailure failure) {
            throw Errors.exception("Exception", "Unable to open database: " + failure.getMessage());
        }
    }

    @Method
    boolean close() {
        if (database != null) {
            database.close();
        }
        lastFailure = null;
        return !isOpen();
    }

    @Method
    static PhpArray version() {
        PhpArray result = new PhpArray();
        long number = 0;
        for (String part : SqliteDatabase.version().split("\\.", -1)) {
            number = number * 1000 + Long.parseLong(part);
        }
        result.put("versionString", PhpString.of(SqliteDatabase.version()));
        result.put("versionNumber", number);
        return result;
    }

    @Method(returns = "int")
    @Nullable
    Object lastInsertRowID() {
        return attempt("", () -> database.lastInsertId());
    }

    @Method
    long lastErrorCode() {
        return extendsCodes ? lastExtendedErrorCode() : lastExtendedErrorCode() & SqliteDatabase.PRIMARY_CODE;
    }

    @Method
    long lastExtendedErrorCode() {
        if (database == null) {
            throw uninitialized("SQLite3");
        }
        return lastFailure == null ? 0 : lastFailure.code;
    }

    @Method
    String lastErrorMsg() {
        return lastExtendedErrorCode() != 0 ? lastFailure.getMessage() : isOpen() ? "not an error" : "";
    }

    @Method
    long changes() {
        return database().changes();
    }

    @Method
    boolean busyTimeout(long milliseconds) {
        database().waitWhenBusy(milliseconds);
        return true;
    }

    /** The library copies only to and from files, so the pages go through a private one. */
    @Method
    boolean backup(
            Sqlite3 destination,
            @NoNulBytes @Default("\"main\"") String sourceDatabase,
            @NoNulBytes @Default("\"main\"") String destinationDatabase) {
        SqliteDatabase target = destination.database();
        int code;
        try {
            Path file = Files.createTempFile("jumbo-", ".sqlite");
            try {
                code = database().library.backup(DataSource.decode(sourceDatabase), file.toString(), null, 0, 0, -1);
                // The library does not report a copy that never began.
                code = code != 0
                        ? code
                        : Files.size(file) == 0
                                ? 5
                                : target.library.restore(
                                        DataSource.decode(destinationDatabase), file.toString(), null, 0, 0, -1);
            } finally {
                Files.delete(file);
            }
        } catch (IOException | SQLException failure) {
            return complain("Backup failed: " + DataSource.encode(failure.getMessage()), 0);
        }
        return code == 0
                || complain(
                        "Backup failed: "
                                + (code == 5
                                        ? "source database is busy"
                                        : database.failure(code).getMessage()),
                        code);
    }

    @Method
    static String escapeString(String string) {
        return Names.printable(string).replace("'", "''");
    }

    @Method(returns = "SQLite3Stmt|false")
    @Nullable
    Object prepare(String query) {
        return attempt(
                "Unable to prepare statement: ",
                () -> query.isEmpty() ? false : Sqlite3Statement.of(this, new SqliteStatement(database, query)));
    }

    @Method(returns = "bool")
    @Nullable
    Object exec(String query) {
        return attempt("", () -> {
            database.execute(query);
            return true;
        });
    }

    @Method(returns = "SQLite3Result|false")
    @Nullable
    Object query(String query) {
        return prepare(query) instanceof Sqlite3Statement statement
                ? Temporaries.hold(statement).run(true)
                : false;
    }

    @Method
    @Nullable
    Object querySingle(String query, @Default("false") boolean entireRow) {
        Object result = Temporaries.hold(query(query));
        if (!(result instanceof Sqlite3Result rows)) {
            return false;
        }
        Object row = rows.fetchArray(entireRow ? Sqlite3Extension.SQLITE3_ASSOC : Sqlite3Extension.SQLITE3_NUM);
        return row instanceof PhpArray values
                ? (entireRow ? values : values.get(0))
                : entireRow ? PhpArray.EMPTY : null;
    }

    @Method
    boolean createFunction(String name, Callee callback, @Default("-1") long argCount, @Default("0") long flags) {
        return new SqliteCallbacks(database()).addFunction(name, callback, argCount, flags);
    }

    @Method
    boolean createAggregate(String name, Callee stepCallback, Callee finalCallback, @Default("-1") long argCount) {
        return new SqliteCallbacks(database()).addAggregate(name, stepCallback, finalCallback, argCount);
    }

    @Method
    boolean createCollation(String name, Callee callback) {
        return new SqliteCallbacks(database()).addCollation(name, callback, result -> {
            if (result instanceof Long order) {
                return order;
            }
            Errors.builtinWarning(
                    "An error occurred while invoking the compare callback (invalid return type).  Collation behaviour is undefined.");
            return 0;
        });
    }

    @Method(returns = "-")
    @Nullable
    Object openBlob(
            String table,
            String column,
            long rowid,
            @NoNulBytes @Default("\"main\"") String database,
            @Default("SQLITE3_OPEN_READONLY") long flags) {
        return attempt(
                "Unable to open blob: ",
                () -> BlobStream.open(this, this.database, database, table, column, rowid, flags));
    }

    @Method
    boolean enableExceptions(@Default("false") boolean enable) {
        boolean old = throwsErrors;
        if (!enable) {
            Errors.builtinDeprecated("Use of warnings for SQLite3 is deprecated");
        }
        throwsErrors = enable;
        return old;
    }

    @Method
    boolean enableExtendedResultCodes(@Default("true") boolean enable) {
        extendsCodes = enable;
        return isOpen();
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void dropNativeState(int depth) {
        close();
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        if (database != null) {
            database.visitChildren(visitor);
        }
    }
}
