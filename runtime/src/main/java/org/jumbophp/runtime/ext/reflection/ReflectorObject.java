package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** What all reflectors share: they cannot be cloned, their names are read-only, and they are useless until constructed. */
public abstract class ReflectorObject extends PhpObject {
    protected ReflectorObject(PhpClass phpClass) {
        super(phpClass);
    }

    static PhpException failure(String message) {
        return Errors.exception("ReflectionException", message);
    }

    static PhpException failure(String message, long code) {
        return Errors.exception("ReflectionException", message, code);
    }

    static <T> T constructed(@Nullable T target) {
        if (target == null) {
            throw Errors.error("Internal error: Failed to retrieve the reflection object");
        }
        return target;
    }

    /** The class of an object, or the class of a name. The code is that of the exception for an unknown one. */
    static PhpClass classOf(@Nullable Object objectOrName, long code) {
        if (objectOrName instanceof PhpObject object) {
            return object.phpClass;
        }
        String name = Convert.toName(objectOrName);
        PhpClass found = Classes.find(name);
        if (found == null) {
            throw failure("Class \"" + Names.printable(name) + "\" does not exist", code);
        }
        return found;
    }

    static String namespaceOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('\\')));
    }

    static @Nullable String fileOf(Origin origin) {
        return origin.isBuiltin() ? null : origin.name();
    }

    static @Nullable Long lineOf(Origin origin, int line) {
        return origin.isBuiltin() ? null : Long.valueOf(line);
    }

    static @Nullable String extensionNameOf(Origin origin) {
        return origin.isBuiltin() ? Builtins.extensionName(origin.name()) : null;
    }

    /** The value of a constant expression, held until the running built-in returns. */
    static @Nullable Object evaluate(Initializer initializer, @Nullable PhpClass scope) {
        return Frame.top().hold(Initializers.evaluate(initializer, scope));
    }

    final void setName(String name) {
        setDeclared("name", PhpString.of(name));
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        if ((name.name().equals("name") || name.name().equals("class"))
                && phpClass.properties.containsKey(name.name())) {
            throw failure("Cannot set read-only property " + phpClass + "::$" + name.name());
        }
        return super.writeProperty(name, value, scope);
    }
}
