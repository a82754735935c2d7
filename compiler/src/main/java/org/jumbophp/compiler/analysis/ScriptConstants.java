package org.jumbophp.compiler.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;

/**
 * Replaces the constants that the entry script defines with literals, before any of its functions can run, by their
 * values.
 *
 * <pre>
 *   const SIZE = 200; ... T1 = FETCH_CONSTANT "SIZE"   →   T1 = QM_ASSIGN 200
 * </pre>
 *
 * Another file's constants are left alone, since whoever includes it may have defined them first.
 */
final class ScriptConstants {
    /** Built-ins that scripts start with, and that run no PHP of their own accord. */
    private static final Set<String> HARMLESS = Set.of(
            "define",
            "ini_set",
            "error_reporting",
            "set_time_limit",
            "mt_srand",
            "microtime",
            "hrtime",
            "intval",
            "max",
            "min");

    private final Map<String, Definition> definitions = new HashMap<>();

    /** The line stands for the position, which passes change. */
    private record Definition(@Nullable Object value, int line) {}

    ScriptConstants(List<Op> script) {
        int conditionalUntil = 0;
        for (int i = 0; i < script.size() && !mayRunCode(script.get(i)); i++) {
            Op op = script.get(i);
            conditionalUntil = Math.max(conditionalUntil, op.target);
            if (op.opcode == Opcode.DECLARE_CONST) {
                define(op.op1, op.op2, i >= conditionalUntil, op.line);
            } else if (op.opcode == Opcode.INIT_FCALL
                    && op.op2.value().toString().equals("define")) {
                boolean isPlain = i + 3 < script.size()
                        && script.get(i + 1).opcode == Opcode.SEND_VAL
                        && script.get(i + 2).opcode == Opcode.SEND_VAL
                        && script.get(i + 3).opcode.has(Opcode.Effect.CLOSES_CALL)
                        && !script.get(i + 1).op2.isConstant();
                if (!isPlain || !script.get(i + 1).op1.isConstant()) {
                    return;
                }
                define(script.get(i + 1).op1, script.get(i + 2).op1, i >= conditionalUntil, script.get(i + 3).line);
            }
        }
    }

    private static boolean mayRunCode(Op op) {
        if (op.opcode.has(Opcode.Effect.OPENS_CALL)) {
            return op.opcode != Opcode.INIT_FCALL
                    || !HARMLESS.contains(op.op2.value().toString());
        }
        return op.opcode == Opcode.INCLUDE_OR_EVAL
                || op.opcode == Opcode.DECLARE_ATTRIBUTED_CONST
                || op.opcode == Opcode.FETCH_CLASS_CONSTANT
                || op.opcode == Opcode.RETURN
                || op.opcode == Opcode.THROW
                || op.opcode == Opcode.CATCH
                || op.opcode == Opcode.FAST_CALL
                || op.opcode == Opcode.TICKS;
    }

    /** The first definition of a name wins, even one whose value is not known here. */
    private void define(Operand name, Operand value, boolean certain, int line) {
        String text = String.valueOf(name.value());
        boolean folds = certain
                && value.isConstant()
                && value.value() instanceof Number
                && !Builtins.hasConstant(text)
                && !text.contains("::");
        definitions.putIfAbsent(text, new Definition(folds ? value.value() : null, line));
    }

    static void run(Body body) {
        ScriptConstants known = body.unit.constants;
        for (Instruction at : known == null || body.declaration.has(Modifiers.INITIALIZER)
                ? List.<Instruction>of()
                : body.instructions) {
            Definition found =
                    at.opcode == Opcode.FETCH_CONSTANT ? known.definitions.get(String.valueOf(at.op2.value())) : null;
            if (found != null && found.value != null && (!body.isScript() || at.line > found.line)) {
                at.opcode = Opcode.QM_ASSIGN;
                at.op1 = Operand.constant(found.value);
                at.op2 = Operand.UNUSED;
            }
        }
    }
}
