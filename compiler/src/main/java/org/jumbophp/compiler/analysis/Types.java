package org.jumbophp.compiler.analysis;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;

/** Sets of the types that a variable or temporary may hold, as bits. The value types are TypeDeclaration's. */
public final class Types {
    public static final int UNDEFINED = 1;
    public static final int NULL = TypeDeclaration.NULL;
    public static final int FALSE = TypeDeclaration.FALSE;
    public static final int TRUE = TypeDeclaration.TRUE;
    public static final int BOOL = TypeDeclaration.BOOL;
    public static final int LONG = TypeDeclaration.LONG;
    public static final int DOUBLE = TypeDeclaration.DOUBLE;
    public static final int STRING = TypeDeclaration.STRING;
    public static final int ARRAY = TypeDeclaration.ARRAY;
    public static final int OBJECT = TypeDeclaration.OBJECT;
    public static final int RESOURCE = TypeDeclaration.RESOURCE;
    /** It may be a reference. The other bits then cover any value, since something else may assign to it. */
    public static final int REFERENCE = 1 << 10;
    /** Something of the engine's that holds no count: a class, code, a place. */
    public static final int INTERNAL = 1 << 11;

    public static final int NUMBER = LONG | DOUBLE;
    public static final int ANY = TypeDeclaration.MIXED;
    public static final int ANY_OR_REFERENCE = ANY | REFERENCE;
    public static final int UNKNOWN = ANY | REFERENCE | UNDEFINED;
    public static final int COUNTED = ARRAY | OBJECT | RESOURCE | REFERENCE;

    private static final List<String> NAMES = List.of(
            "undef",
            "null",
            "false",
            "true",
            "long",
            "double",
            "string",
            "array",
            "object",
            "resource",
            "ref",
            "internal");

    private Types() {}

    public static boolean may(int type, int bits) {
        return (type & bits) != 0;
    }

    /** Whether every possibility is among the bits. */
    public static boolean only(int type, int bits) {
        return (type & ~bits) == 0;
    }

    /** The type of what reading a variable gives. */
    public static int read(int type) {
        return type & ANY | (may(type, UNDEFINED) ? NULL : 0);
    }

    public static int of(@Nullable TypeDeclaration declared) {
        if (declared == null) {
            return ANY;
        }
        int type = declared.mask() & ANY;
        type |= !declared.classes().isEmpty() || declared.allows(TypeDeclaration.STATIC) ? OBJECT : 0;
        type |= declared.allows(TypeDeclaration.CALLABLE) ? STRING | ARRAY | OBJECT : 0;
        return type == 0 ? NULL : type;
    }

    public static String describe(int type) {
        boolean any = (type & ANY) == ANY;
        StringJoiner names = new StringJoiner(", ", "[", "]");
        for (int bit = 0; bit < NAMES.size(); bit++) {
            if (may(any ? type & ~ANY : type, 1 << bit)) {
                names.add(NAMES.get(bit));
            }
        }
        return (any ? names.add("any") : names).toString();
    }
}
