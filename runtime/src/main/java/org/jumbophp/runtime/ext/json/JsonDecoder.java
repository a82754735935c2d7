package org.jumbophp.runtime.ext.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Turns JSON's tokens into arrays and objects. */
final class JsonDecoder extends JsonScanner {
    /** PHP's parser stack has this many entries, of which an open array takes two and an open object four. */
    private static final int NESTING_BUDGET = 10_000;

    private static final int ARRAY_COST = 2;
    private static final int OBJECT_COST = 4;

    private final int maxDepth;
    private final @Nullable PhpClass objectClass;
    private final KeySequence.Tree shapes;

    /** The finished values of every open container, which a failure frees. */
    private @Nullable Object[] pending = new Object[32];

    private int top;
    private int depth;
    private int nesting;
    private boolean keepsValues = true;

    JsonDecoder(PhpString json, int flags, int maxDepth, boolean makesArrays, KeySequence.Tree shapes) {
        super(json, flags);
        this.maxDepth = maxDepth;
        this.objectClass = makesArrays ? null : Classes.builtin("stdClass");
        this.shapes = shapes;
    }

    void validate() {
        keepsValues = false;
        decode();
    }

    @Nullable
    Object decode() {
        try {
            push(value());
            if (peek() != END) {
                throw unexpected();
            }
            return pending[0];
        } catch (JsonFailure failure) {
            while (top > 0) {
                Counts.discard(pending[--top]);
            }
            throw failure;
        }
    }

    private void push(@Nullable Object value) {
        if (top == pending.length) {
            pending = Arrays.copyOf(pending, top * 2);
        }
        pending[top++] = value;
    }

    private @Nullable Object value() {
        int c = peek();
        if (c != '[' && c != '{') {
            return scalar(c);
        }
        int cost = c == '[' ? ARRAY_COST : OBJECT_COST;
        nesting += cost;
        if (++depth >= maxDepth) {
            throw new JsonFailure(JsonErrors.JSON_ERROR_DEPTH);
        } else if (nesting >= NESTING_BUDGET) {
            throw new JsonFailure(JsonErrors.JSON_ERROR_SYNTAX);
        }
        at++;
        Object container = !keepsValues ? skip(c == '{') : c == '[' ? list() : object();
        depth--;
        nesting -= cost;
        return container;
    }

    /** Takes the closing bracket if one comes next. */
    private boolean closes(int bracket) {
        int c = peek();
        if (c != ']' && c != '}') {
            return false;
        } else if (c != bracket) {
            throw new JsonFailure(JsonErrors.JSON_ERROR_STATE_MISMATCH);
        }
        at++;
        return true;
    }

    /** Takes a comma, or else the closing bracket. */
    private boolean continues(int bracket) {
        if (peek() == ',') {
            at++;
            return true;
        } else if (closes(bracket)) {
            return false;
        }
        throw unexpected();
    }

    private void expect(int c) {
        if (peek() != c) {
            throw unexpected();
        }
    }

    private @Nullable Object skip(boolean hasKeys) {
        int bracket = hasKeys ? '}' : ']';
        for (boolean more = !closes(bracket); more; more = continues(bracket)) {
            if (hasKeys) {
                expect('"');
                string();
                memberValue();
            } else {
                value();
            }
        }
        return null;
    }

    private PhpArray list() {
        if (closes(']')) {
            return PhpArray.EMPTY;
        }
        int base = top;
        do {
            push(value());
        } while (continues(']'));
        PhpArray list = PhpArray.wrap(Arrays.copyOfRange(pending, base, top), top - base);
        top = base;
        return list;
    }

    private @Nullable Object memberValue() {
        expect(':');
        at++;
        return value();
    }

    /** Keeps the object in the first pending place, and its members after that: as values, or else in an array. */
    private Object object() {
        if (closes('}')) {
            return objectClass == null ? PhpArray.EMPTY : objectClass.instantiate();
        }
        int base = top;
        push(null);
        KeySequence keys = shapes.root();
        PhpArray members = null;
        do {
            expect('"');
            int start = at;
            KeySequence longer = members == null ? keys.follow(json, at + 1, end) : null;
            PhpString key = longer != null ? longer.key : string();
            if (longer != null) {
                at += key.length() + 2;
            } else if (members == null) {
                longer = isVerbatim(key, start) ? shapes.extend(keys, key) : null;
                if (longer == null) {
                    members = keys.fill(pending, base + 1);
                    top = base + 1;
                    push(members);
                }
            }
            push(memberValue());
            if (objectClass != null) {
                admitProperty(objectClass, base, key);
            }
            if (longer != null) {
                keys = longer;
            } else {
                members.put(key, pending[--top]);
            }
        } while (continues('}'));
        top = base;
        return finish(pending[base], members != null ? members : keys.fill(pending, base + 1));
    }

    private boolean isVerbatim(PhpString key, int quote) {
        return Arrays.equals(json, quote + 1, at - 1, key.bytes(), 0, key.length());
    }

    /** Object ids show that PHP makes an object once it has read its first member. */
    private void admitProperty(PhpClass phpClass, int base, PhpString key) {
        if (pending[base] == null) {
            pending[base] = phpClass.instantiate();
        }
        if (!key.isEmpty() && key.byteAt(0) == 0) {
            throw new JsonFailure(JsonErrors.JSON_ERROR_INVALID_PROPERTY_NAME);
        }
    }

    private static Object finish(@Nullable Object holder, PhpArray members) {
        if (holder instanceof PhpObject object) {
            object.extras().dynamicProperties = Counts.retain(members);
            return object;
        }
        return members;
    }
}
