package org.jumbophp.compiler.lowering;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.value.TypeNames;

/** Prefix, infix and conditional operators. Those with constant operands are folded. */
final class OperatorLowering extends Lowerer {
    OperatorLowering(Context context) {
        super(context);
    }

    /** The opcode of an operator that evaluates both sides. {@code >} and {@code >=} swap their operands. */
    static Opcode opcodeOf(BinaryOperator operator) {
        return switch (operator) {
            case ADD -> Opcode.ADD;
            case SUBTRACT -> Opcode.SUB;
            case MULTIPLY -> Opcode.MUL;
            case DIVIDE -> Opcode.DIV;
            case MODULO -> Opcode.MOD;
            case POWER -> Opcode.POW;
            case CONCAT -> Opcode.CONCAT;
            case SHIFT_LEFT -> Opcode.SL;
            case SHIFT_RIGHT -> Opcode.SR;
            case BITWISE_AND -> Opcode.BW_AND;
            case BITWISE_OR -> Opcode.BW_OR;
            case BITWISE_XOR -> Opcode.BW_XOR;
            case XOR -> Opcode.BOOL_XOR;
            case IDENTICAL -> Opcode.IS_IDENTICAL;
            case NOT_IDENTICAL -> Opcode.IS_NOT_IDENTICAL;
            case EQUAL -> Opcode.IS_EQUAL;
            case NOT_EQUAL -> Opcode.IS_NOT_EQUAL;
            case SMALLER, GREATER -> Opcode.IS_SMALLER;
            case SMALLER_OR_EQUAL, GREATER_OR_EQUAL -> Opcode.IS_SMALLER_OR_EQUAL;
            case SPACESHIP -> Opcode.SPACESHIP;
            case AND, OR, COALESCE, PIPE -> throw new IllegalArgumentException(operator.name());
        };
    }

    private static boolean swaps(BinaryOperator operator) {
        return operator == BinaryOperator.GREATER || operator == BinaryOperator.GREATER_OR_EQUAL;
    }

    static @Nullable Operand fold(BinaryOperator operator, Operand left, Operand right) {
        Opcode opcode = opcodeOf(operator);
        return swaps(operator) ? Literals.binary(opcode, right, left) : Literals.binary(opcode, left, right);
    }

    static @Nullable Operand fold(Operation.UnaryOperator operator, Operand operand) {
        return switch (operator) {
            case PLUS, MINUS -> Literals.binary(Opcode.MUL, operand, sign(operator));
            case NOT -> Literals.unary(Opcode.BOOL_NOT, operand);
            case BITWISE_NOT -> Literals.unary(Opcode.BW_NOT, operand);
            case SILENCE -> null;
        };
    }

    private static Operand sign(Operation.UnaryOperator operator) {
        return Operand.constant(operator == Operation.UnaryOperator.PLUS ? 1L : -1L);
    }

    Operand operation(Operation operation) {
        if (operation instanceof Operation.Binary binary) {
            return switch (binary.operator()) {
                case AND, OR -> shortCircuit(binary);
                case COALESCE ->
                    fallBack(Opcode.COALESCE, context.fetches.fetch(binary.left(), FetchMode.ISSET), binary.right());
                default -> binary(binary);
            };
        } else if (operation instanceof Operation.Unary unary) {
            return unary(unary);
        } else if (operation instanceof Operation.Cast cast) {
            return cast(cast);
        } else if (operation instanceof Operation.Conditional conditional) {
            return conditional(conditional);
        }
        return instanceOf((Operation.InstanceOf) operation);
    }

    private Operand binary(Operation.Binary binary) {
        Operand left = lower(binary.left());
        Operand right = lower(binary.right());
        Operand folded = fold(binary.operator(), left, right);
        if (folded != null) {
            return folded;
        }
        Opcode opcode = opcodeOf(binary.operator());
        if (opcode == Opcode.IS_IDENTICAL || opcode == Opcode.IS_NOT_IDENTICAL) {
            Operand constant = left.isConstant() ? left : right;
            if (constant.isConstant() && (constant.value() == null || constant.value() instanceof Boolean)) {
                Op check = emitTmp(Opcode.TYPE_CHECK, left.isConstant() ? right : left);
                int type = TypeNames.bitOf(constant.value());
                check.extended = opcode == Opcode.IS_IDENTICAL ? type : TypeDeclaration.MIXED & ~type;
                return check.result;
            }
        } else if (opcode == Opcode.CONCAT) {
            left = context.strings.stringOperand(left);
            right = context.strings.stringOperand(right);
        }
        boolean commutes =
                opcode == Opcode.MUL || opcode == Opcode.BW_OR || opcode == Opcode.BW_AND || opcode == Opcode.BW_XOR;
        // Zend orders such operands by kind, which shows in the order of the types in an error.
        boolean reorders = commutes && left.kind().compareTo(right.kind()) < 0;
        return (reorders || swaps(binary.operator()) ? emitTmp(opcode, right, left) : emitTmp(opcode, left, right))
                .result;
    }

    private Operand shortCircuit(Operation.Binary binary) {
        boolean decidingValue = binary.operator() == BinaryOperator.OR;
        Operand left = lower(binary.left());
        Boolean truth = Literals.truth(left);
        if (truth != null && truth == decidingValue) {
            return Operand.constant(truth);
        } else if (truth != null) {
            Operand right = lower(binary.right());
            Boolean known = Literals.truth(right);
            return known != null ? Operand.constant(known) : emitTmp(Opcode.BOOL, right).result;
        }
        Op jump = emit(decidingValue ? Opcode.JMPNZ_EX : Opcode.JMPZ_EX, left);
        jump.result = left.kind() == Operand.Kind.TMP ? left : function().newTmp();
        emit(Opcode.BOOL, lower(binary.right())).result = jump.result;
        jump.target = here();
        return jump.result;
    }

    /** {@code ??} and {@code ?:}, which keep their first operand or evaluate the second. */
    private Operand fallBack(Opcode test, Operand first, Expression second) {
        Op jump = emitTmp(test, first);
        emit(Opcode.QM_ASSIGN, lower(second)).result = jump.result;
        jump.target = here();
        return jump.result;
    }

    private Operand unary(Operation.Unary unary) {
        if (unary.operator() == Operation.UnaryOperator.SILENCE) {
            return silence(unary.operand());
        }
        Operand operand = lower(unary.operand());
        Operand folded = operand.isConstant() ? fold(unary.operator(), operand) : null;
        if (folded != null) {
            return folded;
        }
        return switch (unary.operator()) {
            case NOT -> emitTmp(Opcode.BOOL_NOT, operand).result;
            case BITWISE_NOT -> emitTmp(Opcode.BW_NOT, operand).result;
            default -> emitTmp(Opcode.MUL, operand, sign(unary.operator())).result;
        };
    }

    private Operand silence(Expression operand) {
        Operand level = emitTmp(Opcode.BEGIN_SILENCE, Operand.UNUSED).result;
        // A CV would be read by its consumer, after the silence has ended.
        Operand value = operand instanceof Access.Variable variable && !Shapes.isThis(variable)
                ? context.fetches.byName(variable, FetchMode.READ).result
                : lower(operand);
        emit(Opcode.END_SILENCE, level);
        return value;
    }

    private Operand cast(Operation.Cast cast) {
        Operand operand = lower(cast.operand());
        return switch (cast.type()) {
            case BOOL -> emitTmp(Opcode.BOOL, operand).result;
            case INT -> cast(operand, TypeDeclaration.LONG);
            case FLOAT -> cast(operand, TypeDeclaration.DOUBLE);
            case STRING -> cast(operand, TypeDeclaration.STRING);
            case ARRAY -> cast(operand, TypeDeclaration.ARRAY);
            case OBJECT -> cast(operand, TypeDeclaration.OBJECT);
            case UNSET, VOID -> throw error("The (unset) cast is no longer supported");
        };
    }

    Operand cast(Operand operand, int type) {
        Op op = emitTmp(Opcode.CAST, operand);
        op.extended = type;
        return op.result;
    }

    private Operand conditional(Operation.Conditional conditional) {
        if (conditional.condition() instanceof Operation.Conditional inner && !inner.parenthesized()) {
            checkNesting(inner.whenTrue() != null, conditional.whenTrue() != null);
        }
        Operand condition = lower(conditional.condition());
        if (conditional.whenTrue() == null) {
            return fallBack(Opcode.JMP_SET, condition, conditional.whenFalse());
        }
        Op skip = emit(Opcode.JMPZ, condition);
        Operand result = emitTmp(Opcode.QM_ASSIGN, lower(conditional.whenTrue())).result;
        Op end = emit(Opcode.JMP);
        skip.target = here();
        emit(Opcode.QM_ASSIGN, lower(conditional.whenFalse())).result = result;
        end.target = here();
        return result;
    }

    private void checkNesting(boolean innerIsFull, boolean outerIsFull) {
        if (!innerIsFull && !outerIsFull) {
            return;
        }
        String head = innerIsFull ? "a ? b : " : "a ?: ";
        String middle = innerIsFull ? "c" : "b";
        String tail = !outerIsFull ? " ?: d" : innerIsFull ? " ? d : e" : " ? c : d";
        throw error("Unparenthesized `" + head + middle + tail + "` is not supported. Use either `(" + head + middle
                + ")" + tail + "` or `" + head + "(" + middle + tail + ")`");
    }

    private Operand instanceOf(Operation.InstanceOf test) {
        Operand object = lower(test.operand());
        if (object.isConstant()) {
            return Operand.constant(false);
        }
        return emitTmp(Opcode.INSTANCEOF, object, context.constants.classOperand(test.owner(), Op.NO_AUTOLOAD)).result;
    }
}
