package org.jumbophp.runtime.interop;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;

/**
 * The Java classes that a request may reach: those that the source of a file it has run names. A name that arrives
 * as data, in {@code new $name}, a callable or a serialized value, finds nothing else.
 */
public final class JavaNames {
    /** PHP libraries with lowercase namespaces ask for the same absent names in every request. */
    private static final Map<ClassLoader, Set<String>> ABSENT = Collections.synchronizedMap(new WeakHashMap<>());

    private final Map<String, String> spellings = new HashMap<>();
    private final Map<String, PhpClass> found = new HashMap<>();
    private final ClassLoader loader;
    private final Set<String> absent;

    public JavaNames(ClassLoader loader) {
        this.loader = loader;
        absent = ABSENT.computeIfAbsent(loader, fresh -> ConcurrentHashMap.newKeySet());
    }

    public void allow(Collection<String> names) {
        for (String name : names) {
            if (!absent.contains(name)) {
                spellings.putIfAbsent(Names.lower(name), name);
            }
        }
    }

    public @Nullable PhpClass find(String lowercaseName) {
        PhpClass known = found.get(lowercaseName);
        String spelling = known == null ? spellings.remove(lowercaseName) : null;
        if (spelling == null) {
            return known;
        }
        Class<?> type = javaClass(spelling, loader);
        if (type == null) {
            absent.add(spelling);
            return null;
        }
        found.put(lowercaseName, JavaClass.of(type).phpClass);
        return found.get(lowercaseName);
    }

    /** The class that a PHP name stands for, not yet initialised, or null. */
    public static @Nullable Class<?> javaClass(String phpName, ClassLoader loader) {
        return load(PhpString.of(phpName).toUtf8().replace('\\', '.'), loader);
    }

    /** {@code java.util.Map.Entry} is also tried as {@code java.util.Map$Entry}. */
    private static @Nullable Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            int dot = name.lastIndexOf('.');
            boolean mayBeNested = dot > 0 && Character.isUpperCase(name.charAt(name.lastIndexOf('.', dot - 1) + 1));
            return mayBeNested ? load(name.substring(0, dot) + '$' + name.substring(dot + 1), loader) : null;
        }
    }
}
