package org.jumbophp.runtime.regex;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses what has no pattern inside it: escapes, references, verbs and the settings that may open a pattern. */
class AtomParser extends ClassParser {
    final Groups groups = new Groups();
    Newline newline = Newline.LF;
    /** The number of the last group opened, which a branch reset takes back. */
    int lastGroup;

    int lookDepth;
    boolean hasVerbs;

    AtomParser(byte[] source, int options) {
        super(source, options);
    }

    final void leadingSettings() {
        while (peek() == '(' && peek(1) == '*') {
            int start = at;
            while (peek() != ')' && peek() != END) {
                at++;
            }
            if (!applySetting(text(start + 2, at)) || !take(')')) {
                at = start;
                return;
            }
        }
    }

    private boolean applySetting(String name) {
        switch (name) {
            case "UTF", "UTF8" -> options |= RegexOptions.UTF;
            case "UCP" -> options |= RegexOptions.UCP;
            case "NOTEMPTY" -> options |= RegexOptions.NOT_EMPTY;
            case "NOTEMPTY_ATSTART" -> options |= RegexOptions.NOT_EMPTY_AT_START;
            case "NO_START_OPT" -> options |= RegexOptions.NO_START_OPTIMISATION;
            case "CASELESS_RESTRICT" -> options |= RegexOptions.CASELESS_RESTRICT;
            case "BSR_ANYCRLF" -> options |= RegexOptions.LINE_BREAK_IS_CR_OR_LF;
            case "BSR_UNICODE" -> options &= ~RegexOptions.LINE_BREAK_IS_CR_OR_LF;
            case "CR", "LF", "CRLF", "ANYCRLF", "ANY", "NUL" -> newline = Newline.valueOf(name);
            default -> {
                // These tune how PCRE2 works, and not what it matches.
                return name.equals("NO_JIT")
                        || name.equals("NO_AUTO_POSSESS")
                        || name.equals("NO_DOTSTAR_ANCHOR")
                        || name.startsWith("LIMIT_");
            }
        }
        return true;
    }

    final Node literal(int c) {
        if (has(RegexOptions.CASELESS) && (c >= 0x80 || isLetter(c))) {
            CharacterSet set = new CharacterSet();
            addRange(set, c, c);
            return new Node.OneOf(set);
        }
        return new Node.Literal(c);
    }

    static Node anchor(int kind) {
        return new Node.Simple(Instruction.ANCHOR, kind);
    }

    final Node wordBoundary(boolean negated) {
        if (NamedSets.usesUnicode(options, RegexOptions.ASCII_WORD)) {
            return anchor(negated ? Anchors.NOT_UNICODE_BOUNDARY : Anchors.UNICODE_BOUNDARY);
        }
        return anchor(negated ? Anchors.NOT_BOUNDARY : Anchors.BOUNDARY);
    }

    final Node notNewline() {
        Node other = new Node.OneOf(newline.singles().inverse());
        return newline != Newline.CRLF
                ? other
                : new Node.Sequence(List.of(new Node.Look(false, true, true, carriageReturnLineFeed(), at), other));
    }

    private static Node carriageReturnLineFeed() {
        return new Node.Sequence(List.of(new Node.Literal('\r'), new Node.Literal('\n')));
    }

    /** Parses from just after the backslash. */
    final Node escape() {
        int letter = next();
        CharacterSet set = escapedSet(letter);
        if (set != null) {
            return new Node.OneOf(set);
        }
        return switch (letter) {
            case 'A' -> anchor(Anchors.START);
            case 'Z' -> anchor(Anchors.LAST_LINE_END);
            case 'z' -> anchor(Anchors.END);
            case 'G' -> anchor(Anchors.SEARCH_START);
            case 'b', 'B' -> wordBoundary(letter == 'B');
            case 'C' -> new Node.Simple(Instruction.BYTE, 0);
            case 'X' -> new Node.Simple(Instruction.GRAPHEME, 0);
            case 'N' ->
                peek() == '{' && !isDigit(peek(1)) && peek(1) != ',' ? literal(escapedCharacter(letter)) : notNewline();
            case 'R' -> {
                Newline kind = has(RegexOptions.LINE_BREAK_IS_CR_OR_LF) ? Newline.ANYCRLF : Newline.ANY;
                yield new Node.Atomic(
                        new Node.Alternatives(List.of(carriageReturnLineFeed(), new Node.OneOf(kind.singles()))));
            }
            case 'K' -> {
                if (lookDepth > 0) {
                    throw new RegexSyntaxException(
                            "\\K is not allowed in lookarounds (but see PCRE2_EXTRA_ALLOW_LOOKAROUND_BSK)",
                            source.length);
                }
                yield new Node.Simple(Instruction.SAVE, 0);
            }
            case 'g' -> generalReference();
            case 'k' -> {
                int terminator = closing(peek());
                if (terminator == END) {
                    throw error("\\k is not followed by a braced, angle-bracketed, or quoted name");
                }
                at++;
                skipBlanks();
                yield backReference(namedTarget(terminator));
            }
            default -> letter >= '1' && letter <= '9' ? numberedEscape(letter) : literal(escapedCharacter(letter));
        };
    }

    private static int closing(int opening) {
        return opening == '{' ? '}' : opening == '<' ? '>' : opening == '\'' ? '\'' : END;
    }

    private Node numberedEscape(int firstDigit) {
        int afterFirst = at--;
        int number = number();
        if (number < 10 || firstDigit >= '8' || number <= lastGroup) {
            return backReference(new Node.Target(number, null, at));
        }
        at = afterFirst;
        return literal(escapedCharacter(firstDigit));
    }

    private Node generalReference() {
        int terminator = closing(peek());
        if (terminator != END) {
            at++;
            skipBlanks();
        }
        Node.Target target = numberedTarget();
        if (target == null && terminator != END) {
            target = namedTarget(terminator);
        } else if (target == null || (terminator != END && !take(terminator))) {
            throw error("\\g is not followed by a braced, angle-bracketed, or quoted name/number or by a plain number");
        }
        return terminator == '>' || terminator == '\'' ? call(target) : backReference(target);
    }

    final Node.Target namedTarget(int terminator) {
        int offset = at;
        return new Node.Target(-1, name(terminator), offset);
    }

    /** Reads an absolute or relative group number, if one comes next. */
    final Node.@Nullable Target numberedTarget() {
        int sign = isDigit(peek(1)) && (peek() == '+' || peek() == '-') ? next() : 0;
        int number = number();
        if (number < 0) {
            return null;
        } else if (number > MAX_NUMBER) {
            throw error("subpattern number is too big");
        } else if (sign != 0 && number == 0) {
            throw error("a relative value of zero is not allowed");
        } else if (sign == '-' && number > lastGroup) {
            throw Groups.missing(at);
        }
        return new Node.Target(
                sign == '+' ? lastGroup + number : sign == '-' ? lastGroup + 1 - number : number, null, at);
    }

    final Node backReference(Node.Target target) {
        if (target.number() == 0) {
            throw Groups.missing(at);
        }
        groups.reads.add(target);
        return new Node.BackReference(target, options);
    }

    final Node call(Node.Target target) {
        groups.calls.add(target);
        return new Node.Call(target);
    }

    /** Parses from just after {@code (*}. */
    final Node verb() {
        int start = at;
        while (isLetter(peek())) {
            at++;
        }
        int operation =
                switch (text(start, at)) {
                    case "", "MARK" -> Instruction.MARK;
                    case "F", "FAIL" -> Instruction.FAIL;
                    case "ACCEPT" -> Instruction.ACCEPT;
                    case "COMMIT" -> Instruction.COMMIT;
                    case "PRUNE" -> Instruction.PRUNE;
                    case "SKIP" -> Instruction.SKIP;
                    case "THEN" -> Instruction.THEN;
                    default -> throw error("(*VERB) not recognized or malformed");
                };
        String name = null;
        if (take(':')) {
            int nameStart = at;
            while (peek() != ')' && peek() != END) {
                at++;
            }
            name = at > nameStart ? text(nameStart, at) : null;
        }
        if (peek() != ')') {
            throw error("(*VERB) not recognized or malformed");
        } else if (operation == Instruction.MARK && name == null) {
            throw error("(*MARK) must have an argument");
        }
        at++;
        hasVerbs |= operation != Instruction.MARK && operation != Instruction.FAIL;
        return new Node.Simple(operation, 0, name);
    }
}
