package org.jumbophp.runtime.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/**
 * The executable form of a function: one generated class for each PHP function and each built-in.
 *
 * <p>Code with up to {@link #MAX_ARITY} parameters and none variadic overrides the one {@code call} method of its own
 * arity, in which an optional argument that was left out is Reference.UNDEFINED. Other code overrides {@link #invoke}.
 * This class turns every other call into that one, and refuses a wrong number of arguments.
 *
 * <p>The callee takes over the count on each argument, even when it throws, and the caller gets one on the result. The
 * caller keeps {@code self} alive. A by-reference argument arrives as a Reference, and no other does.
 */
public abstract class Code implements Cloneable {
    public static final int MAX_ARITY = 6;
    public static final int TAKES_ARRAY = -1;

    private static final Object ABSENT = Reference.UNDEFINED;

    public final FunctionDeclaration declaration;
    public final int arity;
    public final boolean isStatic;

    /** Null for a closure's code, and for the instance of a method's that direct calls use. */
    @Nullable
    PhpFunction function;

    final boolean hasBoundScope;
    public final boolean takesReferences;
    final boolean hasParameterAttributes;
    private final int required;
    /** A bit for each of the first parameters that takes a reference when it can. */
    private final long referenceBits;

    protected Code(FunctionDeclaration declaration) {
        this.declaration = declaration;
        arity = arityOf(declaration);
        isStatic = declaration.has(Modifiers.STATIC) && !declaration.has(Modifiers.TAKES_RECEIVER);
        required = declaration.requiredCount();
        hasBoundScope = declaration.has(Modifiers.CLOSURE | Modifiers.SCRIPT | Modifiers.INITIALIZER);
        boolean anyAttributes = false;
        boolean anyByReference = false;
        for (ParameterDeclaration parameter : declaration.parameters()) {
            anyAttributes |= !parameter.attributes().isEmpty();
            anyByReference |= parameter.has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE);
        }
        takesReferences = anyByReference;
        hasParameterAttributes = anyAttributes;
        long bits = 0;
        for (int position = 0; anyByReference && position < Long.SIZE; position++) {
            bits |= parameterHas(position, Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE) ? 1L << position : 0;
        }
        referenceBits = bits;
    }

    /** For code that stands in for other code. */
    protected Code(Code target) {
        this(target.declaration);
        function = target.function;
    }

    public static int arityOf(FunctionDeclaration declaration) {
        int count = declaration.parameters().size();
        return count > MAX_ARITY || declaration.isVariadic() ? TAKES_ARRAY : count;
    }

    /** A copy that runs as the given function. */
    final Code boundTo(PhpFunction owner) {
        try {
            Code copy = (Code) clone();
            copy.function = owner;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** The function that runs when this code is called with the given {@code self}. */
    public final PhpFunction functionFor(@Nullable Object self) {
        if (function != null) {
            return function;
        } else if (hasBoundScope) {
            return ((Closure) self).function();
        }
        PhpClass called = self instanceof PhpObject object ? object.phpClass : (PhpClass) self;
        return called.ancestorDeclaring(declaration).methods.get(Names.lower(declaration.name()));
    }

    /** What a method call on an object passes as {@code self}. */
    public final Object selfFor(Object receiver) {
        return isStatic ? ((PhpObject) receiver).phpClass : receiver;
    }

    /** Whether a variadic built-in collects named arguments, as one that forwards a call does. */
    public boolean acceptsNamedArguments() {
        return false;
    }

    /** What a parameter gets when the caller has only a value: after a warning, a new reference if it needs one. */
    public final @Nullable Object valueForReference(@Nullable Object self, int position, @Nullable Object value) {
        if (!needsReference(position)) {
            return value;
        }
        String argument = Errors.describeArgument(functionFor(self), position + 1);
        Errors.warning(argument + " must be passed by reference, value given");
        return Reference.to(value);
    }

    /** Whether the argument at a position, from 0, goes by reference when it can. */
    public final boolean takesReference(int position) {
        return position < Long.SIZE
                ? (referenceBits >>> position & 1) != 0
                : parameterHas(position, Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE);
    }

    public final boolean needsReference(int position) {
        return takesReference(position) && !parameterHas(position, Modifiers.PREFER_REFERENCE);
    }

    private boolean parameterHas(int position, int modifiers) {
        ParameterDeclaration parameter = declaration.parameterFor(position);
        return parameter != null && parameter.has(modifiers);
    }

    private boolean pads(int passed) {
        return passed < arity && passed >= required;
    }

    public @Nullable Object call0(Frame caller, @Nullable Object self) {
        return pads(0) ? call1(caller, self, ABSENT) : invoke(caller, self, new Object[0]);
    }

    public @Nullable Object call1(Frame caller, @Nullable Object self, @Nullable Object a) {
        return pads(1) ? call2(caller, self, a, ABSENT) : invoke(caller, self, new Object[] {a});
    }

    public @Nullable Object call2(Frame caller, @Nullable Object self, @Nullable Object a, @Nullable Object b) {
        return pads(2) ? call3(caller, self, a, b, ABSENT) : invoke(caller, self, new Object[] {a, b});
    }

    public @Nullable Object call3(
            Frame caller, @Nullable Object self, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        return pads(3) ? call4(caller, self, a, b, c, ABSENT) : invoke(caller, self, new Object[] {a, b, c});
    }

    public @Nullable Object call4(
            Frame caller,
            @Nullable Object self,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        return pads(4) ? call5(caller, self, a, b, c, d, ABSENT) : invoke(caller, self, new Object[] {a, b, c, d});
    }

    public @Nullable Object call5(
            Frame caller,
            @Nullable Object self,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e) {
        return pads(5)
                ? call6(caller, self, a, b, c, d, e, ABSENT)
                : invoke(caller, self, new Object[] {a, b, c, d, e});
    }

    public @Nullable Object call6(
            Frame caller,
            @Nullable Object self,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        return invoke(caller, self, new Object[] {a, b, c, d, e, f});
    }

    /** Calls with any number of arguments. The callee may keep and change the Java array. */
    public final @Nullable Object invoke(Frame caller, @Nullable Object self, @Nullable Object[] arguments) {
        return invoke(caller, self, arguments, null);
    }

    /** Also passes the named arguments that a variadic parameter collects, and a count on their array. */
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        checkCount(caller, self, arguments, named);
        if (arity != TAKES_ARRAY && arguments.length <= arity) {
            return spread(caller, self, arguments);
        }
        Frame callee = caller.callee();
        Object[] borrowed = arity == TAKES_ARRAY ? arguments : Arrays.copyOfRange(arguments, arity, arguments.length);
        callee.moreArguments = borrowed;
        callee.namedArguments = named;
        // A user function moves its declared arguments into variables. The rest are released here.
        boolean moves = arity == TAKES_ARRAY && !declaration.origin().isBuiltin();
        int moved = moves ? declaration.parameters().size() - (declaration.isVariadic() ? 1 : 0) : 0;
        Object result;
        try {
            result = arity == TAKES_ARRAY ? run(caller, self, arguments) : spread(caller, self, arguments);
        } catch (Unwind unwind) {
            dropRest(callee, borrowed, moved, named);
            throw Destructors.chainPending(unwind);
        }
        dropRest(callee, borrowed, moved, named);
        return Destructors.returning(result);
    }

    /**
     * The body of code that takes an array. The frame it is about to enter already has the arguments. A built-in borrows
     * them all; a user function takes over those that it declares, apart from a variadic one.
     */
    protected @Nullable Object run(Frame caller, @Nullable Object self, @Nullable Object[] arguments) {
        throw new IllegalStateException(declaration.name() + " takes no array");
    }

    private static void dropRest(Frame callee, @Nullable Object[] arguments, int from, @Nullable PhpArray named) {
        callee.moreArguments = null;
        callee.namedArguments = null;
        for (int i = from; i < arguments.length; i++) {
            Counts.drop(arguments[i]);
        }
        Counts.drop(named);
    }

    private void checkCount(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        boolean tooMany = arguments.length > declaration.parameters().size()
                && declaration.origin().isBuiltin()
                && !declaration.isVariadic();
        if (arguments.length < required || tooMany) {
            throw Parameters.wrongCount(this, caller, self, arguments, named);
        }
    }

    /** Calls the method of this code's own arity. */
    final @Nullable Object spread(Frame caller, @Nullable Object self, @Nullable Object[] given) {
        Object[] all = given;
        if (given.length < arity) {
            all = Arrays.copyOf(given, arity);
            Arrays.fill(all, given.length, arity, ABSENT);
        }
        return switch (arity) {
            case 0 -> call0(caller, self);
            case 1 -> call1(caller, self, all[0]);
            case 2 -> call2(caller, self, all[0], all[1]);
            case 3 -> call3(caller, self, all[0], all[1], all[2]);
            case 4 -> call4(caller, self, all[0], all[1], all[2], all[3]);
            case 5 -> call5(caller, self, all[0], all[1], all[2], all[3], all[4]);
            default -> call6(caller, self, all[0], all[1], all[2], all[3], all[4], all[5]);
        };
    }
}
