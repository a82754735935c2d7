package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Name;

/** {@code try}. A finally block is a subroutine: FAST_CALL enters it and FAST_RET comes back. */
final class TryLowering extends Lowerer {
    /** Each handler's code grows with the depth, and all of them must fit in one JVM method. */
    private static final int MAX_NESTING = 32;

    private int nesting;

    TryLowering(Context context) {
        super(context);
    }

    void tryStatement(Control.Try statement) {
        if (++nesting > MAX_NESTING) {
            throw error("Try statements are nested more than " + MAX_NESTING + " deep");
        }
        lowerBlocks(statement);
        nesting--;
    }

    private void lowerBlocks(Control.Try statement) {
        if (statement.catches().isEmpty() && statement.finallyBody() == null) {
            throw error("Cannot use try without catch or finally");
        }
        FunctionBuilder function = function();
        context.jumps.separateFromLabel();
        int outerIndex = function.tryIndex;
        int index = function.tryRegions.size();
        int tryOp = here();
        function.tryRegions.add(new OpArray.TryRegion(tryOp, 0, 0, 0));
        function.tryIndex = index;
        Region region =
                statement.finallyBody() == null ? null : context.jumps.open(Region.Kind.PROTECTED, function.newTmp());

        context.statements.statement(statement.body());
        int catchOp = statement.catches().isEmpty() ? 0 : catches(statement.catches());
        int finallyOp = 0;
        int finallyEnd = 0;
        if (region != null) {
            context.jumps.close(region);
            context.line = statement.finallyBody().line();
            context.jumps.callFinally(region, Operand.UNUSED);
            Op skip = emit(Opcode.JMP);
            finallyOp = here();
            land(region.exits);
            Region inside = context.jumps.open(Region.Kind.FINALLY, region.held);
            context.statements.statement(statement.finallyBody());
            context.jumps.close(inside);
            finallyEnd = here();
            emit(Opcode.FAST_RET, region.held, Operand.unused(outerIndex));
            skip.target = here();
        }
        function.tryRegions.set(index, new OpArray.TryRegion(tryOp, catchOp, finallyOp, finallyEnd));
        function.tryIndex = outerIndex;
    }

    /** Returns the index of the first CATCH. */
    private int catches(List<Control.Catch> clauses) {
        List<Op> toEnd = new ArrayList<>();
        int first = here() + 1;
        Op previous = null;
        for (Control.Catch clause : clauses) {
            toEnd.add(emit(Opcode.JMP));
            context.line = clause.line();
            List<Op> toBody = new ArrayList<>();
            for (int i = 0; i < clause.classes().size(); i++) {
                if (i > 0) {
                    toBody.add(emit(Opcode.JMP));
                }
                if (previous != null) {
                    previous.target = here();
                }
                previous = catchOp(clause.classes().get(i), clause.variable());
            }
            land(toBody);
            context.statements.statement(clause.body());
        }
        land(toEnd);
        return first;
    }

    private Op catchOp(Name className, @Nullable String variable) {
        if (NameScope.fetchKind(className) != 0) {
            throw error("Bad class name in the catch statement");
        }
        Op op = emit(Opcode.CATCH, string(context.names.className(className)));
        if ("this".equals(variable)) {
            throw error("Cannot re-assign $this");
        }
        if (variable != null) {
            op.result = function().variable(variable);
        }
        return op;
    }
}
