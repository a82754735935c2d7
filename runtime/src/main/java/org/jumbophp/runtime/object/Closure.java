package org.jumbophp.runtime.object;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.BoundScope;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** A closure: an anonymous function with what it captured, or a callable that was turned into an object. */
public final class Closure extends PhpObject implements BoundScope {
    private static final @Nullable Object[] NO_VARIABLES = {};

    private static final class ClassHolder {
        static final PhpClass CLASS = Classes.builtin("Closure");
    }

    /** Its captured and static variables, in the declaration's order, with a count on each. */
    public @Nullable Object[] variables = NO_VARIABLES;

    private @Nullable PhpFunction function;
    private @Nullable Code code;
    private @Nullable PhpObject boundThis;
    private @Nullable PhpClass scope;
    private @Nullable PhpClass calledClass;

    /** A new closure with no variables set. Nothing has counted it. */
    public Closure(
            PhpFunction function,
            @Nullable PhpObject boundThis,
            @Nullable PhpClass scope,
            @Nullable PhpClass calledClass) {
        super(ClassHolder.CLASS);
        this.function = function;
        this.boundThis = Counts.retain(boundThis);
        this.scope = scope;
        this.calledClass = calledClass;
        int variableCount =
                isFromCallable() ? 0 : function.declaration.staticVariables().size();
        if (variableCount > 0) {
            variables = new Object[variableCount];
            Arrays.fill(variables, Reference.UNDEFINED);
        }
    }

    /** The closure of a {@code function} or {@code fn} expression, with a count for the caller. */
    public static Closure declare(Frame frame, PhpFunction function) {
        PhpObject current = function.has(Modifiers.STATIC) ? null : frame.thisObject();
        return Counts.retain(new Closure(function, current, frame.scope(), frame.calledClass()));
    }

    /** As {@code callable(...)} makes it: the closure itself, or a new one. */
    public static Closure of(Callee callee) {
        if (callee.function().has(Modifiers.CLOSURE)) {
            return (Closure) callee.self();
        }
        if (callee.self() instanceof PhpObject object) {
            boolean invokesClosure =
                    object instanceof Closure && callee.function().name.equals("__invoke");
            return invokesClosure
                    ? (Closure) object
                    : new Closure(callee.function(), object, callee.function().scope, object.phpClass);
        }
        return new Closure(callee.function(), null, callee.function().scope, (PhpClass) callee.self());
    }

    /** A new closure with the same function and variables. It checks nothing. */
    public Closure rebind(@Nullable PhpObject newThis, @Nullable PhpClass newScope, @Nullable PhpClass newCalledClass) {
        PhpClass effectiveScope = newScope == null && newThis != null && !isFromCallable() ? phpClass : newScope;
        Closure copy = new Closure(function, newThis, effectiveScope, newCalledClass);
        for (int i = 0; i < variables.length; i++) {
            copy.variables[i] = Counts.retain(Reference.unwrapUnshared(variables[i]));
        }
        return copy;
    }

    /** A stand-in for one call on another object, which shares this closure's static variables. */
    public Closure borrowFor(PhpObject newThis) {
        for (int i = 0; i < variables.length; i++) {
            variables[i] =
                    function.declaration.staticVariables().get(i).captured() || variables[i] == Reference.UNDEFINED
                            ? variables[i]
                            : Reference.make(variables[i]);
        }
        Closure copy = new Closure(function, newThis, newThis.phpClass, newThis.phpClass);
        for (int i = 0; i < variables.length; i++) {
            copy.variables[i] = Counts.retain(variables[i]);
        }
        return copy;
    }

    public boolean isFromCallable() {
        return !function.has(Modifiers.CLOSURE);
    }

    /** The function, with this closure's scope. */
    public PhpFunction function() {
        if (function.scope != scope && !isFromCallable()) {
            function = new PhpFunction(function.declaration, scope);
        }
        return function;
    }

    public Code code() {
        if (code == null) {
            code = function.code();
        }
        return code;
    }

    /** What a call passes to {@link #code()} as {@code self}. */
    public @Nullable Object self() {
        if (!isFromCallable()) {
            return this;
        }
        return boundThis != null && scope != null ? boundThis : scope == null ? null : calledClass;
    }

    public Callee callee() {
        return new Callee(function, code(), self());
    }

    @Override
    public @Nullable PhpObject thisObject() {
        return boundThis;
    }

    @Override
    public @Nullable PhpClass scope() {
        return scope;
    }

    @Override
    public @Nullable PhpClass calledClass() {
        return calledClass;
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        return name.equalsIgnoreCase("__invoke") ? ClosureInvocation.of(this) : null;
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        return purpose == Purpose.DEBUG ? ClosureDump.of(this) : new PhpArray();
    }

    @Override
    protected PhpObject createClone() {
        return rebind(boundThis, scope, calledClass);
    }

    @Override
    public int compare(Object left, Object right) {
        if (!(left instanceof Closure a && right instanceof Closure b)) {
            return super.compare(left, right);
        }
        boolean same = a.isFromCallable()
                && a.self() == b.self()
                && a.function.scope == b.function.scope
                && a.function.name.equals(b.function.name);
        return same ? 0 : Comparison.UNORDERED;
    }

    @Override
    protected void dropNativeState(int depth) {
        for (Object variable : variables) {
            Counts.drop(variable, depth);
        }
        Counts.drop(boundThis, depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Object variable : variables) {
            visitor.accept(variable);
        }
        visitor.accept(boundThis);
    }
}
