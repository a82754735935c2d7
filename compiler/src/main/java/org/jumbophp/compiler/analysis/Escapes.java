package org.jumbophp.compiler.analysis;

import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;

/**
 * Finds the variables that other code can reach by name, which must live in a symbol table's cells.
 *
 * <pre>
 *   function f() { $a = 1; return compact('a'); }   →   $a is in a cell
 * </pre>
 *
 * A reference needs no cell: the variable's JVM local holds the Reference.
 */
final class Escapes {
    private Escapes() {}

    static void run(Body body) {
        body.hasSymbolTable = body.isScript();
        for (Instruction instruction : body.instructions) {
            body.hasSymbolTable |= UnitFacts.needsSymbolTable(instruction.opcode, instruction.flags, instruction.op2);
        }
        markBound(body);
        for (Local local : body.locals) {
            local.isBound |= body.isScript() && body.unit.isNamedGlobal(local.name);
            local.inCell = body.hasSymbolTable && !(body.isScript() && body.unit.isPrivateGlobal(local.name));
        }
    }

    private static void markBound(Body body) {
        List<ParameterDeclaration> parameters = body.declaration.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            body.locals.get(i).isBound = parameters.get(i).has(Modifiers.BY_REFERENCE);
        }
        for (Instruction at : body.instructions) {
            Operand bound =
                    switch (at.opcode) {
                        case BIND_GLOBAL, BIND_INIT_STATIC_OR_JMP, ASSIGN_REF, SEND_REF -> at.op1;
                        case BIND_STATIC -> at.has(Op.BY_REFERENCE) ? at.op1 : Operand.UNUSED;
                        case BIND_LEXICAL -> at.has(Op.BY_REFERENCE) ? at.op2 : Operand.UNUSED;
                        case FE_FETCH_RW -> at.op2;
                        default -> Operand.UNUSED;
                    };
            if (bound.isCv()) {
                body.local(bound).isBound = true;
            }
        }
    }
}
