package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** A request's global constants. Built-in ones are not copied in. */
public final class Constants {
    private static final String HALT_OFFSET = "__COMPILER_HALT_OFFSET__";

    /**
     * One constant.
     *
     * @param declaration null for one that {@code define} or a SAPI made
     * @param file where it was declared, or null for a SAPI's
     */
    public record Constant(
            String name,
            @Nullable Object value,
            @Nullable ConstantDeclaration declaration,
            @Nullable String file) {}

    private final Map<String, Constant> byKey = new LinkedHashMap<>();
    private final Map<String, Long> haltOffsets = new HashMap<>();
    private final List<Object> kept = new ArrayList<>();

    /** A namespace ignores case; the constant's own name does not. */
    private static String key(String name) {
        int slash = name.lastIndexOf('\\');
        return slash < 0 ? name : Names.lower(name.substring(0, slash)) + name.substring(slash);
    }

    public Collection<Constant> all() {
        return byKey.values();
    }

    public @Nullable Constant declared(String name) {
        return byKey.get(key(name));
    }

    /** The borrowed value, or Reference.UNDEFINED. It raises no deprecation. */
    public @Nullable Object find(String name) {
        Constant constant = declared(name);
        if (constant != null) {
            return constant.value;
        }
        if (name.equals(HALT_OFFSET)) {
            Long offset = haltOffsets.get(Errors.currentFile());
            return offset != null ? offset : Reference.UNDEFINED;
        }
        return switch (name.length() <= "false".length() ? Names.lower(name) : name) {
            case "true" -> true;
            case "false" -> false;
            case "null" -> null;
            default -> Builtins.constant(name);
        };
    }

    /** Raises the deprecation of a constant that has one, and says whether it has. */
    public boolean reportIfDeprecated(String name) {
        Constant constant = declared(name);
        if (constant == null) {
            return Builtins.reportDeprecatedConstant(name);
        }
        boolean deprecated = constant.declaration != null && constant.declaration.has(Modifiers.DEPRECATED);
        if (deprecated) {
            Deprecations.report("Constant " + constant.name, constant.declaration.attributes(), null, false);
        }
        return deprecated;
    }

    /** Counts the value. Warns and returns false when the name is taken. */
    public boolean define(Constant constant) {
        if (constant.name.equals(HALT_OFFSET) || find(constant.name) != Reference.UNDEFINED) {
            Errors.warning("Constant " + key(constant.name) + " already defined, this will be an error in PHP 9");
            return false;
        }
        byKey.put(key(constant.name), constant);
        keep(Counts.retain(constant.value));
        return true;
    }

    /** Takes over a count for the rest of the request, as the values of constants and defaults need. */
    public void keep(@Nullable Object owned) {
        if (owned instanceof Counted counted && !counted.isImmortal()) {
            kept.add(owned);
        }
    }

    public List<Object> kept() {
        return kept;
    }

    void setHaltOffset(String file, long offset) {
        haltOffsets.put(file, offset);
    }
}
