package org.jumbophp.runtime.ext.pdopgsql;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class Pdo\Pgsql. */
@BuiltinClass(
        value = "Pdo\\Pgsql",
        parent = "PDO",
        modifiers = Modifiers.NOT_SERIALIZABLE | Modifiers.NO_DYNAMIC_PROPERTIES)
final class PdoPgsql {
    @Constant
    static final int ATTR_DISABLE_PREPARES = 1000;

    private static final String TAB = "\"\\t\"";
    private static final String NULL = "\"\\\\\\\\N\"";

    private PdoPgsql() {}

    private static PostgresDriver driver(Pdo self) {
        return (PostgresDriver) self.driver();
    }

    @Method
    static String escapeIdentifier(@Self Pdo self, String input) {
        return '"' + Names.printable(input).replace("\"", "\"\"") + '"';
    }

    private static String copyCommand(
            String table, @Nullable String fields, String direction, String separator, String nullAs) {
        return "COPY " + table + (fields == null ? "" : " (" + fields + ")") + " " + direction + " WITH DELIMITER E'"
                + (separator + "\t").substring(0, 1).replace("\\", "\\\\").replace("'", "''") + "' NULL AS E'"
                + nullAs.replace("'", "''") + "'";
    }

    private static boolean copyIn(Pdo self, String command, PhpString data) {
        return self.attempt(() -> driver(self).copyIn(command, data)) != null;
    }

    @Method
    static boolean copyFromArray(
            @Self Pdo self,
            String tableName,
            PhpArray rows,
            @Default(TAB) String separator,
            @Default(NULL) String nullAs,
            @Default("null") @Nullable String fields) {
        if (rows.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        }
        ByteBuilder data = new ByteBuilder();
        for (int at = rows.first(); at >= 0; at = rows.next(at)) {
            String line = Convert.toName(rows.valueAt(at));
            data.append(line).append(line.endsWith("\n") ? "" : "\n");
        }
        return copyIn(self, copyCommand(tableName, fields, "FROM STDIN", separator, nullAs), data.finish());
    }

    @Method
    static boolean copyFromFile(
            @Self Pdo self,
            String tableName,
            @NoNulBytes String filename,
            @Default(TAB) String separator,
            @Default(NULL) String nullAs,
            @Default("null") @Nullable String fields) {
        PhpString data = Streams.readAll(filename);
        return data != null && copyIn(self, copyCommand(tableName, fields, "FROM STDIN", separator, nullAs), data);
    }

    @Method(returns = "array|false")
    static @Nullable PhpArray copyToArray(
            @Self Pdo self,
            String tableName,
            @Default(TAB) String separator,
            @Default(NULL) String nullAs,
            @Default("null") @Nullable String fields) {
        return self.attempt(() -> driver(self).copyOut(copyCommand(tableName, fields, "TO STDOUT", separator, nullAs)));
    }

    @Method
    static boolean copyToFile(
            @Self Pdo self,
            String tableName,
            @NoNulBytes String filename,
            @Default(TAB) String separator,
            @Default(NULL) String nullAs,
            @Default("null") @Nullable String fields) {
        PhpArray lines = copyToArray(self, tableName, separator, nullAs, fields);
        Stream file = lines == null ? null : Streams.open(filename, "wb", false, null);
        boolean written = file != null;
        for (int i = 0; written && i < lines.size(); i++) {
            written = file.write((PhpString) lines.get(i)) >= 0;
        }
        return written;
    }

    @Method(returns = "array|false")
    static @Nullable PhpArray getNotify(
            @Self Pdo self, @Default("PDO::FETCH_DEFAULT") long fetchMode, @Default("0") long timeoutMilliseconds) {
        long mode = fetchMode == PdoConstants.FETCH_DEFAULT
                ? Convert.toLong(Methods.call(self, "getattribute", (long) PdoConstants.ATTR_DEFAULT_FETCH_MODE))
                : fetchMode;
        if (mode < PdoConstants.FETCH_ASSOC || mode > PdoConstants.FETCH_BOTH) {
            throw Errors.argumentError(1, "must be one of PDO::FETCH_BOTH, PDO::FETCH_ASSOC, or PDO::FETCH_NUM");
        } else if (timeoutMilliseconds < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        List<Object> parts = self.attempt(
                () -> driver(self).nextNotification((int) Math.min(timeoutMilliseconds, Integer.MAX_VALUE)));
        if (parts == null) {
            return null;
        }
        PhpArray result = new PhpArray();
        for (int i = 0; mode != PdoConstants.FETCH_ASSOC && i < parts.size(); i++) {
            result.append(parts.get(i));
        }
        for (int i = 0; mode != PdoConstants.FETCH_NUM && i < parts.size(); i++) {
            result.put(List.of("message", "pid", "payload").get(i), parts.get(i));
        }
        return result;
    }

    @Method
    static long getPid(@Self Pdo self) {
        return driver(self).processId();
    }

    @Method
    static void setNoticeCallback(@Self Pdo self, @Nullable Callee callback) {
        Callee old = driver(self).noticeCallback;
        driver(self).noticeCallback = callback == null ? null : callback.retain();
        if (old != null) {
            old.release();
        }
    }
}
