package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Interpolated strings. One part is a cast, two are a concatenation, and more are a rope. */
final class StringLowering extends Lowerer {
    StringLowering(Context context) {
        super(context);
    }

    /** Prepares a constant for concatenation. An array is converted by an op, which warns. */
    Operand stringOperand(Operand operand) {
        return operand.value() instanceof PhpArray
                ? context.operators.cast(operand, TypeDeclaration.STRING)
                : Literals.asString(operand);
    }

    Operand interpolation(Value.Interpolation string) {
        List<Op> parts = new ArrayList<>();
        for (Expression part : string.parts()) {
            reportSpelling(part);
            Operand value = lower(part);
            if (!(value.value() instanceof PhpString text && text.isEmpty())) {
                addPart(parts, value);
            }
        }
        return join(parts);
    }

    private void reportSpelling(Expression part) {
        Access.Spelling spelling = Access.Spelling.PLAIN;
        if (part instanceof Access.Variable variable) {
            spelling = variable.spelling();
        } else if (part instanceof Access.Dimension dimension) {
            spelling = dimension.spelling();
        }
        if (spelling == Access.Spelling.DOLLAR_BRACE) {
            context.report(ErrorLevel.DEPRECATED, "Using ${var} in strings is deprecated, use {$var} instead");
        } else if (spelling == Access.Spelling.DOLLAR_BRACE_EXPRESSION) {
            context.report(
                    ErrorLevel.DEPRECATED,
                    "Using ${expr} (variable variables) in strings is deprecated, use {${expr}} instead");
        }
    }

    void addPart(List<Op> parts, Operand value) {
        Op op = emit(parts.isEmpty() ? Opcode.ROPE_INIT : Opcode.ROPE_ADD, Operand.UNUSED, value);
        op.extended = parts.size();
        parts.add(op);
    }

    /** Finishes the ops that {@link #addPart} emitted. */
    Operand join(List<Op> parts) {
        if (parts.isEmpty()) {
            return Operand.constant(PhpString.EMPTY);
        }
        Op first = parts.get(0);
        Op last = parts.get(parts.size() - 1);
        Operand head = first.op2;
        if (parts.size() == 1 && head.value() instanceof PhpString) {
            erase(first);
            return head;
        }
        last.result = function().newTmp();
        if (parts.size() == 1) {
            last.opcode = Opcode.CAST;
            last.op1 = head;
            last.op2 = Operand.UNUSED;
            last.extended = TypeDeclaration.STRING;
        } else if (parts.size() == 2) {
            erase(first);
            last.opcode = Opcode.FAST_CONCAT;
            last.op1 = head;
            last.extended = 0;
        } else {
            rope(parts);
        }
        return last.result;
    }

    private void rope(List<Op> parts) {
        Operand rope = function().newTmp();
        // Zend keeps two parts in each slot. Skipping its slots keeps the numbering the same.
        for (int held = 2; held < parts.size(); held += 2) {
            function().newTmp();
        }
        int last = parts.size() - 1;
        for (int i = 0; i < last; i++) {
            parts.get(i).result = rope;
            parts.get(i + 1).op1 = rope;
        }
        parts.get(0).extended = parts.size();
        parts.get(last).opcode = Opcode.ROPE_END;
    }
}
