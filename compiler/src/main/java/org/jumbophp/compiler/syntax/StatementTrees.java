package org.jumbophp.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Node;
import org.jumbophp.compiler.syntax.ast.Statement;

/** Builds statements for the grammar. */
final class StatementTrees {
    private StatementTrees() {}

    static int lineOf(@Nullable Node firstChild, Token otherwise) {
        return firstChild != null ? firstChild.line() : otherwise.line;
    }

    static Statement choice(List<Control.Branch> branches, @Nullable Statement otherwise) {
        if (otherwise != null) {
            branches.add(new Control.Branch(null, otherwise));
        }
        return new Control.If(branches.get(0).condition().line(), branches);
    }

    static Control.Case switchCase(@Nullable Expression condition, Token separator, List<Statement> body) {
        return new Control.Case(lineOf(condition, separator), condition, body, separator.kind != TokenKind.COLON);
    }

    static Control.Catch handler(List<Name> classes, @Nullable Token variable, Statement.Block body) {
        return new Control.Catch(
                classes.get(0).line(), classes, variable == null ? null : variable.variableName(), body);
    }

    static Statement echo(Expression value) {
        return new Statement.Echo(value.line(), value);
    }

    static Statement unset(Expression target) {
        return new Statement.Unset(target.line(), target);
    }

    static Statement global(Expression name) {
        return new Statement.Global(name.line(), new Access.Variable(name.line(), name));
    }

    /** A lone semicolon is the only block whose list cannot grow. */
    static Statement declare(Token keyword, List<Declaration.Definition> directives, Statement body) {
        boolean isSemicolon = body instanceof Statement.Block block && !(block.statements() instanceof ArrayList);
        return new Declaration.Declare(keyword.line, directives, isSemicolon ? null : body);
    }

    static Statement misplacedHalt(TokenStream tokens, Token keyword) {
        throw tokens.compileError("__HALT_COMPILER() can only be used from the outermost scope", keyword.line);
    }
}
