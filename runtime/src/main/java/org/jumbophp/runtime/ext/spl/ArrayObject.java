package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** ArrayObject. */
@BuiltinClass(
        value = "ArrayObject",
        interfaces = {"IteratorAggregate", "ArrayAccess", "Serializable", "Countable"},
        tentative = true)
public class ArrayObject extends ArrayMethods {
    @Constant
    static final long STD_PROP_LIST = STANDARD_PROPERTIES;

    @Constant
    static final long ARRAY_AS_PROPS = ARRAY_AS_PROPERTIES;

    private @Nullable PhpClass iteratorClass;

    public ArrayObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(
            Frame frame,
            @Type(value = "object|array", checked = false) @Default("[]") @Nullable Object array,
            @Default("0") long flags,
            @Default("ArrayIterator::class") String iteratorClass) {
        int given = frame.argumentCount();
        if (given > 0) {
            checkStorage(array);
            if (given > 2) {
                useIteratorClass(3, iteratorClass);
            }
            adopt(array, flags, given == 1);
        }
    }

    @Method(returns = "Iterator")
    PhpObject getIterator() {
        ArrayIterator iterator = (ArrayIterator)
                (iteratorClass != null ? iteratorClass : Classes.builtin("ArrayIterator")).instantiate();
        iterator.flags = flags;
        iterator.setStorage(this);
        return iterator;
    }

    @Method
    PhpArray exchangeArray(@Type(value = "object|array", checked = false) @Nullable Object array) {
        Object source = checkStorage(array);
        checkNotSorting();
        PhpArray old = Temporaries.hold(copyElements());
        adopt(source, 0, true);
        return old;
    }

    @Method
    void setIteratorClass(String iteratorClass) {
        useIteratorClass(1, iteratorClass);
    }

    private void useIteratorClass(int argument, String name) {
        PhpClass found = Classes.find(name);
        if (found == null || !found.hasSupertypeNamed("ArrayIterator")) {
            throw Errors.argumentTypeError(
                    argument, "must be a class name derived from ArrayIterator, " + name + " given");
        }
        iteratorClass = found;
    }

    @Method
    String getIteratorClass() {
        return iteratorClass == null ? "ArrayIterator" : iteratorClass.name;
    }

    @Override
    @Nullable
    PhpString savedIteratorClass() {
        return getIteratorClass().equals("ArrayIterator") ? null : iteratorClass.nameString;
    }

    @Override
    void restoreIteratorClass(PhpClass restored) {
        iteratorClass = restored;
    }

    @Override
    String baseName() {
        return "ArrayObject";
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        ArrayObject source = (ArrayObject) original;
        flags = source.flags;
        iteratorClass = source.iteratorClass;
        setStorage(source.storage == null ? null : source.copyElements());
    }
}
