package org.jumbophp.runtime.ext.sqlite3;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.pdo.Connections;

/** The extension's constants, and the closing of its connections. */
@BuiltinExtension("sqlite3")
public final class Sqlite3Extension implements Extension {
    @Constant
    static final int SQLITE3_ASSOC = 1;

    @Constant
    static final int SQLITE3_NUM = 2;

    @Constant
    static final int SQLITE3_BOTH = 3;

    @Constant
    static final int SQLITE3_INTEGER = SqliteStatement.INTEGER;

    @Constant
    static final int SQLITE3_FLOAT = SqliteStatement.FLOAT;

    @Constant
    static final int SQLITE3_TEXT = SqliteStatement.TEXT;

    @Constant
    static final int SQLITE3_BLOB = SqliteStatement.BLOB;

    @Constant
    static final int SQLITE3_NULL = SqliteStatement.NULL;

    @Constant
    static final int SQLITE3_OPEN_READONLY = SqliteDatabase.READ_ONLY;

    @Constant
    static final int SQLITE3_OPEN_READWRITE = SqliteDatabase.READ_WRITE;

    @Constant
    static final int SQLITE3_OPEN_CREATE = SqliteDatabase.CREATE;

    @Constant
    static final int SQLITE3_DETERMINISTIC = 2048;

    @Override
    public void requestShutdown(Request request) {
        Connections.closeAll(request);
    }

    @BuiltinClass(value = "SQLite3Exception", parent = "Exception")
    static final class Failure {}
}
