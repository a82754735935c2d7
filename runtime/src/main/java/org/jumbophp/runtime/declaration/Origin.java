package org.jumbophp.runtime.declaration;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where declarations come from: one compiled file, or one extension. All of its declarations share the instance. */
public final class Origin {
    /**
     * Stands for the packed tree's folder in the paths that a build compiles in, and is replaced as a jar loads. Only
     * concatenation and {@code dirname} may be folded on a string that holds it.
     */
    public static final String ROOT_MARKER = "/\u0001jumbo-root\u0002";

    private final String name;
    private final boolean builtin;
    private boolean strictTypes;
    private @Nullable Object owner;

    private Origin(String name, boolean builtin) {
        this.name = name;
        this.builtin = builtin;
    }

    public static Origin file(String path) {
        return new Origin(path, false);
    }

    public static Origin extension(String name) {
        return new Origin(name, true);
    }

    /** The file's path, or the extension's name. */
    public String name() {
        return name;
    }

    public boolean isBuiltin() {
        return builtin;
    }

    public boolean strictTypes() {
        return strictTypes;
    }

    public void declareStrictTypes() {
        strictTypes = true;
    }

    /** The loaded unit that supplies the code of these declarations. */
    public Object owner() {
        return Objects.requireNonNull(owner);
    }

    public void attach(Object unit) {
        owner = unit;
    }
}
