package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.POP;

import java.util.List;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.value.PhpArray;

/** The opcodes that are one call into the runtime. */
final class StatementEmitter extends Emitter {
    StatementEmitter(MethodContext context) {
        super(context);
    }

    void emit(Instruction at) {
        switch (at.opcode) {
            case NOP -> {}
            case FREE, FE_FREE, END_SILENCE -> free(at);
            case QM_ASSIGN -> operands.move(at.op1, read1(at), at.result);
            case COPY_TMP -> operands.copyToResult(at, operands.raw(at.op1, at.type1));
            case CHECK_VAR -> operands.checkDefined(at.op1, operands.raw(at.op1, at.type1));
            case ECHO -> {
                values.pushString(read1(at));
                withFrame(Entry.STATEMENTS_ECHO);
                operands.consume(at.op1);
            }
            case STRLEN -> stringLength(at, read1(at));
            case GET_TYPE -> {
                values.pushTag(read1(at));
                code.call(Entry.STATEMENTS_TYPE_NAME);
                finish(at, Representation.OBJECT);
            }
            case CLONE -> {
                values.pushBoxed(operands.readObject(at.op1, at.type1, false));
                pool.pushLiteral(code, PhpArray.EMPTY);
                code.storeLine();
                code.call(Entry.CLONING_CLONE);
                finish(at, Representation.OBJECT);
            }
            case FETCH_THIS -> operands.copyToResult(at, operands.readObject(Operand.UNUSED, 0, false));
            case INCLUDE_OR_EVAL -> include(at, read1(at));
            default -> emitWithFrame(at);
        }
    }

    private void withFrame(Entry entry) {
        code.storeLine();
        code.pushFrame();
        code.call(entry);
    }

    /** A temporary that is thrown away may be the last way in to a cycle, so this is a full release. */
    private void free(Instruction at) {
        if (operands.isOwned(at.op1)) {
            operands.slot(at.op1).load(code);
            operands.clear(at.op1);
            values.release(Values.Release.FULL, at.type1);
        }
    }

    private void stringLength(Instruction at, Value value) {
        values.beware(value, Types.ANY & ~Types.STRING);
        values.pushBoxed(value);
        code.pushFrame();
        code.call(Entry.STATEMENTS_STRLEN);
        finish(at, Representation.LONG);
    }

    private void include(Instruction at, Value argument) {
        code.storeLine();
        code.pushFrame();
        values.pushBoxed(argument);
        if (at.extended != Op.EVAL) {
            boolean requires = at.extended == Op.REQUIRE || at.extended == Op.REQUIRE_ONCE;
            boolean once = at.extended == Op.INCLUDE_ONCE || at.extended == Op.REQUIRE_ONCE;
            code.pushText((requires ? "require" : "include") + (once ? "_once" : ""));
        }
        code.call(at.extended == Op.EVAL ? Entry.INCLUSION_EVAL : Entry.INCLUSION_INCLUDE);
        finish(at, Representation.OBJECT);
    }

    private void emitWithFrame(Instruction at) {
        switch (at.opcode) {
            case BEGIN_SILENCE -> withFrame(Entry.STATEMENTS_SILENCE);
            case FETCH_GLOBALS -> withFrame(Entry.SYMBOLS_ALL_GLOBALS);
            case FUNC_NUM_ARGS -> withFrame(Entry.STATEMENTS_ARGUMENT_COUNT);
            case FUNC_GET_ARGS -> {
                code.pushLong(at.op1.value() instanceof Long skipped ? skipped : 0);
                withFrame(Entry.STATEMENTS_ARGUMENTS);
            }
            case TICKS -> {
                code.pushInt(at.extended);
                withFrame(Entry.STATEMENTS_TICK);
            }
            case DECLARE_FUNCTION -> declare(at.op2.number(), Entry.STATEMENTS_DECLARE_FUNCTION);
            case DECLARE_LAMBDA_FUNCTION -> declare(at.op2.number(), Entry.STATEMENTS_DECLARE_CLOSURE);
            case DECLARE_CONST, DECLARE_ATTRIBUTED_CONST ->
                declare(indexOfConstant(at), Entry.STATEMENTS_DECLARE_CONSTANT);
            case DECLARE_ANON_CLASS -> declare(at.extended, Entry.STATEMENTS_DECLARE_CLASS);
            case DECLARE_CLASS, DECLARE_CLASS_DELAYED -> {
                declare(at.extended, Entry.STATEMENTS_DECLARE_CLASS);
                code.op(POP);
            }
            default -> throw new IllegalArgumentException("no code for " + at.opcode);
        }
        if (!at.result.isUnused()) {
            operands.setResult(at, at.opcode == Opcode.FUNC_NUM_ARGS ? Representation.LONG : Representation.OBJECT);
        }
    }

    private int indexOfConstant(Instruction at) {
        List<ConstantDeclaration> constants = body.unit.declaration.constants();
        int index = 0;
        while (constants.get(index) != at.detail) {
            index++;
        }
        return index;
    }

    private void declare(int index, Entry entry) {
        pool.pushUnit(code);
        code.pushInt(index);
        withFrame(entry);
    }
}
