package org.jumbophp.runtime.engine;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Builds and prints backtraces from the frames. */
public final class Backtrace {
    public static final int PROVIDE_OBJECT = 1;
    public static final int IGNORE_ARGUMENTS = 2;

    private static final PhpString FILE = PhpString.of("file");
    private static final PhpString LINE = PhpString.of("line");
    private static final PhpString FUNCTION = PhpString.of("function");
    private static final PhpString CLASS = PhpString.of("class");
    private static final PhpString OBJECT = PhpString.of("object");
    private static final PhpString TYPE = PhpString.of("type");
    private static final PhpString ARGUMENTS = PhpString.of("args");
    private static final PhpString ARROW = PhpString.of("->");
    private static final PhpString COLONS = PhpString.of("::");

    private static final int HAS_SITE = 1;
    private static final int HAS_CLASS = 2;
    private static final int HAS_OBJECT = 4;
    private static final int HAS_ARGUMENTS = 8;
    private static final PhpArray[] SHAPES = shapes();

    private Backtrace() {}

    public static PhpArray forException(Frame top) {
        return forException(top, 0);
    }

    static PhpArray forException(Frame top, int limit) {
        return capture(top, top.request.core.flag("zend.exception_ignore_args") ? IGNORE_ARGUMENTS : 0, limit);
    }

    /** A new array with an entry for each call from the given frame down, and at most {@code limit} unless that is 0. */
    public static PhpArray capture(Frame top, int options, int limit) {
        PhpArray trace = new PhpArray();
        for (Frame frame = top; frame != null && (limit == 0 || trace.size() < limit); frame = frame.previous) {
            if (frame.code == null) {
                continue;
            }
            boolean isScript = frame.code.declaration.has(Modifiers.SCRIPT);
            if (isScript && ((ScriptScope) frame.self).keyword() != null) {
                trace.append(inclusion(frame, !trace.isEmpty() && (options & IGNORE_ARGUMENTS) == 0));
            } else if (frame.code.declaration.has(Modifiers.INITIALIZER)) {
                addInitializer(trace, frame);
            } else if (!isScript) {
                trace.append(call(frame, options));
            }
        }
        return trace;
    }

    /** A constant expression has an entry only when it stands somewhere else than the code that needs its value. */
    private static void addInitializer(PhpArray trace, Frame frame) {
        Frame caller = frame.previous;
        boolean samePlace = caller.isUserCode()
                && caller.line == frame.line
                && caller.code.declaration.origin() == frame.code.declaration.origin();
        if (!samePlace && caller.isUserCode()) {
            PhpArray entry = callSite(frame);
            entry.put(FUNCTION, PhpString.of("[constant expression]"));
            trace.append(entry);
        }
    }

    private static PhpArray callSite(Frame frame) {
        PhpArray entry = new PhpArray(6);
        Frame caller = frame.previous;
        if (caller.isUserCode()) {
            entry.put(FILE, caller.code.declaration.origin().nameString());
            entry.put(LINE, (long) caller.line);
        }
        return entry;
    }

    private static PhpArray inclusion(Frame frame, boolean withPath) {
        PhpArray entry = callSite(frame);
        String keyword = ((ScriptScope) frame.self).keyword();
        if (withPath && !keyword.equals("eval")) {
            entry.put(
                    ARGUMENTS,
                    PhpArray.of(PhpString.of(frame.code.declaration.origin().name())));
        }
        entry.put(FUNCTION, PhpString.of(keyword));
        return entry;
    }

    /** Every exception builds one of these for each frame, so the keys come ready-made. */
    private static PhpArray call(Frame frame, int options) {
        Frame caller = frame.previous;
        PhpFunction function = frame.function();
        PhpObject object = frame.thisObject();
        boolean showsObject = function.scope != null && object != null && (options & PROVIDE_OBJECT) != 0;
        int parts = (caller.isUserCode() ? HAS_SITE : 0)
                | (function.scope != null ? HAS_CLASS : 0)
                | (showsObject ? HAS_OBJECT : 0)
                | ((options & IGNORE_ARGUMENTS) == 0 ? HAS_ARGUMENTS : 0);
        PhpArray entry = PhpArray.shapedLike(SHAPES[parts]);
        int at = 0;
        if ((parts & HAS_SITE) != 0) {
            entry.setAt(at++, caller.code.declaration.origin().nameString());
            entry.setAt(at++, (long) caller.line);
        }
        entry.setAt(at++, function.nameString());
        if (function.scope != null) {
            entry.setAt(at++, function.scope.nameString);
            if (showsObject) {
                entry.setAt(at++, object);
            }
            entry.setAt(at++, object != null ? ARROW : COLONS);
        }
        if ((parts & HAS_ARGUMENTS) != 0) {
            entry.setAt(at, arguments(frame));
        }
        return entry;
    }

    private static PhpArray[] shapes() {
        List<PhpString> keys = List.of(FILE, LINE, FUNCTION, CLASS, OBJECT, TYPE, ARGUMENTS);
        int[] needs = {HAS_SITE, HAS_SITE, 0, HAS_CLASS, HAS_OBJECT, HAS_CLASS, HAS_ARGUMENTS};
        PhpArray[] shapes = new PhpArray[2 * HAS_ARGUMENTS];
        for (int parts = 0; parts < shapes.length; parts++) {
            shapes[parts] = new PhpArray();
            for (int i = 0; i < needs.length; i++) {
                if ((parts & needs[i]) == needs[i]) {
                    shapes[parts].put(keys.get(i), null);
                }
            }
            shapes[parts].makeImmortal();
        }
        return shapes;
    }

    private static PhpArray arguments(Frame frame) {
        FunctionDeclaration declaration = frame.code.declaration;
        Object[] shown = frame.argumentArray();
        for (int i = 0; i < shown.length; i++) {
            shown[i] = conceal(declaration.parameterFor(i), Reference.unwrap(shown[i]));
        }
        PhpArray arguments = PhpArray.wrap(shown, shown.length);
        PhpArray named = frame.namedArguments;
        for (int at = named == null ? -1 : named.first(); at >= 0; at = named.next(at)) {
            arguments.put(named.keyAt(at), conceal(declaration.parameterFor(Integer.MAX_VALUE), named.valueAt(at)));
        }
        return arguments;
    }

    private static @Nullable Object conceal(@Nullable ParameterDeclaration parameter, @Nullable Object value) {
        if (parameter != null && !parameter.attributes().isEmpty()) {
            for (AttributeDeclaration attribute : parameter.attributes()) {
                if (attribute.name().equalsIgnoreCase("SensitiveParameter")) {
                    PhpObject wrapper =
                            Classes.builtin("SensitiveParameterValue").instantiate();
                    wrapper.setDeclared("value", Reference.unwrap(value));
                    return wrapper;
                }
            }
        }
        return value;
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
