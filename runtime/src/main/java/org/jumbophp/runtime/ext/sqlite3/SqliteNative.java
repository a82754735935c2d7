package org.jumbophp.runtime.ext.sqlite3;

import java.io.File;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.os.PrivateCache;
import org.jumbophp.runtime.value.PhpString;
import org.sqlite.Function;
import org.sqlite.core.NativeDB;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * The calls of sqlite-jdbc that take bytes. Its public ones take Java text, which would damage any string that is not
 * UTF-8, and they hide SQLite's own result codes.
 */
final class SqliteNative {
    static final Method OPEN = find("_open_utf8", byte[].class, int.class);
    static final Method CLOSE = find("_close");
    static final Method EXECUTE = find("_exec_utf8", byte[].class);
    static final Method MESSAGE = find("errmsg_utf8");
    static final Method PREPARE = find("prepare_utf8", byte[].class);
    static final Method FINALIZE = find("finalize", long.class);
    static final Method PARAMETER_COUNT = find("bind_parameter_count", long.class);
    static final Method BIND_NULL = find("bind_null", long.class, int.class);
    static final Method BIND_LONG = find("bind_long", long.class, int.class, long.class);
    static final Method BIND_DOUBLE = find("bind_double", long.class, int.class, double.class);
    static final Method BIND_TEXT = find("bind_text_utf8", long.class, int.class, byte[].class);
    static final Method BIND_BLOB = find("bind_blob", long.class, int.class, byte[].class);
    static final Method COLUMN_NAME = find("column_name_utf8", long.class, int.class);
    static final Method RESULT_TEXT = find("result_text_utf8", long.class, byte[].class);

    private static final String LIBRARY_FOLDER = "org.sqlite.lib.path";

    // Left alone, the library starts a process to learn which system this is, and unpacks itself anew, on every run.
    static {
        PrivateCache cache = System.getProperty(LIBRARY_FOLDER) == null ? PrivateCache.of(NativeDB.class) : null;
        File library = cache == null
                ? null
                : cache.extract(
                        System.getProperty("os.arch") + "-" + System.mapLibraryName("sqlitejdbc"), new Callable<>() {
                            @Override
                            public InputStream call() {
                                return NativeDB.class.getResourceAsStream(LibraryLoaderUtil.getNativeLibResourcePath()
                                        + "/" + LibraryLoaderUtil.getNativeLibName());
                            }
                        });
        if (library != null) {
            System.setProperty(LIBRARY_FOLDER, library.getParent());
            System.setProperty("org.sqlite.lib.name", library.getName());
        }
    }

    private SqliteNative() {}

    static NativeDB newDatabase() {
        try {
            NativeDB.load();
            return new NativeDB("", "", null);
        } catch (Exception failure) {
            throw Errors.error("SQLite's native library could not be loaded: " + failure.getMessage());
        }
    }

    private static Method find(String name, Class<?>... parameters) {
        try {
            Method method = NativeDB.class.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException missing) {
            throw new LinkageError(name, missing);
        }
    }

    static @Nullable Object call(Method method, NativeDB database, Object... arguments) throws SQLException {
        try {
            return method.invoke(database, arguments);
        } catch (ReflectiveOperationException failure) {
            throw failure.getCause() instanceof SQLException cause ? cause : new SQLException(failure);
        }
    }

    static PhpString text(Method method, NativeDB database, Object... arguments) {
        try {
            ByteBuffer buffer = (ByteBuffer) call(method, database, arguments);
            byte[] bytes = new byte[buffer == null ? 0 : buffer.remaining()];
            if (buffer != null) {
                buffer.get(bytes);
            }
            return PhpString.wrap(bytes);
        } catch (SQLException closed) {
            return PhpString.EMPTY;
        }
    }

    /** A field that the native code sets before it calls a function: {@code context} or {@code args}. */
    static Field functionField(String name) {
        try {
            Field field = Function.class.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException missing) {
            throw new LinkageError(name, missing);
        }
    }
}
