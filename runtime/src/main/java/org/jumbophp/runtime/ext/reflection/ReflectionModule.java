package org.jumbophp.runtime.ext.reflection;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The extension's name, and its classes that hold no state. */
@BuiltinExtension("Reflection")
public final class ReflectionModule implements Extension {
    @BuiltinClass(value = "ReflectionException", parent = "Exception")
    static final class ReflectionExceptionType {}

    @BuiltinClass(value = "Reflector", interfaces = "Stringable")
    interface ReflectorType {}

    @BuiltinClass(
            value = "PropertyHookType",
            cases = {"Get = 'get'", "Set = 'set'"})
    static final class PropertyHookType {}

    @BuiltinClass(value = "Reflection", tentative = true)
    static final class ReflectionType {
        @Method
        static PhpArray getModifierNames(long modifiers) {
            PhpArray names = new PhpArray();
            add(names, modifiers, Modifiers.ABSTRACT, "abstract");
            add(names, modifiers, Modifiers.FINAL, "final");
            add(names, modifiers, Modifiers.VIRTUAL, "virtual");
            if (Long.bitCount(modifiers & Modifiers.VISIBILITY) == 1) {
                names.append(PhpString.of(Modifiers.visibilityName((int) modifiers)));
            }
            if (Long.bitCount(modifiers & Modifiers.SET_VISIBILITY) == 1) {
                add(names, modifiers, Modifiers.PROTECTED_SET, "protected(set)");
                add(names, modifiers, Modifiers.PRIVATE_SET, "private(set)");
            }
            add(names, modifiers, Modifiers.STATIC, "static");
            add(names, modifiers, Modifiers.READONLY | ReflectionClass.IS_READONLY, "readonly");
            return names;
        }

        private static void add(PhpArray names, long modifiers, int bits, String name) {
            if ((modifiers & bits) != 0) {
                names.append(PhpString.of(name));
            }
        }
    }
}
