package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.WeakLinks;
import org.jumbophp.runtime.value.PhpArray;

/** A pointer that does not keep its object alive. */
@BuiltinClass(value = "WeakReference", modifiers = Modifiers.OPAQUE)
public class WeakReferenceObject extends PhpObject implements Runnable {
    private @Nullable PhpObject target;

    public WeakReferenceObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct() {
        throw Errors.error("Direct instantiation of WeakReference is not allowed, use WeakReference::create instead");
    }

    @Method
    static WeakReferenceObject create(PhpObject object) {
        for (Runnable link : WeakLinks.of(object)) {
            if (link instanceof WeakReferenceObject existing) {
                return existing;
            }
        }
        WeakReferenceObject created =
                (WeakReferenceObject) Classes.builtin("WeakReference").instantiate();
        created.target = object;
        WeakLinks.of(object).add(0, created);
        return created;
    }

    @Method
    @Nullable
    PhpObject get() {
        return target;
    }

    /** Called as the target is freed. */
    @Override
    public void run() {
        target = null;
    }

    @Override
    protected void dropNativeState(int depth) {
        if (target != null) {
            WeakLinks.of(target).remove(this);
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray shown = new PhpArray();
        if (purpose == Purpose.DEBUG) {
            shown.put("object", target);
        }
        return shown;
    }
}
