package org.jumbophp.runtime.ext.pdo;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * What shape fetched rows take.
 *
 * @param subject the column's number, the class, the object or the callable, for the styles that have one
 * @param arguments for the class's constructor
 */
record FetchMode(int style, int flags, @Nullable Object subject, PhpArray arguments) {
    private static final int STYLE_BITS = 15;
    private static final int CLASS_FLAGS =
            PdoConstants.FETCH_CLASSTYPE | PdoConstants.FETCH_PROPS_LATE | PdoConstants.FETCH_SERIALIZE;

    static FetchMode plain(long mode) {
        return new FetchMode((int) mode & STYLE_BITS, (int) mode & ~STYLE_BITS, null, PhpArray.EMPTY);
    }

    /** Checks a mode, which is the running method's argument of that number. */
    static FetchMode checked(long mode, int number, boolean forAll) {
        FetchMode parsed = plain(mode);
        if (mode < 0
                || mode >= 2 * PdoConstants.FETCH_SERIALIZE
                || parsed.has(STYLE_BITS + 1)
                || parsed.style > PdoConstants.FETCH_KEY_PAIR) {
            throw Errors.argumentError(number, "must be a bitmask of PDO::FETCH_* constants");
        } else if (parsed.has(CLASS_FLAGS) && parsed.style != PdoConstants.FETCH_CLASS) {
            throw Errors.argumentError(
                    number,
                    "cannot use PDO::FETCH_CLASSTYPE, PDO::FETCH_PROPS_LATE, or PDO::FETCH_SERIALIZE fetch flags with a fetch mode other than PDO::FETCH_CLASS");
        } else if (parsed.style == PdoConstants.FETCH_FUNC && !forAll) {
            throw Errors.argumentError(number, "PDO::FETCH_FUNC can only be used with PDOStatement::fetchAll()");
        } else if (forAll && (parsed.style == PdoConstants.FETCH_LAZY || parsed.style == PdoConstants.FETCH_INTO)) {
            throw Errors.argumentError(
                    number,
                    "PDO::FETCH_" + (parsed.style == PdoConstants.FETCH_LAZY ? "LAZY" : "INTO")
                            + " cannot be used with PDOStatement::fetchAll()");
        } else if (parsed.has(PdoConstants.FETCH_SERIALIZE)) {
            Errors.builtinDeprecated("The PDO::FETCH_SERIALIZE mode is deprecated");
        }
        return parsed;
    }

    /** Checks a mode and the arguments that follow it. */
    static FetchMode parse(Pdo connection, long mode, @Nullable Object[] given, int number, boolean forAll) {
        FetchMode parsed = checked(mode, number, forAll);
        boolean takesClass =
                parsed.style == PdoConstants.FETCH_CLASS && (forAll || !parsed.has(PdoConstants.FETCH_CLASSTYPE));
        int most = takesClass
                ? 2
                : parsed.style == PdoConstants.FETCH_COLUMN
                                || parsed.style == PdoConstants.FETCH_INTO
                                || parsed.style == PdoConstants.FETCH_FUNC
                        ? 1
                        : 0;
        int least = forAll && parsed.style != PdoConstants.FETCH_FUNC ? 0 : Math.min(most, 1);
        if (given.length < least || given.length > most) {
            int expected = number + (given.length < least ? least : most);
            String bound = least == most ? "exactly " : given.length < least ? "at least " : "at most ";
            throw Errors.exception(
                    "ArgumentCountError",
                    Errors.activeFunction() + "() expects " + bound + expected
                            + (expected == 1 ? " argument" : " arguments") + " for the fetch mode provided, "
                            + (number + given.length) + " given");
        } else if (given.length == 0) {
            return parsed.style == PdoConstants.FETCH_DEFAULT && !forAll ? plain(connection.fetchMode | mode) : parsed;
        }
        if (given.length > 1 && given[1] != null && !(given[1] instanceof PhpArray)) {
            throw Arguments.mismatch(number + 1, "?array", given[1]);
        }
        return new FetchMode(
                parsed.style,
                parsed.flags,
                checkSubject(parsed.style, given[0], number),
                given.length > 1 && given[1] instanceof PhpArray list ? list : PhpArray.EMPTY);
    }

    private static @Nullable Object checkSubject(int style, @Nullable Object given, int position) {
        switch (style) {
            case PdoConstants.FETCH_COLUMN -> {
                if (!(given instanceof Long column)) {
                    throw Arguments.mismatch(position, "int", given);
                } else if (column < 0) {
                    throw Errors.argumentError(position + 1, "must be greater than or equal to 0");
                }
            }
            case PdoConstants.FETCH_INTO -> {
                if (!(given instanceof PhpObject)) {
                    throw Arguments.mismatch(position, "object", given);
                }
            }
            case PdoConstants.FETCH_FUNC -> {
                return Arguments.callee(Frame.top(), position, given);
            }
            default -> {
                if (!(given instanceof PhpString name)) {
                    throw Arguments.mismatch(position, "string", given);
                } else if (Classes.find(name.toString()) == null) {
                    throw Errors.argumentTypeError(position + 1, "must be a valid class");
                }
                return Classes.find(name.toString());
            }
        }
        return given;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** This mode, with what it leaves open taken from a statement's. */
    FetchMode over(FetchMode standing) {
        boolean inherits = style == PdoConstants.FETCH_DEFAULT || (style == standing.style && subject == null);
        return inherits
                ? new FetchMode(
                        standing.style,
                        flags | (style == PdoConstants.FETCH_DEFAULT ? standing.flags : 0),
                        standing.subject,
                        standing.arguments)
                : this;
    }
}
