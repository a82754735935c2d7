package org.jumbophp.compiler.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.value.PhpString;

/**
 * Knows where a value has already been held to a declared type, which says more than Types can: it names classes.
 *
 * <pre>
 *   function __construct(private Node $next) {}   →   the property's type needs no second test
 * </pre>
 */
public final class DeclaredTypes {
    private DeclaredTypes() {}

    /** Whether an operand's value is sure to have a type. */
    public static boolean satisfies(Body body, Operand operand, TypeDeclaration wanted) {
        TypeDeclaration known = body.unit.optimizes ? of(body, operand) : null;
        if (known == null
                || !Types.only(known.mask(), wanted.mask())
                || known.allows(TypeDeclaration.CALLABLE | TypeDeclaration.STATIC)) {
            return false;
        }
        for (List<String> intersection : known.classes()) {
            // In a type of another class, a relative name means something else.
            if (!wanted.classes().contains(intersection)
                    || intersection.get(0).equalsIgnoreCase("self")
                    || intersection.get(0).equalsIgnoreCase("parent")) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable TypeDeclaration of(Body body, Operand operand) {
        List<ParameterDeclaration> parameters = body.declaration.parameters();
        if (operand.isCv()) {
            Local local = body.local(operand);
            boolean holdsArgument = operand.number() < parameters.size()
                    && !local.inCell
                    && !local.isWritten
                    && !parameters.get(operand.number()).has(Modifiers.BY_REFERENCE | Modifiers.VARIADIC);
            return holdsArgument ? parameters.get(operand.number()).type() : null;
        }
        Instruction producer = operand.isTemporary() && body.temporary(operand).definitions == 1
                ? body.temporary(operand).producer
                : null;
        if (producer == null) {
            return null;
        } else if (producer.opcode == Opcode.FETCH_OBJ_R) {
            return KnownField.isOnObject(producer) ? KnownField.typeOf(body, producer) : null;
        } else if (producer.opcode == Opcode.NEW && producer.op1.value() instanceof PhpString name) {
            return new TypeDeclaration(0, List.of(List.of(name.toString())));
        }
        FunctionDeclaration callee = producer.has(Opcode.Effect.CLOSES_CALL)
                        && producer.opcode != Opcode.CALLABLE_CONVERT
                        && producer.call.builtin == null
                ? producer.call.contract
                : null;
        return callee == null || callee.has(Modifiers.BY_REFERENCE) ? null : callee.returnType();
    }
}
