package org.jumbophp.runtime.ext.sqlite3;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class SQLite3Result. */
@BuiltinClass(value = "SQLite3Result", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class Sqlite3Result extends PhpObject {
    private @Nullable Sqlite3Statement source;
    private boolean closesSource;
    private PhpString[] names = {};

    public Sqlite3Result(PhpClass phpClass) {
        super(phpClass);
    }

    static Sqlite3Result of(Sqlite3Statement source, boolean closesSource) {
        Sqlite3Result made = (Sqlite3Result) Classes.builtin("SQLite3Result").instantiate();
        made.source = Counts.retain(source);
        made.closesSource = closesSource;
        return made;
    }

    private SqliteStatement statement() {
        if (source == null || !source.isOpen()) {
            throw Sqlite3.uninitialized("SQLite3Result");
        }
        return source.statement();
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw Errors.exception("Exception", "SQLite3Result cannot be directly instantiated");
    }

    @Method
    long numColumns() {
        return statement().columnCount();
    }

    @Method(returns = "string|false")
    @Nullable
    PhpString columnName(long column) {
        return column < 0 || column >= numColumns() ? null : statement().columnName((int) column);
    }

    @Method(returns = "int|false")
    @Nullable
    Long columnType(long column) {
        return statement().hasRow() && !source.isAhead
                ? (Long) (long) statement().type((int) column)
                : null;
    }

    @Method(returns = "array|false")
    @Nullable
    Object fetchArray(@Default("SQLITE3_BOTH") long mode) {
        SqliteStatement statement = statement();
        boolean isAhead = source.isAhead;
        source.isAhead = false;
        if (!(isAhead
                ? statement.hasRow()
                : Convert.toBool(source.owner.attempt("Unable to execute statement: ", statement::step)))) {
            return false;
        }
        if (names.length == 0) {
            names = new PhpString[statement.columnCount()];
            Arrays.setAll(names, statement::columnName);
        }
        PhpArray row = new PhpArray(names.length);
        for (int column = 0; column < names.length; column++) {
            Object value = statement.value(column);
            if ((mode & Sqlite3Extension.SQLITE3_NUM) != 0) {
                row.put(column, value);
            }
            if ((mode & Sqlite3Extension.SQLITE3_ASSOC) != 0) {
                row.put(names[column], value);
            }
        }
        return row;
    }

    @Method(returns = "array|false", tentative = false)
    PhpArray fetchAll(@Default("SQLITE3_BOTH") long mode) {
        PhpArray all = Temporaries.hold(new PhpArray());
        while (fetchArray(mode) instanceof PhpArray row) {
            all.append(row);
        }
        return all;
    }

    @Method
    boolean reset() {
        statement();
        return source.reset();
    }

    @Method(value = "finalize", returns = "true")
    void finish() {
        reset();
        if (closesSource) {
            source.close();
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void dropNativeState(int depth) {
        // A row that nobody fetched would keep the database locked.
        if (source != null && source.isOpen()) {
            source.reset();
        }
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(source);
    }
}
