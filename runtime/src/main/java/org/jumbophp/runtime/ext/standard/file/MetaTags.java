package org.jumbophp.runtime.ext.standard.file;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code get_meta_tags}, which reads the head of a page with a loose tokenizer. */
final class MetaTags {
    private final String page;
    private final PhpArray tags = new PhpArray();
    private int at;
    private boolean inTag;
    private boolean inMeta;
    /** The attribute whose value is awaited. */
    private String attribute = "";

    private @Nullable String name;
    private String content = "";

    private MetaTags(String page) {
        this.page = page;
    }

    @Builtin(value = "get_meta_tags", returns = "array|false")
    static @Nullable PhpArray read(@NoNulBytes String filename, @Default("false") boolean useIncludePath) {
        Stream stream = Streams.open(filename, "rb", useIncludePath, null);
        return stream == null
                ? null
                : new MetaTags(Names.printable(stream.readAll(-1).toString())).scan();
    }

    private PhpArray scan() {
        char last = ' ';
        while (at < page.length()) {
            char c = page.charAt(at++);
            if (c == '"' || c == '\'') {
                String quoted = quoted(c);
                if (last == '=') {
                    assign(quoted);
                }
            } else if (Ascii.isAlphanumeric(c)) {
                String word = word();
                if (last == '/' && inTag && word.equalsIgnoreCase("head")) {
                    break;
                }
                onWord(word, last);
            } else if (c == '<') {
                inTag = true;
                if (!attribute.isEmpty()) {
                    forget();
                }
            } else if (c == '>') {
                if (name != null) {
                    tags.put(
                            PhpString.of(Names.lower(name).replaceAll("[.\\\\+*?\\[^\\]$() ]", "_")),
                            PhpString.of(content));
                }
                forget();
                inTag = false;
                inMeta = false;
            }
            last = c == '\n' || c == '\r' || c == '\t' ? last : c;
        }
        return tags;
    }

    private void forget() {
        name = null;
        content = "";
        attribute = "";
    }

    private void onWord(String word, char last) {
        if (last == '<') {
            inMeta = word.equalsIgnoreCase("meta");
        } else if (last == '=' && !attribute.isEmpty()) {
            assign(word);
        } else if (inMeta && (word.equalsIgnoreCase("name") || word.equalsIgnoreCase("content"))) {
            attribute = Names.lower(word);
        }
    }

    private void assign(String value) {
        if (attribute.equals("name")) {
            name = value;
        } else if (attribute.equals("content")) {
            content = value;
        }
        attribute = "";
    }

    private String quoted(char quote) {
        int start = at;
        while (at < page.length() && page.charAt(at) != quote && page.charAt(at) != '<' && page.charAt(at) != '>') {
            at++;
        }
        String text = page.substring(start, at);
        at += at < page.length() && page.charAt(at) == quote ? 1 : 0;
        return text;
    }

    private String word() {
        int start = at - 1;
        while (at < page.length() && (Ascii.isAlphanumeric(page.charAt(at)) || "-_.:".indexOf(page.charAt(at)) >= 0)) {
            at++;
        }
        return page.substring(start, at);
    }
}
