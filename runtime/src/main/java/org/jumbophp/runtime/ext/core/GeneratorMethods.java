package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.Generator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class Generator. Real generators are {@link Generator}s; an instance of this one exists only to be refused. */
@BuiltinClass(value = "Generator", interfaces = "Iterator", modifiers = Modifiers.OPAQUE)
public class GeneratorMethods extends PhpObject {
    public GeneratorMethods(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void checkConstructible() {
        throw Errors.error("The \"Generator\" class is reserved for internal use and cannot be manually instantiated");
    }

    @Method
    static void rewind(@Self Generator self) {
        self.rewind();
    }

    @Method
    static boolean valid(@Self Generator self) {
        return self.valid();
    }

    @Method
    static @Nullable Object current(@Self Generator self) {
        return self.current();
    }

    @Method
    static @Nullable Object key(@Self Generator self) {
        return self.key();
    }

    @Method
    static void next(@Self Generator self) {
        self.next();
    }

    @Method
    static @Nullable Object send(@Self Generator self, @Nullable Object value) {
        return self.send(value);
    }

    @Method("throw")
    static @Nullable Object throwInto(@Self Generator self, @Type("Throwable") PhpObject exception) {
        return self.throwInto(exception);
    }

    @Method
    static @Nullable Object getReturn(@Self Generator self) {
        return self.returnValue();
    }

    @Method("__debugInfo")
    static PhpArray debugInfo(@Self Generator self) {
        PhpArray info = new PhpArray();
        info.put(
                "function",
                PhpString.of((self.function().scope == null ? "" : self.function().scope.name + "::")
                        + self.function().name));
        return info;
    }
}
