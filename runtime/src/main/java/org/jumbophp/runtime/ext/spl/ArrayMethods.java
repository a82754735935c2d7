package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.SerialScanner;
import org.jumbophp.runtime.ext.standard.Serializer;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The methods that ArrayObject and ArrayIterator share. */
public abstract class ArrayMethods extends ArrayHolder {
    /** In serialized flags: the object is its own storage. */
    private static final long IS_SELF = 0x1000000;

    ArrayMethods(PhpClass phpClass) {
        super(phpClass);
    }

    static Object checkStorage(@Nullable Object value) {
        if (value instanceof PhpArray || value instanceof PhpObject) {
            return value;
        }
        throw Arguments.mismatch(0, "array", value);
    }

    @Method
    boolean offsetExists(@Nullable Object key) {
        return has(key, Presence.EXISTS);
    }

    @Method
    @Nullable
    Object offsetGet(@Nullable Object key) {
        return get(key);
    }

    @Method
    void offsetSet(@Nullable Object key, @Nullable Object value) {
        set(key, value);
    }

    @Method
    void offsetUnset(@Nullable Object key) {
        remove(key);
    }

    @Method
    void append(@Nullable Object value) {
        if (backingObject() != null) {
            throw Errors.error("Cannot append properties to objects, use ArrayObject::offsetSet() instead");
        }
        writeDimension(null, value);
    }

    @Method
    PhpArray getArrayCopy() {
        return copyElements();
    }

    @Method("count")
    long countMethod() {
        return size();
    }

    @Method
    long getFlags() {
        return flags;
    }

    @Method
    void setFlags(long flags) {
        this.flags = (int) flags & 0xFFFF;
    }

    @Method(returns = "true")
    void asort(@Default("SORT_REGULAR") long flags) {
        sort("asort", flags);
    }

    @Method(returns = "true")
    void ksort(@Default("SORT_REGULAR") long flags) {
        sort("ksort", flags);
    }

    @Method(returns = "true")
    void uasort(@Type(value = "callable", checked = false) @Nullable Object callback) {
        sort("uasort", callback);
    }

    @Method(returns = "true")
    void uksort(@Type(value = "callable", checked = false) @Nullable Object callback) {
        sort("uksort", callback);
    }

    @Method(returns = "true")
    void natsort() {
        sort("natsort", Reference.UNDEFINED);
    }

    @Method(returns = "true")
    void natcasesort() {
        sort("natcasesort", Reference.UNDEFINED);
    }

    private void sort(String function, @Nullable Object argument) {
        Reference sorted = Temporaries.hold(Reference.to(table().copy()));
        Callee sorter = Callables.resolveOrNull(PhpString.of(function));
        if (sorter == null) {
            throw Errors.error("Cannot call method " + function + " when function " + function + " is disabled");
        }
        boolean wasSorting = isSorting;
        isSorting = true;
        try {
            sorter.run(argument == Reference.UNDEFINED ? new Object[] {sorted} : new Object[] {sorted, argument});
        } finally {
            isSorting = wasSorting;
        }
        writableTable().replaceContents(((PhpArray) sorted.get()).copy());
    }

    private long savedFlags() {
        return flags | (storage == null ? IS_SELF : 0);
    }

    @Method
    void unserialize(PhpString data) {
        if (!data.isEmpty()) {
            checkNotSorting();
        }
        readPayload(data, input -> {
            input.expect('x');
            input.expect(':');
            long saved = read(input, Long.class);
            setFlags(saved);
            if ((saved & IS_SELF) != 0) {
                setStorage(null);
            } else {
                if ("aOCr".indexOf(input.peek()) < 0) {
                    throw new SerialScanner.Malformed();
                }
                Counted source = read(input, Counted.class);
                adopt(source instanceof PhpArray array ? array.copy() : source, 0, true);
                input.expect(';');
            }
            input.expect('m');
            input.expect(':');
            StoredProperties.restore(this, read(input, PhpArray.class));
        });
    }

    @Method
    PhpString serialize() {
        try (Serializer serializer = new Serializer()) {
            serializer.out.append("x:");
            serializer.write(savedFlags());
            if (storage != null) {
                serializer.write(storage);
                serializer.out.append(';');
            }
            serializer.out.append("m:");
            serializer.write(Temporaries.hold(members()));
            return serializer.out.finish();
        }
    }

    @Method("__serialize")
    PhpArray toData() {
        return PhpArray.of(savedFlags(), storage, members(), savedIteratorClass());
    }

    @Nullable
    PhpString savedIteratorClass() {
        return null;
    }

    void restoreIteratorClass(PhpClass iteratorClass) {}

    @Method("__unserialize")
    void fromData(PhpArray data) {
        Object iteratorName = data.get(3);
        if (!(data.get(0) instanceof Long saved && data.find(1) >= 0 && data.get(2) instanceof PhpArray members)
                || !(iteratorName == null || iteratorName instanceof PhpString)) {
            throw illTypedData();
        }
        setFlags(saved);
        Object source = data.get(1);
        if ((saved & IS_SELF) != 0) {
            setStorage(null);
        } else if (source instanceof PhpArray || source instanceof PhpObject) {
            adopt(source, 0, true);
        } else {
            throw SplExceptions.invalidArgument("Passed variable is not an array or object");
        }
        StoredProperties.restore(this, members);
        if (iteratorName != null) {
            PhpClass found = Classes.find(iteratorName.toString());
            if (found == null || !found.hasSupertypeNamed("ArrayIterator")) {
                throw SplExceptions.invalidArgument(
                        "Cannot deserialize ArrayObject with iterator class '" + iteratorName + "'; "
                                + (found == null
                                        ? "no such class exists"
                                        : "this class does not implement the Iterator interface"));
            }
            restoreIteratorClass(found);
        }
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        PhpArray info = members();
        if (storage != null) {
            info.put(privateName(baseName(), "storage"), storage);
        }
        return info;
    }
}
