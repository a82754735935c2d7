package org.jumbophp.compiler.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.DirectCall;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.standard.Intrinsics;
import org.objectweb.asm.Type;

/** Finds the Java methods that do a built-in's whole job with no frame: its own if it is pure, or else its intrinsics. */
final class FramelessCalls {
    private static final Map<String, List<Candidate>> INTRINSICS = readIntrinsics();

    /**
     * One method.
     *
     * @param test a method of the same class and parameters that says whether this one applies
     * @param widens whether a float parameter also takes an int
     */
    record Candidate(DirectCall target, @Nullable String test, boolean widens) {}

    private FramelessCalls() {}

    static List<Candidate> of(String lowercaseName) {
        DirectCall pure = Builtins.directCall(lowercaseName);
        return pure != null
                ? List.of(new Candidate(pure, null, true))
                : INTRINSICS.getOrDefault(lowercaseName.replace("_", ""), List.of());
    }

    private static Map<String, List<Candidate>> readIntrinsics() {
        Map<String, java.lang.reflect.Method> methods = new TreeMap<>(Collections.reverseOrder());
        for (java.lang.reflect.Method method : Intrinsics.class.getDeclaredMethods()) {
            methods.put(Names.lower(method.getName()) + Arrays.toString(method.getParameterTypes()), method);
        }
        Map<String, List<Candidate>> candidates = new HashMap<>();
        for (Map.Entry<String, java.lang.reflect.Method> entry : methods.entrySet()) {
            java.lang.reflect.Method method = entry.getValue();
            java.lang.reflect.Method test = methods.get("can" + entry.getKey());
            DirectCall target = new DirectCall(
                    Type.getInternalName(Intrinsics.class), method.getName(), Type.getMethodDescriptor(method));
            candidates.putIfAbsent(Names.lower(method.getName()), new ArrayList<>());
            candidates
                    .get(Names.lower(method.getName()))
                    .add(new Candidate(target, test == null ? null : test.getName(), false));
        }
        return candidates;
    }
}
