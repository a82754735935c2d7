package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Value;

/** Loops. As in Zend, the condition follows the body, so an iteration takes one jump. */
final class LoopLowering extends Lowerer {
    LoopLowering(Context context) {
        super(context);
    }

    void whileLoop(Control.While loop) {
        Op entry = emit(Opcode.JMP);
        int start = here();
        Region region = body(loop.body());
        entry.target = here();
        emit(Opcode.JMPNZ, lower(loop.condition())).target = start;
        land(region.exits);
    }

    void doWhileLoop(Control.DoWhile loop) {
        int start = here();
        Region region = body(loop.body());
        emit(Opcode.JMPNZ, lower(loop.condition())).target = start;
        land(region.exits);
    }

    void forLoop(Control.For loop) {
        loop.setup().forEach(context.statements::discard);
        Op entry = emit(Opcode.JMP);
        int start = here();
        Region region = body(loop.body());
        loop.steps().forEach(context.statements::discard);
        entry.target = here();
        List<Expression> conditions = loop.conditions();
        Operand condition = Operand.constant(true);
        if (!conditions.isEmpty()) {
            conditions.subList(0, conditions.size() - 1).forEach(context.statements::discard);
            condition = lower(conditions.get(conditions.size() - 1));
        }
        emit(Opcode.JMPNZ, condition).target = start;
        land(region.exits);
    }

    /** Lowers a body whose {@code continue} goes to the op after it. */
    private Region body(Statement body) {
        Region region = context.jumps.open(Region.Kind.LOOP, Operand.UNUSED);
        context.statements.statement(body);
        context.jumps.close(region);
        land(region.continues);
        return region;
    }

    void foreachLoop(Control.Foreach loop) {
        Control.Target key = loop.key();
        if (key != null && key.byReference()) {
            throw error("Key element cannot be a reference");
        }
        if (key != null && key.place() instanceof Value.ArrayLiteral) {
            throw error("Cannot use list as key element");
        }
        Expression source = loop.subject();
        boolean byReference = loop.value().byReference()
                || Shapes.takesReferences(loop.value().place());
        boolean writes = byReference && source instanceof Access && Shapes.isWritable(source);
        Operand subject = writes ? context.fetches.fetch(source, FetchMode.WRITE) : lower(source);
        if (byReference) {
            context.fetches.separateCallResult(subject, source, FetchMode.WRITE);
        }
        Op reset = emitVar(byReference ? Opcode.FE_RESET_RW : Opcode.FE_RESET_R, subject);
        Region region = context.jumps.open(Region.Kind.FOREACH, reset.result);
        int start = here();
        Op fetch = emit(byReference ? Opcode.FE_FETCH_RW : Opcode.FE_FETCH_R, reset.result);
        storeValue(fetch, loop.value().place(), byReference);
        if (key != null) {
            fetch.result = function().newTmp();
            context.assignments.store(key.place(), fetch.result);
        }
        context.statements.statement(loop.body());
        context.line = loop.line();
        emit(Opcode.JMP).target = start;
        context.jumps.close(region);
        for (Op jump : region.continues) {
            jump.target = start;
        }
        land(List.of(reset, fetch));
        land(region.exits);
        emit(Opcode.FE_FREE, reset.result);
    }

    private void storeValue(Op fetch, Expression place, boolean byReference) {
        if (Shapes.isThis(place)) {
            throw error("Cannot re-assign $this");
        }
        Operand local = place instanceof Access.Variable variable ? context.fetches.compiledVariable(variable) : null;
        if (local != null) {
            fetch.op2 = local;
            return;
        }
        fetch.op2 = function().newVar();
        if (place instanceof Value.ArrayLiteral pattern) {
            context.arrays.destructure(pattern, fetch.op2);
            context.statements.free(fetch.op2);
        } else if (byReference) {
            context.assignments.bind(place, fetch.op2);
        } else {
            context.assignments.store(place, fetch.op2);
        }
    }
}
