package org.jumbophp.compiler.codegen;

import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The JVM verifier's types for the operand stack and the locals at one point of a method. A type is an internal name or
 * one of ASM's constants, and a long or a double is followed by a TOP. The array of locals is never changed, only replaced.
 */
final class VerifierTypes {
    static final String OBJECT = "java/lang/Object";

    Object[] locals;
    Object[] stack;
    int depth;

    VerifierTypes(Object[] locals, Object[] stack) {
        this.locals = locals;
        this.stack = stack;
        depth = stack.length;
    }

    VerifierTypes copy() {
        return new VerifierTypes(locals, Arrays.copyOf(stack, depth));
    }

    static boolean isWide(Object type) {
        return Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type);
    }

    static boolean isReference(Object type) {
        return type instanceof String || Opcodes.NULL.equals(type);
    }

    /** The type of a descriptor that is not void. */
    static Object of(Type type) {
        return switch (type.getSort()) {
            case Type.LONG -> Opcodes.LONG;
            case Type.DOUBLE -> Opcodes.DOUBLE;
            case Type.FLOAT -> Opcodes.FLOAT;
            case Type.OBJECT, Type.ARRAY -> type.getInternalName();
            default -> Opcodes.INTEGER;
        };
    }

    void push(Object type) {
        stack = depth + 2 > stack.length ? Arrays.copyOf(stack, depth + 8) : stack;
        stack[depth++] = type;
        if (isWide(type)) {
            stack[depth++] = Opcodes.TOP;
        }
    }

    /** Copies the top words to a place further down, as the DUP family does. */
    void duplicate(int words, int below) {
        stack = depth + words > stack.length ? Arrays.copyOf(stack, depth + 8) : stack;
        int start = depth - words - below;
        System.arraycopy(stack, start, stack, start + words, words + below);
        System.arraycopy(stack, depth, stack, start, words);
        depth += words;
    }

    Object local(int index) {
        return index < locals.length ? locals[index] : Opcodes.TOP;
    }

    void setLocal(int index, Object type) {
        if (local(index).equals(type)) {
            return;
        }
        int end = index + (isWide(type) ? 2 : 1);
        Object[] changed = Arrays.copyOf(locals, Math.max(locals.length, end));
        Arrays.fill(changed, Math.min(locals.length, index), end, Opcodes.TOP);
        changed[index] = type;
        if (index > 0 && isWide(changed[index - 1])) {
            changed[index - 1] = Opcodes.TOP;
        }
        locals = changed;
    }

    /** Keeps what is true of both. Generated code needs nothing more specific than Object where two types meet. */
    void merge(VerifierTypes other) {
        for (int i = 0; i < depth; i++) {
            stack[i] = merge(stack[i], other.stack[i]);
        }
        if (!Arrays.equals(locals, other.locals)) {
            Object[] merged = new Object[Math.min(locals.length, other.locals.length)];
            for (int i = 0; i < merged.length; i++) {
                merged[i] = merge(locals[i], other.locals[i]);
            }
            locals = merged;
        }
    }

    private static Object merge(Object one, Object other) {
        if (one.equals(other)) {
            return one;
        }
        if (!isReference(one) || !isReference(other)) {
            return Opcodes.TOP;
        }
        return Opcodes.NULL.equals(one) ? other : Opcodes.NULL.equals(other) ? one : OBJECT;
    }

    /** As a stack map lists them: one entry for a wide type, and no TOP at the end. */
    static Object[] listed(Object[] types, int count) {
        Object[] listed = new Object[count];
        int length = 0;
        int meaningful = 0;
        for (int i = 0; i < count; i++) {
            if (i == 0 || !isWide(types[i - 1])) {
                listed[length++] = types[i];
                meaningful = Opcodes.TOP.equals(types[i]) ? meaningful : length;
            }
        }
        return Arrays.copyOf(listed, meaningful);
    }
}
