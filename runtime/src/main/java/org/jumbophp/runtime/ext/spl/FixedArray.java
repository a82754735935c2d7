package org.jumbophp.runtime.ext.spl;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.core.InternalIterator;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.ops.Keys;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** SplFixedArray. */
@BuiltinClass(
        value = "SplFixedArray",
        interfaces = {"IteratorAggregate", "ArrayAccess", "Countable", "JsonSerializable"},
        tentative = true)
public class FixedArray extends SplObject {
    private static final @Nullable Object[] NONE = {};

    private @Nullable Object[] elements = NONE;

    public FixedArray(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(@Default("0") long size) {
        if (size < 0 || elements.length == 0) {
            setSize(size);
        }
    }

    @Method(
            value = "__wakeup",
            deprecated = "8.4, this method is obsolete, as serialization hooks are provided by __unserialize() and"
                    + " __serialize()")
    void wakeUp() {
        if (elements.length == 0) {
            PhpArray saved = dynamicProperties();
            setSize(saved.size());
            for (int at = saved.first(), index = 0; at >= 0; at = saved.next(at)) {
                store(index++, saved.valueAt(at));
            }
            writableDynamicProperties().replaceContents(new PhpArray());
        }
    }

    @Method(value = "__serialize", tentative = false)
    PhpArray toData() {
        return Arithmetic.addMissing(toArray(), Temporaries.hold(members()));
    }

    @Method(value = "__unserialize", tentative = false)
    void fromData(PhpArray data) {
        if (elements.length > 0) {
            return;
        }
        PhpArray members = Temporaries.hold(new PhpArray());
        setSize(data.size());
        int size = 0;
        for (int at = data.first(); at >= 0; at = data.next(at)) {
            if (data.nameAt(at) == null) {
                store(size++, data.valueAt(at));
            } else {
                members.put(data.keyAt(at), data.elementAt(at));
            }
        }
        setSize(size);
        StoredProperties.restore(this, members);
    }

    @Method("count")
    long countMethod() {
        return elements.length;
    }

    @Method
    PhpArray toArray() {
        return PhpArray.of(elements);
    }

    @Method(returns = "SplFixedArray")
    static PhpObject fromArray(PhpArray array, @Default("true") boolean preserveKeys) {
        long size = preserveKeys ? 0 : array.size();
        for (int at = array.first(); preserveKeys && at >= 0; at = array.next(at)) {
            if (array.nameAt(at) != null || array.numberAt(at) < 0) {
                throw SplExceptions.invalidArgument("array must contain only positive integer keys");
            } else if (array.numberAt(at) == Long.MAX_VALUE) {
                throw SplExceptions.invalidArgument("integer overflow detected");
            }
            size = Math.max(size, array.numberAt(at) + 1);
        }
        FixedArray result = (FixedArray) Classes.builtin("SplFixedArray").instantiate();
        result.setSize(size);
        for (int at = array.first(), rank = 0; at >= 0; at = array.next(at), rank++) {
            result.store(preserveKeys ? (int) array.numberAt(at) : rank, array.valueAt(at));
        }
        return result;
    }

    @Method
    long getSize() {
        return elements.length;
    }

    @Method(returns = "true")
    void setSize(long size) {
        if (size < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        } else if (size >= 1L << 60) {
            throw Errors.fatal("Possible integer overflow in memory allocation (" + size + " * 16 + 0)");
        } else if (size * 8 >= MemoryLimit.LARGE_ALLOCATION) {
            MemoryLimit.checkAllocation(size * 8, size > Integer.MAX_VALUE - 8);
        }
        Object[] old = elements;
        elements = Arrays.copyOf(old, (int) size);
        if (size < old.length) {
            Counts.releaseAll(Arrays.copyOfRange(old, (int) size, old.length));
        }
    }

    @Method
    boolean offsetExists(@Type("") @Nullable Object index) {
        return has(index, Presence.NOT_NULL);
    }

    @Method
    @Nullable
    Object offsetGet(@Type("") @Nullable Object index) {
        int position = position(index);
        return elements[position];
    }

    @Method
    void offsetSet(@Type("") @Nullable Object index, @Nullable Object value) {
        store(position(index), value);
    }

    @Method
    void offsetUnset(@Type("") @Nullable Object index) {
        store(position(index), null);
    }

    @Method(returns = "Iterator", tentative = false)
    PhpObject getIterator() {
        return InternalIterator.over(new Pass(this));
    }

    @Method(tentative = false)
    PhpArray jsonSerialize() {
        return toArray();
    }

    private void store(int position, @Nullable Object value) {
        Object old = elements[position];
        elements[position] = Counts.retain(value);
        Counts.release(old);
    }

    private boolean has(@Nullable Object key, Presence presence) {
        long index = toIndex(key);
        return index >= 0 && index < elements.length && presence.accepts(elements[(int) index]);
    }

    private int position(@Nullable Object key) {
        long index = key instanceof Long integer ? integer : toIndex(key);
        if (index < 0 || index >= elements.length) {
            throw SplExceptions.outOfBounds("Index invalid or out of range");
        }
        return (int) index;
    }

    private static long toIndex(@Nullable Object key) {
        if (key == Reference.UNDEFINED) {
            throw Errors.error("[] operator not supported for SplFixedArray");
        } else if (key instanceof PhpString text && ArrayKeys.isInteger(text)) {
            return ArrayKeys.parse(text);
        } else if (key instanceof Number || key instanceof Boolean || key instanceof PhpResource) {
            return (Long) Keys.of(key);
        }
        throw Errors.typeError("Cannot access offset of type " + TypeNames.of(key) + " on SplFixedArray");
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (quiet && !hasDimension(key, Presence.NOT_NULL)) {
            return null;
        }
        return overrides(OFFSET_GET) ? super.readDimension(key, false) : Counts.retain(offsetGet(key));
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        if (overrides(OFFSET_SET)) {
            super.writeDimension(key, value);
        } else {
            offsetSet(key, value);
        }
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        return overrides(OFFSET_EXISTS) ? Methods.test(this, "offsetexists", key) : has(key, presence);
    }

    @Override
    public long countElements() {
        return overrides(COUNT) ? super.countElements() : elements.length;
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        if (purpose == Purpose.OBJECT_VARS) {
            return super.properties(purpose);
        }
        PhpArray members = Counts.retain(super.properties(purpose));
        PhpArray all = Arithmetic.addMissing(toArray(), members);
        Counts.release(members);
        return all;
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (overrides(GET_ITERATOR)) {
            return super.iterator(byReference);
        } else if (byReference) {
            throw notByReference();
        }
        return new Pass(this);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        elements = ((FixedArray) original).elements.clone();
        for (Object element : elements) {
            Counts.retain(element);
        }
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Object element : elements) {
            if (element instanceof Counted) {
                visitor.accept(element);
            }
        }
    }

    private static final class Pass extends NativePass<FixedArray> {
        private int index;

        Pass(FixedArray array) {
            super(array);
        }

        @Override
        public void rewind() {
            index = 0;
        }

        @Override
        public boolean valid() {
            return index < owner.elements.length;
        }

        @Override
        public @Nullable Object current() {
            return owner.elements[index];
        }

        @Override
        public Object key() {
            return (long) index;
        }

        @Override
        public void next() {
            index++;
        }
    }
}
