package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.SlotPlace;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** {@code array_walk}, which like a {@code foreach} by reference survives what its callback does to the array. */
final class ArrayWalk {
    private final Frame frame;
    private final Callee callback;
    private final @Nullable Object extra;
    /** Null for a walk that stays at the top level. */
    private final @Nullable RecursionGuard guard;

    private ArrayWalk(Frame frame, Callee callback, @Nullable Object extra, @Nullable RecursionGuard guard) {
        this.frame = frame;
        this.callback = callback;
        this.extra = extra;
        this.guard = guard;
    }

    @Builtin(value = "array_walk", returns = "true")
    static void walk(
            Frame frame, @Type("object|array") Reference array, Callee callback, @Default("?") @Nullable Object arg) {
        new ArrayWalk(frame, callback, arg, null).walk(array);
    }

    @Builtin(value = "array_walk_recursive", returns = "true")
    static void walkRecursively(
            Frame frame, @Type("object|array") Reference array, Callee callback, @Default("?") @Nullable Object arg) {
        new ArrayWalk(frame, callback, arg, new RecursionGuard()).walk(array);
    }

    private void walk(Reference variable) {
        ArrayCursor cursor = new ArrayCursor();
        try {
            if (variable.value instanceof PhpArray) {
                cursor.attach(variable.writableArray(), 0);
            }
            while (variable.value instanceof PhpArray) {
                PhpArray array = variable.writableArray();
                int at = cursor.advance(array);
                if (at < 0) {
                    return;
                }
                visitElement(array, at);
            }
        } finally {
            cursor.close();
        }
        if (!(variable.value instanceof PhpObject object)) {
            throw Errors.typeError("Iterated value is no longer an array or object");
        }
        walkProperties(Temporaries.hold(object));
    }

    private void visitElement(PhpArray array, int at) {
        Object raw = array.rawAt(at);
        boolean descends = guard != null && Reference.unwrap(raw) instanceof PhpArray;
        if (!(raw instanceof Reference) && (descends || callback.code().takesReference(0))) {
            raw = Reference.make(raw);
            array.exchangeAt(at, raw);
        }
        visit(raw, array.keyAt(at));
    }

    private void walkProperties(PhpObject object) {
        for (PropertyInfo property : object.phpClass.slots) {
            if (object.slot(property.slot) == Reference.UNDEFINED) {
                continue;
            } else if (property.has(Modifiers.READONLY)) {
                throw Errors.error("Cannot acquire reference to readonly property " + property.displayName());
            }
            visit(new SlotPlace(object, property).reference(), property.mangledName);
        }
        for (int at = object.dynamicProperties().first();
                at >= 0;
                at = object.dynamicProperties().next(at)) {
            visitElement(object.writableDynamicProperties(), at);
        }
    }

    private void visit(@Nullable Object raw, Object key) {
        if (guard != null && raw instanceof Reference nested && nested.value instanceof PhpArray) {
            guard.enterOrThrow(nested);
            nested.retain();
            try {
                walk(nested);
            } finally {
                Counts.release(nested);
            }
            guard.leave(nested);
        } else if (extra == Reference.UNDEFINED) {
            Counts.release(callback.callOwned(frame, raw, key));
        } else {
            Counts.release(callback.callOwned(frame, raw, key, extra));
        }
    }
}
