package org.jumbophp.runtime.ext.reflection;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Prints defaults and attribute arguments, as the {@code __toString} of reflectors shows them. */
final class DefaultPrinter {
    private DefaultPrinter() {}

    static String print(Initializer initializer) {
        return initializer.source() != null ? initializer.source() : value(initializer.literal());
    }

    static String value(@Nullable Object value) {
        if (value instanceof PhpString string) {
            return "'" + Backtrace.escape(string) + "'";
        } else if (value instanceof PhpArray array) {
            StringJoiner elements = new StringJoiner(", ", "[", "]");
            boolean isList = array.isList();
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                elements.add((isList ? "" : value(array.keyAt(at)) + " => ") + value(array.valueAt(at)));
            }
            return elements.toString();
        }
        return Backtrace.summarize(value);
    }

    /** The defaults of built-ins are shown as they are documented. */
    static String builtin(@Nullable Initializer initializer) {
        if (initializer == null) {
            return "<default>";
        } else if (initializer.source() != null) {
            return initializer.source();
        } else if (initializer.literal() instanceof PhpString string) {
            return '"' + Backtrace.escape(string).replace("\"", "\\\"") + '"';
        }
        return initializer.literal() == null ? "null" : value(initializer.literal());
    }

    /** A constant's value in a word or two. */
    static String constant(@Nullable Object value) {
        return value instanceof PhpArray ? "Array" : value instanceof PhpObject ? "Object" : Convert.toName(value);
    }
}
