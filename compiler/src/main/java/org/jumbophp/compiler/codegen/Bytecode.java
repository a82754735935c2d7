package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Representation;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Writes one JVM method. It tracks which PHP line the frame is known to hold, so that a line is stored only once. */
final class Bytecode {
    private static final int UNKNOWN_LINE = -1;
    private static final int UNREACHED = -2;
    /** A string constant holds 65,535 bytes, and a char takes up to two. */
    private static final int MAX_TEXT_LENGTH = 32_000;

    final StackMapWriter visitor;

    /** The JVM locals that hold the PHP frame and {@code self}. */
    int frameLocal;

    int selfLocal;

    /** Whether the instruction being written is worth larger code. */
    boolean favorsSpeed;

    /** In a kernel, whatever would need a frame gives up instead. */
    boolean isFrameless;

    /** Where code goes, with an empty stack, in place of anything that may warn, throw or run PHP. Null for general code. */
    @Nullable
    Label wayOut;

    /** Whether values are counted as they are copied. In a leaf's copy nothing can be freed, so they are not. */
    boolean counts = true;

    private final Map<Label, Integer> lineAtLabel = new IdentityHashMap<>();
    private int sourceLine;
    private int storedLine = UNKNOWN_LINE;

    Bytecode(StackMapWriter visitor) {
        this.visitor = visitor;
    }

    void op(int opcode) {
        visitor.visitInsn(opcode);
        if (opcode == ATHROW || (opcode >= IRETURN && opcode <= RETURN)) {
            storedLine = UNREACHED;
        }
    }

    void local(int opcode, int index) {
        visitor.visitVarInsn(opcode, index);
    }

    void pushInt(int value) {
        if (value >= -1 && value <= 5) {
            op(ICONST_0 + value);
        } else if (value == (short) value) {
            visitor.visitIntInsn(value == (byte) value ? BIPUSH : SIPUSH, value);
        } else {
            visitor.visitLdcInsn(value);
        }
    }

    void returnAs(Representation result) {
        op(result.isPrimitive() ? Type.getType(result.descriptor).getOpcode(IRETURN) : ARETURN);
    }

    void pushBoolean(boolean value) {
        pushInt(value ? 1 : 0);
    }

    void pushLong(long value) {
        if (value == 0 || value == 1) {
            op(LCONST_0 + (int) value);
        } else {
            visitor.visitLdcInsn(value);
        }
    }

    /** A Java string of any length, or null. */
    void pushText(@Nullable String text) {
        if (text == null) {
            op(ACONST_NULL);
        } else if (text.length() <= MAX_TEXT_LENGTH) {
            visitor.visitLdcInsn(text);
        } else {
            pushText(text.substring(0, text.length() / 2));
            pushText(text.substring(text.length() / 2));
            call(Entry.STRING_CONCAT);
        }
    }

    void pushEnum(Enum<?> constant) {
        Class<?> type = constant.getDeclaringClass();
        visitor.visitFieldInsn(GETSTATIC, Type.getInternalName(type), constant.name(), Type.getDescriptor(type));
    }

    void pushUndefined() {
        get(Entry.REFERENCE_UNDEFINED);
    }

    void pushFrame() {
        local(ALOAD, frameLocal);
    }

    void pushSelf() {
        local(ALOAD, selfLocal);
    }

    void call(Entry entry) {
        Entry.Resolved method = entry.resolve();
        visitor.visitMethodInsn(
                method.isStatic() ? INVOKESTATIC : INVOKEVIRTUAL,
                method.owner(),
                method.name(),
                method.descriptor(),
                false);
    }

    void get(Entry entry) {
        Entry.Resolved field = entry.resolve();
        visitor.visitFieldInsn(
                field.isStatic() ? GETSTATIC : GETFIELD, field.owner(), field.name(), field.descriptor());
    }

    void put(Entry entry) {
        Entry.Resolved field = entry.resolve();
        visitor.visitFieldInsn(PUTFIELD, field.owner(), field.name(), field.descriptor());
    }

    void cast(Class<?> type) {
        visitor.visitTypeInsn(CHECKCAST, Type.getInternalName(type));
    }

    void instanceOf(Class<?> type) {
        visitor.visitTypeInsn(INSTANCEOF, Type.getInternalName(type));
    }

    void jump(int opcode, Label label) {
        noteJump(label);
        visitor.visitJumpInsn(opcode, label);
        if (opcode == GOTO) {
            storedLine = UNREACHED;
        }
    }

    /** A GOTO, unless nothing can reach it. */
    void jump(Label label) {
        if (isReachable()) {
            jump(GOTO, label);
        }
    }

    /** Switches on the int on the stack. */
    void lookup(SortedMap<Integer, Label> cases, Label otherwise) {
        int[] keys = new int[cases.size()];
        int next = 0;
        for (Map.Entry<Integer, Label> entry : cases.entrySet()) {
            keys[next++] = entry.getKey();
            noteJump(entry.getValue());
        }
        noteJump(otherwise);
        visitor.visitLookupSwitchInsn(otherwise, keys, cases.values().toArray(new Label[0]));
        storedLine = UNREACHED;
    }

    private void noteJump(Label label) {
        Integer earlier = lineAtLabel.get(label);
        lineAtLabel.put(label, earlier == null || earlier == UNREACHED ? storedLine : merge(earlier, storedLine));
    }

    private static int merge(int one, int other) {
        return other == UNREACHED || one == other ? one : UNKNOWN_LINE;
    }

    /** Places a label that is only jumped to from above, and says whether anything reaches it. */
    boolean mark(Label label) {
        if (!lineAtLabel.containsKey(label)) {
            return isReachable();
        }
        visitor.visitLabel(label);
        noteJump(label);
        storedLine = lineAtLabel.get(label);
        return isReachable();
    }

    /** Places a label that code further down may jump to. */
    void markEntry(Label label) {
        markHandler(label);
        visitor.expectBackwardJumps();
    }

    /** Places a label that an exception, or code above, may lead to. */
    void markHandler(Label label) {
        visitor.visitLabel(label);
        storedLine = UNKNOWN_LINE;
    }

    boolean isReachable() {
        return storedLine != UNREACHED;
    }

    void startLine(int line) {
        if (line != sourceLine) {
            sourceLine = line;
            Label label = new Label();
            visitor.visitLabel(label);
            visitor.visitLineNumber(line & 0xFFFF, label);
        }
    }

    /** Comes before anything that may warn, throw or run PHP. */
    void storeLine() {
        if (isFrameless && isReachable()) {
            call(Entry.FAILED_GUESS_INSTANCE);
            op(ATHROW);
        } else if (wayOut != null) {
            visitor.emptyStack();
            jump(wayOut);
        } else if (storedLine != sourceLine && isReachable()) {
            pushFrame();
            pushInt(sourceLine);
            put(Entry.FRAME_LINE);
            storedLine = sourceLine;
        }
    }

    /** Comes before a call whose result is unused; see {@link Frame#line}. */
    void storeDiscardingLine() {
        if (isFrameless || wayOut != null) {
            storeLine();
        } else if (isReachable()) {
            pushFrame();
            pushInt(-sourceLine);
            put(Entry.FRAME_LINE);
            storedLine = UNKNOWN_LINE;
        }
    }

    /** For an operation that stores the line itself if it needs to. */
    void pushFrameAndLine() {
        if (wayOut != null) {
            storeLine();
        }
        pushFrame();
        pushInt(sourceLine);
        if (storedLine != sourceLine && isReachable()) {
            storedLine = UNKNOWN_LINE;
        }
    }

    /** Ends the method, and returns its size in bytes. */
    int end() {
        Label end = new Label();
        visitor.visitLabel(end);
        visitor.visitMaxs(0, 0);
        visitor.visitEnd();
        return end.getOffset();
    }
}
