package org.jumbophp.runtime.ext.pdo;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads a query's rows in PDO's shapes. */
final class Rows {
    private final Pdo connection;
    private final Query query;
    private PhpString[] names = {};

    Rows(Pdo connection, Query query) {
        this.connection = connection;
        this.query = query;
    }

    /** Learns the columns of a new result. */
    void describe() {
        names = new PhpString[query.columnCount()];
        for (int i = 0; i < names.length; i++) {
            PhpString name = query.columnName(i);
            names[i] = connection.columnCase == PdoConstants.CASE_NATURAL
                    ? name
                    : PhpString.of(
                            connection.columnCase == PdoConstants.CASE_LOWER
                                    ? Names.lower(name.toString())
                                    : upper(name.toString()));
        }
    }

    private static String upper(String name) {
        StringBuilder upper = new StringBuilder();
        name.chars().forEach(value -> upper.append((char) (value < 0x80 ? Character.toUpperCase(value) : value)));
        return upper.toString();
    }

    int size() {
        return names.length;
    }

    PhpString name(int column) {
        return names[column];
    }

    int find(PhpString name) {
        return Arrays.asList(names).indexOf(name);
    }

    @Nullable
    Object value(long column) throws SqlFailure {
        if (column < 0 || column >= names.length) {
            throw Errors.valueError(
                    column < 0 ? "Column index must be greater than or equal to 0" : "Invalid column index");
        }
        Object value = query.value((int) column);
        if (connection.stringifies && value != null) {
            value = value instanceof Stream stream
                    ? Temporaries.hold(stream).readAll(-1)
                    : Convert.toPhpString(value instanceof Boolean ? Convert.toLong(value) : value);
        }
        if (connection.nullHandling == PdoConstants.NULL_EMPTY_STRING && PhpString.EMPTY.equals(value)) {
            return null;
        }
        return value == null && connection.nullHandling == PdoConstants.NULL_TO_STRING ? PhpString.EMPTY : value;
    }

    /** The current row from a column on, like a new value. */
    @Nullable
    Object shape(FetchMode mode, int first) throws SqlFailure {
        return switch (mode.style()) {
            case PdoConstants.FETCH_BOUND -> true;
            case PdoConstants.FETCH_COLUMN -> value(mode.subject() instanceof Long column ? column : first);
            case PdoConstants.FETCH_OBJ -> Convert.toObject(Temporaries.hold(toArray(PdoConstants.FETCH_ASSOC, first)));
            case PdoConstants.FETCH_CLASS -> toInstance(mode, first);
            case PdoConstants.FETCH_FUNC ->
                ((Callee) mode.subject()).callWithArray(Temporaries.hold(toArray(PdoConstants.FETCH_NUM, first)));
            case PdoConstants.FETCH_KEY_PAIR -> addPair(new PhpArray());
            case PdoConstants.FETCH_INTO -> {
                if (!(mode.subject() instanceof PhpObject target)) {
                    throw new SqlFailure("HY000", 0, "No fetch-into object specified.");
                }
                yield fill(target, first);
            }
            default -> toArray(mode.style(), first);
        };
    }

    PhpArray addPair(PhpArray target) throws SqlFailure {
        if (names.length != 2) {
            throw new SqlFailure(
                    "HY000", 0, "PDO::FETCH_KEY_PAIR fetch mode requires the result set to contain exactly 2 columns.");
        }
        target.put(key(), value(1));
        return target;
    }

    /** The first column, as an array's key. */
    Object key() throws SqlFailure {
        Object value = value(0);
        return value instanceof Long ? value : Convert.toPhpString(value);
    }

    PhpArray toArray(int style, int first) throws SqlFailure {
        PhpArray row = new PhpArray(names.length);
        for (int column = first; column < names.length; column++) {
            Object value = value(column);
            if (style == PdoConstants.FETCH_NUM) {
                row.append(value);
            } else if (style != PdoConstants.FETCH_NAMED || !row.containsKey(names[column])) {
                row.put(names[column], value);
            } else if (row.get(names[column]) instanceof PhpArray namesakes) {
                namesakes.append(value);
            } else {
                row.put(names[column], PhpArray.of(row.get(names[column]), value));
            }
            if (style == PdoConstants.FETCH_BOTH && row.find(column) < 0) {
                row.put(column, value);
            }
        }
        return row;
    }

    private PhpObject toInstance(FetchMode mode, int first) throws SqlFailure {
        boolean namesClass = mode.has(PdoConstants.FETCH_CLASSTYPE);
        PhpClass type = namesClass
                ? (value(first) == null ? null : Classes.find(Convert.toName(value(first))))
                : (PhpClass) mode.subject();
        PhpObject made = Temporaries.hold((type != null ? type : Classes.builtin("stdClass")).instantiate());
        int rest = namesClass ? first + 1 : first;
        if (mode.has(PdoConstants.FETCH_SERIALIZE)) {
            if (!made.isInstanceOf("Serializable")) {
                throw new SqlFailure("HY000", 0, "cannot unserialize class");
            }
            Methods.call(made, "unserialize", Convert.toPhpString(value(rest)));
            return fill(made, rest + 1);
        } else if (mode.has(PdoConstants.FETCH_PROPS_LATE)) {
            return fill(construct(made, mode.arguments()), rest);
        }
        return construct(fill(made, rest), mode.arguments());
    }

    static <T extends PhpObject> T construct(T object, PhpArray arguments) {
        if (object.phpClass.constructor != null) {
            new Callee(object.phpClass.constructor, object).callWithArray(arguments);
        } else if (!arguments.isEmpty()) {
            throw Errors.error(
                    "User-supplied class does not have a constructor, use NULL for the ctor_params parameter, or simply omit it");
        }
        return object;
    }

    private PhpObject fill(PhpObject target, int first) throws SqlFailure {
        for (int column = first; column < names.length; column++) {
            target.writeProperty(Selector.uncached(names[column]), value(column), target.phpClass);
        }
        return target;
    }
}
