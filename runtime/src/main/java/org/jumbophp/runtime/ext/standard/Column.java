package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Reads one field from each of many rows, which mostly have it in the same place and under the same string. */
final class Column {
    private final Object key;
    private int position;
    private @Nullable PhpString nameThere;

    Column(Object key) {
        this.key = key;
    }

    /** The field's value, or Reference.UNDEFINED. */
    @SuppressWarnings("ReferenceEquality") // Another string is simply looked up.
    @Nullable
    Object read(Frame frame, @Nullable Object row) {
        if (!(row instanceof PhpArray fields)) {
            return row instanceof PhpObject object ? readProperty(frame, object) : Reference.UNDEFINED;
        } else if (nameThere == null || position > fields.last() || fields.nameAt(position) != nameThere) {
            position = fields.find(key);
            nameThere = position < 0 ? null : fields.nameAt(position);
        }
        return position < 0 ? Reference.UNDEFINED : fields.valueAt(position);
    }

    private @Nullable Object readProperty(Frame frame, PhpObject object) {
        Selector name = Selector.uncached(Convert.toPhpString(key));
        PhpClass scope = Frame.currentScope();
        if (object.hasProperty(name, scope, Presence.EXISTS) || object.hasProperty(name, scope, Presence.NOT_NULL)) {
            return frame.hold(Reference.consume(object.readProperty(name, scope, false)));
        }
        return Reference.UNDEFINED;
    }
}
