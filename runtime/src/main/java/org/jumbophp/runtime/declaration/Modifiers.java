package org.jumbophp.runtime.declaration;

/** Modifier bits of functions, classes, properties and constants. The low ones have Reflection's values. */
public final class Modifiers {
    public static final int PUBLIC = 1;
    public static final int PROTECTED = 2;
    public static final int PRIVATE = 4;
    public static final int VISIBILITY = PUBLIC | PROTECTED | PRIVATE;
    /** A built-in's static method that is given the object, when it is called on one. */
    public static final int TAKES_RECEIVER = 8;

    public static final int STATIC = 16;
    public static final int FINAL = 32;
    public static final int ABSTRACT = 64;
    public static final int READONLY = 128;
    /** A hooked property with no backing value. */
    public static final int VIRTUAL = 512;

    public static final int PUBLIC_SET = 1024;
    public static final int PROTECTED_SET = 2048;
    public static final int PRIVATE_SET = 4096;
    public static final int SET_VISIBILITY = PUBLIC_SET | PROTECTED_SET | PRIVATE_SET;
    public static final int DEPRECATED = 1 << 13;
    public static final int PROMOTED = 1 << 14;
    public static final int BY_REFERENCE = 1 << 15;
    public static final int VARIADIC = 1 << 16;
    /** A built-in's parameter that takes a reference when it can, and a value otherwise. */
    public static final int PREFER_REFERENCE = 1 << 17;

    public static final int GENERATOR = 1 << 18;
    public static final int CLOSURE = 1 << 19;
    /** A function or class declared unconditionally at the top level of its file. */
    public static final int TOP_LEVEL = 1 << 20;
    /** The function that computes a constant expression. Backtraces leave it out. */
    public static final int INITIALIZER = 1 << 21;
    /** The top-level code of a file or {@code eval} string. */
    public static final int SCRIPT = 1 << 22;

    public static final int USES_THIS = 1 << 23;
    public static final int TENTATIVE_RETURN = 1 << 24;
    public static final int NO_DISCARD = 1 << 25;
    public static final int OVERRIDE = 1 << 26;
    public static final int ANONYMOUS = 1 << 27;
    public static final int ALLOW_DYNAMIC_PROPERTIES = 1 << 28;
    public static final int NO_DYNAMIC_PROPERTIES = 1 << 29;
    public static final int NOT_SERIALIZABLE = 1 << 30;

    /** A built-in class whose state is all native. */
    public static final int OPAQUE = FINAL | NO_DYNAMIC_PROPERTIES | NOT_SERIALIZABLE;

    private Modifiers() {}

    public static String visibilityName(int modifiers) {
        if ((modifiers & PRIVATE) != 0) {
            return "private";
        }
        return (modifiers & PROTECTED) != 0 ? "protected" : "public";
    }
}
