package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.PhpArray;

/** An object whose native state shows as properties, and is saved and restored through them. */
public abstract class DateValueObject extends PhpObject {
    static final String WAKEUP =
            "8.5, this method is obsolete, as serialization hooks are provided by __unserialize() and __serialize()";

    protected DateValueObject(PhpClass phpClass) {
        super(phpClass);
    }

    abstract boolean isInitialized();

    /** Adds the properties that stand for the native state. */
    abstract void describe(PhpArray properties);

    /** Takes the state from such properties, and says whether they are valid. */
    abstract boolean restore(PhpArray properties);

    abstract boolean isStateProperty(String name);

    final PhpClass builtinClass() {
        PhpClass builtin = phpClass;
        while (!builtin.isBuiltin()) {
            builtin = builtin.parent;
        }
        return builtin;
    }

    final <T> T initialized(@Nullable T state) {
        if (state == null) {
            String inheriting = phpClass.isBuiltin() ? "" : " (inheriting " + builtinClass() + ")";
            throw Errors.exception(
                    "DateObjectError",
                    "Object of type " + phpClass + inheriting
                            + " has not been correctly initialized by calling parent::__construct() in its constructor");
        }
        return state;
    }

    final DateValueObject restoreOrFail(PhpArray properties) {
        if (!restore(properties)) {
            throw Errors.error("Invalid serialization data for " + builtinClass() + " object");
        }
        return this;
    }

    static PhpObject fromState(PhpClass type, PhpArray properties) {
        return Temporaries.hold((DateValueObject) type.instantiate()).restoreOrFail(properties);
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray properties = super.properties(purpose);
        if (isInitialized() && purpose != Purpose.OBJECT_VARS) {
            describe(properties);
        }
        return properties;
    }

    @Method(value = "__serialize", tentative = false)
    PhpArray serialize() {
        initialized(isInitialized() ? this : null);
        PhpArray properties = new PhpArray();
        describe(properties);
        return Arithmetic.addMissing(properties, Temporaries.hold(super.properties(Purpose.SERIALIZE)));
    }

    @Method(value = "__unserialize", tentative = false)
    void unserialize(PhpArray data) {
        restoreOrFail(data);
        PhpArray others = Temporaries.hold(new PhpArray());
        for (int at = data.first(); at >= 0; at = data.next(at)) {
            if (data.nameAt(at) != null && !isStateProperty(data.nameAt(at).toString())) {
                others.put(data.nameAt(at), data.valueAt(at));
            }
        }
        StoredProperties.restore(this, others);
    }

    @Method(value = "__wakeup", deprecated = WAKEUP, tentative = true)
    void wakeUp() {
        restoreOrFail(Temporaries.hold(super.properties(Purpose.SERIALIZE)));
    }
}
