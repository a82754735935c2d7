package org.jumbophp.runtime.interop;

import java.lang.reflect.Executable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.TypeNames;

/** The methods of one name, or the constructors, of a Java class. Each call runs the overload that fits best. */
final class JavaCall extends Code {
    private final JavaClass owner;
    private final List<? extends Executable> executables;
    private final boolean constructs;
    private Overload @Nullable [] overloads;
    /** Threads may race here: at worst an overload is chosen again. */
    private @Nullable Choice last;

    /** The overload for arguments of some shapes. See {@link JavaType#shapeOf}. */
    private record Choice(@Nullable Object[] shapes, Overload overload, boolean isShort) {
        boolean fits(@Nullable Object[] arguments) {
            boolean fits = arguments.length == shapes.length;
            for (int i = 0; fits && i < shapes.length; i++) {
                fits = shapes[i] != null && shapes[i] == JavaType.shapeOf(arguments[i]);
            }
            return fits;
        }

        boolean fits(int count, @Nullable Object first, @Nullable Object second) {
            return isShort
                    && shapes.length == count
                    && (count < 1 || shapes[0] == JavaType.shapeOf(first))
                    && (count < 2 || shapes[1] == JavaType.shapeOf(second));
        }
    }

    JavaCall(FunctionDeclaration declaration, JavaClass owner, List<? extends Executable> executables) {
        super(declaration);
        this.owner = owner;
        this.executables = executables;
        constructs = declaration.name().equals("__construct");
    }

    @Override
    public @Nullable Object call0(Frame caller, @Nullable Object self) {
        Choice choice = last;
        return choice != null && choice.fits(0, null, null)
                ? callShort(choice, caller, self, null, null)
                : super.call0(caller, self);
    }

    @Override
    public @Nullable Object call1(Frame caller, @Nullable Object self, @Nullable Object a) {
        Choice choice = last;
        return choice != null && choice.fits(1, a, null)
                ? callShort(choice, caller, self, a, null)
                : super.call1(caller, self, a);
    }

    @Override
    public @Nullable Object call2(Frame caller, @Nullable Object self, @Nullable Object a, @Nullable Object b) {
        Choice choice = last;
        return choice != null && choice.fits(2, a, b)
                ? callShort(choice, caller, self, a, b)
                : super.call2(caller, self, a, b);
    }

    /** Repeats the last call's choice with no array of arguments, unless an exception's trace needs one. */
    private @Nullable Object callShort(
            Choice choice, Frame caller, @Nullable Object self, @Nullable Object a, @Nullable Object b) {
        Frame frame = caller.enter(this, self);
        Bridge bridge = Bridge.of(frame.request);
        Object result;
        try {
            Object receiver = isStatic ? null : bridge.values.receiver((PhpObject) self, owner.type);
            result = Counts.retain(bridge.values.fromResult(choice.overload.callShort(receiver, a, b, bridge)));
        } catch (Throwable thrown) {
            frame.moreArguments = Arrays.copyOf(new Object[] {a, b}, choice.shapes.length);
            throw bridge.failures.toPhp(thrown);
        } finally {
            frame.moreArguments = null;
            frame.dropHeld();
            frame.leave();
            Counts.drop(a);
            Counts.drop(b);
        }
        return Destructors.returning(result);
    }

    @Override
    protected @Nullable Object run(Frame caller, @Nullable Object self, @Nullable Object[] arguments) {
        Frame frame = caller.enter(this, self);
        Bridge bridge = Bridge.of(frame.request);
        try {
            Choice choice = last;
            Overload overload = choice != null && choice.fits(arguments) ? choice.overload : choose(arguments);
            Object receiver = isStatic || constructs ? null : bridge.values.receiver((PhpObject) self, owner.type);
            Object result = overload.call(receiver, arguments, bridge);
            if (constructs) {
                bridge.values.adopt((PhpObject) self, result);
                return null;
            }
            return Counts.retain(bridge.values.fromResult(result));
        } catch (Throwable thrown) {
            frame.dropHeld();
            throw bridge.failures.toPhp(thrown);
        } finally {
            frame.leave();
        }
    }

    private synchronized Overload[] overloads() {
        if (overloads == null) {
            overloads = executables.stream().flatMap(Overload::formsOf).toArray(Overload[]::new);
        }
        return overloads;
    }

    private Overload choose(@Nullable Object[] arguments) {
        Overload best = null;
        int bestCost = JavaType.IMPOSSIBLE;
        for (Overload overload : overloads()) {
            int cost = overload.cost(arguments);
            if (cost < bestCost || (best != null && cost == bestCost && overload.isMoreSpecificThan(best))) {
                best = overload;
                bestCost = cost;
            }
        }
        if (best == null) {
            throw mismatch(arguments);
        }
        Object[] shapes = Stream.of(arguments).map(JavaType::shapeOf).toArray();
        last = new Choice(
                shapes,
                best,
                best.isShort() && !constructs && !Arrays.asList(shapes).contains(null));
        return best;
    }

    private PhpException mismatch(@Nullable Object[] arguments) {
        if (executables.isEmpty()) {
            return Errors.error(
                    "Cannot instantiate " + owner.phpClass + ", which is abstract or has no public constructor");
        }
        String given = Stream.of(arguments).map(TypeNames::ofValue).collect(Collectors.joining(", "));
        String offered = Stream.of(overloads()).map(Object::toString).distinct().collect(Collectors.joining(" or "));
        boolean countFits = Stream.of(overloads()).anyMatch(overload -> overload.takes(arguments.length));
        return Errors.exception(
                countFits ? "TypeError" : "ArgumentCountError",
                owner.phpClass + "::" + declaration.name() + "() takes " + offered + ", (" + given + ") given");
    }
}
