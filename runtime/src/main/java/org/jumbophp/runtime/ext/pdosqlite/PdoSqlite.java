package org.jumbophp.runtime.ext.pdosqlite;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.sqlite3.BlobStream;
import org.jumbophp.runtime.ext.sqlite3.SqliteCallbacks;
import org.jumbophp.runtime.ext.sqlite3.SqliteDatabase;
import org.jumbophp.runtime.value.TypeNames;

/** The class Pdo\Sqlite. */
@BuiltinClass(
        value = "Pdo\\Sqlite",
        parent = "PDO",
        modifiers = Modifiers.NOT_SERIALIZABLE | Modifiers.NO_DYNAMIC_PROPERTIES)
final class PdoSqlite {
    @Constant
    static final int DETERMINISTIC = 2048;

    @Constant
    static final int OPEN_READONLY = SqliteDatabase.READ_ONLY;

    @Constant
    static final int OPEN_READWRITE = SqliteDatabase.READ_WRITE;

    @Constant
    static final int OPEN_CREATE = SqliteDatabase.CREATE;

    @Constant
    static final int ATTR_OPEN_FLAGS = 1000;

    @Constant
    static final int ATTR_READONLY_STATEMENT = 1001;

    @Constant
    static final int ATTR_EXTENDED_RESULT_CODES = 1002;

    @Constant
    static final int ATTR_BUSY_STATEMENT = 1003;

    @Constant
    static final int ATTR_EXPLAIN_STATEMENT = 1004;

    @Constant
    static final int ATTR_TRANSACTION_MODE = 1005;

    @Constant
    static final int TRANSACTION_MODE_DEFERRED = 0;

    @Constant
    static final int TRANSACTION_MODE_IMMEDIATE = 1;

    @Constant
    static final int TRANSACTION_MODE_EXCLUSIVE = 2;

    @Constant
    static final int EXPLAIN_MODE_PREPARED = 0;

    @Constant
    static final int EXPLAIN_MODE_EXPLAIN = 1;

    @Constant
    static final int EXPLAIN_MODE_EXPLAIN_QUERY_PLAN = 2;

    private PdoSqlite() {}

    private static SqliteDatabase database(Pdo self) {
        return ((SqliteDriver) self.driver()).database;
    }

    @Method
    static boolean createAggregate(
            @Self Pdo self, String name, Callee step, @Named("finalize") Callee finish, @Default("-1") long numArgs) {
        return new SqliteCallbacks(database(self)).addAggregate(name, step, finish, numArgs);
    }

    @Method
    static boolean createCollation(@Self Pdo self, String name, Callee callback) {
        return new SqliteCallbacks(database(self)).addCollation(name, callback, result -> {
            if (result instanceof Long order) {
                return order;
            }
            throw Errors.typeError(
                    Errors.activeFunction() + "(): Return value of the collation callback must be of type int, "
                            + TypeNames.ofValue(result) + " returned");
        });
    }

    @Method
    static boolean createFunction(
            @Self Pdo self,
            @Named("function_name") String name,
            Callee callback,
            @Named("num_args") @Default("-1") long arity,
            @Default("0") long flags) {
        return new SqliteCallbacks(database(self)).addFunction(name, callback, arity, flags);
    }

    @Method(returns = "-")
    static Object openBlob(
            @Self Pdo self,
            @NoNulBytes String table,
            @NoNulBytes String column,
            long rowid,
            @NoNulBytes @Default("\"main\"") @Nullable String dbname,
            @Default("Pdo\\Sqlite::OPEN_READONLY") long flags) {
        try {
            return BlobStream.open(self, database(self), dbname == null ? "main" : dbname, table, column, rowid, flags);
        } catch (SqlFailure failure) {
            Errors.warning("Unable to open blob: " + failure.getMessage());
            return false;
        }
    }
}
