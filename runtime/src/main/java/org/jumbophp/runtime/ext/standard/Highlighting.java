package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.engine.SourceOpener;
import org.jumbophp.runtime.engine.SourceToken;
import org.jumbophp.runtime.ext.tokenizer.TokenFunctions;
import org.jumbophp.runtime.ext.tokenizer.TokenIds;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Prints PHP source in colour, or with its comments and spare whitespace removed. */
final class Highlighting {
    private static final String HTML = "highlight.html";

    private Highlighting() {}

    @Builtin(value = "highlight_string", returns = "string|true")
    static Object highlightString(
            Request request, PhpString string, @Named("return") @Default("false") boolean returns) {
        ByteBuilder out = new ByteBuilder().append("<pre><code style=\"color: " + request.core.string(HTML) + "\">");
        String current = HTML;
        for (SourceToken token : TokenFunctions.tokenize(string, 0)) {
            String setting = token.id() == TokenIds.T_WHITESPACE ? current : settingFor(token.id());
            if (!setting.equals(current)) {
                out.append(current.equals(HTML) ? "" : "</span>");
                out.append(setting.equals(HTML) ? "" : "<span style=\"color: " + request.core.string(setting) + "\">");
                current = setting;
            }
            for (int i = token.start(); i < token.end(); i++) {
                escape(out, string.byteAt(i));
            }
        }
        PhpString html = out.append(current.equals(HTML) ? "" : "</span>")
                .append("</code></pre>")
                .finish();
        if (returns) {
            return html;
        }
        request.output.write(html);
        return true;
    }

    @Builtin(
            value = {"highlight_file", "show_source"},
            returns = "string|bool")
    static Object highlightFile(
            Request request, @NoNulBytes String filename, @Named("return") @Default("false") boolean returns) {
        PhpString source = read(request, filename);
        if (source == null) {
            Errors.builtinWarning("Failed opening '" + filename + "' for highlighting");
            return false;
        }
        return highlightString(request, source, returns);
    }

    @Builtin("php_strip_whitespace")
    static PhpString stripWhitespace(Request request, @NoNulBytes String filename) {
        PhpString source = read(request, filename);
        if (source == null) {
            return PhpString.EMPTY;
        }
        ByteBuilder out = new ByteBuilder();
        boolean afterSpace = false;
        boolean afterHeredoc = false;
        for (SourceToken token : TokenFunctions.tokenize(source, 0)) {
            boolean isSpace = token.id() == TokenIds.T_WHITESPACE;
            if (afterHeredoc) {
                out.append(source, token.start(), isSpace ? token.start() : token.end())
                        .append('\n');
                afterSpace = true;
            } else if (isSpace) {
                out.append(afterSpace ? "" : " ");
                afterSpace = true;
            } else if (token.id() != TokenIds.T_COMMENT && token.id() != TokenIds.T_DOC_COMMENT) {
                out.append(source, token.start(), token.end());
                afterSpace = false;
            }
            afterHeredoc = token.id() == TokenIds.T_END_HEREDOC;
        }
        return out.append(afterHeredoc ? "\n" : "").finish();
    }

    private static @Nullable PhpString read(Request request, String filename) {
        SourceOpener.Source source =
                SourceFiles.read(request, SourceFiles.resolve(request, filename), filename, Errors.activeFunction());
        return source == null ? null : PhpString.wrap(source.bytes());
    }

    private static void escape(ByteBuilder out, int character) {
        switch (character) {
            case '<' -> out.append("&lt;");
            case '>' -> out.append("&gt;");
            case '&' -> out.append("&amp;");
            case '\t' -> out.append("    ");
            default -> out.append(character);
        }
    }

    private static String settingFor(int id) {
        return switch (id) {
            case TokenIds.T_INLINE_HTML -> HTML;
            case TokenIds.T_COMMENT, TokenIds.T_DOC_COMMENT -> "highlight.comment";
            case '"', TokenIds.T_ENCAPSED_AND_WHITESPACE, TokenIds.T_CONSTANT_ENCAPSED_STRING -> "highlight.string";
            case TokenIds.T_OPEN_TAG, TokenIds.T_OPEN_TAG_WITH_ECHO, TokenIds.T_CLOSE_TAG -> "highlight.default";
            default ->
                (id >= TokenIds.T_LNUMBER && id <= TokenIds.T_NUM_STRING)
                                || (id >= TokenIds.T_LINE && id <= TokenIds.T_NS_C)
                        ? "highlight.default"
                        : "highlight.keyword";
        };
    }
}
