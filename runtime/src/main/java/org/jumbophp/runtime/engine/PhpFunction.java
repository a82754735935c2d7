package org.jumbophp.runtime.engine;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A function, or a method as linked into a class. It is immutable once linked, and shared between requests. */
public final class PhpFunction {
    public final FunctionDeclaration declaration;
    /** A trait's method may have an alias here. */
    public final String name;

    public final int modifiers;
    /** The class that declares it or uses its trait. */
    public final @Nullable PhpClass scope;

    /** The topmost method that this one overrides or implements. The linker sets it. */
    public @Nullable PhpFunction prototype;

    /** Whether it hides a private method of an ancestor, which that ancestor's code still calls. */
    public boolean shadowsPrivate;

    private final @Nullable RequestSlot staticsSlot;
    /** For a top-level function of a packed file, those that are declared along with it. */
    FunctionCatalogue.@Nullable Group group;

    private @Nullable Code code;
    private volatile @Nullable PhpString nameString;

    public PhpFunction(FunctionDeclaration declaration, @Nullable PhpClass scope) {
        this(declaration, declaration.name(), declaration.modifiers(), scope);
    }

    public PhpFunction(FunctionDeclaration declaration, String name, int modifiers, @Nullable PhpClass scope) {
        this.declaration = declaration;
        this.name = name;
        this.modifiers = modifiers;
        this.scope = scope;
        boolean ownsStatics = !declaration.staticVariables().isEmpty() && !declaration.has(Modifiers.CLOSURE);
        staticsSlot = ownsStatics ? new RequestSlot() : null;
    }

    private PhpFunction(PhpFunction original) {
        declaration = original.declaration;
        name = original.name;
        modifiers = original.modifiers;
        scope = original.scope;
        shadowsPrivate = original.shadowsPrivate;
        staticsSlot = original.staticsSlot;
        code = original.code;
    }

    /** The same method, with the same static variables, for a subclass in which it has another prototype. */
    public PhpFunction copy() {
        return new PhpFunction(this);
    }

    /** A function whose code is already at hand. */
    public static PhpFunction of(Code code, @Nullable PhpClass scope) {
        PhpFunction function = new PhpFunction(code.declaration, scope);
        code.function = function;
        function.code = code;
        return function;
    }

    public boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    PhpString nameString() {
        if (nameString == null) {
            nameString = PhpString.of(name);
        }
        return nameString;
    }

    public boolean isBuiltin() {
        return declaration.origin().isBuiltin();
    }

    /** Loads the code on first use. An abstract method has none. */
    public Code code() {
        Code loaded = code;
        return loaded != null ? loaded : load();
    }

    private Code load() {
        Code loaded = ((CodeSource) declaration.origin().owner()).codeOf(declaration);
        if (!declaration.has(Modifiers.CLOSURE)) {
            loaded = loaded.boundTo(this);
            // Other threads may see the copy without a lock.
            VarHandle.releaseFence();
        }
        code = loaded;
        return loaded;
    }

    /** This request's static variables, in the declaration's order. Each is undefined until its statement first runs. */
    public @Nullable Object[] staticVariables(Request request) {
        Object[] variables = staticsSlot == null ? new Object[0] : (Object[]) staticsSlot.get(request);
        if (variables == null) {
            variables = new Object[declaration.staticVariables().size()];
            Arrays.fill(variables, Reference.UNDEFINED);
            staticsSlot.set(request, variables);
            request.executor.staticStorage.add(variables);
        }
        return variables;
    }

    /** {@code Class::method} or the function's name, as messages show it. */
    public String displayName() {
        return scope == null ? name : scope.displayName() + "::" + name;
    }
}
