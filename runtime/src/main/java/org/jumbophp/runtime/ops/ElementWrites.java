package org.jumbophp.runtime.ops;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.Operator;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/**
 * Writes to {@code $container[$key]}. An absent key, as in {@code $a[] = 1}, is Reference.UNDEFINED.
 *
 * <p>A container is an array that nothing shares, a Place or Reference that holds the real one, or any other value. A
 * JVM local cannot be a Place, so compiled code first passes its variable through {@link #prepare}.
 */
public final class ElementWrites {
    private ElementWrites() {}

    /** What a local variable holds once it is ready to be written through. Its count moves to the result. */
    public static @Nullable Object prepare(@Nullable Object raw, WriteMode mode) {
        if (raw instanceof PhpArray array) {
            return array.separate();
        }
        if (mode == WriteMode.UNSET || !(raw == null || raw == Reference.UNDEFINED || Boolean.FALSE.equals(raw))) {
            return raw;
        }
        deprecateIfFalse(raw);
        return Counts.retain(new PhpArray());
    }

    private static void deprecateIfFalse(@Nullable Object value) {
        if (Boolean.FALSE.equals(value)) {
            Errors.deprecated("Automatic conversion of false to array is deprecated");
        }
    }

    /** The value to write into. An array is one that nothing shares. */
    private static @Nullable Object open(@Nullable Object container, WriteMode mode, boolean deprecates) {
        if (!(container instanceof Place || container instanceof Reference)) {
            return container;
        }
        Place place = Places.of(container);
        Object value = place.get();
        if (value instanceof PhpArray) {
            return place.writableArray();
        }
        if (mode == WriteMode.UNSET || !(value == null || Boolean.FALSE.equals(value))) {
            return value;
        }
        String holder = place.constraintAgainst(TypeDeclaration.ARRAY);
        if (holder != null) {
            throw Errors.typeError("Cannot auto-initialize an array inside " + holder);
        }
        PhpArray created = new PhpArray();
        place.assign(created);
        if (deprecates) {
            deprecateIfFalse(value);
        }
        return survivor(created);
    }

    /** After a diagnostic: an array that an error handler has freed or shared must not be written, so a dummy is. */
    private static PhpArray survivor(PhpArray array) {
        return array.count == 1 ? array : Frame.top().hold(Counts.retain(new PhpArray()));
    }

    private static PhpException notAContainer() {
        return Errors.error("Cannot use a scalar value as an array");
    }

    private static int appendNull(PhpArray array) {
        if (!array.append(null)) {
            throw keysExhausted();
        }
        return array.last();
    }

    static PhpException keysExhausted() {
        return Errors.error("Cannot add element to the array as the next element is already occupied");
    }

    /** Returns the value stored, borrowed. */
    public static @Nullable Object assign(@Nullable Object container, @Nullable Object key, @Nullable Object value) {
        Object target = container instanceof PhpArray ? container : open(container, WriteMode.WRITE, true);
        if (target instanceof PhpArray array) {
            return value instanceof UndefinedOperand
                    ? assignUndefined(array, key, value)
                    : assignElement(array, key, value);
        } else if (target instanceof PhpObject object) {
            Object offset = UndefinedOperand.use(key);
            Object stored = UndefinedOperand.use(value);
            object.writeDimension(offset, stored);
            return stored;
        } else if (target instanceof PhpString string) {
            return StringOffsets.assign(Places.of(container), string, key, value);
        }
        throw notAContainer();
    }

    private static @Nullable Object assignUndefined(PhpArray array, @Nullable Object key, Object undefined) {
        Object normal = key == Reference.UNDEFINED ? key : Keys.of(key);
        UndefinedOperand.use(undefined);
        return assignElement(survivor(array), normal, null);
    }

    private static @Nullable Object assignElement(PhpArray array, @Nullable Object key, @Nullable Object value) {
        if (key == Reference.UNDEFINED) {
            if (!array.append(value)) {
                throw keysExhausted();
            }
            return value;
        }
        Object normal = Keys.of(key);
        PhpArray target = normal == key ? array : survivor(array);
        int position = target.find(normal);
        if (position < 0) {
            target.addAbsent(normal, value);
        } else if (target.elementTag() == null && target.rawAt(position) instanceof Reference reference) {
            return reference.set(value);
        } else {
            target.setAt(position, value);
        }
        return value;
    }

    /** A place that stands for a local variable during one operation, after which the code reads it back. */
    public static Variable lend(@Nullable Object raw) {
        Variable variable = new Variable();
        variable.exchange(raw);
        return variable;
    }

    /** A write to a string replaces it, so a local variable that holds one needs a place. */
    public static @Nullable Object lendIfString(@Nullable Object raw) {
        return raw instanceof PhpString ? lend(raw) : raw;
    }

    public static @Nullable Object takeBack(@Nullable Object lent) {
        return lent instanceof Variable variable ? variable.value : lent;
    }

    /** For {@code $container[$key] = &$source}. */
    public static Place placeToBind(@Nullable Object container, @Nullable Object key) {
        Place place = place(container, key, WriteMode.WRITE, PlaceUse.REFERENCE);
        if (Places.value(container) instanceof PhpObject object && !object.hasDimensionPlaces()) {
            throw Errors.error("Cannot assign by reference to an array dimension of an object");
        }
        return place;
    }

    public static Place place(@Nullable Object container, @Nullable Object key, WriteMode mode, PlaceUse use) {
        Object target = container instanceof PhpArray ? container : open(container, mode, !isReference(container));
        if (target instanceof PhpArray array) {
            return elementPlace(array, key, mode);
        } else if (target instanceof PhpObject object) {
            Object offset = UndefinedOperand.use(key);
            Place direct = object.dimensionPlace(offset, mode);
            return direct != null ? direct : overloadedPlace(object, offset);
        } else if (target instanceof PhpString) {
            if (mode == WriteMode.UNSET && StringOffsets.isIllegal(key)) {
                throw Errors.error("Cannot unset string offsets");
            }
            StringOffsets.offsetForWrite(key);
            throw Errors.error(use.stringOffsetError);
        } else if (mode != WriteMode.UNSET) {
            throw notAContainer();
        }
        if (!(isReference(container) && Boolean.FALSE.equals(target))) {
            checkUnsettable(target);
            UndefinedOperand.use(key);
        }
        return new Variable();
    }

    /** A fetch through a reference turns {@code false} into an array with no deprecation, though an assignment has one. */
    private static boolean isReference(@Nullable Object container) {
        return Variables.isBound(container instanceof Place place ? place.raw() : container);
    }

    private static Place elementPlace(PhpArray array, @Nullable Object key, WriteMode mode) {
        if (key == Reference.UNDEFINED) {
            return new ElementPlace(array, appendNull(array));
        }
        Object normal = Keys.of(key);
        PhpArray target = normal == key ? array : survivor(array);
        int position = target.find(normal);
        if (position >= 0) {
            return new ElementPlace(target, position);
        } else if (mode == WriteMode.UNSET) {
            return new Variable();
        } else if (mode == WriteMode.UPDATE) {
            Keys.warnUndefined(normal);
            return elementPlace(survivor(target), normal, WriteMode.WRITE);
        }
        return new ElementPlace(target, target.addAbsent(normal, null));
    }

    private static Place overloadedPlace(PhpObject object, @Nullable Object key) {
        Object raw = object.readDimension(key, false);
        Place temporary = Variable.temporary(raw);
        if (!(raw instanceof Reference || raw instanceof PhpObject)) {
            Errors.notice("Indirect modification of overloaded element of " + object.phpClass + " has no effect");
        }
        return temporary;
    }

    /** A compound assignment. */
    public static @Nullable Object update(
            @Nullable Object container, @Nullable Object key, Operator operator, @Nullable Object operand) {
        Object target = container instanceof PhpArray ? container : open(container, WriteMode.UPDATE, true);
        if (target instanceof PhpObject object) {
            return updateOverloaded(object, UndefinedOperand.use(key), operator, UndefinedOperand.use(operand));
        } else if (!(target instanceof PhpArray)) {
            UndefinedOperand.use(target instanceof PhpString ? null : key);
        }
        Place place = place(target, key, WriteMode.UPDATE, PlaceUse.ASSIGNMENT);
        if (!(operand instanceof UndefinedOperand)) {
            return place.update(operator, operand);
        }
        // A handler of the warning may move the element, so it is found again.
        Object normal = ((ElementPlace) place).key();
        UndefinedOperand.use(operand);
        return elementPlace(survivor((PhpArray) target), normal, WriteMode.WRITE)
                .update(operator, null);
    }

    private static @Nullable Object updateOverloaded(
            PhpObject object, @Nullable Object key, Operator operator, @Nullable Object operand) {
        Frame frame = Frame.top();
        frame.hold(Counts.retain(object));
        Object old = frame.hold(Reference.consume(object.readDimension(key, false)));
        Object updated = frame.hold(Counts.retain(operator.apply(old, operand)));
        object.writeDimension(key, updated);
        return Counts.retain(updated);
    }

    public static void unset(@Nullable Object container, @Nullable Object key) {
        Object target = open(container, WriteMode.UNSET, true);
        if (target instanceof PhpArray array) {
            Object normal = Keys.forUnset(key);
            (normal == key ? array : survivor(array)).remove(normal);
        } else if (target instanceof PhpObject object) {
            object.unsetDimension(key);
        } else if (target instanceof PhpString) {
            throw Errors.error("Cannot unset string offsets");
        } else {
            checkUnsettable(target);
        }
    }

    private static void checkUnsettable(@Nullable Object scalar) {
        if (scalar != null && !Boolean.FALSE.equals(scalar)) {
            throw Errors.error("Cannot unset offset in a non-array variable");
        }
        deprecateIfFalse(scalar);
    }
}
