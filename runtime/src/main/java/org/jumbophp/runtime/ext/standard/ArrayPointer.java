package org.jumbophp.runtime.ext.standard;

import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** The internal pointer. An object's, which is deprecated, runs over its visible properties. */
final class ArrayPointer {
    private static final String CONTAINER = "object|array";
    private static final RequestLocal<Map<PhpObject, Integer>> OBJECT_POINTERS = new RequestLocal<>() {
        @Override
        protected Map<PhpObject, Integer> create(Request request) {
            return new WeakHashMap<>();
        }
    };

    private ArrayPointer() {}

    @Builtin({"current", "pos"})
    static @Nullable Object current(@Type(value = CONTAINER, checked = false) @Nullable Object array) {
        PhpArray table = tableOf(array);
        return valueAt(table, table.pointer());
    }

    @Builtin(value = "key", returns = "int|string|null")
    static @Nullable Object key(@Type(value = CONTAINER, checked = false) @Nullable Object array) {
        PhpArray table = tableOf(array);
        int position = table.pointer();
        return position < 0 ? null : table.keyAt(position);
    }

    @Builtin("reset")
    static @Nullable Object reset(@Type(CONTAINER) Reference array) {
        PhpArray table = tableOf(array.value);
        return moveTo(array, table, table.first());
    }

    @Builtin("end")
    static @Nullable Object end(@Type(CONTAINER) Reference array) {
        PhpArray table = tableOf(array.value);
        return moveTo(array, table, table.last());
    }

    @Builtin("next")
    static @Nullable Object next(@Type(CONTAINER) Reference array) {
        PhpArray table = tableOf(array.value);
        int position = table.pointer();
        return moveTo(array, table, position < 0 ? -1 : table.next(position));
    }

    @Builtin("prev")
    static @Nullable Object previous(@Type(CONTAINER) Reference array) {
        PhpArray table = tableOf(array.value);
        int position = table.pointer();
        return moveTo(array, table, position < 0 ? -1 : table.previous(position));
    }

    private static @Nullable Object valueAt(PhpArray table, int position) {
        return position < 0 ? Boolean.FALSE : table.valueAt(position);
    }

    /** A shared array is copied only when its pointer really moves. */
    private static @Nullable Object moveTo(Reference variable, PhpArray table, int position) {
        if (variable.value == table && position != table.pointer()) {
            variable.writableArray().movePointer(position);
        } else if (variable.value instanceof PhpObject object) {
            OBJECT_POINTERS.get().put(object, position);
        }
        return valueAt(table, position);
    }

    private static PhpArray tableOf(@Nullable Object container) {
        return container instanceof PhpArray array ? array : propertiesOf(container);
    }

    private static PhpArray propertiesOf(@Nullable Object container) {
        if (!(container instanceof PhpObject object)) {
            throw Arguments.mismatch(0, "array", container);
        }
        Errors.builtinDeprecated("Calling " + Errors.activeFunction() + "() on an object is deprecated");
        PhpArray table = Temporaries.hold(PropertyTables.visibleFrom(object, Frame.currentScope()));
        table.movePointer(OBJECT_POINTERS.get().getOrDefault(object, 0));
        return table;
    }
}
