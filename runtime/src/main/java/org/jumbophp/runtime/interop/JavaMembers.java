package org.jumbophp.runtime.interop;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpString;

/** Finds, by reflection, the public members of a Java class that the runtime is allowed to use. */
final class JavaMembers {
    private JavaMembers() {}

    /** The class, its superclasses and then all their interfaces. */
    static Set<Class<?>> supertypes(Class<?> type) {
        List<Class<?>> all = new ArrayList<>();
        for (Class<?> ancestor = type; ancestor != null; ancestor = ancestor.getSuperclass()) {
            all.add(ancestor);
        }
        for (int i = 0; i < all.size(); i++) {
            Collections.addAll(all, all.get(i).getInterfaces());
        }
        return new LinkedHashSet<>(all);
    }

    /**
     * By lowercase name, as PHP ignores case. A method of a hidden class, as {@code List.of} returns, is reached
     * through the supertype that declares it.
     */
    static Map<String, List<java.lang.reflect.Method>> methods(Class<?> type) {
        Map<List<Object>, java.lang.reflect.Method> bySignature = new LinkedHashMap<>();
        for (Class<?> supertype : supertypes(type)) {
            for (java.lang.reflect.Method method : supertype.getMethods()) {
                boolean inherited = supertype == type || !isStatic(method);
                if (inherited && method.trySetAccessible()) {
                    bySignature.merge(
                            List.of(method.getName(), List.of(method.getParameterTypes())),
                            method,
                            (first, second) -> first.isBridge() && !second.isBridge() ? second : first);
                }
            }
        }
        return bySignature.values().stream()
                .sorted(Comparator.comparing(java.lang.reflect.Method::getName).thenComparing(Object::toString))
                .collect(Collectors.groupingBy(
                        method -> Names.lower(phpName(method.getName())), LinkedHashMap::new, Collectors.toList()));
    }

    static Map<String, Field> fields(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Field field : type.getFields()) {
            if (field.trySetAccessible()) {
                fields.putIfAbsent(phpName(field.getName()), field);
            }
        }
        return fields;
    }

    /** The one abstract method of a functional interface, or null for any other type. */
    static java.lang.reflect.@Nullable Method functionalMethod(Class<?> type) {
        List<java.lang.reflect.Method> required = type.isInterface()
                ? Stream.of(type.getMethods()).filter(JavaMembers::isRequired).toList()
                : List.of();
        return required.stream()
                                .map(java.lang.reflect.Method::getName)
                                .distinct()
                                .count()
                        == 1
                ? required.get(0)
                : null;
    }

    /** Whether whoever implements the interface must write the method. */
    static boolean isRequired(java.lang.reflect.Method method) {
        return Modifier.isAbstract(method.getModifiers())
                && Stream.of(Object.class.getMethods())
                        .noneMatch(common -> common.getName().equals(method.getName())
                                && Arrays.equals(common.getParameterTypes(), method.getParameterTypes()));
    }

    static boolean isStatic(java.lang.reflect.Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    static String phpName(String javaName) {
        return PhpString.ofUtf8(javaName).toString();
    }
}
