package org.jumbophp.runtime.ext.core;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Reference;

/** What {@code getIterator()} gives for a built-in class that iterates natively. */
@BuiltinClass(value = "InternalIterator", interfaces = "Iterator", modifiers = Modifiers.OPAQUE)
public class InternalIterator extends PhpObject {
    private @Nullable ObjectIterator pass;
    private boolean rewound;

    public InternalIterator(PhpClass phpClass) {
        super(phpClass);
    }

    /** Takes over the count on the iterator. */
    public static PhpObject over(ObjectIterator pass) {
        InternalIterator wrapper =
                (InternalIterator) Classes.builtin("InternalIterator").instantiate();
        wrapper.pass = pass;
        return wrapper;
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw Errors.error("Cannot manually construct InternalIterator");
    }

    private ObjectIterator started() {
        if (!rewound) {
            rewind();
        }
        return pass;
    }

    @Method
    @Nullable
    Object current() {
        return started().valid() ? Reference.unwrap(pass.current()) : null;
    }

    @Method
    @Nullable
    Object key() {
        return started().valid() ? pass.key() : null;
    }

    @Method
    void next() {
        started().next();
    }

    @Method
    boolean valid() {
        return started().valid();
    }

    @Method
    void rewind() {
        if (pass == null) {
            throw Errors.error("The InternalIterator object has not been properly initialized");
        }
        rewound = true;
        pass.rewind();
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(pass);
    }
}
