package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** An instance of a script's wrapper class, which need not have every method. */
record UserHandler(PhpObject object) {
    /** The result of a method that the class lacks. */
    static final Object MISSING = Reference.UNDEFINED;

    /** Makes an instance with a count for the caller, or returns null for a class that cannot have any. */
    static @Nullable UserHandler create(PhpClass phpClass, @Nullable StreamContext context) {
        if (phpClass.isInterface() || phpClass.isTrait() || phpClass.has(Modifiers.ABSTRACT)) {
            return null;
        }
        PhpObject object = Counts.retain(phpClass.instantiate());
        try {
            setContext(object, context);
            if (phpClass.constructor != null) {
                Counts.release(Methods.callRaw(object, phpClass.constructor));
            }
            return new UserHandler(object);
        } catch (PhpException failure) {
            Counts.drop(object);
            throw failure;
        }
    }

    private static void setContext(PhpObject object, @Nullable StreamContext context) {
        object.writeProperty(Selector.uncached("context"), context, object.phpClass);
    }

    /** The result is held until the running built-in returns. */
    @Nullable
    Object call(String name, @Nullable Object... arguments) {
        PhpFunction method = object.phpClass.methods.get(name);
        if (method != null && method.has(Modifiers.PUBLIC)) {
            return Methods.call(object, name, arguments);
        }
        Callee magic = object.phpClass.methods.containsKey("__call")
                ? Methods.magic(object.phpClass, name, object, object.phpClass)
                : null;
        return magic == null ? MISSING : magic.call(arguments);
    }

    /** Like {@link #call}, with a warning for a missing method. */
    @Nullable
    Object require(String name, @Nullable Object... arguments) {
        Object result = call(name, arguments);
        if (isMissing(result)) {
            warn(name, "is not implemented!");
        }
        return result;
    }

    void warn(String method, String problem) {
        Errors.builtinWarning(object.phpClass.displayName() + "::" + method + " " + problem);
    }

    static boolean isMissing(@Nullable Object result) {
        return MISSING.equals(result);
    }

    static boolean isTrue(@Nullable Object result) {
        return !isMissing(result) && Convert.toBool(result);
    }

    static @Nullable FileStatus toStatus(@Nullable Object result) {
        if (!(result instanceof PhpArray array)) {
            return null;
        }
        FileStatus status = new FileStatus();
        for (FileStatus.Field field : FileStatus.Field.values()) {
            status.set(field, Convert.toLong(array.get(Names.lower(field.name()))));
        }
        return status;
    }

    void release() {
        Counts.release(object);
    }
}
