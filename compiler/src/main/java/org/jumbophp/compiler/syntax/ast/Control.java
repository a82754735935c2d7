package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.Block;

/** Statements that direct the flow of control. */
public sealed interface Control extends Statement {
    /** {@code if}, with each {@code elseif} and the {@code else} as further branches. */
    record If(int line, List<Branch> branches) implements Control {}

    /** One branch. An {@code else} has no condition. */
    record Branch(@Nullable Expression condition, Statement body) {}

    /** {@code while}. */
    record While(int line, Expression condition, Statement body) implements Control {}

    /** {@code do ... while}. */
    record DoWhile(int line, Statement body, Expression condition) implements Control {}

    /** {@code for}. */
    record For(int line, List<Expression> setup, List<Expression> conditions, List<Expression> steps, Statement body)
            implements Control {}

    /** {@code foreach}. The grammar lets the key be a reference or a pattern too. */
    record Foreach(int line, Expression subject, @Nullable Target key, Target value, Statement body)
            implements Control {}

    /** Where a foreach puts a key or value: a place or a destructuring pattern. */
    record Target(Expression place, boolean byReference) {}

    /** {@code switch}. */
    record Switch(int line, Expression subject, List<Case> cases) implements Control {}

    /** One case. The default has no condition. */
    record Case(int line, @Nullable Expression condition, List<Statement> body, boolean endsInSemicolon) {}

    /** A jump out of a loop, or to its next turn. */
    record Break(int line, @Nullable Expression depth, boolean continues) implements Control {}

    /** {@code return}. */
    record Return(int line, @Nullable Expression value) implements Control {}

    /** {@code goto}. */
    record Goto(int line, String label) implements Control {}

    /** The target of a goto. */
    record Label(int line, String name) implements Control {}

    /** {@code try}. */
    record Try(
            int line,
            Block body,
            List<Catch> catches,
            @Nullable Block finallyBody) implements Control {}

    /** One catch clause. */
    record Catch(int line, List<Name> classes, @Nullable String variable, Block body) {}
}
