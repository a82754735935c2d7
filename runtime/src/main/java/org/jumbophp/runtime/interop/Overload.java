package org.jumbophp.runtime.interop;

import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One way to call a Java method or constructor. One with varargs has two: with an array, and with the rest spread. */
final class Overload {
    private static final int SPREAD_COST = 100;

    private final Executable executable;
    private final boolean spreads;
    private final JavaType[] parameters;
    private @Nullable Invoker invoker;

    private Overload(Executable executable, boolean spreads) {
        this.executable = executable;
        this.spreads = spreads;
        parameters = Stream.of(executable.getParameters())
                .map(parameter -> new JavaType(parameter.getParameterizedType()))
                .toArray(JavaType[]::new);
    }

    static Stream<Overload> formsOf(Executable executable) {
        Overload plain = new Overload(executable, false);
        return executable.isVarArgs() ? Stream.of(plain, new Overload(executable, true)) : Stream.of(plain);
    }

    boolean takes(int count) {
        return spreads ? count >= parameters.length - 1 : count == parameters.length;
    }

    int cost(@Nullable Object[] arguments) {
        int cost = !takes(arguments.length) ? JavaType.IMPOSSIBLE : spreads ? SPREAD_COST : 0;
        for (int i = 0; i < arguments.length && cost < JavaType.IMPOSSIBLE; i++) {
            cost += typeAt(i).cost(arguments[i]);
        }
        return cost;
    }

    private JavaType typeAt(int position) {
        return spreads && position >= parameters.length - 1
                ? parameters[parameters.length - 1].element()
                : parameters[position];
    }

    boolean isMoreSpecificThan(Overload other) {
        return parameters.length == other.parameters.length
                && IntStream.range(0, parameters.length)
                        .allMatch(i -> other.parameters[i].raw.isAssignableFrom(parameters[i].raw));
    }

    @Nullable
    Object call(@Nullable Object receiver, @Nullable Object[] arguments, Bridge bridge) throws Throwable {
        if (isShort()) {
            return callShort(
                    receiver,
                    arguments.length > 0 ? arguments[0] : null,
                    arguments.length > 1 ? arguments[1] : null,
                    bridge);
        }
        Object[] converted = new Object[arguments.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = typeAt(i).convert(arguments[i], bridge);
        }
        if (spreads) {
            int fixed = parameters.length - 1;
            Object rest = Array.newInstance(typeAt(fixed).raw, converted.length - fixed);
            for (int i = fixed; i < converted.length; i++) {
                Array.set(rest, i - fixed, converted[i]);
            }
            converted = Arrays.copyOf(converted, parameters.length);
            converted[fixed] = rest;
        }
        return (invoker != null ? invoker : link()).invoke(receiver, converted, null);
    }

    /** Whether it takes at most two arguments, as they are. */
    boolean isShort() {
        return !spreads && parameters.length <= 2;
    }

    @Nullable
    Object callShort(@Nullable Object receiver, @Nullable Object first, @Nullable Object second, Bridge bridge)
            throws Throwable {
        return (invoker != null ? invoker : link())
                .invoke(
                        receiver,
                        first == null ? null : parameters[0].convert(first, bridge),
                        second == null ? null : parameters[1].convert(second, bridge));
    }

    /** The invoker takes a receiver, and then two arguments or an array of them. */
    private Invoker link() throws IOException, ReflectiveOperationException {
        MethodHandle direct = executable instanceof Constructor<?> constructor
                ? MethodHandles.lookup().unreflectConstructor(constructor)
                : MethodHandles.lookup().unreflect((java.lang.reflect.Method) executable);
        MethodHandle linked = direct.asFixedArity().asType(direct.type().generic());
        if (executable instanceof Constructor || JavaMembers.isStatic(executable)) {
            linked = MethodHandles.dropArguments(linked, 0, Object.class);
        }
        linked = isShort()
                ? linked
                : linked.asSpreader(Object[].class, parameters.length).asType(MethodType.genericMethodType(2));
        int taken = linked.type().parameterCount();
        invoker = Invoker.of(MethodHandles.dropArguments(linked, taken, Collections.nCopies(3 - taken, Object.class)));
        return invoker;
    }

    @Override
    public String toString() {
        String list = Stream.of(parameters).map(Object::toString).collect(Collectors.joining(", "));
        return "(" + (executable.isVarArgs() ? list.replaceFirst("\\[]$", "...") : list) + ")";
    }
}
