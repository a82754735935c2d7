package org.jumbophp.runtime.ext.pdo;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** One connection, as PDO sees it. Text has one byte per char. */
public abstract class Driver implements LinkPool.Link {
    public abstract Query prepare(String sql, PhpArray options) throws SqlFailure;

    /** Runs statements, and returns how many rows changed. */
    public abstract long execute(String sql) throws SqlFailure;

    public abstract String quote(String text, long type) throws SqlFailure;

    public abstract boolean isInTransaction();

    public abstract String lastInsertId(@Nullable String sequence) throws SqlFailure;

    /** Reference.UNDEFINED for one that this driver lacks. */
    public abstract @Nullable Object attribute(int attribute) throws SqlFailure;

    public abstract boolean setAttribute(int attribute, @Nullable Object value) throws SqlFailure;

    public void begin() throws SqlFailure {
        execute("BEGIN");
    }

    /** Rolls back what a script left unfinished. False if that fails. */
    protected final boolean abandonTransaction() {
        try {
            if (isInTransaction()) {
                execute("ROLLBACK");
            }
            return true;
        } catch (SqlFailure gone) {
            return false;
        }
    }

    /** Shows the PHP values that this keeps. */
    public void visitChildren(Consumer<@Nullable Object> visitor) {}

    /** A method that PDO has only with this driver. */
    public @Nullable Callee legacyMethod(PhpObject owner, String name) {
        return null;
    }
}
