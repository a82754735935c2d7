package org.jumbophp.runtime.ext.intl;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpString;

/** An object that wraps one of ICU's services, and keeps its last error. */
public abstract class IntlObject<T> extends PhpObject {
    final IntlState errors = new IntlState();

    @Nullable
    T service;

    IntlObject(PhpClass phpClass) {
        super(phpClass);
    }

    final T service() {
        if (service == null) {
            throw Errors.error("Found unconstructed " + phpClass.name);
        }
        errors.code = 0;
        errors.message = IntlState.name(0);
        return service;
    }

    /** Sets the service, or records why ICU refused. Returns whether there is one. */
    final boolean open(long error, Supplier<T> factory) {
        try {
            service = factory.get();
            return true;
        } catch (IllegalArgumentException refused) {
            errors.fail(
                    error,
                    PhpString.ofUtf8(String.valueOf(refused.getMessage())).toString());
            return false;
        }
    }

    @Method(tentative = true)
    long getErrorCode() {
        return errors.code;
    }

    @Method(tentative = true)
    String getErrorMessage() {
        return errors.message;
    }
}
