package org.jumbophp.runtime.ext.reflection;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The identity of a reference in an array. */
@BuiltinClass(value = "ReflectionReference", modifiers = Modifiers.OPAQUE)
public class ReflectionReference extends ReflectorObject {
    private static final int ID_LENGTH = 20;
    private static final Map<Reference, Long> NUMBERS = Collections.synchronizedMap(new WeakHashMap<>());
    private static final AtomicLong LAST_NUMBER = new AtomicLong();

    private @Nullable Reference reference;

    public ReflectionReference(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(reference);
    }

    @Method
    static @Nullable ReflectionReference fromArrayElement(PhpArray array, @Type("string|int") Object key) {
        int position = array.find(key);
        if (position < 0) {
            throw failure("Array key not found");
        }
        if (!(array.rawAt(position) instanceof Reference element) || (element.count == 1 && element.get() != array)) {
            return null;
        }
        ReflectionReference reflector =
                (ReflectionReference) Classes.builtin("ReflectionReference").instantiate();
        reflector.reference = Counts.retain(element);
        return reflector;
    }

    @Method
    PhpString getId() {
        long number = NUMBERS.computeIfAbsent(constructed(reference), unused -> LAST_NUMBER.incrementAndGet());
        return PhpString.wrap(ByteBuffer.allocate(ID_LENGTH).putLong(number).array());
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {}

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw failure("Use ReflectionReference::fromArrayElement() instead");
    }
}
