package org.jumbophp.compiler.lowering;

import java.util.Objects;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.PhpString;

/** Array literals, and the patterns that take arrays apart. */
final class ArrayLowering extends Lowerer {
    ArrayLowering(Context context) {
        super(context);
    }

    Operand literal(Value.ArrayLiteral written) {
        Expression folded = context.folding.fold(written);
        if (!(folded instanceof Value.ArrayLiteral array)) {
            return Objects.requireNonNull(Shapes.constant(folded));
        }
        Operand result = null;
        for (Value.Element element : array.elements()) {
            Operand key = element.key() == null ? Operand.UNUSED : normalizeKey(lower(element.key()));
            Operand value;
            if (element.byReference()) {
                context.assignments.checkWritable(element.value());
                value = context.fetches.fetch(element.value(), FetchMode.WRITE);
            } else {
                value = lower(element.value());
            }
            Op op;
            if (element.spread()) {
                result = result != null ? result : emitTmp(Opcode.INIT_ARRAY, Operand.UNUSED).result;
                op = emit(Opcode.ADD_ARRAY_UNPACK, value);
            } else if (result == null) {
                op = emitTmp(Opcode.INIT_ARRAY, value, key);
                op.extended = array.elements().size();
                result = op.result;
            } else {
                op = emit(Opcode.ADD_ARRAY_ELEMENT, value, key);
            }
            op.result = result;
            op.flags = element.byReference() ? Op.BY_REFERENCE : 0;
        }
        return Objects.requireNonNull(result);
    }

    private static Operand normalizeKey(Operand key) {
        return key.value() instanceof PhpString string ? Operand.constant(ArrayKeys.normalize(string)) : key;
    }

    /** Assigns the elements of a source, which stays alive. */
    void destructure(Value.ArrayLiteral pattern, Operand source) {
        Value.Element first = null;
        for (Value.Element element : pattern.elements()) {
            first = first == null ? element : first;
        }
        if (first == null) {
            throw error("Cannot use empty list");
        }
        boolean keyed = first.key() != null;
        long position = -1;
        for (Value.Element element : pattern.elements()) {
            position++;
            if (element == null && keyed) {
                throw error("Cannot use empty array entries in keyed array assignment");
            } else if (element == null) {
                continue;
            } else if (element.spread()) {
                throw error("Spread operator is not supported in assignments");
            } else if (keyed != (element.key() != null)) {
                throw error("Cannot mix keyed and unkeyed array entries in assignments");
            }
            Operand key = keyed ? lower(element.key()) : Operand.constant(position);
            checkTarget(element.value(), pattern.syntax());
            assignElement(element, source, key);
        }
    }

    private void assignElement(Value.Element element, Operand source, Operand key) {
        boolean byReference = element.byReference() || Shapes.takesReferences(element.value());
        Operand value = emitVar(byReference ? Opcode.FETCH_LIST_W : Opcode.FETCH_LIST_R, source, key).result;
        if (byReference) {
            value = emitVar(Opcode.MAKE_REF, value).result;
        }
        if (element.value() instanceof Value.ArrayLiteral nested) {
            destructure(nested, value);
            context.statements.free(value);
        } else if (byReference) {
            context.assignments.bind(element.value(), value);
        } else {
            context.assignments.store(element.value(), value);
        }
    }

    private void checkTarget(Expression target, Value.ArraySyntax outerSyntax) {
        if (target instanceof Value.ArrayLiteral nested) {
            if (nested.syntax() == Value.ArraySyntax.LONG) {
                throw error("Cannot assign to array(), use [] instead");
            } else if (nested.syntax() != outerSyntax) {
                throw error("Cannot mix [] and list()");
            }
        } else if (!Shapes.isWritable(target)) {
            throw error("Assignments can only happen to writable values");
        }
    }
}
