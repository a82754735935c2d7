package org.jumbophp.runtime.object;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;
import org.jumbophp.runtime.value.TypeNames;

/** Makes objects lazy, and initialises them. */
public final class LazyObjects {
    private LazyObjects() {}

    private static void checkSupported(PhpClass phpClass) {
        for (PhpClass ancestor = phpClass; ancestor != null; ancestor = ancestor.parent) {
            if (ancestor.isBuiltin() && !ancestor.name.equals("stdClass")) {
                throw Errors.error("Cannot make instance of internal class lazy: " + phpClass
                        + (ancestor == phpClass ? " is internal" : " inherits internal class " + ancestor));
            }
        }
    }

    /** A new lazy object. Nothing has counted it. */
    public static PhpObject create(PhpClass phpClass, Laziness laziness) {
        checkSupported(phpClass);
        PhpObject object = phpClass.template(Request.current()).factory().create(phpClass, null);
        laziness.slots.set(0, phpClass.slots.size());
        attach(object, laziness);
        return object;
    }

    /** Makes an object lazy again, in the properties that the given class declares. */
    public static void reset(PhpObject object, PhpClass declaring, Laziness laziness, boolean runsDestructor) {
        checkSupported(object.phpClass);
        Laziness old = object.extras().laziness;
        if (old != null && old.initializing) {
            throw Errors.error("Can not reset an object while it is being initialized");
        } else if (old != null) {
            object.extras.laziness = null;
            Counts.release(old.instance);
        } else if (runsDestructor) {
            object.runDestructor();
            Destructors.throwPending();
        }
        replaceDynamicProperties(object, null);
        for (int slot = 0; slot < declaring.slots.size(); slot++) {
            PropertyInfo property = object.phpClass.slots.get(slot);
            boolean frozen = property.has(Modifiers.READONLY)
                    && object.slot(slot) != Reference.UNDEFINED
                    && (property.has(Modifiers.FINAL) || object.phpClass.has(Modifiers.FINAL));
            if (!frozen) {
                replace(object, property, Reference.UNDEFINED);
                laziness.slots.set(slot);
            }
        }
        attach(object, laziness);
    }

    private static void attach(PhpObject object, Laziness laziness) {
        object.extras().unsetSlots = null;
        ObjectTemplate.constructed(object);
        if (!laziness.slots.isEmpty()) {
            Counts.retain(laziness.callable);
            laziness.initializer.retain();
            object.extras.laziness = laziness;
        }
    }

    /** Takes over a count on what it stores. */
    private static void replace(PhpObject object, PropertyInfo property, @Nullable Object raw) {
        TypeConstraints.remove(object.slot(property.slot), property);
        TypeConstraints.add(raw, property);
        Counts.release(object.exchangeSlot(property.slot, raw));
    }

    private static void replaceDynamicProperties(PhpObject object, @Nullable PhpArray owned) {
        PhpArray old = object.extras.dynamicProperties;
        object.extras.dynamicProperties = owned;
        Counts.release(old);
    }

    /** The object that holds the properties now: the end of a chain of initialised proxies. */
    public static PhpObject current(PhpObject object) {
        Laziness laziness = Laziness.of(object);
        return laziness == null || laziness.instance == null ? object : current(laziness.instance);
    }

    public static boolean isUninitialized(PhpObject object) {
        Laziness laziness = Laziness.of(object);
        return laziness != null && laziness.instance == null;
    }

    /** Initialises an object if it is lazy, and returns the one that holds its properties. */
    public static PhpObject real(PhpObject object) {
        return Laziness.of(object) == null ? object : real(initialize(object));
    }

    /** The object whose properties a purpose shows. Only dumps and casts leave it lazy. */
    public static PhpObject shownFor(PhpObject object, PhpObject.Purpose purpose) {
        Laziness laziness = Laziness.of(object);
        if (laziness == null || purpose == PhpObject.Purpose.DEBUG) {
            return object;
        }
        boolean staysLazy = purpose == PhpObject.Purpose.ARRAY_CAST
                || (purpose == PhpObject.Purpose.SERIALIZE && laziness.skipsSerialization);
        return staysLazy ? current(object) : real(object);
    }

    /** For a lazy object: the ghost itself or the proxy's instance, once initialised. */
    static PhpObject initialize(PhpObject object) {
        Laziness laziness = object.extras.laziness;
        if (laziness.instance != null) {
            return laziness.instance;
        }
        Counts.retain(object);
        try {
            runInitializer(object, laziness);
        } catch (PhpException failure) {
            if (object.count == 1) {
                throw released(object).replacing(failure);
            }
            Counts.release(object);
            throw failure;
        }
        if (object.count == 1) {
            throw released(object);
        }
        Counts.release(object);
        return laziness.isProxy ? laziness.instance : object;
    }

    /** Lets go of an object that only its initialisation still held. */
    private static PhpException released(PhpObject object) {
        PhpException error = Errors.error("Lazy object was released during initialization");
        Counts.release(object);
        return error;
    }

    private static void runInitializer(PhpObject object, Laziness laziness) {
        Object[] before = new Object[object.phpClass.slots.size()];
        for (int slot = 0; slot < before.length; slot++) {
            before[slot] = Counts.retain(object.slot(slot));
        }
        PhpArray dynamicBefore = Counts.retain(object.extras.dynamicProperties);
        Object result = null;
        laziness.initializing = true;
        try {
            if (!laziness.isProxy) {
                applyDefaults(object, laziness.slots);
            }
            result = laziness.initializer.callOwned(Frame.top(), object);
            if (laziness.isProxy) {
                checkInstance(object, result);
            } else if (result != null) {
                throw Errors.typeError("Lazy object initializer must return NULL or no value");
            }
        } catch (PhpException failure) {
            if (laziness.isProxy) {
                Counts.releaseAll(before);
                Counts.release(dynamicBefore);
            } else {
                for (PropertyInfo property : object.phpClass.slots) {
                    replace(object, property, before[property.slot]);
                }
                replaceDynamicProperties(object, dynamicBefore);
            }
            Counts.release(result);
            laziness.initializing = false;
            throw failure;
        }
        laziness.initializing = false;
        if (laziness.isProxy) {
            becomeProxy(object, laziness, (PhpObject) result);
        } else {
            object.extras.laziness = null;
        }
        Counts.releaseAll(before);
        Counts.release(dynamicBefore);
        laziness.releaseInitializer();
    }

    private static void applyDefaults(PhpObject object, BitSet slots) {
        ObjectTemplate template = object.phpClass.template(Request.current());
        Object[] defaults = template.otherDefaults() != null ? template.otherDefaults() : template.plainDefaults();
        for (int slot = slots.nextSetBit(0); defaults != null && slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            replace(object, object.phpClass.slots.get(slot), Counts.retain(defaults[slot]));
        }
    }

    private static void checkInstance(PhpObject proxy, @Nullable Object result) {
        PhpClass proxyClass = proxy.phpClass;
        if (!(result instanceof PhpObject instance)) {
            throw Errors.typeError("Lazy proxy factory must return an instance of a class compatible with " + proxyClass
                    + ", " + TypeNames.ofValue(result) + " returned");
        }
        PhpClass realClass = instance.phpClass;
        if (!proxyClass.isSubtypeOf(realClass)
                || proxyClass.slots.size() != realClass.slots.size()
                || overrides(proxyClass, realClass, "__destruct")
                || overrides(proxyClass, realClass, "__clone")) {
            throw Errors.typeError(
                    "The real instance class " + realClass + " is not compatible with the proxy class " + proxyClass
                            + ". The proxy must be a instance of the same class as the real instance, or a sub-class with no additional properties, and no overrides of the __destructor or __clone methods.");
        } else if (instance == proxy || Laziness.of(instance) != null) {
            throw Errors.error("Lazy proxy factory must return a non-lazy object");
        }
    }

    private static boolean overrides(PhpClass subclass, PhpClass base, String key) {
        PhpFunction method = subclass.methods.get(key);
        return method != null && !base.isSubtypeOf(method.scope);
    }

    /** Takes over a count on the instance. */
    private static void becomeProxy(PhpObject object, Laziness laziness, PhpObject instance) {
        laziness.instance = instance;
        laziness.slots.set(0, object.phpClass.slots.size());
        object.extras().laziness = laziness;
        replaceDynamicProperties(object, null);
        for (PropertyInfo property : object.phpClass.slots) {
            replace(object, property, Reference.UNDEFINED);
        }
    }

    /** The clone of a proxy is a proxy of its instance's clone. The caller gets a count. */
    static PhpObject cloneProxy(PhpObject proxy, PhpArray withProperties) {
        PhpObject instance = initialize(proxy);
        PhpObject clone = Counts.retain(proxy.phpClass.layout().factory().create(proxy.phpClass, null));
        try {
            becomeProxy(clone, new Laziness(true, false, null, null), Cloning.clone(instance, withProperties));
        } catch (PhpException failure) {
            Counts.release(clone);
            throw failure;
        }
        return clone;
    }

    /** Gives the lazy properties their defaults, and never calls the initializer. */
    public static void markInitialized(PhpObject object) {
        if (isUninitialized(object)) {
            Laziness laziness = object.extras.laziness;
            applyDefaults(object, laziness.slots);
            laziness.slots.clear();
            realizeIfComplete(object);
        }
    }

    /** Gives one lazy property its default. */
    public static void skip(PhpObject object, PropertyInfo property) {
        Laziness laziness = Laziness.of(object);
        if (laziness != null && laziness.covers(property)) {
            BitSet slot = new BitSet();
            slot.set(property.slot);
            laziness.slots.clear(property.slot);
            applyDefaults(object, slot);
            realizeIfComplete(object);
        }
    }

    /** Assigns one property, with no hook and no initialisation. */
    public static void assign(PhpObject object, PropertyInfo property, @Nullable Object value) {
        Laziness laziness = Laziness.of(object);
        boolean wasLazy = laziness != null && laziness.covers(property);
        if (wasLazy) {
            laziness.slots.clear(property.slot);
        }
        try {
            PropertyAccess.writeBacking(object, Selector.uncached(property.name), value, property.declaringClass);
        } finally {
            if (wasLazy && object.slot(property.slot) == Reference.UNDEFINED) {
                laziness.slots.set(property.slot);
            }
            realizeIfComplete(object);
        }
    }

    /** An object with no lazy property left is an ordinary one. */
    private static void realizeIfComplete(PhpObject object) {
        Laziness laziness = Laziness.of(object);
        if (laziness != null && laziness.slots.isEmpty()) {
            object.extras.laziness = null;
            laziness.releaseInitializer();
        }
    }
}
