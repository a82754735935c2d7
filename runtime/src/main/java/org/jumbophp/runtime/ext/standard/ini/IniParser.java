package org.jumbophp.runtime.ext.standard.ini;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.standard.Ascii;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;

/** Parses ini text into its sections and entries. A value is a String, or in the typed mode any PHP scalar. */
public abstract class IniParser {
    @Constant
    public static final int INI_SCANNER_NORMAL = 0;

    @Constant
    static final int INI_SCANNER_RAW = 1;

    @Constant
    static final int INI_SCANNER_TYPED = 2;

    private static final String NOT_IN_LABELS = "=\t;&|^$~(){}!\"[]";
    private static final String NOT_IN_VALUES = "= \t;&|^~()!\"'";
    private static final String NOT_IN_BRACKETS = ";\"']";
    private static final int MAX_DEPTH = 5000;

    private final IniScanner in;
    private final int mode;
    private int depth;
    /** Whether the value being read has had an operator. */
    private boolean computed;

    /** Text that is not valid. */
    public static final class SyntaxError extends Exception {
        private static final long serialVersionUID = 1L;
        private final int line;

        SyntaxError(String message, int line) {
            super(message);
            this.line = line;
        }

        public String describe(String file) {
            return getMessage() + " in " + file + " on line " + line + "\n";
        }
    }

    protected IniParser(String source, int mode) {
        in = new IniScanner(source);
        this.mode = mode;
    }

    protected abstract void section(String name);

    /** The offset is what stands between brackets after the name, if there are any. */
    protected abstract void entry(String name, @Nullable String offset, @Nullable Object value);

    protected abstract @Nullable String constant(String name);

    /** What {@code ${name}} stands for. */
    protected abstract @Nullable String variable(String name);

    public final void parse() throws SyntaxError {
        while (in.peek() != IniScanner.END) {
            String indent = in.blanks();
            if (in.isAtLineEnd()) {
                in.endLine();
            } else if (!indent.endsWith(" ") && in.accept('[')) {
                readSection();
            } else {
                readEntry();
            }
        }
    }

    private SyntaxError unexpected(String token) {
        return new SyntaxError("syntax error, unexpected " + token, in.line);
    }

    private String nextToken() {
        return in.peek() == IniScanner.END || in.isAtLineEnd() || (in.peek() == '=' && depth > 0)
                ? "END_OF_LINE"
                : "'" + (char) in.peek() + "'";
    }

    private void readSection() throws SyntaxError {
        String name = mode == INI_SCANNER_RAW ? in.until("]") : bracketed(false);
        if (!in.accept(']')) {
            throw unexpected("end of file, expecting ']'");
        }
        in.blanks();
        if (in.peek() == '\n' || in.peek() == '\r') {
            in.endLine();
        } else {
            in.line++;
        }
        section(name);
    }

    private void readEntry() throws SyntaxError {
        String label = in.until(NOT_IN_LABELS);
        String name = IniScanner.trim(label);
        String offset = null;
        if (in.accept('[')) {
            in.blanks();
            offset = bracketed(true);
            if (!in.accept(']')) {
                throw unexpected("end of file, expecting ']'");
            }
        } else if (name.isEmpty() || keyword(name) != null) {
            throw unexpected(name.isEmpty() ? nextToken() : keyword(name));
        }
        in.blanks();
        if (in.accept('=')) {
            in.blanks();
            entry(name, offset, mode == INI_SCANNER_RAW ? in.raw() : value());
        } else if (offset != null) {
            throw unexpected((in.peek() == IniScanner.END ? "end of file" : nextToken()) + ", expecting '='");
        }
    }

    private static @Nullable String keyword(String word) {
        return switch (word.length() > "false".length() ? "" : Names.lower(word)) {
            case "true", "on", "yes" -> "BOOL_TRUE";
            case "false", "off", "no", "none" -> "BOOL_FALSE";
            case "null" -> "NULL_NULL";
            default -> null;
        };
    }

    private @Nullable Object value() throws SyntaxError {
        if (in.isAtLineEnd() || in.peek() == '=') {
            return "";
        }
        int start = in.at;
        String first = in.word(NOT_IN_VALUES, false);
        String keyword = keyword(first);
        in.blanks();
        if (keyword != null) {
            if (!in.isAtLineEnd() && NOT_IN_VALUES.indexOf(in.peek()) < 0) {
                String next = in.word(NOT_IN_VALUES, false);
                throw unexpected(keyword(next) != null ? keyword(next) : isName(next) ? "TC_CONSTANT" : "TC_STRING");
            }
            boolean truth = keyword.equals("BOOL_TRUE");
            return mode != INI_SCANNER_TYPED ? (truth ? "1" : "") : keyword.equals("NULL_NULL") ? null : (Object) truth;
        }
        if (mode == INI_SCANNER_TYPED && in.isAtLineEnd() && isNumber(first)) {
            return typed(first);
        }
        in.at = start;
        computed = false;
        String value = expression();
        if (in.peek() == '\'') {
            in.at = in.text.length();
        }
        return mode == INI_SCANNER_TYPED && computed && isNumber(value) ? typed(value) : value;
    }

    private static Object typed(String digits) {
        Number number = NumericStrings.parse(PhpString.of(digits));
        return number == null || (number instanceof Double && digits.indexOf('.') < 0) ? digits : number;
    }

    private static boolean isNumber(String word) {
        int point = word.indexOf('.');
        int first = word.startsWith("-") && point < 0 ? 1 : 0;
        for (int i = first; i < word.length(); i++) {
            if (i != point && !Ascii.isDigit(word.charAt(i))) {
                return false;
            }
        }
        return word.length() > (point < 0 ? first : 1);
    }

    private static boolean isName(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) != '_' && !Ascii.isAlphanumeric(word.charAt(i))) {
                return false;
            }
        }
        return !word.isEmpty() && !Ascii.isDigit(word.charAt(0));
    }

    /** The three binary operators have one precedence. */
    private String expression() throws SyntaxError {
        String value = operand();
        while (in.peek() == '|' || in.peek() == '&' || in.peek() == '^') {
            char operator = in.text.charAt(in.at++);
            computed = true;
            in.blanks();
            int left = integer(value);
            int right = integer(operand());
            value = Integer.toString(operator == '|' ? left | right : operator == '&' ? left & right : left ^ right);
        }
        return value;
    }

    private static int integer(String value) {
        return (int) Convert.toLong(PhpString.of(value));
    }

    private String operand() throws SyntaxError {
        int operator = in.peek();
        if (operator != '~' && operator != '!' && operator != '(') {
            return pieces();
        }
        if (++depth > MAX_DEPTH) {
            throw new SyntaxError("memory exhausted", in.line);
        }
        in.at++;
        in.blanks();
        String value = operator == '(' ? expression() : operand();
        if (operator == '(' && !in.accept(')')) {
            throw unexpected(nextToken() + ", expecting '^' or '|' or '&' or ')'");
        }
        computed = true;
        depth--;
        in.blanks();
        return operator == '('
                ? value
                : Integer.toString(operator == '~' ? ~integer(value) : integer(value) == 0 ? 1 : 0);
    }

    /** Words, quoted strings and variables, joined. */
    private String pieces() throws SyntaxError {
        StringBuilder value = new StringBuilder();
        int start = in.at;
        while (true) {
            String blanks = in.blanks();
            if (in.peek() != '"' && !in.isAtLineEnd() && in.peek() != '=') {
                value.append(blanks);
            } else if (in.peek() == IniScanner.END) {
                value.append(blanks);
            }
            String piece = special();
            if (piece == null) {
                String word = in.word(NOT_IN_VALUES, false);
                if (word.isEmpty()) {
                    break;
                }
                if (keyword(word) != null) {
                    throw unexpected(keyword(word));
                }
                piece = substituted(word);
            }
            value.append(piece);
        }
        if (in.at == start && in.peek() != '\'') {
            throw unexpected(nextToken());
        }
        return value.toString();
    }

    private String substituted(String word) {
        String constant = isName(word) ? constant(word) : null;
        return constant != null ? constant : word;
    }

    private String bracketed(boolean isOffset) throws SyntaxError {
        StringBuilder value = new StringBuilder();
        while (true) {
            String piece = special();
            if (piece == null) {
                String word = in.word(NOT_IN_BRACKETS, true);
                if (word.isEmpty()) {
                    return value.toString();
                }
                piece = IniScanner.trim(word).isEmpty() && (in.peek() == '"' || isOffset)
                        ? ""
                        : isOffset ? substituted(word) : word;
            }
            value.append(piece);
        }
    }

    /** A quoted string or a variable, or null when neither comes next. */
    private @Nullable String special() throws SyntaxError {
        if (in.isAtVariable()) {
            return readVariable();
        }
        if (in.peek() == '\'') {
            return in.singleQuoted();
        }
        if (!in.accept('"')) {
            return null;
        }
        StringBuilder content = new StringBuilder(in.escaped());
        while (in.isAtVariable()) {
            content.append(readVariable()).append(in.escaped());
        }
        if (!in.accept('"')) {
            throw unexpected("end of file, expecting TC_DOLLAR_CURLY or TC_QUOTED_STRING or '\"'");
        }
        in.blanks();
        return content.toString();
    }

    private String readVariable() throws SyntaxError {
        in.at += 2;
        int start = in.at;
        String name = in.until(NOT_IN_LABELS);
        int split = name.indexOf(":-");
        StringBuilder fallback = new StringBuilder();
        if (split == 0 || split == 1) {
            throw unexpected("TC_FALLBACK, expecting TC_VARNAME");
        }
        if (split >= 0) {
            name = name.substring(0, split);
            in.at = start + split + 2;
            if (++depth > MAX_DEPTH) {
                throw new SyntaxError("memory exhausted", in.line);
            }
            int before = -1;
            while (in.at > before) {
                before = in.at;
                String piece = special();
                fallback.append(piece != null ? piece : substituted(in.word(";\"'}", true)));
            }
            depth--;
        }
        if (name.isEmpty() || !in.accept('}')) {
            throw unexpected(
                    name.isEmpty() ? "end of file, expecting TC_VARNAME" : "end of file, expecting TC_FALLBACK or '}'");
        }
        String value = variable(IniScanner.trim(name));
        return value != null ? value : fallback.toString();
    }
}
