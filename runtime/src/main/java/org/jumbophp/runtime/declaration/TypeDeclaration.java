package org.jumbophp.runtime.declaration;

import java.util.ArrayList;
import java.util.List;

/**
 * A declared type.
 *
 * @param mask its built-in members; {@code iterable} inside a union is spelled {@code Traversable|array}, as in PHP
 * @param classes its class members: a union of intersections. {@code self} and {@code parent} stay as written only
 *     where the compiler cannot know the class
 */
public record TypeDeclaration(int mask, List<List<String>> classes) {
    public static final int NULL = 1 << 1;
    public static final int FALSE = 1 << 2;
    public static final int TRUE = 1 << 3;
    public static final int BOOL = FALSE | TRUE;
    public static final int LONG = 1 << 4;
    public static final int DOUBLE = 1 << 5;
    public static final int STRING = 1 << 6;
    public static final int ARRAY = 1 << 7;
    public static final int OBJECT = 1 << 8;
    public static final int RESOURCE = 1 << 9;
    public static final int MIXED = NULL | BOOL | LONG | DOUBLE | STRING | ARRAY | OBJECT | RESOURCE;
    public static final int CALLABLE = 1 << 12;
    /** Marks a {@code Traversable|array} that was written {@code iterable}, which Reflection shows. */
    public static final int ITERABLE = 1 << 13;

    public static final int VOID = 1 << 14;
    public static final int STATIC = 1 << 15;
    public static final int NEVER = 1 << 17;

    public static TypeDeclaration of(int mask) {
        return new TypeDeclaration(mask, List.of());
    }

    public boolean allows(int bits) {
        return (mask & bits) != 0;
    }

    /** Whether this type is exactly the given built-in members. */
    public boolean is(int bits) {
        return mask == bits && classes.isEmpty();
    }

    /** Spells the type as PHP's messages do. */
    @Override
    public String toString() {
        if (mask == MIXED) {
            return "mixed";
        }
        List<String> members = new ArrayList<>();
        for (List<String> intersection : classes) {
            String joined = String.join("&", intersection);
            boolean bracketed = intersection.size() > 1 && (classes.size() > 1 || mask != 0);
            members.add(bracketed ? "(" + joined + ")" : joined);
        }
        addMember(members, STATIC, "static");
        addMember(members, CALLABLE, "callable");
        addMember(members, OBJECT, "object");
        addMember(members, ARRAY, "array");
        addMember(members, STRING, "string");
        addMember(members, LONG, "int");
        addMember(members, DOUBLE, "float");
        if ((mask & BOOL) == BOOL) {
            members.add("bool");
        } else {
            addMember(members, FALSE, "false");
            addMember(members, TRUE, "true");
        }
        addMember(members, VOID, "void");
        addMember(members, NEVER, "never");
        if (allows(NULL) && members.size() == 1 && !members.get(0).startsWith("(")) {
            return "?" + members.get(0);
        }
        addMember(members, NULL, "null");
        return String.join("|", members);
    }

    private void addMember(List<String> members, int bit, String name) {
        if (allows(bit)) {
            members.add(name);
        }
    }
}
