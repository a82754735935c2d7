package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNULL;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Drops the jumps that emitters leave behind when a path turns out to be the last or only one. HotSpot decides what to inline and
 * to compile by bytes.
 *
 * <pre>
 *   GOTO L1; L1:              →   L1:
 *   IFEQ L1; GOTO L2; L1:     →   IFNE L2; L1:
 * </pre>
 */
final class JumpTidier {
    private final MethodVisitor out;
    private int condition;
    private @Nullable Label ifTrue;
    private @Nullable Label always;
    /** Whether nothing has been written since the last frame. Two frames cannot share an offset, so a jump there must stay. */
    private boolean atFrame;

    JumpTidier(MethodVisitor out) {
        this.out = out;
    }

    static int inverse(int opcode) {
        return opcode >= IFNULL ? opcode ^ 1 : ((opcode + 1) ^ 1) - 1;
    }

    void jump(int opcode, Label target) {
        boolean stays = atFrame && opcode == GOTO;
        atFrame = false;
        if (stays) {
            out.visitJumpInsn(GOTO, target);
            return;
        }
        if (opcode == GOTO && always == null) {
            always = target;
            return;
        }
        flush();
        if (opcode == GOTO) {
            always = target;
        } else {
            condition = opcode;
            ifTrue = target;
        }
    }

    void label(Label label) {
        if (always == label) {
            always = null;
        } else if (always != null && ifTrue == label) {
            condition = inverse(condition);
            ifTrue = always;
            always = null;
        }
        flush();
        out.visitLabel(label);
    }

    void frame() {
        atFrame = true;
    }

    /** Comes before any other instruction is written. */
    void instruction() {
        atFrame = false;
        flush();
    }

    void flush() {
        if (ifTrue != null) {
            out.visitJumpInsn(condition, ifTrue);
        }
        if (always != null) {
            out.visitJumpInsn(GOTO, always);
        }
        ifTrue = null;
        always = null;
    }
}
