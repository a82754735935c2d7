package org.jumbophp.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Statement;

/** What follows a function's header: statements, a hook's short expression, or neither. */
record Body(@Nullable List<Statement> statements, @Nullable Expression expression, int endLine) {
    Body(@Nullable List<Statement> statements, @Nullable Expression expression, Token last) {
        this(statements, expression, last.line);
    }
}
