package org.jumbophp.runtime.declaration;

import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** Where declarations come from: one compiled file, or one extension. All of its declarations share the instance. */
public final class Origin {
    /**
     * Stands for the packed tree's folder in the paths that a build compiles in, and is replaced as a jar loads. Only
     * concatenation and {@code dirname} may be folded on a string that holds it.
     */
    public static final String ROOT_MARKER = "/\u0001jumbo-root\u0002";

    private final String name;
    private final boolean builtin;
    private volatile @Nullable PhpString nameString;
    private boolean strictTypes;
    private boolean isJava;
    private final Set<String> javaNames = new LinkedHashSet<>();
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

    public static Origin javaClass(Object owner) {
        Origin origin = extension("Core");
        origin.isJava = true;
        origin.owner = owner;
        return origin;
    }

    /** The file's path, or the extension's name. */
    public String name() {
        return name;
    }

    public PhpString nameString() {
        if (nameString == null) {
            nameString = PhpString.of(name);
        }
        return nameString;
    }

    public boolean isBuiltin() {
        return builtin;
    }

    /** Whether its declarations stand for a Java class, and so follow none of PHP's rules of inheritance. */
    public boolean isJava() {
        return isJava;
    }

    /** The class names in a file's source that may be Java's, since their namespace starts in lower case. */
    public Set<String> javaNames() {
        return javaNames;
    }

    public void noteClassName(String className) {
        if (className.indexOf('\\') > 0 && className.charAt(0) >= 'a' && className.charAt(0) <= 'z') {
            javaNames.add(className);
        }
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
