package org.jumbophp.runtime.ops;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyIterator;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** {@code foreach} by reference. At each step it follows what the variable holds then: an array, or an object's properties. */
final class ReferenceIteration extends ObjectIterator {
    private final Reference variable;
    private final @Nullable PhpClass scope;
    private final ArrayCursor cursor = new ArrayCursor();
    private int position = -1;
    /** The object that the variable held at the last step. The variable alone keeps it alive. */
    private @Nullable PhpObject object;

    private @Nullable PropertyIterator properties;

    ReferenceIteration(Reference variable, @Nullable PhpClass scope) {
        this.variable = Counts.retain(variable);
        this.scope = scope;
    }

    @Override
    public void rewind() {
        if (variable.value instanceof PhpArray) {
            cursor.attach(variable.writableArray(), 0);
        }
        next();
    }

    @Override
    public void next() {
        if (variable.value != object) {
            leaveObject();
        }
        position = -1;
        if (variable.value instanceof PhpArray array) {
            // As in PHP, a copy that the loop's body took goes on sharing the array, and so sees the later references.
            position = cursor.advance(cursor.isOn(array) ? array : variable.writableArray());
        } else if (variable.value instanceof PhpObject held) {
            if (properties == null) {
                cursor.close();
                object = held;
                properties = PropertyIterator.borrowing(held, scope);
            }
            properties.advance();
        } else {
            Loops.warnNotIterable(variable.get());
        }
    }

    private void leaveObject() {
        PropertyIterator finished = properties;
        object = null;
        properties = null;
        Counts.drop(finished);
    }

    @Override
    public boolean valid() {
        return properties != null ? properties.valid() : position >= 0;
    }

    @Override
    public @Nullable Object current() {
        return properties != null
                ? properties.current()
                : new ElementPlace((PhpArray) variable.value, position).reference();
    }

    @Override
    public Object key() {
        return properties != null ? properties.key() : ((PhpArray) variable.value).keyAt(position);
    }

    @Override
    public void free(int depth) {
        cursor.close();
        super.free(depth);
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(properties);
        visitor.accept(variable);
    }
}
