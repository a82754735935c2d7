package org.jumbophp.compiler.analysis;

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
        for (Local local : body.locals) {
            local.inCell = body.hasSymbolTable && !(body.isScript() && body.unit.isPrivateGlobal(local.name));
        }
    }
}
