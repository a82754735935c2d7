package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Removes HTML tags, comments and PHP code from text. */
public final class TagStripper {
    private enum State {
        TEXT,
        TAG,
        CODE,
        DECLARATION,
        COMMENT
    }

    private final PhpString input;
    private final String allowed;
    private final ByteBuilder out;
    private final ByteBuilder tag = new ByteBuilder();
    private State state = State.TEXT;
    private int at;
    private int quote;
    private int depth;
    private int parentheses;

    /** The last byte that mattered inside PHP code. */
    private int marker;

    private boolean isXml;

    private TagStripper(PhpString input, String allowed) {
        this.input = input;
        this.allowed = Names.lower(allowed);
        out = new ByteBuilder(input.length());
    }

    @Builtin("strip_tags")
    public static PhpString strip(
            PhpString string, @Type("array|string|null") @Default("null") @Nullable Object allowedTags) {
        StringBuilder allowed = new StringBuilder();
        if (allowedTags instanceof PhpArray names) {
            for (int at = names.first(); at >= 0; at = names.next(at)) {
                allowed.append('<').append(Convert.toName(names.valueAt(at))).append('>');
            }
        } else if (allowedTags != null) {
            allowed.append(allowedTags);
        }
        return new TagStripper(string, allowed.toString()).run();
    }

    private PhpString run() {
        byte[] bytes = input.bytes();
        int end = input.length();
        for (; at < end; at++) {
            int value = bytes[at];
            if (state == State.TEXT) {
                int start = at;
                while (at < end && bytes[at] != '<' && bytes[at] != '>' && bytes[at] != 0) {
                    at++;
                }
                out.append(bytes, start, at);
                if (at < end) {
                    inText(bytes[at]);
                }
            } else if (state == State.TAG) {
                inTag(value);
            } else if (state == State.CODE) {
                inCode(value);
            } else if (state == State.DECLARATION) {
                inDeclaration(value);
            } else if (value == '>' && quote == 0 && follows("--")) {
                close();
            }
        }
        return out.finish();
    }

    private boolean follows(String text) {
        for (int i = 0, from = at - text.length(); i < text.length(); i++) {
            if (from < 0 || Ascii.lower(input.byteAt(from + i)) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void close() {
        state = State.TEXT;
        quote = 0;
        tag.truncate(0);
    }

    private void toggleQuote(int value) {
        if (quote == 0 || quote == value) {
            quote = quote == 0 ? value : 0;
        }
    }

    /** Whether a {@code >} ends what is open, rather than something nested or quoted. */
    private boolean closes() {
        if (depth > 0) {
            depth--;
            return false;
        }
        return quote == 0;
    }

    private void inText(int value) {
        if (value == '<' && !Ascii.isSpace(Ascii.at(input, at + 1))) {
            state = State.TAG;
            marker = value;
            tag.append(value);
        } else if (value == '<' || (value == '>' && closes())) {
            out.append(value);
        }
    }

    private void inTag(int value) {
        if (value == '>') {
            if (closes() && !(isXml && follows("-"))) {
                isXml = false;
                if (!allowed.isEmpty()
                        && allowed.contains(normalize(tag.append(value).toString()))) {
                    out.append(tag.snapshot());
                }
                close();
            }
        } else if (value == '<' && (quote != 0 || !Ascii.isSpace(Ascii.at(input, at + 1)))) {
            depth += quote == 0 ? 1 : 0;
        } else if ((value == '!' || value == '?') && follows("<")) {
            state = value == '!' ? State.DECLARATION : State.CODE;
            parentheses = 0;
        } else if (value != 0) {
            if (value == '"' || value == '\'') {
                toggleQuote(value);
            }
            if (!allowed.isEmpty()) {
                tag.append(value);
            }
        }
    }

    private void inCode(int value) {
        if ((value == '(' || value == ')') && marker != '"' && marker != '\'') {
            marker = value;
            parentheses += value == '(' ? 1 : -1;
        } else if (value == '>') {
            if (closes() && parentheses == 0 && marker != '"' && follows("?")) {
                close();
            }
        } else if ((value == '"' || value == '\'') && !follows("\\")) {
            marker = marker == value ? 0 : value;
            toggleQuote(value);
        } else if (Ascii.lower(value) == 'l' && at > 4 && follows("<?xm")) {
            state = State.TAG;
            isXml = true;
        }
    }

    private void inDeclaration(int value) {
        if (value == '>' && closes()) {
            close();
        } else if ((value == '"' || value == '\'') && !follows("\\")) {
            toggleQuote(value);
        } else if (value == '-' && follows("!-")) {
            state = State.COMMENT;
        } else if (Ascii.lower(value) == 'e' && follows("doctyp")) {
            state = State.TAG;
        }
    }

    /** Reduces {@code </B class=x>} to {@code <b>}. */
    private static String normalize(String text) {
        StringBuilder name = new StringBuilder("<");
        boolean started = false;
        for (int i = 1; text.charAt(i) != '>' && !(started && Ascii.isSpace(text.charAt(i))); i++) {
            char value = text.charAt(i);
            started |= !Ascii.isSpace(value);
            if (started && (value != '/' || (i > 1 && text.charAt(i + 1) != '>'))) {
                name.append((char) Ascii.lower(value));
            }
        }
        return name.append('>').toString();
    }
}
