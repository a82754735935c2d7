package org.jumbophp.runtime.ext.pdosqlite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.sqlite3.SqliteStatement;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** A PDO statement on SQLite. Executing it runs to the first row. */
final class SqliteQuery extends Query {
    private static final List<String> EXPLAIN_PREFIXES = List.of("", "EXPLAIN ", "EXPLAIN QUERY PLAN ");

    private final SqliteDriver driver;
    private final String sql;
    private SqliteStatement statement;
    private long explainMode;
    private boolean isAhead;

    SqliteQuery(SqliteDriver driver, String sql) throws SqlFailure {
        this.driver = driver;
        this.sql = sql;
        statement = new SqliteStatement(driver.database, sql);
    }

    @Override
    public void execute(List<Argument> arguments) throws SqlFailure {
        statement.reset();
        for (Argument argument : arguments) {
            Object value = argument.typedValue();
            statement.bind(
                    argument.key() instanceof Long position
                            ? position + 1
                            : statement.numberOf((String) argument.key()),
                    value instanceof Boolean ? (Object) Convert.toLong(value) : value,
                    argument.type() == PdoConstants.PARAM_LOB);
        }
        isAhead = step();
        rowCount = isAhead ? rowCount : driver.database.changes();
    }

    private boolean step() throws SqlFailure {
        try {
            return statement.step();
        } catch (SqlFailure failure) {
            throw driver.translate(failure);
        }
    }

    @Override
    public int columnCount() {
        return statement.columnCount();
    }

    @Override
    public PhpString columnName(int column) {
        return statement.columnName(column);
    }

    @Override
    public boolean next() throws SqlFailure {
        boolean found = statement.hasRow() && (isAhead || step());
        isAhead = false;
        return found;
    }

    @Override
    public @Nullable Object value(int column) {
        return statement.value(column);
    }

    @Override
    public void describe(int column, PhpArray meta) {
        int type = statement.type(column);
        meta.put(
                "native_type",
                PhpString.of(
                        List.of("integer", "double", "string", "string", "null").get(type - 1)));
        meta.put("pdo_type", (long)
                (type == SqliteStatement.NULL
                        ? PdoConstants.PARAM_NULL
                        : type == SqliteStatement.INTEGER ? PdoConstants.PARAM_INT : PdoConstants.PARAM_STR));
        if (statement.declaredType(column) != null) {
            meta.put("sqlite:decl_type", PhpString.ofUtf8(statement.declaredType(column)));
        }
        if (statement.tableName(column) != null) {
            meta.put("table", PhpString.ofUtf8(statement.tableName(column)));
        }
        meta.put("flags", type == SqliteStatement.BLOB ? PhpArray.of(PhpString.of("blob")) : PhpArray.EMPTY);
    }

    @Override
    public @Nullable Object attribute(int attribute) throws SqlFailure {
        return switch (attribute) {
            case PdoSqlite.ATTR_READONLY_STATEMENT -> statement.isReadOnly();
            case PdoSqlite.ATTR_BUSY_STATEMENT -> statement.hasRow();
            case PdoSqlite.ATTR_EXPLAIN_STATEMENT -> explainMode;
            default -> Reference.UNDEFINED;
        };
    }

    @Override
    public boolean setAttribute(int attribute, @Nullable Object value) throws SqlFailure {
        if (attribute != PdoSqlite.ATTR_EXPLAIN_STATEMENT) {
            return false;
        } else if (!(value instanceof Long mode)) {
            throw Errors.typeError("explain mode must be of type int, " + TypeNames.ofValue(value) + " given");
        } else if (mode < 0 || mode >= EXPLAIN_PREFIXES.size()) {
            throw Errors.valueError("explain mode must be one of the Pdo\\Sqlite::EXPLAIN_MODE_* constants");
        }
        explainMode = (Long) value;
        statement.close();
        statement = new SqliteStatement(driver.database, EXPLAIN_PREFIXES.get((int) explainMode) + sql);
        return true;
    }

    @Override
    public void closeCursor() {
        statement.reset();
    }

    @Override
    public void close() {
        statement.close();
    }
}
