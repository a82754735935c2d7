package org.jumbophp.runtime.ext.pdo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.MagicCall;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** A deprecated method of PDO, such as {@code sqliteCreateFunction}, which runs one of a driver's class. */
public final class LegacyMethod extends Code {
    private final Code target;
    private final String message;

    private LegacyMethod(PhpFunction method, String message) {
        super(MagicCall.declare(method.name, method));
        target = method.code();
        this.message = message;
    }

    /** Null unless the name is the prefix and then one of the methods. */
    public static @Nullable Callee find(
            PhpObject owner, String name, String prefix, String className, List<String> methods) {
        for (String method : methods) {
            if (name.equalsIgnoreCase(prefix + method)) {
                PhpFunction function = Classes.builtin(className).methods.get(Names.lower(method));
                String message = "Method PDO::" + prefix + method + "() is deprecated since 8.5, use " + className
                        + "::" + function.name + "() instead";
                return new Callee(PhpFunction.of(new LegacyMethod(function, message), owner.phpClass), owner);
            }
        }
        return null;
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        Errors.deprecated(message);
        return target.invoke(caller, self, arguments, named);
    }
}
