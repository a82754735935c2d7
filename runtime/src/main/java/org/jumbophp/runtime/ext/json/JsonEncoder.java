package org.jumbophp.runtime.ext.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Writes a PHP value as JSON. */
final class JsonEncoder {
    /** Stands in for the end of PHP's C stack, where it also reports the depth error. */
    private static final int MAX_NESTING = 20_000;

    private final ByteBuilder out = new ByteBuilder();
    private final JsonStringWriter strings;
    private final JsonState state;
    private final int flags;
    private final int maxDepth;
    private final int precision;

    /** The arrays and objects that the walk is inside. */
    private Counted[] open = new Counted[8];

    private int openCount;
    private int depth;
    private int error;

    JsonEncoder(JsonState state, int flags, int maxDepth, int precision) {
        this.state = state;
        this.flags = flags;
        this.maxDepth = maxDepth;
        this.precision = precision;
        strings = new JsonStringWriter(out, flags);
    }

    /** Null after an error, unless partial output is allowed. */
    @Nullable
    PhpString encode(@Nullable Object value) {
        try {
            write(value, true);
            return error == JsonErrors.JSON_ERROR_NONE || has(JsonFlags.JSON_PARTIAL_OUTPUT_ON_ERROR)
                    ? out.finish()
                    : null;
        } catch (JsonFailure failure) {
            return null;
        } finally {
            out.clear();
        }
    }

    int error() {
        return error;
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private void fail(int code, String substitute) {
        error = code;
        if (!has(JsonFlags.JSON_PARTIAL_OUTPUT_ON_ERROR)) {
            throw new JsonFailure(code);
        }
        out.append(substitute);
    }

    /** An array can be inside itself only by way of a reference or an object, so no other needs the search. */
    private void write(@Nullable Object value, boolean mayRecur) {
        if (value instanceof PhpString string) {
            writeString(string);
        } else if (value instanceof Long integer) {
            out.appendNumber(integer);
        } else if (value instanceof PhpArray array) {
            writeContainer(array, mayRecur && !array.isImmortal());
        } else if (value instanceof Boolean truth) {
            out.append(truth ? "true" : "false");
        } else if (value == null) {
            out.append("null");
        } else if (value instanceof Double real) {
            writeFloat(real, has(JsonFlags.JSON_PRESERVE_ZERO_FRACTION));
        } else if (value instanceof PhpObject object) {
            writeObject(object);
        } else if (value instanceof Reference reference) {
            write(reference.get(), true);
        } else {
            fail(JsonErrors.JSON_ERROR_UNSUPPORTED_TYPE, "null");
        }
    }

    private void writeString(PhpString string) {
        Number number = has(JsonFlags.JSON_NUMERIC_CHECK) ? NumericStrings.parse(string) : null;
        if (number instanceof Long integer) {
            out.appendNumber(integer);
        } else if (number instanceof Double real && Double.isFinite(real)) {
            writeFloat(real, has(JsonFlags.JSON_PRESERVE_ZERO_FRACTION));
        } else if (!strings.write(string)) {
            fail(JsonErrors.JSON_ERROR_UTF8, "null");
        }
    }

    private void writeFloat(double value, boolean keepsFraction) {
        if (Double.isFinite(value)) {
            int start = out.length();
            DoubleText.append(out, value, precision);
            boolean hasPoint = false;
            for (int at = start; at < out.length(); at++) {
                hasPoint |= out.byteAt(at) == '.';
                out.setByteAt(at, Ascii.lower(out.byteAt(at)));
            }
            if (keepsFraction && !hasPoint) {
                out.append(".0");
            }
        } else {
            // PHP carries on after this error, so that a later one replaces it.
            error = JsonErrors.JSON_ERROR_INF_OR_NAN;
            out.append('0');
        }
    }

    private void writeObject(PhpObject object) {
        if (object.phpClass.methods.containsKey("jsonserialize") && object.isInstanceOf("JsonSerializable")) {
            writeSerializable(object);
        } else if (!object.phpClass.isEnum()) {
            writeContainer(object, true);
        } else if (object.phpClass.properties.containsKey("value")) {
            write(object.getDeclared("value"), false);
        } else {
            fail(JsonErrors.JSON_ERROR_NON_BACKED_ENUM, "0");
        }
    }

    private void writeSerializable(PhpObject object) {
        if (state.serializing.contains(object)) {
            fail(JsonErrors.JSON_ERROR_RECURSION, "null");
            return;
        } else if (state.serializing.size() == MAX_NESTING) {
            fail(JsonErrors.JSON_ERROR_DEPTH, "null");
            return;
        }
        state.serializing.add(Counts.retain(object));
        Object result = null;
        try {
            result = Reference.consume(Methods.callRaw(object, "jsonserialize"));
            if (result == object) {
                writeContainer(object, true);
            } else {
                write(result, false);
            }
        } finally {
            state.serializing.remove(state.serializing.lastIndexOf(object));
            Counts.releaseTemporary(result);
            Counts.releaseTemporary(object);
        }
    }

    private void writeContainer(Counted container, boolean mayRecur) {
        for (int i = 0; mayRecur && i < openCount; i++) {
            if (open[i] == container) {
                fail(JsonErrors.JSON_ERROR_RECURSION, "null");
                return;
            }
        }
        if (openCount == MAX_NESTING) {
            fail(JsonErrors.JSON_ERROR_DEPTH, "null");
            return;
        } else if (openCount == open.length) {
            open = Arrays.copyOf(open, openCount * 2);
        }
        boolean isObject = container instanceof PhpObject;
        PhpArray members = isObject ? ((PhpObject) container).properties(PhpObject.Purpose.JSON) : (PhpArray) container;
        open[openCount++] = container;
        members.retain();
        try {
            writeMembers(members, !isObject && !has(JsonFlags.JSON_FORCE_OBJECT) && members.isList(), isObject);
        } finally {
            openCount--;
            Counts.releaseTemporary(members);
        }
    }

    private void writeMembers(PhpArray members, boolean asList, boolean hidesMangled) {
        if (asList && members.isEmpty()) {
            out.append("[]");
            return;
        }
        out.append(asList ? '[' : '{');
        depth++;
        boolean any = false;
        for (int at = members.first(); at >= 0; at = members.next(at)) {
            PhpString name = asList ? null : members.nameAt(at);
            if (hidesMangled && name != null && !name.isEmpty() && name.byteAt(0) == 0) {
                continue;
            }
            if (any) {
                out.append(',');
            }
            any = true;
            breakLine();
            if (!asList) {
                writeKey(name != null ? name : PhpString.of(members.numberAt(at)));
            }
            write(members.rawAt(at), false);
        }
        if (depth-- > maxDepth) {
            fail(JsonErrors.JSON_ERROR_DEPTH, "");
        }
        if (any) {
            breakLine();
        }
        out.append(asList ? ']' : '}');
    }

    private void writeKey(PhpString name) {
        if (!strings.write(name)) {
            fail(JsonErrors.JSON_ERROR_UTF8, "\"\"");
        }
        out.append(':');
        if (has(JsonFlags.JSON_PRETTY_PRINT)) {
            out.append(' ');
        }
    }

    private void breakLine() {
        if (has(JsonFlags.JSON_PRETTY_PRINT)) {
            out.append('\n');
            for (int left = depth * 4; left > 0; left -= Long.BYTES) {
                out.appendWord(' ' * ByteWords.ONES, Math.min(left, Long.BYTES));
            }
        }
    }
}
