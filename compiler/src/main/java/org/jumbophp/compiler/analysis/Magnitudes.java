package org.jumbophp.compiler.analysis;

import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;

/**
 * Finds the additions that cannot overflow, so that a loop's counter stays an int with no test.
 *
 * <pre>
 *   for ($i = 0; $i &lt; $n; $i++)   →   $i is an int everywhere
 * </pre>
 *
 * An int is small if it starts below 2^32 and only takes steps of at most 16. Reaching 2^61 that way takes years of
 * doing nothing else.
 */
final class Magnitudes {
    private static final long MAX_START = 1L << 32;
    private static final long MAX_STEP = 16;

    private Magnitudes() {}

    static boolean isSmallLiteral(Operand operand) {
        return isWithin(operand, MAX_START);
    }

    private static boolean isWithin(Operand operand, long bound) {
        return operand.value() instanceof Long number && number >= -bound && number <= bound;
    }

    static boolean cannotOverflow(Instruction at, boolean firstIsSmall, boolean secondIsSmall) {
        boolean adds = (at.operator() == Opcode.ADD || at.operator() == Opcode.SUB) && !at.has(Opcode.Effect.HAS_DATA);
        return firstIsSmall
                && at.type1 == Types.LONG
                && (Opcodes.isStep(at.opcode) || (adds && secondIsSmall && at.type2 == Types.LONG));
    }

    /** Whether any int that it gives or stores is small. */
    static boolean givesSmall(Instruction at, boolean firstIsSmall, boolean secondIsSmall) {
        return switch (at.opcode) {
            case ASSIGN -> secondIsSmall;
            case QM_ASSIGN -> firstIsSmall;
            case STRLEN -> true;
            case COUNT -> at.type1 == Types.ARRAY;
            case MOD -> isSmallLiteral(at.op2);
            default -> at.cannotOverflow && (Opcodes.isStep(at.opcode) || isWithin(at.op2, MAX_STEP));
        };
    }
}
