package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Statement;

/** Dispatches statements, and lowers the simple ones. */
final class StatementLowering extends Lowerer {
    StatementLowering(Context context) {
        super(context);
    }

    void statements(List<Statement> statements) {
        for (Statement statement : statements) {
            statement(statement);
        }
    }

    void statement(Statement statement) {
        if (statement instanceof Statement.Block block) {
            statements(block.statements());
            return;
        }
        context.line = statement.line();
        if (statement instanceof Statement.Evaluate evaluate) {
            discard(evaluate.expression());
        } else if (statement instanceof Control control) {
            control(control);
        } else if (statement instanceof Statement.Echo echo) {
            emit(Opcode.ECHO, lower(echo.value()));
        } else if (statement instanceof Statement.Unset unset) {
            context.assignments.unset(unset.target());
        } else if (statement instanceof Statement.Global global) {
            global(global.variable());
        } else if (statement instanceof Statement.Static variable) {
            staticVariable(variable);
        } else {
            context.namespaces.declaration((Declaration) statement);
        }
        if (context.tickInterval != 0 && !(statement instanceof Control.Label)) {
            tick();
        }
    }

    private void tick() {
        if (here() == 0 || function().ops.get(here() - 1).opcode != Opcode.TICKS) {
            emit(Opcode.TICKS).extended = context.tickInterval;
        }
    }

    private void control(Control statement) {
        if (statement instanceof Control.If choice) {
            choice(choice);
        } else if (statement instanceof Control.Return exit) {
            context.jumps.returnStatement(exit.value());
        } else if (statement instanceof Control.Foreach loop) {
            context.loops.foreachLoop(loop);
        } else if (statement instanceof Control.For loop) {
            context.loops.forLoop(loop);
        } else if (statement instanceof Control.While loop) {
            context.loops.whileLoop(loop);
        } else if (statement instanceof Control.DoWhile loop) {
            context.loops.doWhileLoop(loop);
        } else if (statement instanceof Control.Switch choice) {
            context.switches.switchStatement(choice);
        } else if (statement instanceof Control.Break exit) {
            context.jumps.breakStatement(exit);
        } else if (statement instanceof Control.Try attempt) {
            context.tries.tryStatement(attempt);
        } else if (statement instanceof Control.Goto jump) {
            context.jumps.gotoStatement(jump);
        } else {
            context.jumps.label((Control.Label) statement);
        }
    }

    private void choice(Control.If statement) {
        List<Op> toEnd = new ArrayList<>();
        int remaining = statement.branches().size();
        for (Control.Branch branch : statement.branches()) {
            remaining--;
            if (branch.condition() == null) {
                statement(branch.body());
                break;
            }
            Op skip = emit(Opcode.JMPZ, lower(branch.condition()));
            statement(branch.body());
            if (remaining > 0) {
                toEnd.add(emit(Opcode.JMP));
            }
            skip.target = here();
        }
        land(toEnd);
    }

    private void global(Access.Variable variable) {
        Operand name = Literals.asName(lower(variable.name()));
        if (Shapes.isThis(variable)) {
            throw error("Cannot use $this as global variable");
        }
        Operand local = context.fetches.compiledVariable(variable);
        if (local != null) {
            emit(Opcode.BIND_GLOBAL, local, name);
            return;
        }
        Op fetch = emitVar(Opcode.FETCH_W, name);
        fetch.flags = Op.GLOBAL | Op.GLOBAL_LOCK;
        context.assignments.bind(new Access.Variable(context.line, lowered(name)), fetch.result);
    }

    private void staticVariable(Statement.Static variable) {
        String name = variable.name();
        if (name.equals("this")) {
            throw error("Cannot use $this as static variable");
        }
        if (function().hasStaticVariable(name)) {
            throw error("Duplicate declaration of static variable $" + name);
        }
        Expression initial = variable.initialValue() == null ? null : context.folding.fold(variable.initialValue());
        Operand known = Shapes.constant(initial);
        int index = function().addStaticVariable(name, known == null ? null : known.value(), false);
        Operand local = function().variable(name);
        Op skip = null;
        Operand value = Operand.UNUSED;
        if (initial != null && known == null) {
            skip = emit(Opcode.BIND_INIT_STATIC_OR_JMP, local);
            skip.extended = index;
            value = lower(initial);
        }
        Op bind = emit(Opcode.BIND_STATIC, local, value);
        bind.extended = index;
        bind.flags = Op.BY_REFERENCE;
        if (skip != null) {
            skip.target = here();
        }
    }

    /** Evaluates an expression for its effects. */
    void discard(Expression expression) {
        if (expression instanceof Operation.Cast cast && cast.type() == Operation.CastType.VOID) {
            Operand value = lower(cast.operand());
            // The result stays in use, which is what silences #[\NoDiscard].
            if (value.isTemporary()) {
                emit(Opcode.FREE, value);
            } else {
                free(value);
            }
        } else {
            free(lower(expression));
        }
    }

    /** Drops a value: by not producing it when its op allows that, and by freeing it otherwise. */
    void free(Operand value) {
        if (value.isTemporary() && !dropResult(value)) {
            emit(Opcode.FREE, value);
        }
    }

    private boolean dropResult(Operand value) {
        List<Op> ops = function().ops;
        int last = ops.size() - 1;
        while (ops.get(last).opcode == Opcode.END_SILENCE || ops.get(last).opcode == Opcode.OP_DATA) {
            last--;
        }
        Op producer = ops.get(last);
        if (!producer.result.equals(value)) {
            return false;
        }
        if (value.kind() == Operand.Kind.VAR) {
            if (producer.opcode == Opcode.FETCH_THIS) {
                producer.opcode = Opcode.NOP;
            }
            producer.result = Operand.UNUSED;
            context.specialFunctions.dropAssertionResult(value);
            return true;
        }
        switch (producer.opcode) {
            case BOOL, BOOL_NOT -> {
                return true;
            }
            case POST_INC -> producer.opcode = Opcode.PRE_INC;
            case POST_DEC -> producer.opcode = Opcode.PRE_DEC;
            case POST_INC_OBJ -> producer.opcode = Opcode.PRE_INC_OBJ;
            case POST_DEC_OBJ -> producer.opcode = Opcode.PRE_DEC_OBJ;
            case POST_INC_STATIC_PROP -> producer.opcode = Opcode.PRE_INC_STATIC_PROP;
            case POST_DEC_STATIC_PROP -> producer.opcode = Opcode.PRE_DEC_STATIC_PROP;
            case ASSIGN, ASSIGN_DIM, ASSIGN_OBJ, ASSIGN_STATIC_PROP -> {}
            case ASSIGN_OP, ASSIGN_DIM_OP, ASSIGN_OBJ_OP, ASSIGN_STATIC_PROP_OP -> {}
            case PRE_INC, PRE_DEC, PRE_INC_OBJ, PRE_DEC_OBJ, PRE_INC_STATIC_PROP, PRE_DEC_STATIC_PROP -> {}
            default -> {
                return false;
            }
        }
        producer.result = Operand.UNUSED;
        return true;
    }
}
