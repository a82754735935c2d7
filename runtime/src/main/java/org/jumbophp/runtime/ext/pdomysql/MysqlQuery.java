package org.jumbophp.runtime.ext.pdomysql;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.mysqli.MysqlColumn;
import org.jumbophp.runtime.ext.mysqli.MysqlConnection;
import org.jumbophp.runtime.ext.mysqli.MysqlReply;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.pdo.Template;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A PDO statement on MySQL or MariaDB, prepared by the server or written out as text. */
final class MysqlQuery extends Query {
    private static final int CANNOT_BE_PREPARED = 1295;

    /** The names of the types from 0, and of those from 245. */
    private static final List<String> LOW_TYPES = List.of(
            "DECIMAL",
            "TINY",
            "SHORT",
            "LONG",
            "FLOAT",
            "DOUBLE",
            "NULL",
            "TIMESTAMP",
            "LONGLONG",
            "INT24",
            "DATE",
            "TIME",
            "DATETIME",
            "YEAR",
            "NEWDATE",
            "VARCHAR",
            "BIT");

    private static final List<String> HIGH_TYPES = List.of(
            "JSON",
            "NEWDECIMAL",
            "ENUM",
            "SET",
            "TINY_BLOB",
            "MEDIUM_BLOB",
            "LONG_BLOB",
            "BLOB",
            "VAR_STRING",
            "STRING",
            "GEOMETRY");

    /** The names of the lowest flags, by bit. */
    private static final List<String> FLAGS = List.of("not_null", "primary_key", "unique_key", "multiple_key", "blob");

    private final MysqlDriver driver;
    private final Template template;
    private @Nullable MysqlReply prepared;
    private @Nullable String sentSql;
    private Deque<MysqlReply> pending = new ArrayDeque<>();
    private MysqlReply result = new MysqlReply();
    private @Nullable Object[] row = {};
    private int position;

    MysqlQuery(MysqlDriver driver, String sql) throws SqlFailure {
        this.driver = driver;
        template = new Template(sql, driver.connection.dialect(), "?");
        try {
            prepared = driver.emulatesPrepares
                    ? null
                    : driver.connection.prepare(template.fill(Collections.nCopies(template.size(), "?")));
        } catch (SqlFailure failure) {
            if (failure.code != CANNOT_BE_PREPARED) {
                throw failure;
            }
        }
    }

    @Override
    public void execute(List<Argument> arguments) throws SqlFailure {
        if (prepared == null) {
            sentSql = template.interpolate(arguments, driver, "1", "0");
            pending = driver.connection.query(sentSql, driver.allowsSeveralStatements);
        } else {
            List<Argument> arranged = template.arrange(arguments);
            Object[] values = new Object[arranged.size()];
            for (int i = 0; i < values.length; i++) {
                Object value = arranged.get(i).type() == PdoConstants.PARAM_INT
                                && arranged.get(i).value() instanceof PhpString text
                        ? text
                        : arranged.get(i).typedValue();
                values[i] = value instanceof Boolean
                        ? (Object) Convert.toLong(value)
                        : value instanceof PhpString bytes && arranged.get(i).type() == PdoConstants.PARAM_LOB
                                ? bytes.toByteArray()
                                : value;
            }
            pending = driver.connection.execute(prepared, values);
        }
        nextResult();
    }

    @Override
    public boolean nextResult() throws SqlFailure {
        boolean found = !pending.isEmpty();
        position = 0;
        result = new MysqlReply();
        if (found) {
            result = MysqlConnection.first(pending);
            rowCount = result.affectedRows;
        }
        return found;
    }

    @Override
    public int columnCount() {
        return result.columns.size();
    }

    @Override
    public PhpString columnName(int column) {
        MysqlColumn described = result.columns.get(column);
        return driver.prefixesTables ? PhpString.of(described.table() + "." + described.name()) : described.name();
    }

    @Override
    public boolean next() {
        boolean found = position < result.size();
        row = found ? result.row(position++, true) : new Object[0];
        return found;
    }

    @Override
    public @Nullable Object value(int column) {
        return column < row.length ? row[column] : null;
    }

    @Override
    public void describe(int column, PhpArray meta) {
        MysqlColumn described = result.columns.get(column);
        PhpArray flags = new PhpArray();
        for (int bit = 0; bit < FLAGS.size(); bit++) {
            if (described.has(1 << bit)) {
                flags.append(PhpString.of(FLAGS.get(bit)));
            }
        }
        int high = described.type() - (256 - HIGH_TYPES.size());
        if (high >= 0 || described.type() < LOW_TYPES.size()) {
            meta.put("native_type", PhpString.of(high >= 0 ? HIGH_TYPES.get(high) : LOW_TYPES.get(described.type())));
        }
        meta.put("pdo_type", (long)
                (described.integerSize() > 0 || described.type() == LOW_TYPES.indexOf("BIT")
                        ? PdoConstants.PARAM_INT
                        : PdoConstants.PARAM_STR));
        meta.put("flags", flags);
        meta.put("table", described.table());
        meta.put("len", described.length());
        meta.put("precision", (long) described.decimals());
    }

    @Override
    public @Nullable Object attribute(int attribute) {
        return attribute == PdoConstants.ATTR_EMULATE_PREPARES ? (Object) (prepared == null) : Reference.UNDEFINED;
    }

    @Override
    public @Nullable String sentSql() {
        return sentSql;
    }

    @Override
    public void closeCursor() throws SqlFailure {
        position = result.size();
        while (!pending.isEmpty()) {
            MysqlConnection.first(pending);
        }
    }

    @Override
    public void close() {
        if (prepared != null) {
            driver.connection.release(prepared);
        }
    }
}
