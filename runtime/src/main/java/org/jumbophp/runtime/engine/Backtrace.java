package org.jumbophp.runtime.engine;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;

/** Backtraces as PHP shows them: arrays, and the text made from those. */
public final class Backtrace {
    public static final int PROVIDE_OBJECT = 1;
    public static final int IGNORE_ARGUMENTS = 2;

    static final PhpString FILE = PhpString.of("file");
    static final PhpString LINE = PhpString.of("line");
    static final PhpString FUNCTION = PhpString.of("function");
    static final PhpString CLASS = PhpString.of("class");
    static final PhpString TYPE = PhpString.of("type");
    static final PhpString ARGUMENTS = PhpString.of("args");

    private Backtrace() {}

    static PhpArray forException(Frame top, int limit) {
        return capture(top, optionsForException(top.request), limit);
    }

    static int optionsForException(Request request) {
        return request.core.tracesIgnoreArguments ? IGNORE_ARGUMENTS : 0;
    }

    /** A new array with an entry for each call from the given frame down, and at most {@code limit} unless that is 0. */
    public static PhpArray capture(Frame top, int options, int limit) {
        return StackSnapshot.take(top, options, limit).intoArray();
    }

    /** As {@code getTraceAsString} prints it. */
    public static String format(PhpArray trace) {
        StringBuilder text = new StringBuilder();
        int count = formatEntries(trace, text);
        return text.append('#').append(count).append(" {main}").toString();
    }

    /** Prints a line for each entry, as {@code debug_print_backtrace} does, and returns how many. */
    public static int formatEntries(PhpArray trace, StringBuilder text) {
        int count = 0;
        for (int at = trace.first(); at >= 0; at = trace.next(at)) {
            if (trace.valueAt(at) instanceof PhpArray entry) {
                formatEntry(entry, text.append('#').append(count++).append(' '));
            } else {
                Errors.warning("Expected array for frame " + trace.keyAt(at));
            }
        }
        return count;
    }

    private static void formatEntry(PhpArray entry, StringBuilder text) {
        if (entry.get(FILE) instanceof PhpString file) {
            if (entry.containsKey(LINE) && !(entry.get(LINE) instanceof Long)) {
                Errors.warning("Line is not an int");
            }
            text.append(file)
                    .append('(')
                    .append(entry.get(LINE) instanceof Long line ? (long) line : 0L)
                    .append("): ");
        } else if (entry.containsKey(FILE)) {
            Errors.warning("File name is not a string");
            text.append("[unknown file]: ");
        } else {
            text.append("[internal function]: ");
        }
        for (PhpString key : List.of(CLASS, TYPE, FUNCTION)) {
            if (entry.get(key) instanceof PhpString part) {
                text.append(Names.printable(part.toString()));
            } else if (entry.containsKey(key)) {
                Errors.warning("Value for " + key + " is not a string");
                text.append("[unknown]");
            }
        }
        StringJoiner list = new StringJoiner(", ", "(", ")\n");
        if (entry.get(ARGUMENTS) instanceof PhpArray arguments) {
            for (int at = arguments.first(); at >= 0; at = arguments.next(at)) {
                PhpString name = arguments.nameAt(at);
                list.add((name == null ? "" : name + ": ") + summarize(arguments.valueAt(at)));
            }
        } else if (entry.containsKey(ARGUMENTS)) {
            Errors.warning("args element is not an array");
        }
        text.append(list);
    }

    /** A value in a few characters, as traces and unhandled matches show it. */
    public static String summarize(@Nullable Object value) {
        if (value instanceof PhpString string) {
            long limit = Request.current().core.number("zend.exception_string_param_max_len");
            PhpString shown = string.substring(0, (int) Math.min(limit, string.length()));
            return "'" + escape(shown) + (shown.length() < string.length() ? "...'" : "'");
        } else if (value instanceof PhpObject object) {
            String name = object.phpClass.displayName();
            return object.phpClass.isEnum() ? name + "::" + object.slot(0) : "Object(" + name + ")";
        } else if (value instanceof Double real) {
            String text = DoubleText.format(real, Request.current().core.precision);
            return Double.isFinite(real) && text.indexOf('.') < 0 ? text + ".0" : text;
        } else if (value instanceof PhpResource resource) {
            return "Resource id #" + resource.id;
        }
        return value == null ? "NULL" : value instanceof PhpArray ? "Array" : value.toString();
    }

    public static String escape(PhpString string) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < string.length(); i++) {
            int c = string.byteAt(i);
            int named = "\n\r\t\f\u000b\\\u001b".indexOf(c);
            if (named >= 0) {
                text.append('\\').append("nrtfv\\e".charAt(named));
            } else if (c < ' ' || c > '~') {
                text.append("\\x").append("0123456789ABCDEF".charAt(c >> 4)).append("0123456789ABCDEF".charAt(c & 15));
            } else {
                text.append((char) c);
            }
        }
        return text.toString();
    }
}
