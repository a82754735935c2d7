package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.SlotPlace;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** ArrayIterator. It walks an object's declared properties first, and then the table. */
@BuiltinClass(
        value = "ArrayIterator",
        interfaces = {"SeekableIterator", "ArrayAccess", "Serializable", "Countable"},
        tentative = true)
public class ArrayIterator extends ArrayMethods {
    @Constant
    static final long STD_PROP_LIST = STANDARD_PROPERTIES;

    @Constant
    static final long ARRAY_AS_PROPS = ARRAY_AS_PROPERTIES;

    private static final int AT_SLOT = Integer.MAX_VALUE;

    private int slot;

    /** Serves until the array is first written, so that walking a shared array copies nothing. */
    private int position;

    private @Nullable ArrayCursor cursor;

    public ArrayIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(
            Frame frame,
            @Type(value = "object|array", checked = false) @Default("[]") @Nullable Object array,
            @Default("0") long flags) {
        adopt(checkStorage(array), flags, array instanceof ArrayHolder && frame.argumentCount() == 1);
    }

    @Override
    void setStorage(@Nullable Object value) {
        closeCursor();
        rewind();
        super.setStorage(value);
    }

    private void closeCursor() {
        if (cursor != null) {
            cursor.close();
            cursor = null;
        }
    }

    @Override
    PhpArray writableTable() {
        PhpArray table = super.writableTable();
        if (cursor == null) {
            cursor = new ArrayCursor();
            cursor.attach(table, position);
        }
        return table;
    }

    /** The position in the table, AT_SLOT for a declared property, or -1 at the end. */
    private int locate() {
        if (storage instanceof PhpArray array && cursor == null) {
            return array.next(position - 1);
        }
        PhpArray table = writableTable();
        PhpObject object = backingObject();
        if (object != null) {
            for (; slot < object.phpClass.slots.size(); slot++) {
                if (showsSlot(object, slot)) {
                    return AT_SLOT;
                }
            }
            while (cursor.peek(table) >= 0
                    && table.nameAt(cursor.peek()) != null
                    && table.nameAt(cursor.peek()).indexOf(0, 0) == 0) {
                cursor.advance(table);
            }
        }
        return cursor.peek(table);
    }

    @Method
    final void rewind() {
        slot = 0;
        position = 0;
        if (cursor != null) {
            cursor.attach(writableTable(), 0);
        }
    }

    @Method
    final @Nullable Object current() {
        int at = locate();
        return at < 0 ? null : at == AT_SLOT ? Reference.unwrap(backingObject().slot(slot)) : table().valueAt(at);
    }

    @Method(returns = "string|int|null")
    final @Nullable Object key() {
        int at = locate();
        return at < 0 ? null : at == AT_SLOT ? backingObject().phpClass.slots.get(slot).mangledName : table().keyAt(at);
    }

    @Method
    final void next() {
        int at = locate();
        if (at == AT_SLOT) {
            slot++;
        } else if (cursor != null) {
            cursor.advance(table());
        } else if (at >= 0) {
            position = at + 1;
        }
    }

    @Method
    final boolean valid() {
        return locate() >= 0;
    }

    @Method
    void seek(long offset) {
        if (offset >= 0) {
            rewind();
            for (long step = 0; step < offset && valid(); step++) {
                next();
            }
        }
        if (offset < 0 || !valid()) {
            throw SplExceptions.outOfBounds("Seek position " + offset + " is out of range");
        }
    }

    private Reference currentReference() {
        int at = locate();
        if (at != AT_SLOT) {
            return new ElementPlace(writableTable(), at).reference();
        }
        PropertyInfo property = backingObject().phpClass.slots.get(slot);
        if (property.has(Modifiers.READONLY)) {
            throw Errors.error("Cannot acquire reference to readonly property " + property.displayName());
        }
        return new SlotPlace(backingObject(), property).reference();
    }

    @Override
    String baseName() {
        return "ArrayIterator";
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        return overrides(ITERATION) ? super.iterator(byReference) : new Pass(this, byReference);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        ArrayIterator source = (ArrayIterator) original;
        flags = source.flags;
        setStorage(source.storage == null ? null : source);
    }

    @Override
    protected void dropNativeState(int depth) {
        closeCursor();
        super.dropNativeState(depth);
    }

    private static final class Pass extends NativePass<ArrayIterator> {
        private final boolean byReference;

        Pass(ArrayIterator iterator, boolean byReference) {
            super(iterator);
            this.byReference = byReference;
        }

        @Override
        public void rewind() {
            owner.rewind();
        }

        @Override
        public boolean valid() {
            return owner.valid();
        }

        @Override
        public @Nullable Object current() {
            return byReference ? owner.currentReference() : owner.current();
        }

        @Override
        public @Nullable Object key() {
            return owner.key();
        }

        @Override
        public void next() {
            owner.next();
        }
    }

    /** RecursiveArrayIterator. */
    @BuiltinClass(
            value = "RecursiveArrayIterator",
            parent = "ArrayIterator",
            interfaces = "RecursiveIterator",
            tentative = true)
    public static class Recursive extends ArrayIterator {
        @Constant
        static final long CHILD_ARRAYS_ONLY = 4;

        public Recursive(PhpClass phpClass) {
            super(phpClass);
        }

        @Method
        boolean hasChildren() {
            Object element = current();
            return element instanceof PhpArray || (element instanceof PhpObject && (flags & CHILD_ARRAYS_ONLY) == 0);
        }

        @Method(returns = "?RecursiveArrayIterator")
        @Nullable
        PhpObject getChildren() {
            Object element = current();
            if (!valid() || (element instanceof PhpObject && (flags & CHILD_ARRAYS_ONLY) != 0)) {
                return null;
            }
            return element instanceof PhpObject object && object.isInstanceOf(phpClass)
                    ? object
                    : createSibling(element, (long) flags);
        }
    }
}
