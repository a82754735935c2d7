package org.jumbophp.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.PhpString;

/** Builds string literals for the grammar: escape sequences, interpolation, and the indentation of heredocs. */
final class StringTrees {
    private static final char NO_QUOTE = '\\';

    private StringTrees() {}

    static Expression quoted(TokenStream tokens, Token token) {
        String text = token.text();
        char quote = text.charAt(text.length() - 1);
        String inner = text.substring(text.indexOf(quote) + 1, text.length() - 1);
        return new Value.Literal(
                token.line,
                quote == '"' ? Escapes.decode(tokens, inner, quote, token.line) : Escapes.decodeSingleQuoted(inner));
    }

    /** The key in {@code "$a[0]"}: an int if it is spelled as one. */
    static Expression offset(String sign, Token token) {
        String text = sign + token.text();
        return new Value.Literal(
                token.line, ArrayKeys.normalize(PhpString.of(text)) instanceof Long number ? number : text);
    }

    static Expression interpolation(TokenStream tokens, List<Object> parts, char quote) {
        List<Expression> built = new ArrayList<>();
        for (Object part : parts) {
            built.add(
                    part instanceof Token text
                            ? new Value.Literal(text.line, Escapes.decode(tokens, text.text(), quote, text.line))
                            : (Expression) part);
        }
        return join(built, parts);
    }

    private static Expression join(List<Expression> built, List<Object> parts) {
        boolean isPlain = parts.size() == 1 && parts.get(0) instanceof Token;
        return isPlain ? built.get(0) : new Value.Interpolation(built.get(0).line(), built);
    }

    static Expression heredoc(TokenStream tokens, Token start, List<Object> parts, Token end) {
        String closer = end.text();
        String indent =
                closer.substring(0, closer.length() - closer.stripLeading().length());
        if (indent.contains(" ") && indent.contains("\t")) {
            throw mixedIndentation(tokens, parts.isEmpty() ? start.line : start.line + 1);
        } else if (parts.isEmpty()) {
            return new Value.Literal(end.line, "");
        } else if (!indent.isEmpty() && !(parts.get(0) instanceof Token)) {
            throw shallowIndentation(tokens, indent, start.line + 1);
        }
        List<Expression> built = new ArrayList<>();
        for (Object part : parts) {
            if (part instanceof Token token) {
                String text = dedent(tokens, token, indent, built.isEmpty(), built.size() == parts.size() - 1);
                built.add(new Value.Literal(
                        token.line,
                        start.text().contains("'") ? text : Escapes.decode(tokens, text, NO_QUOTE, token.line)));
            } else {
                built.add((Expression) part);
            }
        }
        return join(built, parts);
    }

    /** Removes the closing label's indentation from each line, and from the last part its final line break. */
    private static String dedent(TokenStream tokens, Token token, String indent, boolean isFirst, boolean isLast) {
        String text = token.text();
        if (isLast) {
            text = text.substring(0, text.length() - (text.endsWith("\r\n") ? 2 : 1));
        }
        StringBuilder result = new StringBuilder(text.length());
        int line = token.line;
        int toRemove = isFirst ? indent.length() : 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (toRemove == 0 || c == '\r' || c == '\n') {
                result.append(c);
                toRemove = c == '\r' || c == '\n' ? indent.length() : 0;
                line += Lexer.endsLine(text, i) ? 1 : 0;
            } else if (c == indent.charAt(0)) {
                toRemove--;
            } else {
                throw c == ' ' || c == '\t' ? mixedIndentation(tokens, line) : shallowIndentation(tokens, indent, line);
            }
        }
        if (toRemove > 0 && !isLast) {
            throw shallowIndentation(tokens, indent, line);
        }
        return result.toString();
    }

    private static CompileFailure mixedIndentation(TokenStream tokens, int line) {
        return tokens.error("Invalid indentation - tabs and spaces cannot be mixed", line);
    }

    private static CompileFailure shallowIndentation(TokenStream tokens, String indent, int line) {
        return tokens.error(
                "Invalid body indentation level (expecting an indentation level of at least " + indent.length() + ")",
                line);
    }
}
