package org.jumbophp.runtime.ext.standard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** A checked format for {@code sscanf}. */
final class ScanFormat {
    static final int SUPPRESSED = -1;
    static final char LITERAL = '=';
    static final char SPACE = ' ';

    private static final int MAX_VARIABLES = 255;

    /**
     * One step of a scan.
     *
     * @param width the most bytes to read, or 0 for any; for a literal, its byte
     * @param target the index of the result, or SUPPRESSED
     */
    record Directive(
            char kind, int width, int target, @Nullable BitSet members) {}

    final List<Directive> directives = new ArrayList<>();
    int resultCount;

    private final PhpString format;
    private final int variables;
    private int at;
    private boolean isNumbered;
    private int sequential;

    ScanFormat(PhpString format, int variables) {
        this.format = format;
        this.variables = variables;
        while (peek() != 0) {
            int value = format.byteAt(at++);
            if (value == '%' && !skip('%')) {
                directives.add(conversion());
            } else {
                directives.add(new Directive(Ascii.isSpace(value) ? SPACE : LITERAL, value, SUPPRESSED, null));
            }
        }
        resultCount = Math.max(resultCount, variables);
        int[] uses = new int[resultCount];
        for (Directive directive : directives) {
            if (directive.target >= 0) {
                uses[directive.target]++;
            }
        }
        for (int count : uses) {
            if (count > 1) {
                throw Errors.valueError("Variable is assigned by multiple \"%n$\" conversion specifiers");
            } else if (count == 0 && variables > 0) {
                throw Errors.valueError("Variable is not assigned by any conversion specifiers");
            }
        }
    }

    private int peek() {
        return Ascii.at(format, at);
    }

    private boolean skip(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private int number() {
        long value = 0;
        for (; Ascii.isDigit(peek()); at++) {
            value = Math.min(value * 10 + peek() - '0', Integer.MAX_VALUE);
        }
        return (int) value;
    }

    private int target() {
        int start = at;
        int number = number();
        boolean numbered = at > start && skip('$');
        if (numbered ? sequential > 0 : isNumbered) {
            throw Errors.valueError("cannot mix \"%\" and \"%n$\" conversion specifiers");
        } else if (numbered && (number < 1 || number > (variables > 0 ? variables : MAX_VARIABLES))) {
            throw Errors.valueError("\"%n$\" argument index out of range");
        } else if (!numbered && variables > 0 && sequential == variables) {
            throw Errors.valueError("Different numbers of variable names and field specifiers");
        }
        isNumbered = numbered;
        at = numbered ? at : start;
        return numbered ? number - 1 : sequential++;
    }

    private Directive conversion() {
        int target = skip('*') ? SUPPRESSED : target();
        resultCount = Math.max(resultCount, target + 1);
        int width = number();
        at += "lLh".indexOf(peek()) >= 0 ? 1 : 0;
        char kind = (char) peek();
        if ("ndDioxXufeEgsc[".indexOf(kind) < 0) {
            throw Errors.valueError("Bad scan conversion character \"" + (kind == 0 ? "" : kind + "\""));
        }
        at++;
        return new Directive(kind, width, target, kind == '[' ? members() : null);
    }

    private BitSet members() {
        BitSet members = new BitSet();
        boolean negated = skip('^');
        do {
            int first = peek();
            if (first == 0) {
                throw Errors.valueError("Unmatched [ in format string");
            }
            boolean isRange =
                    Ascii.at(format, at + 1) == '-' && Ascii.at(format, at + 2) != ']' && Ascii.at(format, at + 2) != 0;
            int last = isRange ? format.byteAt(at + 2) : first;
            members.set(Math.min(first, last), Math.max(first, last) + 1);
            at += isRange ? 3 : 1;
        } while (!skip(']'));
        if (negated) {
            members.flip(0, 256);
        }
        return members;
    }
}
