package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.BinaryOperator;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Operation;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/**
 * Replaces the constant parts of an expression by their values, where PHP does so: in array literals, cases, static
 * variables and constant expressions.
 *
 * <pre>
 *   [1 + 2, true ? $a : $b]   →   [3, $a]
 * </pre>
 */
final class ConstantFolding extends Lowerer {
    /** Arrays whose folding has been tried, so that nested ones are not walked once for each level. */
    private final Set<Value.ArrayLiteral> unfoldable = Collections.newSetFromMap(new IdentityHashMap<>());

    ConstantFolding(Context context) {
        super(context);
    }

    Expression fold(Expression expression) {
        if (expression instanceof Value.ArrayLiteral array) {
            return unfoldable.contains(array) ? array : array(array);
        } else if (expression instanceof Value.ClassConstant constant) {
            Value rebuilt = new Value.ClassConstant(constant.line(), fold(constant.owner()), fold(constant.name()));
            return orElse(context.constants.valueOf(rebuilt), rebuilt);
        } else if (expression instanceof Value value) {
            return orElse(context.constants.valueOf(value), value);
        } else if (expression instanceof Operation operation) {
            return operation(operation);
        } else if (expression instanceof Access.Dimension dimension) {
            return dimension(dimension);
        } else if (expression instanceof Access.Property property) {
            return new Access.Property(
                    property.line(), fold(property.object()), fold(property.name()), property.nullsafe());
        } else if (expression instanceof Call.New creation) {
            return new Call.New(creation.line(), fold(creation.owner()), arguments(creation.arguments()));
        }
        return expression;
    }

    /** As in Zend, a folded value takes the line that lowering has reached. */
    private Expression orElse(@Nullable Operand constant, Expression unfolded) {
        return constant == null ? unfolded : lowered(constant);
    }

    private Call.Arguments arguments(Call.Arguments arguments) {
        List<Call.Argument> folded = new ArrayList<>();
        for (Call.Argument argument : arguments.list()) {
            folded.add(new Call.Argument(argument.name(), fold(argument.value()), argument.spread()));
        }
        return new Call.Arguments(folded, arguments.makesClosure());
    }

    private Expression operation(Operation operation) {
        if (operation instanceof Operation.Binary binary) {
            return binary.operator() == BinaryOperator.PIPE ? binary : binary(binary);
        } else if (operation instanceof Operation.Conditional conditional) {
            return conditional(conditional);
        } else if (operation instanceof Operation.Unary unary && unary.operator() != Operation.UnaryOperator.SILENCE) {
            Expression operand = fold(unary.operand());
            Operand value = Shapes.constant(operand);
            return orElse(
                    value == null ? null : OperatorLowering.fold(unary.operator(), value),
                    new Operation.Unary(unary.line(), unary.operator(), operand));
        } else if (operation instanceof Operation.Cast cast) {
            if (cast.type() == Operation.CastType.UNSET) {
                throw error("The (unset) cast is no longer supported");
            }
            Expression operand = fold(cast.operand());
            Operand value = Shapes.constant(operand);
            return orElse(
                    value == null ? null : Literals.cast(cast.type(), value),
                    new Operation.Cast(cast.line(), cast.type(), operand));
        }
        return operation;
    }

    private Expression binary(Operation.Binary binary) {
        BinaryOperator operator = binary.operator();
        Expression left = fold(binary.left());
        Operand first = Shapes.constant(left);
        if (operator == BinaryOperator.COALESCE && first != null) {
            return first.value() != null ? left : fold(binary.right());
        }
        Expression right = fold(binary.right());
        Operand second = Shapes.constant(right);
        Operand result = null;
        if (operator == BinaryOperator.AND || operator == BinaryOperator.OR) {
            Boolean truth = Literals.truth(first);
            if (truth != null && truth != (operator == BinaryOperator.OR)) {
                truth = Literals.truth(second);
            }
            result = truth == null ? null : Operand.constant(truth);
        } else if (first != null && second != null) {
            result = OperatorLowering.fold(operator, first, second);
        }
        return orElse(result, new Operation.Binary(binary.line(), operator, left, right));
    }

    private Expression conditional(Operation.Conditional conditional) {
        Expression condition = fold(conditional.condition());
        Expression whenTrue = conditional.whenTrue();
        Boolean truth = Literals.truth(Shapes.constant(condition));
        if (truth == null) {
            return new Operation.Conditional(
                    conditional.line(),
                    condition,
                    whenTrue == null ? null : fold(whenTrue),
                    fold(conditional.whenFalse()),
                    conditional.parenthesized());
        } else if (!truth) {
            return fold(conditional.whenFalse());
        }
        return whenTrue == null ? condition : fold(whenTrue);
    }

    private Expression dimension(Access.Dimension dimension) {
        if (dimension.offset() == null) {
            throw error("Cannot use [] for reading");
        }
        Expression base = fold(dimension.base());
        Expression offset = fold(dimension.offset());
        Operand container = Shapes.constant(base);
        Operand key = Shapes.constant(offset);
        return orElse(
                container == null || key == null ? null : Literals.element(container, key),
                new Access.Dimension(dimension.line(), base, offset, dimension.spelling()));
    }

    private Expression array(Value.ArrayLiteral array) {
        if (array.syntax() == Value.ArraySyntax.LIST) {
            throw error("Cannot use list() as standalone expression");
        }
        List<Value.@Nullable Element> elements =
                new ArrayList<>(array.elements().size());
        boolean constant = true;
        int line = context.line;
        for (Value.Element element : array.elements()) {
            if (element == null) {
                context.line = line;
                throw error("Cannot use empty array elements in arrays");
            }
            line = element.value().line();
            Expression value = fold(element.value());
            Expression key = element.key() == null ? null : fold(element.key());
            constant &= !element.byReference() && isConstant(value) && (key == null || isConstant(key));
            elements.add(new Value.Element(key, value, element.byReference(), element.spread()));
        }
        PhpArray value = constant ? build(elements) : null;
        if (value != null) {
            return lowered(Operand.constant(value));
        }
        Value.ArrayLiteral rebuilt = new Value.ArrayLiteral(array.line(), array.syntax(), elements);
        unfoldable.add(rebuilt);
        return rebuilt;
    }

    private static boolean isConstant(Expression expression) {
        return expression instanceof Value.Literal || Shapes.constant(expression) != null;
    }

    private static @Nullable Object valueOf(Expression constant) {
        return Literals.seal(Objects.requireNonNull(Shapes.constant(constant)).value());
    }

    /** Null when building the array would warn or throw. */
    private @Nullable PhpArray build(List<Value.@Nullable Element> elements) {
        if (elements.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray array = new PhpArray();
        for (Value.Element element : elements) {
            Object value = valueOf(element.value());
            boolean added;
            if (element.spread()) {
                added = spread(array, value);
            } else {
                added = element.key() == null ? array.append(value) : put(array, valueOf(element.key()), value);
            }
            if (!added) {
                return null;
            }
        }
        return array.makeImmortal();
    }

    private boolean put(PhpArray array, @Nullable Object written, @Nullable Object value) {
        if (written instanceof PhpArray) {
            throw error("Illegal offset type");
        }
        Object key = Literals.arrayKey(written);
        if (key != null) {
            array.put(key, value);
        }
        return key != null;
    }

    private boolean spread(PhpArray array, @Nullable Object value) {
        if (!(value instanceof PhpArray source)) {
            throw error("Only arrays and Traversables can be unpacked, " + TypeNames.ofValue(value) + " given");
        }
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            if (source.keyAt(at) instanceof PhpString key) {
                array.put(key, source.valueAt(at));
            } else if (!array.append(source.valueAt(at))) {
                return false;
            }
        }
        return true;
    }
}
