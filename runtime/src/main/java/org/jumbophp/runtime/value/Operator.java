package org.jumbophp.runtime.value;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.PhpObject;

/** The binary operators that compute a value, and that a compound assignment can apply. */
public enum Operator {
    ADD("+"),
    SUB("-"),
    MUL("*"),
    DIV("/"),
    MOD("%"),
    POW("**"),
    SL("<<"),
    SR(">>"),
    BW_OR("|"),
    BW_AND("&"),
    BW_XOR("^"),
    CONCAT(".");

    public final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    /** An array or object in the result is like a new one: nothing has counted it for the caller. */
    public @Nullable Object apply(@Nullable Object left, @Nullable Object right) {
        return switch (this) {
            case ADD -> Arithmetic.add(left, right);
            case SUB -> Arithmetic.subtract(left, right);
            case MUL -> Arithmetic.multiply(left, right);
            case DIV -> Arithmetic.divide(left, right);
            case POW -> Arithmetic.power(left, right);
            case CONCAT -> Convert.toPhpString(left).append(Convert.toPhpString(right));
            default -> IntegerOperators.apply(this, left, right);
        };
    }

    /** What an object that overloads this operator makes of it, or null. */
    @Nullable
    Object overloaded(@Nullable Object left, @Nullable Object right) {
        Object result = left instanceof PhpObject object ? object.operate(this, left, right) : null;
        return result == null && right instanceof PhpObject object ? object.operate(this, left, right) : result;
    }

    public PhpException unsupported(@Nullable Object left, @Nullable Object right) {
        return Errors.typeError(
                "Unsupported operand types: " + TypeNames.of(left) + " " + symbol + " " + TypeNames.of(right));
    }
}
