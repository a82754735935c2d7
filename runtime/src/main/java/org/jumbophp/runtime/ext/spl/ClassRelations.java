package org.jumbophp.runtime.ext.spl;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Functions that identify an object, or list the relatives of its class. */
public final class ClassRelations {
    private ClassRelations() {}

    @Builtin(value = "class_implements", returns = "array|false")
    static @Nullable PhpArray interfaces(@Type("") @Nullable Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass phpClass = classOf(objectOrClass, autoload);
        return phpClass == null ? null : names(phpClass.interfaces);
    }

    @Builtin(value = "class_parents", returns = "array|false")
    static @Nullable PhpArray parents(@Type("") @Nullable Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass phpClass = classOf(objectOrClass, autoload);
        if (phpClass == null) {
            return null;
        }
        List<PhpClass> parents = new ArrayList<>();
        for (PhpClass parent = phpClass.parent; parent != null; parent = parent.parent) {
            parents.add(parent);
        }
        return names(parents);
    }

    @Builtin(value = "class_uses", returns = "array|false")
    static @Nullable PhpArray traits(@Type("") @Nullable Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass phpClass = classOf(objectOrClass, autoload);
        return phpClass == null ? null : names(phpClass.traits);
    }

    @Builtin("spl_object_id")
    static long objectId(PhpObject object) {
        return object.id;
    }

    @Builtin("spl_object_hash")
    static PhpString objectHash(PhpObject object) {
        byte[] digits = new byte[32];
        Arrays.fill(digits, (byte) '0');
        int at = 15;
        for (int rest = object.id; rest != 0; rest >>>= 4) {
            digits[at--] = (byte) Character.forDigit(rest & 15, 16);
        }
        return PhpString.wrap(digits);
    }

    private static @Nullable PhpClass classOf(@Nullable Object objectOrClass, boolean autoload) {
        if (objectOrClass instanceof PhpObject object) {
            return object.phpClass;
        }
        if (!(objectOrClass instanceof PhpString)) {
            throw Errors.argumentTypeError(
                    1, "must be of type object|string, " + TypeNames.ofValue(objectOrClass) + " given");
        }
        String name = objectOrClass.toString();
        PhpClass found =
                autoload ? Classes.find(name) : Request.current().compiler.findClass(Names.lower(name));
        if (found == null) {
            Errors.builtinWarning("Class " + Names.printable(name) + " does not exist"
                    + (autoload ? " and could not be loaded" : ""));
        }
        return found;
    }

    private static PhpArray names(List<PhpClass> classes) {
        PhpArray names = new PhpArray();
        for (PhpClass phpClass : classes) {
            names.put(phpClass.nameString, phpClass.nameString);
        }
        return names;
    }
}
