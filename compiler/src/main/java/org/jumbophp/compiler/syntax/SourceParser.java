package org.jumbophp.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Script;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.engine.CompileOptions;

/** Parses PHP source. */
public final class SourceParser {
    private SourceParser() {}

    /** A syntax tree, and the warnings that reading it raised. */
    public record Parsed(Script script, List<Diagnostic> diagnostics) {}

    /** Throws a CompileFailure for source that PHP's parser refuses. */
    public static Parsed parse(byte[] source, CompileOptions options) {
        boolean isEval = options.kind() == CompileOptions.Kind.EVAL;
        SourceLimits.checkSize(source, new Lexer(source, options.shortOpenTags(), isEval, !isEval));
        return parse(new Lexer(source, options.shortOpenTags(), isEval, !isEval), null);
    }

    /** Also adds each token that it reads to the record, if there is one. */
    @SuppressWarnings({"unchecked", "deprecation"}) // CUP's result is untyped, and so is its simplest constructor.
    public static Parsed parse(Lexer lexer, @Nullable List<Token> record) {
        TokenStream tokens = new TokenStream(lexer, record);
        GeneratedParser parser = new GeneratedParser(tokens);
        parser.tokens = tokens;
        try {
            return new Parsed(new Script((List<Statement>) parser.parse().value, lexer.line()), tokens.diagnostics);
        } catch (RuntimeException failure) {
            throw failure;
        } catch (Exception impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
