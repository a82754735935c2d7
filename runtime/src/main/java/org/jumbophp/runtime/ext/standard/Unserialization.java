package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/**
 * What one {@code unserialize} shares with those that {@code Serializable::unserialize()} starts inside it: the numbered
 * values, the limits, and the magic calls that wait until the whole graph exists.
 */
@Setting(name = "unserialize_max_depth", value = "4096")
final class Unserialization {
    /** By number: the Place of each value where references may be asked for, and otherwise the value. */
    final List<@Nullable Object> values = new ArrayList<>();

    /** Lowercase names, or null for all. */
    @Nullable
    Set<String> allowedClasses;

    long maxDepth = Request.current().core.number("unserialize_max_depth");
    long depth;

    /** Whether the input may hold {@code R:}, which turns an earlier place into a reference. */
    boolean needsPlaces;

    private final List<Counted> kept = new ArrayList<>();
    private final List<Awakening> awakenings = new ArrayList<>();

    /** A call of {@code __unserialize}, or of {@code __wakeup} when there is no data. */
    private record Awakening(PhpObject object, @Nullable PhpArray data) {}

    <T extends @Nullable Object> T keep(T value) {
        if (value instanceof Counted counted) {
            kept.add(Counts.retain(counted));
        }
        return value;
    }

    void awakenLater(PhpObject object, @Nullable PhpArray data) {
        awakenings.add(new Awakening(object, keep(data)));
    }

    /** Makes the magic calls unless an exception is on its way. An object that misses its call is never destructed. */
    void finish(boolean awakens) {
        int done = 0;
        try {
            for (; awakens && done < awakenings.size(); done++) {
                Awakening next = awakenings.get(done);
                Counts.release(
                        next.data == null
                                ? Methods.callRaw(next.object, "__wakeup")
                                : Methods.callRaw(next.object, "__unserialize", next.data));
            }
        } finally {
            for (int i = done; i < awakenings.size(); i++) {
                awakenings.get(i).object.skipDestructor();
            }
            Counts.releaseAll(kept.toArray());
        }
    }

    void applyOptions(PhpArray options) {
        allowedClasses = null;
        Object allowed = options.get("allowed_classes");
        if (allowed instanceof PhpArray names) {
            allowedClasses = classNames(names);
        } else if (Boolean.FALSE.equals(allowed)) {
            allowedClasses = Set.of();
        } else if (!Boolean.TRUE.equals(allowed) && options.containsKey(PhpString.of("allowed_classes"))) {
            throw Errors.typeError(
                    describe("allowed_classes") + "be of type array|bool, " + TypeNames.ofValue(allowed) + " given");
        }
        if (options.containsKey(PhpString.of("max_depth"))) {
            Object given = options.get("max_depth");
            if (!(given instanceof Long limit)) {
                throw Errors.typeError(
                        describe("max_depth") + "be of type int, " + TypeNames.ofValue(given) + " given");
            } else if (limit < 0) {
                throw Errors.valueError(describe("max_depth") + "be greater than or equal to 0");
            }
            maxDepth = limit;
            depth = 0;
        }
    }

    private static Set<String> classNames(PhpArray names) {
        Set<String> lowercase = new HashSet<>();
        String rule = describe("allowed_classes") + "be an array of class names, ";
        for (int at = names.first(); at >= 0; at = names.next(at)) {
            Object entry = names.valueAt(at);
            if (!(entry instanceof PhpString || entry instanceof PhpObject)) {
                throw Errors.typeError(rule + TypeNames.ofValue(entry) + " given");
            }
            String name = Convert.toName(entry);
            if (!isClassName(name)) {
                throw Errors.valueError(rule + "\"" + Names.printable(name) + "\" given");
            }
            lowercase.add(Names.lower(name));
        }
        return lowercase;
    }

    private static String describe(String option) {
        return Errors.activeFunction() + "(): Option \"" + option + "\" must ";
    }

    static boolean isClassName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 0x80 && !Character.isLetterOrDigit(c) && c != '_' && c != '\\') {
                return false;
            }
        }
        return true;
    }

    /** The class to make, or null for an incomplete object. */
    @Nullable
    PhpClass findClass(String name) {
        if (allowedClasses != null && !allowedClasses.contains(Names.lower(name))) {
            return null;
        }
        PhpClass found = Classes.find(name);
        String callback = found != null ? "" : Request.current().core.string("unserialize_callback_func");
        if (callback.isEmpty()) {
            return found;
        }
        Object resolved = Callables.resolve(PhpString.of(callback));
        if (!(resolved instanceof Callee callee)) {
            throw Errors.error("Invalid callback " + callback + ", " + resolved);
        }
        callee.run(PhpString.of(name));
        found = Classes.find(name);
        if (found == null) {
            Errors.builtinWarning("Function " + callback + "() hasn't defined the class it was called for");
        }
        return found;
    }
}
