package org.jumbophp.runtime.regex;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jumbophp.runtime.value.ByteWords;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Compiles a program's forward steps to one JVM method. A failure asks {@link Machine#backtrack} where to go on, and
 * a switch takes it there.
 */
final class BytecodeCompiler {
    /** HotSpot leaves longer methods to its interpreter, which is slower than ours. */
    private static final int MAX_METHOD_BYTES = 8000;

    private static final int MAX_INSTRUCTIONS = 1000;
    private static final int MAX_INLINE_LITERAL = 12;
    private static final int MAX_UNROLLED = 4;
    private static final String PACKAGE = "org/jumbophp/runtime/regex/";
    private static final String NAME = PACKAGE + "CompiledPattern";
    private static final String MACHINE_TYPE = PACKAGE + "Machine";

    private static final int MACHINE = 1;
    private static final int AT = 2;
    private static final int SUBJECT = 3;
    private static final int END = 4;
    private static final int REGISTERS = 5;
    private static final int LIMIT = 6;
    private static final int LEAST = 7;
    /** The last position that a failure rules out as a start. */
    private static final int TRIED = 8;

    private final Instruction[] code;
    private final StartFinder starts;
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final MethodVisitor method;
    private final Label[] labels;
    private final Label fail = new Label();
    private final Label dispatch = new Label();
    private final SortedSet<Integer> entries = new TreeSet<>();
    /** The tables and long literals, which the class keeps in static fields. */
    private final List<Object> constants = new ArrayList<>();

    private BytecodeCompiler(Instruction[] code, StartFinder starts) {
        this.starts = starts;
        this.code = code;
        labels = new Label[code.length];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = new Label();
        }
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, PACKAGE + "Engine", null);
        method = writer.visitMethod(0, "attempt", "(L" + MACHINE_TYPE + ";I)Z", null, null);
    }

    /** Gives the interpreter for a program that is too large. */
    static Engine compile(Instruction[] code, StartFinder starts) {
        BytecodeCompiler compiler = code.length <= MAX_INSTRUCTIONS ? new BytecodeCompiler(code, starts) : null;
        if (compiler == null || compiler.writeAttempt() > MAX_METHOD_BYTES) {
            return Interpreter.INSTANCE;
        }
        try {
            Class<?> type = MethodHandles.lookup()
                    .defineHiddenClassWithClassData(compiler.finish(), compiler.constants, true)
                    .lookupClass();
            return (Engine) type.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Generated classes call this as they initialise. */
    static Object constant(MethodHandles.Lookup lookup, int index) throws IllegalAccessException {
        return MethodHandles.classDataAt(lookup, "_", Object.class, index);
    }

    private byte[] finish() {
        method.visitMaxs(0, 0);
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, PACKAGE + "Engine", "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        MethodVisitor initializer = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        for (int i = 0; i < constants.size(); i++) {
            String descriptor = constants.get(i).getClass().descriptorString();
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "constant" + i, descriptor, null, null);
            initializer.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    "java/lang/invoke/MethodHandles",
                    "lookup",
                    "()Ljava/lang/invoke/MethodHandles$Lookup;",
                    false);
            initializer.visitLdcInsn(i);
            initializer.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    PACKAGE + "BytecodeCompiler",
                    "constant",
                    "(Ljava/lang/invoke/MethodHandles$Lookup;I)Ljava/lang/Object;",
                    false);
            initializer.visitTypeInsn(Opcodes.CHECKCAST, descriptor);
            initializer.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "constant" + i, descriptor);
        }
        initializer.visitInsn(Opcodes.RETURN);
        initializer.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    /** Returns the method's length. */
    private int writeAttempt() {
        field("subject", "[B");
        method.visitVarInsn(Opcodes.ASTORE, SUBJECT);
        field("end", "I");
        store(END);
        field("registers", "[I");
        method.visitVarInsn(Opcodes.ASTORE, REGISTERS);
        Label start = new Label();
        method.visitLabel(start);
        load(AT);
        store(TRIED);
        for (int index = 0; index < code.length; index++) {
            method.visitLabel(labels[index]);
            write(code[index], index);
        }
        Label exhausted = new Label();
        method.visitLabel(fail);
        field("top", "I");
        method.visitJumpInsn(Opcodes.IFEQ, exhausted);
        machine();
        call("backtrack", "()I");
        method.visitLabel(dispatch);
        field("position", "I");
        store(AT);
        int[] keys = new int[entries.size()];
        Label[] targets = new Label[keys.length];
        int count = 0;
        for (int entry : entries) {
            keys[count] = entry;
            targets[count++] = labels[entry];
        }
        method.visitLookupSwitchInsn(exhausted, keys, targets);
        method.visitLabel(exhausted);
        if (starts.isDense) {
            moveToNextStart(start);
        }
        Label last = new Label();
        method.visitLabel(last);
        number(0);
        method.visitInsn(Opcodes.IRETURN);
        return last.getOffset() + 2;
    }

    /** Starts again at the next position that may do, or else says how far it has looked. */
    private void moveToNextStart(Label start) {
        Label next = new Label();
        Label beyond = new Label();
        load(TRIED);
        store(AT);
        method.visitLabel(next);
        method.visitIincInsn(AT, 1);
        field("lastStart", "I");
        load(AT);
        method.visitInsn(Opcodes.ISUB);
        method.visitJumpInsn(Opcodes.IFLT, beyond);
        jumpUnlessAdmitted(starts.first, next);
        machine();
        load(AT);
        call("begin", "(I)V");
        method.visitJumpInsn(Opcodes.GOTO, start);
        method.visitLabel(beyond);
        machine();
        load(AT);
        method.visitFieldInsn(Opcodes.PUTFIELD, MACHINE_TYPE, "skipTo", "I");
    }

    /** Calls the test of the one kind, since the JIT's profile of {@link Anchors#holds} has seen them all. */
    private void anchor(int kind, ByteClass bytes) {
        if (kind == Anchors.BEFORE_BYTE) {
            jumpUnlessAdmitted(bytes, fail);
            return;
        } else if (kind == Anchors.AFTER_BYTE) {
            Label holds = new Label();
            load(AT);
            method.visitJumpInsn(Opcodes.IFEQ, bytes.contains(ByteClass.END) ? holds : fail);
            // A failure takes its position from the stack, so it need not step forward again.
            method.visitIincInsn(AT, -1);
            jumpUnlessHeld(bytes, fail);
            method.visitIincInsn(AT, 1);
            method.visitLabel(holds);
            return;
        } else if (kind == Anchors.START) {
            load(AT);
            method.visitJumpInsn(Opcodes.IFNE, fail);
            return;
        } else if (kind == Anchors.END || kind == Anchors.SEARCH_START) {
            load(AT);
            field(kind == Anchors.END ? "end" : "searchStart", "I");
            method.visitJumpInsn(Opcodes.IF_ICMPNE, fail);
            return;
        }
        String test =
                switch (kind) {
                    case Anchors.LINE_START -> "isLineStart";
                    case Anchors.LINE_END -> "isLineEnd";
                    case Anchors.LAST_LINE_END -> "isLastLineEnd";
                    case Anchors.BOUNDARY, Anchors.NOT_BOUNDARY -> "isBoundary";
                    default -> "isUnicodeBoundary";
                };
        machine();
        load(AT);
        method.visitMethodInsn(Opcodes.INVOKESTATIC, PACKAGE + "Anchors", test, "(L" + MACHINE_TYPE + ";I)Z", false);
        boolean negated = kind == Anchors.NOT_BOUNDARY || kind == Anchors.NOT_UNICODE_BOUNDARY;
        method.visitJumpInsn(negated ? Opcodes.IFNE : Opcodes.IFEQ, fail);
    }

    private void write(Instruction instruction, int index) {
        int operand = instruction.operand;
        switch (instruction.operation) {
            case Instruction.LITERAL -> literal(instruction.literal);
            case Instruction.BYTE -> {
                jumpUnlessAdmitted(instruction.bytes, fail);
                method.visitIincInsn(AT, 1);
            }
            case Instruction.BYTES -> bytes(instruction, index);
            case Instruction.CHARACTERS -> {
                callAt("characters", index);
                moveOrFail();
                if (instruction.greed != Node.Greed.POSSESSIVE) {
                    entries.add(index + 1);
                }
            }
            case Instruction.SPLIT -> split(instruction, index);
            case Instruction.JUMP -> method.visitJumpInsn(Opcodes.GOTO, labels[instruction.target]);
            case Instruction.ANCHOR -> anchor(operand, instruction.bytes);
            case Instruction.SAVE -> {
                method.visitVarInsn(Opcodes.ALOAD, instruction.undoable ? MACHINE : REGISTERS);
                number(operand);
                load(AT);
                if (instruction.undoable) {
                    call("set", "(II)V");
                } else {
                    method.visitInsn(Opcodes.IASTORE);
                }
            }
            case Instruction.RESTORE -> {
                register(operand);
                store(AT);
            }
            case Instruction.JUMP_IF_STILL -> {
                register(operand);
                load(AT);
                method.visitJumpInsn(Opcodes.IF_ICMPEQ, labels[instruction.target]);
            }
            case Instruction.SAVE_STACK -> {
                machine();
                number(operand);
                number(instruction.undoable ? 1 : 0);
                call("saveStack", "(IZ)V");
            }
            case Instruction.CUT -> {
                machine();
                number(operand);
                call("cut", "(I)V");
            }
            case Instruction.FAIL -> method.visitJumpInsn(Opcodes.GOTO, fail);
            case Instruction.MATCH -> {
                machine();
                load(AT);
                call("accept", "(I)Z");
                method.visitJumpInsn(Opcodes.IFEQ, fail);
                number(1);
                method.visitInsn(Opcodes.IRETURN);
            }
            default -> rare(instruction, index);
        }
    }

    private void rare(Instruction instruction, int index) {
        callAt("step", index);
        if (instruction.target >= 0
                || instruction.operation == Instruction.RETURN
                || instruction.operation == Instruction.ACCEPT) {
            entries.add(index + 1);
            entries.add(Math.max(instruction.target, 0));
            method.visitJumpInsn(Opcodes.GOTO, dispatch);
        } else {
            method.visitJumpInsn(Opcodes.IFLT, fail);
            field("position", "I");
            store(AT);
        }
    }

    private void literal(byte[] literal) {
        if (literal.length > MAX_INLINE_LITERAL) {
            loadConstant(literal);
            method.visitVarInsn(Opcodes.ALOAD, SUBJECT);
            load(AT);
            load(END);
            method.visitMethodInsn(Opcodes.INVOKESTATIC, PACKAGE + "Interpreter", "literal", "([B[BII)I", false);
            moveOrFail();
            return;
        }
        positionPlus(literal.length);
        load(END);
        method.visitJumpInsn(Opcodes.IF_ICMPGT, fail);
        for (byte value : literal) {
            currentByte();
            number(value);
            method.visitJumpInsn(Opcodes.IF_ICMPNE, fail);
            method.visitIincInsn(AT, 1);
        }
    }

    private void bytes(Instruction repeat, int index) {
        if (repeat.min == repeat.max && repeat.min <= MAX_UNROLLED) {
            for (int i = 0; i < repeat.min; i++) {
                jumpUnlessAdmitted(repeat.bytes, fail);
                method.visitIincInsn(AT, 1);
            }
            return;
        }
        int limit = END;
        if (repeat.max != Node.UNBOUNDED) {
            callAt("limit", repeat.max);
            limit = LIMIT;
            store(limit);
        }
        if (repeat.greed == Node.Greed.LAZY) {
            push(index, limit, index + 1);
            return;
        }
        positionPlus(repeat.min);
        store(LEAST);
        int size = repeat.bytes.size();
        if (size == ByteClass.END) {
            load(limit);
            store(AT);
        } else if (size == ByteClass.END - 1) {
            method.visitVarInsn(Opcodes.ALOAD, SUBJECT);
            number(repeat.bytes.next(0, false));
            load(AT);
            load(limit);
            method.visitMethodInsn(
                    Opcodes.INVOKESTATIC, Type.getInternalName(ByteWords.class), "indexOf", "([BIII)I", false);
            store(AT);
        } else {
            Label loop = new Label();
            Label done = new Label();
            method.visitLabel(loop);
            compare(AT, Opcodes.IF_ICMPGE, limit, done);
            jumpUnlessHeld(repeat.bytes, done);
            method.visitIincInsn(AT, 1);
            method.visitJumpInsn(Opcodes.GOTO, loop);
            method.visitLabel(done);
        }
        if (repeat == starts.leadingRun) {
            load(AT);
            store(TRIED);
        }
        if (repeat.min > 0) {
            compare(AT, Opcodes.IF_ICMPLT, LEAST, fail);
        }
        if (repeat.greed == Node.Greed.GREEDY) {
            compare(AT, Opcodes.IF_ICMPLE, LEAST, labels[index + 1]);
            push(index, LEAST, index + 1);
        }
    }

    private void split(Instruction split, int index) {
        jumpUnlessAdmitted(split.following, labels[split.target]);
        if (split.following.intersects(split.alternative)) {
            if (!split.alternative.includes(split.following)) {
                jumpUnlessAdmitted(split.alternative, labels[index + 1]);
            }
            push(index, AT, split.target);
        }
    }

    private void jumpUnlessAdmitted(ByteClass bytes, Label otherwise) {
        if (!bytes.includes(ByteClass.ANYTHING)) {
            Label admitted = new Label();
            compare(AT, Opcodes.IF_ICMPGE, END, bytes.contains(ByteClass.END) ? admitted : otherwise);
            jumpUnlessHeld(bytes, otherwise);
            method.visitLabel(admitted);
        }
    }

    private void jumpUnlessHeld(ByteClass bytes, Label otherwise) {
        if (bytes.size() == 1) {
            currentByte();
            number((byte) bytes.next(0, true));
            method.visitJumpInsn(Opcodes.IF_ICMPNE, otherwise);
        } else if (bytes.size() < ByteClass.END) {
            loadConstant(bytes.toTable());
            currentByte();
            number(0xFF);
            method.visitInsn(Opcodes.IAND);
            method.visitInsn(Opcodes.BALOAD);
            method.visitJumpInsn(Opcodes.IFEQ, otherwise);
        }
    }

    private void loadConstant(Object array) {
        int index = 0;
        while (index < constants.size() && !Objects.deepEquals(constants.get(index), array)) {
            index++;
        }
        if (index == constants.size()) {
            constants.add(array);
        }
        method.visitFieldInsn(
                Opcodes.GETSTATIC, NAME, "constant" + index, array.getClass().descriptorString());
    }

    private void push(int index, int boundLocal, int entry) {
        machine();
        number(index);
        load(AT);
        load(boundLocal);
        call("push", "(III)V");
        entries.add(entry);
    }

    private void moveOrFail() {
        method.visitInsn(Opcodes.DUP);
        store(AT);
        method.visitJumpInsn(Opcodes.IFLT, fail);
    }

    private void compare(int leftLocal, int opcode, int rightLocal, Label target) {
        load(leftLocal);
        load(rightLocal);
        method.visitJumpInsn(opcode, target);
    }

    private void positionPlus(int amount) {
        load(AT);
        number(amount);
        method.visitInsn(Opcodes.IADD);
    }

    private void currentByte() {
        method.visitVarInsn(Opcodes.ALOAD, SUBJECT);
        load(AT);
        method.visitInsn(Opcodes.BALOAD);
    }

    private void register(int register) {
        method.visitVarInsn(Opcodes.ALOAD, REGISTERS);
        number(register);
        method.visitInsn(Opcodes.IALOAD);
    }

    private void callAt(String name, int argument) {
        machine();
        load(AT);
        number(argument);
        call(name, "(II)I");
    }

    private void call(String name, String descriptor) {
        method.visitMethodInsn(Opcodes.INVOKEVIRTUAL, MACHINE_TYPE, name, descriptor, false);
    }

    private void field(String name, String descriptor) {
        machine();
        method.visitFieldInsn(Opcodes.GETFIELD, MACHINE_TYPE, name, descriptor);
    }

    private void machine() {
        method.visitVarInsn(Opcodes.ALOAD, MACHINE);
    }

    private void load(int local) {
        method.visitVarInsn(Opcodes.ILOAD, local);
    }

    private void store(int local) {
        method.visitVarInsn(Opcodes.ISTORE, local);
    }

    private void number(int value) {
        if (value == (byte) value) {
            method.visitIntInsn(Opcodes.BIPUSH, value);
        } else {
            method.visitLdcInsn(value);
        }
    }
}
