package org.jumbophp.compiler.codegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Frame;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes a method's stack map in the one pass that writes its code, and drops code that nothing reaches.
 *
 * <p>ASM's own analysis iterates over every local for every block, which took half of all compile time, and its exact types
 * make every frame different. Here a variable or temporary keeps one type for the whole method, and only the scratch locals
 * above them are followed exactly, within one instruction. So the state at a loop's header is known before its body is.
 */
final class StackMapWriter extends MethodVisitor {
    private static final String FRAME = Type.getInternalName(Frame.class);
    private static final Object[] NONE = {};
    private static final Object[] KINDS = {Opcodes.INTEGER, Opcodes.LONG, Opcodes.FLOAT, Opcodes.DOUBLE};
    /** From I2L to I2S, the kind that each conversion takes and the kind that it gives. */
    private static final String CONVERSIONS = "010203101213202123303132000000";

    /** What jumps and exceptions bring to the labels that have not got their frame yet. */
    private final Map<Label, VerifierTypes> incoming = new IdentityHashMap<>();
    /** The labels since the last instruction. */
    private final List<Label> pending = new ArrayList<>();

    private final Map<Integer, String> declaredTypes = new HashMap<>();

    private final JumpTidier jumps;

    private VerifierTypes types;
    private boolean reachable = true;
    private boolean atEntry;
    private Object[] lastFrame;
    private Object[] lastingLocals = NONE;
    private int firstScratch = Integer.MAX_VALUE;
    private @Nullable Label lineStart;
    private int line;
    private int maxStack;
    private int maxLocals;

    StackMapWriter(MethodVisitor next, String owner, int access, String descriptor) {
        super(Opcodes.ASM9, next);
        jumps = new JumpTidier(next);
        VerifierTypes parameters = new VerifierTypes(NONE, NONE);
        if ((access & Opcodes.ACC_STATIC) == 0) {
            parameters.push(owner);
        }
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            parameters.push(VerifierTypes.of(parameter));
        }
        types = new VerifierTypes(Arrays.copyOf(parameters.stack, parameters.depth), NONE);
        maxLocals = parameters.depth;
        lastFrame = VerifierTypes.listed(types.locals, maxLocals);
    }

    /** Every local below this one has its first value by now. */
    void startScratchAt(int local) {
        firstScratch = local;
        lastingLocals = types.locals;
    }

    /** Gives a lasting local a type of its own, to which every store casts. */
    void declare(int local, String type) {
        declaredTypes.put(local, type);
    }

    void emptyStack() {
        while (prepare() && types.depth > 0) {
            visitInsn(Opcodes.TOP.equals(types.stack[types.depth - 1]) ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    /** No scratch local outlives a PHP instruction. */
    void forgetScratch() {
        types.locals = lastingLocals;
    }

    /** Says that code further down may jump to the label just placed, with nothing on the stack. */
    void expectBackwardJumps() {
        atEntry = true;
    }

    @Override
    public void visitLabel(Label label) {
        pending.add(label);
        jumps.label(label);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        lineStart = start;
    }

    /** Comes after the range, and before the handler's first instruction. */
    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
        arrive(
                handler,
                new VerifierTypes(
                        firstScratch == Integer.MAX_VALUE ? types.locals : lastingLocals,
                        new Object[] {type != null ? type : "java/lang/Throwable"}));
        super.visitTryCatchBlock(start, end, handler, type);
    }

    private void arrive(Label label, VerifierTypes state) {
        VerifierTypes known = incoming.get(label);
        if (known == null) {
            incoming.put(label, state.copy());
        } else {
            known.merge(state);
        }
    }

    /** Comes before each instruction, and says whether to write it. */
    private boolean begin() {
        boolean writes = prepare();
        if (writes) {
            jumps.instruction();
        }
        return writes;
    }

    private boolean prepare() {
        maxStack = Math.max(maxStack, types.depth);
        if (!pending.isEmpty()) {
            joinPaths();
        }
        if (reachable && lineStart != null) {
            Label here = new Label();
            jumps.label(here);
            super.visitLineNumber(line, here);
            lineStart = null;
        }
        return reachable;
    }

    private void joinPaths() {
        boolean needsFrame = atEntry;
        for (Label label : pending) {
            VerifierTypes arrived = incoming.remove(label);
            if (arrived != null) {
                if (reachable) {
                    types.merge(arrived);
                } else {
                    types = arrived;
                }
                reachable = true;
                needsFrame = true;
            }
        }
        if (atEntry) {
            types = new VerifierTypes(lastingLocals, NONE);
            reachable = true;
        }
        if (needsFrame) {
            writeFrame();
            jumps.frame();
        }
        pending.clear();
        atEntry = false;
    }

    private void writeFrame() {
        Object[] locals = VerifierTypes.listed(types.locals, types.locals.length);
        Object[] stack = VerifierTypes.listed(types.stack, types.depth);
        int growth = locals.length - lastFrame.length;
        int shared = Math.min(locals.length, lastFrame.length);
        boolean continues = Arrays.equals(locals, 0, shared, lastFrame, 0, shared);
        if (continues && growth == 0 && stack.length <= 1) {
            super.visitFrame(stack.length == 0 ? Opcodes.F_SAME : Opcodes.F_SAME1, 0, null, stack.length, stack);
        } else if (continues && Math.abs(growth) <= 3 && stack.length == 0) {
            super.visitFrame(
                    growth > 0 ? Opcodes.F_APPEND : Opcodes.F_CHOP,
                    Math.abs(growth),
                    Arrays.copyOfRange(locals, shared, locals.length),
                    0,
                    null);
        } else {
            super.visitFrame(Opcodes.F_FULL, locals.length, locals, stack.length, stack);
        }
        lastFrame = locals;
        maxStack = Math.max(maxStack, types.depth);
    }

    private static int words(Object type) {
        return VerifierTypes.isWide(type) ? 2 : 1;
    }

    private void replace(int words, Object result) {
        types.depth -= words;
        types.push(result);
    }

    @Override
    public void visitInsn(int opcode) {
        if (!begin()) {
            return;
        }
        super.visitInsn(opcode);
        if (opcode <= Opcodes.DCONST_1) {
            types.push(
                    opcode == Opcodes.ACONST_NULL
                            ? Opcodes.NULL
                            : KINDS[
                                    opcode <= Opcodes.ICONST_5
                                            ? 0
                                            : opcode <= Opcodes.LCONST_1 ? 1 : opcode <= Opcodes.FCONST_2 ? 2 : 3]);
        } else if (opcode <= Opcodes.SASTORE) {
            accessArray(opcode);
        } else if (opcode <= Opcodes.SWAP) {
            shuffle(opcode);
        } else if (opcode <= Opcodes.DCMPG) {
            compute(opcode);
        } else if (opcode == Opcodes.ARRAYLENGTH) {
            replace(1, Opcodes.INTEGER);
        } else {
            reachable = false;
        }
    }

    private void accessArray(int opcode) {
        if (opcode >= Opcodes.IASTORE) {
            types.depth -= opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE ? 4 : 3;
        } else if (opcode == Opcodes.AALOAD) {
            replace(
                    2,
                    types.stack[types.depth - 2] instanceof String array
                            ? VerifierTypes.of(Type.getType(array.substring(1)))
                            : Opcodes.NULL);
        } else {
            replace(2, KINDS[opcode < Opcodes.AALOAD ? opcode - Opcodes.IALOAD : 0]);
        }
    }

    private void shuffle(int opcode) {
        if (opcode <= Opcodes.POP2) {
            types.depth -= opcode - Opcodes.POP + 1;
        } else if (opcode == Opcodes.SWAP) {
            types.duplicate(1, 1);
            types.depth--;
        } else {
            types.duplicate((opcode - Opcodes.DUP) / 3 + 1, (opcode - Opcodes.DUP) % 3);
        }
    }

    private void compute(int opcode) {
        if (opcode <= Opcodes.DREM) {
            types.depth -= words(KINDS[opcode % 4]);
        } else if (opcode >= Opcodes.ISHL && opcode <= Opcodes.LXOR) {
            types.depth -= opcode <= Opcodes.LUSHR ? 1 : words(KINDS[opcode % 2]);
        } else if (opcode >= Opcodes.LCMP) {
            replace(opcode == Opcodes.FCMPL || opcode == Opcodes.FCMPG ? 2 : 4, Opcodes.INTEGER);
        } else if (opcode >= Opcodes.I2L) {
            int at = 2 * (opcode - Opcodes.I2L);
            replace(words(KINDS[CONVERSIONS.charAt(at) - '0']), KINDS[CONVERSIONS.charAt(at + 1) - '0']);
        }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (begin()) {
            super.visitIntInsn(opcode, operand);
            if (opcode == Opcodes.NEWARRAY) {
                replace(1, "[" + "ZCFDBSIJ".charAt(operand - Opcodes.T_BOOLEAN));
            } else {
                types.push(Opcodes.INTEGER);
            }
        }
    }

    @Override
    public void visitIincInsn(int index, int increment) {
        if (begin()) {
            super.visitIincInsn(index, increment);
        }
    }

    @Override
    public void visitVarInsn(int opcode, int index) {
        if (!begin()) {
            return;
        }
        String declared = opcode == Opcodes.ASTORE ? declaredTypes.get(index) : null;
        if (declared != null) {
            visitTypeInsn(Opcodes.CHECKCAST, declared);
        }
        super.visitVarInsn(opcode, index);
        maxLocals = Math.max(maxLocals, index + 2);
        if (opcode <= Opcodes.ALOAD) {
            types.push(opcode == Opcodes.ALOAD ? types.local(index) : KINDS[opcode - Opcodes.ILOAD]);
            return;
        }
        types.depth -= opcode == Opcodes.LSTORE || opcode == Opcodes.DSTORE ? 2 : 1;
        Object type = types.stack[types.depth];
        // The frame and an Activation's arrays are stored once, before any loop.
        boolean keepsType = index >= firstScratch
                || opcode != Opcodes.ASTORE
                || (firstScratch == Integer.MAX_VALUE
                        && type instanceof String name
                        && (name.equals(FRAME) || name.startsWith("[")));
        types.setLocal(index, declared != null ? declared : keepsType ? type : VerifierTypes.OBJECT);
    }

    /** No branch comes between a NEW and its constructor, so an object's type can be its class from the start. */
    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (begin()) {
            Object top = opcode == Opcodes.CHECKCAST ? types.stack[types.depth - 1] : Opcodes.TOP;
            if (!top.equals(type) && !top.equals(Opcodes.NULL)) {
                super.visitTypeInsn(opcode, type);
            }
            replace(
                    opcode == Opcodes.NEW ? 0 : 1,
                    opcode == Opcodes.INSTANCEOF
                            ? Opcodes.INTEGER
                            : opcode == Opcodes.ANEWARRAY
                                    ? "[" + Type.getObjectType(type).getDescriptor()
                                    : type);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        if (begin()) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            Type type = Type.getType(descriptor);
            types.depth -= opcode >= Opcodes.GETFIELD ? 1 : 0;
            if (opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC) {
                types.push(VerifierTypes.of(type));
            } else {
                types.depth -= type.getSize();
            }
        }
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (begin()) {
            super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            types.depth -=
                    (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - (opcode == Opcodes.INVOKESTATIC ? 1 : 0);
            Type result = Type.getReturnType(descriptor);
            if (result.getSort() != Type.VOID) {
                types.push(VerifierTypes.of(result));
            }
        }
    }

    @Override
    public void visitLdcInsn(Object value) {
        if (begin()) {
            super.visitLdcInsn(value);
            types.push(
                    value instanceof String
                            ? "java/lang/String"
                            : value instanceof Type
                                    ? "java/lang/Class"
                                    : KINDS[
                                            value instanceof Integer
                                                    ? 0
                                                    : value instanceof Long ? 1 : value instanceof Float ? 2 : 3]);
        }
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        boolean isTarget = !pending.isEmpty();
        if (prepare()) {
            jumps.jump(opcode, label);
            if (isTarget && opcode == Opcodes.GOTO) {
                // It may have a frame, which needs an instruction of its own.
                jumps.flush();
            }
            types.depth -=
                    opcode == Opcodes.GOTO ? 0 : opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE ? 2 : 1;
            arrive(label, types);
            reachable = opcode != Opcodes.GOTO;
        }
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
        if (begin()) {
            super.visitLookupSwitchInsn(otherwise, keys, labels);
            types.depth--;
            arrive(otherwise, types);
            for (Label label : labels) {
                arrive(label, types);
            }
            reachable = false;
        }
    }

    @Override
    public void visitMaxs(int ignoredStack, int ignoredLocals) {
        super.visitMaxs(maxStack, maxLocals);
    }
}
