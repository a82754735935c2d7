package org.jumbophp.runtime.ext.pdo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A prepared statement and its current result, as PDO sees them. Columns count from 0. */
public abstract class Query {
    /** What to send for a placeholder. The key is its name with the colon, or its position from 0. */
    public record Argument(Object key, long type, @Nullable Object value) {
        /** A value of the declared type: null, Boolean, Long or PhpString. */
        public @Nullable Object typedValue() throws SqlFailure {
            if (value == null || type == PdoConstants.PARAM_NULL) {
                return null;
            } else if (type == PdoConstants.PARAM_INT) {
                return Convert.toLong(value);
            } else if (type == PdoConstants.PARAM_BOOL) {
                return Convert.toBool(value);
            } else if (type != PdoConstants.PARAM_LOB || !(value instanceof PhpResource)) {
                return Convert.toPhpString(value);
            } else if (value instanceof Stream stream && !stream.isClosed()) {
                return stream.readAll(-1);
            }
            throw new SqlFailure("HY105", 0, "Expected a stream resource");
        }
    }

    /** The rows that the last execution changed or found. */
    public long rowCount;

    public abstract void execute(List<Argument> arguments) throws SqlFailure;

    public abstract int columnCount();

    public abstract PhpString columnName(int column);

    /** Moves to the next row, if there is one. */
    public abstract boolean next() throws SqlFailure;

    /** Moves as a scrolling cursor does, where the driver has them. */
    public boolean move(long orientation, long offset) throws SqlFailure {
        return next();
    }

    public abstract @Nullable Object value(int column) throws SqlFailure;

    /** Adds the driver's part of {@code getColumnMeta}, and may add {@code len} and {@code precision}. */
    public abstract void describe(int column, PhpArray meta) throws SqlFailure;

    public abstract void closeCursor() throws SqlFailure;

    public boolean nextResult() throws SqlFailure {
        throw SqlFailure.unsupported("driver does not support multiple rowsets");
    }

    /** Reference.UNDEFINED for one that this driver lacks. */
    public @Nullable Object attribute(int attribute) throws SqlFailure {
        return Reference.UNDEFINED;
    }

    public boolean setAttribute(int attribute, @Nullable Object value) throws SqlFailure {
        throw SqlFailure.unsupported("This driver doesn't support setting attributes");
    }

    /** The SQL with its arguments written in, where the driver sends that. */
    public @Nullable String sentSql() {
        return null;
    }

    public abstract void close();
}
