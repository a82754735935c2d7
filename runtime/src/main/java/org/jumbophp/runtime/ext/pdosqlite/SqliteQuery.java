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

    private final SqliteDriver driver;
    private final SqliteStatement statement;
    private boolean isAhead;
    private PhpString[] names = {};

    SqliteQuery(SqliteDriver driver, String sql) throws SqlFailure {
        this.driver = driver;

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

    /** As in PHP, the names are read again only when their number changes. */
    @Override
    public int columnCount() {
        int count = statement.columnCount();
        if (count != names.length) {
            names = new PhpString[count];
            for (int column = 0; column < count; column++) {
                names[column] = statement.columnName(column);
            }
        }
        return count;
    }

    @Override
    public PhpString columnName(int column) {
        return names[column];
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
            case PdoSqlite.ATTR_EXPLAIN_STATEMENT -> (long) statement.explainMode();
            default -> Reference.UNDEFINED;
        };
    }

    @Override
    public boolean setAttribute(int attribute, @Nullable Object value) throws SqlFailure {
        if (attribute != PdoSqlite.ATTR_EXPLAIN_STATEMENT) {
            return false;
        } else if (!(value instanceof Long mode)) {
            throw Errors.typeError("explain mode must be of type int, " + TypeNames.ofValue(value) + " given");
        } else if (mode < 0 || mode > PdoSqlite.EXPLAIN_MODE_EXPLAIN_QUERY_PLAN) {
            throw Errors.valueError("explain mode must be one of the Pdo\\Sqlite::EXPLAIN_MODE_* constants");
        }
        return statement.explain(((Long) value).intValue());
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
