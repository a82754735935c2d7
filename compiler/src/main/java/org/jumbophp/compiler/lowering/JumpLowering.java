package org.jumbophp.compiler.lowering;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.value.TypeNames;

/**
 * {@code return}, {@code break}, {@code continue} and {@code goto}. Each first frees the iterators and runs the finally
 * blocks of the regions that it leaves.
 */
final class JumpLowering extends Lowerer {
    record Label(int target, @Nullable Region region) {}

    /** A goto is emitted with the clean-up of every region around it. What it turns out not to leave is erased. */
    record PendingGoto(String label, Op jump, @Nullable Region region, Map<Region, Op> cleanUps) {}

    private @Nullable Label lastLabel;

    JumpLowering(Context context) {
        super(context);
    }

    Region open(Region.Kind kind, Operand held) {
        Region region = new Region(function().region, kind, held);
        function().region = region;
        return region;
    }

    void close(Region region) {
        function().region = region.outer;
    }

    Op callFinally(Region region, Operand pendingResult) {
        Op call = emit(Opcode.FAST_CALL, Operand.UNUSED, pendingResult);
        call.result = region.held;
        region.exits.add(call);
        return call;
    }

    private @Nullable Op leave(Region region, Operand pendingResult) {
        if (region.kind == Region.Kind.PROTECTED) {
            return callFinally(region, pendingResult);
        } else if (region.kind == Region.Kind.FINALLY) {
            return emit(Opcode.DISCARD_EXCEPTION, region.held);
        } else if (!region.held.isTemporary()) {
            return null;
        }
        Op free = emit(region.kind == Region.Kind.FOREACH ? Opcode.FE_FREE : Opcode.FREE, region.held);
        free.flags = Op.ON_EXIT;
        return free;
    }

    void breakStatement(Control.Break statement) {
        String keyword = statement.continues() ? "continue" : "break";
        long depth = depth(statement, keyword);
        Region target = breakable(function().region);
        if (target == null) {
            throw error("'" + keyword + "' not in the 'loop' or 'switch' context");
        }
        for (long level = 1; level < depth; level++) {
            target = breakable(target.outer);
            if (target == null) {
                throw error("Cannot '" + keyword + "' " + depth + " levels");
            }
        }
        if (statement.continues() && target.kind == Region.Kind.SWITCH) {
            String levels = depth == 1 ? "" : " " + depth;
            String hint =
                    breakable(target.outer) == null ? "" : ". Did you mean to use \"continue " + (depth + 1) + "\"?";
            context.report(
                    ErrorLevel.COMPILE_WARNING,
                    "\"continue" + levels + "\" targeting switch is equivalent to \"break" + levels + "\"" + hint);
        }
        for (Region region = function().region; region != null && region != target; region = region.outer) {
            if (region.kind == Region.Kind.FINALLY) {
                throw error("jump out of a finally block is disallowed");
            }
            leave(region, Operand.UNUSED);
        }
        (statement.continues() ? target.continues : target.exits).add(emit(Opcode.JMP));
    }

    private long depth(Control.Break statement, String keyword) {
        if (statement.depth() == null) {
            return 1;
        }
        if (!(statement.depth() instanceof Value.Literal literal)) {
            throw error("'" + keyword + "' operator with non-integer operand is no longer supported");
        }
        if (!(literal.value() instanceof Long depth) || depth < 1) {
            throw error("'" + keyword + "' operator accepts only positive integers");
        }
        return depth;
    }

    private static @Nullable Region breakable(@Nullable Region from) {
        Region region = from;
        while (region != null && !region.isBreakable()) {
            region = region.outer;
        }
        return region;
    }

    void label(Control.Label statement) {
        lastLabel = new Label(here(), function().region);
        if (function().labels.putIfAbsent(statement.name(), lastLabel) != null) {
            throw error("Label '" + statement.name() + "' already defined");
        }
    }

    /** Keeps a label that stands just before a try outside it. */
    void separateFromLabel() {
        if (lastLabel != null && !function().labels.isEmpty() && lastLabel.target() == here()) {
            emit(Opcode.NOP);
        }
    }

    void gotoStatement(Control.Goto statement) {
        Map<Region, Op> cleanUps = new HashMap<>();
        for (Region region = function().region; region != null; region = region.outer) {
            Op cleanUp = leave(region, Operand.UNUSED);
            if (cleanUp != null) {
                cleanUps.put(region, cleanUp);
            }
        }
        function().gotos.add(new PendingGoto(statement.label(), emit(Opcode.JMP), function().region, cleanUps));
    }

    void resolveGotos() {
        for (PendingGoto pending : function().gotos) {
            Label label = function().labels.get(pending.label());
            String refusal = label == null
                    ? "'goto' to undefined label '" + pending.label() + "'"
                    : refusal(pending.region(), label.region());
            if (refusal != null) {
                context.line = pending.jump().line;
                throw error(refusal);
            }
            pending.jump().target = label.target();
            for (Map.Entry<Region, Op> cleanUp : pending.cleanUps().entrySet()) {
                if (cleanUp.getKey().contains(label.region())) {
                    erase(cleanUp.getValue());
                }
            }
        }
    }

    private static @Nullable String refusal(@Nullable Region from, @Nullable Region to) {
        String refusal = null;
        for (Region entered = to; entered != null && !entered.contains(from); entered = entered.outer) {
            if (entered.isBreakable()) {
                return "'goto' into loop or switch statement is disallowed";
            } else if (entered.kind == Region.Kind.FINALLY) {
                refusal = "jump into a finally block is disallowed";
            }
        }
        for (Region left = from; left != null && !left.contains(to); left = left.outer) {
            if (left.kind == Region.Kind.FINALLY) {
                return "jump out of a finally block is disallowed";
            }
        }
        return refusal;
    }

    void returnStatement(@Nullable Expression expression) {
        boolean byReference = returnsReference();
        Operand value = Operand.constant(null);
        if (expression != null) {
            boolean takesPlace = byReference && Shapes.isVariableOrCall(expression);
            value = takesPlace ? context.fetches.reference(expression) : lower(expression);
        }
        // A finally block must not change the result by assigning to the variable.
        if ((value.isCv() || (byReference && value.kind() == Operand.Kind.VAR)) && runsFinally()) {
            value = byReference ? emitVar(Opcode.MAKE_REF, value).result : emitTmp(Opcode.QM_ASSIGN, value).result;
        }
        value = checkReturnType(expression != null, value);
        int beforeCleanUp = here();
        for (Region region = function().region; region != null; region = region.outer) {
            leave(region, value.isTemporary() ? value : Operand.UNUSED);
        }
        if (byReference && here() != beforeCleanUp) {
            value = checkReturnType(expression != null, value);
        }
        Op op = emit(returnOpcode(), value);
        if (byReference && expression != null) {
            if (Shapes.isCall(expression)) {
                op.flags = Op.RETURNS_FUNCTION;
            } else if (!(expression instanceof Access)) {
                op.flags = Op.RETURNS_VALUE;
            }
        }
    }

    private boolean returnsReference() {
        return function().has(Modifiers.BY_REFERENCE) && !function().has(Modifiers.GENERATOR);
    }

    private Opcode returnOpcode() {
        if (function().has(Modifiers.GENERATOR)) {
            return Opcode.GENERATOR_RETURN;
        }
        return returnsReference() ? Opcode.RETURN_BY_REF : Opcode.RETURN;
    }

    private boolean runsFinally() {
        Region region = function().region;
        while (region != null && region.kind != Region.Kind.PROTECTED) {
            region = region.outer;
        }
        return region != null;
    }

    private @Nullable TypeDeclaration checkedType() {
        return function().has(Modifiers.GENERATOR) ? null : function().returnType;
    }

    private Operand checkReturnType(boolean hasValue, Operand value) {
        TypeDeclaration type = checkedType();
        if (type == null || (type.allows(TypeDeclaration.VOID) && !hasValue)) {
            return value;
        }
        String noun = context.currentClass != null ? "method" : "function";
        if (type.allows(TypeDeclaration.VOID)) {
            boolean isNull = value.isConstant() && value.value() == null;
            throw error("A void " + noun + " must not return a value"
                    + (isNull ? " (did you mean \"return;\" instead of \"return null;\"?)" : ""));
        } else if (type.allows(TypeDeclaration.NEVER)) {
            throw error("A never-returning " + noun + " must not return");
        } else if (!hasValue) {
            boolean nullable = type.allows(TypeDeclaration.NULL);
            throw error("A " + noun + " with return type must return a value"
                    + (nullable ? " (did you mean \"return null;\" instead of \"return;\"?)" : ""));
        }
        if (value.isConstant()) {
            return type.allows(TypeNames.bitOf(value.value()))
                    ? value
                    : emitTmp(Opcode.VERIFY_RETURN_TYPE, value).result;
        }
        if (type.mask() != TypeDeclaration.MIXED) {
            emit(Opcode.VERIFY_RETURN_TYPE, value);
        }
        return value;
    }

    /** What happens when control reaches the closing brace. */
    void finalReturn(Operand value) {
        TypeDeclaration type = checkedType();
        if (type != null && type.allows(TypeDeclaration.NEVER)) {
            emit(Opcode.VERIFY_NEVER_TYPE);
            return;
        }
        if (type != null && !type.allows(TypeDeclaration.VOID)) {
            emit(Opcode.VERIFY_RETURN_TYPE);
        }
        emit(returnOpcode(), value);
    }
}
