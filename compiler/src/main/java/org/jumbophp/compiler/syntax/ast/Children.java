package org.jumbophp.compiler.syntax.ast;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Visits the expressions and statements directly inside a node, in Zend's order. It stops at functions and classes. */
public final class Children {
    private final Consumer<Node> visitor;

    private Children(Consumer<Node> visitor) {
        this.visitor = visitor;
    }

    public static void visit(Node node, Consumer<Node> visitor) {
        Children children = new Children(visitor);
        if (node instanceof Access access) {
            children.ofAccess(access);
        } else if (node instanceof Value value) {
            children.ofValue(value);
        } else if (node instanceof Call call) {
            children.ofCall(call);
        } else if (node instanceof Assignment assignment) {
            children.ofAssignment(assignment);
        } else if (node instanceof Operation operation) {
            children.ofOperation(operation);
        } else if (node instanceof Construct construct) {
            children.ofConstruct(construct);
        } else if (node instanceof Control control) {
            children.ofControl(control);
        } else if (node instanceof Statement statement) {
            children.ofStatement(statement);
        }
    }

    private void each(@Nullable Node... nodes) {
        for (Node node : nodes) {
            if (node != null) {
                visitor.accept(node);
            }
        }
    }

    private void ofAccess(Access node) {
        if (node instanceof Access.Variable variable) {
            each(variable.name());
        } else if (node instanceof Access.Dimension dimension) {
            each(dimension.base(), dimension.offset());
        } else if (node instanceof Access.Property property) {
            each(property.object(), property.name());
        } else if (node instanceof Access.StaticProperty property) {
            each(property.owner(), property.name());
        }
    }

    private void ofValue(Value node) {
        if (node instanceof Value.Interpolation string) {
            string.parts().forEach(visitor);
        } else if (node instanceof Value.ArrayLiteral array) {
            for (Value.Element element : array.elements()) {
                if (element != null) {
                    each(element.value(), element.key());
                }
            }
        } else if (node instanceof Value.ClassConstant constant) {
            each(constant.owner(), constant.name());
        } else if (node instanceof Value.ClassName name) {
            each(name.owner());
        }
    }

    private void ofCall(Call node) {
        if (node instanceof Call.Function call) {
            each(call.callee());
        } else if (node instanceof Call.Method call) {
            each(call.object(), call.name());
        } else if (node instanceof Call.StaticMethod call) {
            each(call.owner(), call.name());
        } else if (node instanceof Call.New call) {
            each(call.owner());
        }
        for (Call.Argument argument : node.arguments().list()) {
            each(argument.value());
        }
    }

    private void ofAssignment(Assignment node) {
        each(node.target());
        if (node instanceof Assignment.Plain assignment) {
            each(assignment.value());
        } else if (node instanceof Assignment.ByReference assignment) {
            each(assignment.source());
        } else if (node instanceof Assignment.Compound assignment) {
            each(assignment.value());
        }
    }

    private void ofOperation(Operation node) {
        if (node instanceof Operation.Binary binary) {
            each(binary.left(), binary.right());
        } else if (node instanceof Operation.Unary unary) {
            each(unary.operand());
        } else if (node instanceof Operation.Cast cast) {
            each(cast.operand());
        } else if (node instanceof Operation.Conditional conditional) {
            each(conditional.condition(), conditional.whenTrue(), conditional.whenFalse());
        } else if (node instanceof Operation.InstanceOf test) {
            each(test.operand(), test.owner());
        }
    }

    private void ofConstruct(Construct node) {
        if (node instanceof Construct.Isset isset) {
            each(isset.operand());
        } else if (node instanceof Construct.Empty empty) {
            each(empty.operand());
        } else if (node instanceof Construct.Include include) {
            each(include.operand());
        } else if (node instanceof Construct.Print print) {
            each(print.operand());
        } else if (node instanceof Construct.ShellCommand shell) {
            each(shell.command());
        } else if (node instanceof Construct.Throw thrown) {
            each(thrown.operand());
        } else if (node instanceof Construct.Yield yielded) {
            each(yielded.value(), yielded.key());
        } else if (node instanceof Construct.YieldFrom delegation) {
            each(delegation.operand());
        } else if (node instanceof Construct.Match match) {
            each(match.subject());
            for (Construct.Arm arm : match.arms()) {
                arm.conditions().forEach(visitor);
                each(arm.result());
            }
        }
    }

    private void ofControl(Control node) {
        if (node instanceof Control.If choice) {
            for (Control.Branch branch : choice.branches()) {
                each(branch.condition(), branch.body());
            }
        } else if (node instanceof Control.While loop) {
            each(loop.condition(), loop.body());
        } else if (node instanceof Control.DoWhile loop) {
            each(loop.body(), loop.condition());
        } else if (node instanceof Control.For loop) {
            loop.setup().forEach(visitor);
            loop.conditions().forEach(visitor);
            loop.steps().forEach(visitor);
            each(loop.body());
        } else if (node instanceof Control.Foreach loop) {
            each(
                    loop.subject(),
                    loop.value().place(),
                    loop.key() == null ? null : loop.key().place(),
                    loop.body());
        } else if (node instanceof Control.Switch choice) {
            each(choice.subject());
            for (Control.Case option : choice.cases()) {
                each(option.condition());
                option.body().forEach(visitor);
            }
        } else if (node instanceof Control.Return exit) {
            each(exit.value());
        } else if (node instanceof Control.Try attempt) {
            each(attempt.body());
            for (Control.Catch handler : attempt.catches()) {
                each(handler.body());
            }
            each(attempt.finallyBody());
        }
    }

    private void ofStatement(Statement node) {
        if (node instanceof Statement.Block block) {
            block.statements().forEach(visitor);
        } else if (node instanceof Statement.Evaluate statement) {
            each(statement.expression());
        } else if (node instanceof Statement.Echo echo) {
            each(echo.value());
        } else if (node instanceof Statement.Unset unset) {
            each(unset.target());
        } else if (node instanceof Statement.Global global) {
            each(global.variable());
        } else if (node instanceof Statement.Static variable) {
            each(variable.initialValue());
        } else if (node instanceof Declaration.Declare declare) {
            each(declare.body());
        }
    }
}
