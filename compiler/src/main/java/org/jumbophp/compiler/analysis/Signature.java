package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Code;

/**
 * The JVM parameters and result of a function's body, which direct calls use. It follows from a glance at the function,
 * so that a caller can be compiled without it.
 *
 * @param result a PAIR's tag is returned, and its bits are left in the caller's frame
 * @param throwsItself whether the function has a {@code throw}
 */
public record Signature(List<Representation> parameters, Representation result, boolean throwsItself) {
    static Signature of(OpArray function, boolean optimizes) {
        FunctionDeclaration declaration = function.declaration();
        boolean specializes = optimizes
                && Code.arityOf(declaration) != Code.TAKES_ARRAY
                && !declaration.has(Modifiers.SCRIPT | Modifiers.INITIALIZER | Modifiers.GENERATOR);
        BitSet numeric = new BitSet();
        boolean throwsItself = false;
        boolean computes = false;
        for (Op op : function.ops()) {
            throwsItself |= op.opcode == Opcode.THROW;
            if (Opcodes.usesNumbers(op.detail instanceof Opcode operator ? operator : op.opcode)) {
                computes |= !Opcodes.isOrdering(op.opcode);
                for (Operand operand : List.of(op.op1, op.op2)) {
                    if (operand.isCv()) {
                        numeric.set(operand.number());
                    }
                }
            }
        }
        List<Representation> parameters = new ArrayList<>();
        for (int i = 0; i < Code.arityOf(declaration); i++) {
            ParameterDeclaration parameter = declaration.parameters().get(i);
            boolean byValue = specializes && !parameter.has(Modifiers.BY_REFERENCE);
            int type = Types.of(parameter.type()) | (i < declaration.requiredCount() ? 0 : Types.UNDEFINED);
            parameters.add(byValue ? choose(type, numeric.get(i)) : Representation.OBJECT);
        }
        boolean byValue = specializes && !declaration.has(Modifiers.BY_REFERENCE);
        return new Signature(
                parameters,
                byValue ? choose(Types.of(declaration.returnType()), computes) : Representation.OBJECT,
                throwsItself);
    }

    private static Representation choose(int type, boolean numeric) {
        Representation primitive = type == Types.TRUE || type == Types.FALSE ? null : Representation.primitiveFor(type);
        if (primitive != null) {
            return primitive;
        }
        return numeric && Types.may(type, Types.NUMBER) ? Representation.PAIR : Representation.OBJECT;
    }

    /** Whether the body may return with an exception in the caller's frame. The JVM takes far longer to unwind than to return. */
    public boolean returnsExceptions() {
        return throwsItself && !isGeneric();
    }

    /** Whether the body can be Code's own {@code call} method. */
    public boolean isGeneric() {
        return result == Representation.OBJECT
                && Collections.frequency(parameters, Representation.OBJECT) == parameters.size();
    }
}
