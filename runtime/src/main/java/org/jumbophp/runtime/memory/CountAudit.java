package org.jumbophp.runtime.memory;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/**
 * Recounts the heap at the end of a script, for {@code jumbo.audit}, and warns of each wrong count.
 *
 * <p>Variables and containers certainly hold counts. The runtime's other Java objects, found by reflection, may or may
 * not, so each pointer from one excuses one count more.
 */
public final class CountAudit {
    private final Map<Object, Tally> tallies = new IdentityHashMap<>();
    private final Deque<Object> pending = new ArrayDeque<>();

    private static final class Tally {
        int certain;
        int possible;
    }

    private CountAudit() {}

    public static void run(Request request) {
        CountAudit audit = new CountAudit();
        audit.countRoots(request);
        audit.point(request);
        while (!audit.pending.isEmpty()) {
            audit.scan(audit.pending.pop());
        }
        for (Map.Entry<Object, Tally> entry : audit.tallies.entrySet()) {
            Tally tally = entry.getValue();
            if (entry.getKey() instanceof Counted value
                    && !value.isImmortal()
                    && (value.count < tally.certain || value.count > tally.certain + tally.possible)) {
                request.output.write("\nCount audit: " + describe(value) + " has a count of " + value.count + " and "
                        + tally.certain + " holders\n");
            }
        }
    }

    private static String describe(Counted value) {
        return value instanceof PhpObject object
                ? object.phpClass + "#" + object.id
                : value.getClass().getSimpleName();
    }

    private void countRoots(Request request) {
        List<Object> roots = new ArrayList<>(request.executor.globals.variables());
        roots.addAll(request.executor.staticStorage);
        for (Object root : roots) {
            // They are marked as seen, so that reflection does not count them again.
            tallies.put(root, new Tally());
            for (Object value : root instanceof Variable variable ? new Object[] {variable.value} : (Object[]) root) {
                hold(value);
            }
        }
        // The collector's roots are dead cycles or values with other holders.
        tallies.put(request.executor.cycles, new Tally());
        request.executor.cycles.roots().forEach(this::tallyOf);
    }

    private Tally tallyOf(Object target) {
        return tallies.computeIfAbsent(target, fresh -> {
            pending.push(fresh);
            return new Tally();
        });
    }

    private void hold(@Nullable Object value) {
        if (value instanceof Counted) {
            tallyOf(value).certain++;
        }
    }

    private void point(@Nullable Object target) {
        boolean holdsNothing = target == null
                || target instanceof PhpString
                || target instanceof PhpClass
                || target instanceof PhpFunction
                || target instanceof Code
                || target instanceof Unit
                || target instanceof PackedUnits
                || target instanceof Sapi
                || target instanceof Thread;
        if (!holdsNothing) {
            tallyOf(target).possible++;
        }
    }

    private void scan(Object holder) {
        if (holder instanceof Counted counted) {
            if (counted.isImmortal()) {
                return;
            }
            counted.visitChildren(this::hold);
        }
        if (holder instanceof Object[] elements) {
            Arrays.asList(elements).forEach(this::point);
        } else if (holder instanceof Collection<?> elements) {
            elements.forEach(this::point);
        } else if (holder instanceof Map<?, ?> map) {
            map.keySet().forEach(this::point);
            map.values().forEach(this::point);
        } else if (!(holder instanceof PhpArray || holder instanceof Reference || holder instanceof Frame)) {
            scanFields(holder);
        }
    }

    private void scanFields(Object holder) {
        for (Class<?> type = holder.getClass(); type != null && type != PhpObject.class; type = type.getSuperclass()) {
            for (Field field : type.getName().startsWith("org.jumbophp.") ? type.getDeclaredFields() : new Field[0]) {
                if (!field.getType().isPrimitive() && !Modifier.isStatic(field.getModifiers())) {
                    try {
                        field.setAccessible(true);
                        // A counted value shows its own arrays, or their elements, as its children.
                        if (!(holder instanceof Counted && field.get(holder) instanceof PhpArray)) {
                            point(field.get(holder));
                        }
                    } catch (IllegalAccessException impossible) {
                        throw new LinkageError(field.toString(), impossible);
                    }
                }
            }
        }
    }
}
