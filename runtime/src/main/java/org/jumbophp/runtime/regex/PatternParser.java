package org.jumbophp.runtime.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses a pattern's structure: alternatives, groups and repetition. */
final class PatternParser extends AtomParser {
    private static final int MAX_NESTING = 250;
    private static final Node EMPTY = new Node.Sequence(List.of());
    private static final Node NEVER = new Node.Simple(Instruction.FAIL, 0);

    private int nesting;

    PatternParser(byte[] source, int options) {
        super(source, options);
    }

    Node parse() {
        leadingSettings();
        if (has(RegexOptions.UTF)) {
            checkEncoding();
        }
        Node root = either(branches(false));
        if (take(')')) {
            throw error("unmatched closing parenthesis");
        }
        groups.bodies.put(0, root);
        return root;
    }

    private static Node either(List<Node> branches) {
        return branches.size() == 1 ? branches.get(0) : new Node.Alternatives(branches);
    }

    private List<Node> branches(boolean resetsNumbers) {
        List<Node> branches = new ArrayList<>();
        int firstGroup = lastGroup;
        int highestGroup = lastGroup;
        do {
            lastGroup = resetsNumbers ? firstGroup : lastGroup;
            branches.add(sequence());
            highestGroup = Math.max(highestGroup, lastGroup);
        } while (take('|'));
        lastGroup = highestGroup;
        return branches;
    }

    private Node sequence() {
        List<Node> items = new ArrayList<>();
        skipIgnored();
        while (peek() != END && (quoting || (peek() != '|' && peek() != ')'))) {
            if (!quoting && quantify(EMPTY) != null) {
                throw error("quantifier does not follow a repeatable item");
            }
            boolean isGroup = peek() == '(' && peek(1) != '*';
            Node item = quoting ? literal(next()) : atom();
            skipIgnored();
            if (item != null) {
                Node repeated = !quoting && (isGroup || isRepeatable(item)) ? quantify(item) : null;
                items.add(repeated != null ? repeated : item);
                skipIgnored();
            }
        }
        return items.size() == 1 ? items.get(0) : new Node.Sequence(items);
    }

    private static boolean isRepeatable(Node item) {
        return !(item instanceof Node.Simple simple)
                || simple.operation() == Instruction.BYTE
                || simple.operation() == Instruction.GRAPHEME
                || simple.operation() == Instruction.ACCEPT;
    }

    private void skipIgnored() {
        int before;
        do {
            before = at;
            if (takeQuoting() || quoting) {
                continue;
            }
            int c = peek();
            if (c == '(' && take("(?#")) {
                while (!take(')')) {
                    if (next() == END) {
                        throw error("missing ) after (?# comment");
                    }
                }
            } else if (c == '#' && has(RegexOptions.EXTENDED)) {
                while (peek() != END && newline.lengthAt(source, at, source.length, has(RegexOptions.UTF)) == 0) {
                    next();
                }
            } else if (has(RegexOptions.EXTENDED) && !isPatternSpace(next())) {
                at = before;
            }
        } while (at != before);
    }

    private static boolean isPatternSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x85 || (c | 1) == 0x200F || (c | 1) == 0x2029;
    }

    /** Applies the quantifier that comes next, or gives null if none does. */
    private @Nullable Node quantify(Node item) {
        int start = at;
        int c = peek();
        if (c != '*' && c != '+' && c != '?' && c != '{') {
            return null;
        }
        at++;
        int min = c == '+' ? 1 : 0;
        int max = c == '?' ? 1 : Node.UNBOUNDED;
        if (c == '{') {
            min = bound();
            max = take(',') ? bound() : min;
            if ((min < 0 && max < 0) || peek() != '}') {
                at = start;
                return null;
            } else if (Math.max(min, max) > MAX_NUMBER) {
                throw error("number too big in {} quantifier");
            } else if (max >= 0 && max < min) {
                throw error("numbers out of order in {} quantifier");
            }
            at++;
        }
        skipIgnored();
        Node.Greed greed = Node.Greed.POSSESSIVE;
        if (quoting || !take('+')) {
            greed = (!quoting && take('?')) != has(RegexOptions.UNGREEDY) ? Node.Greed.LAZY : Node.Greed.GREEDY;
        }
        return new Node.Repeat(item, Math.max(min, 0), max < 0 ? Node.UNBOUNDED : max, greed);
    }

    private int bound() {
        skipBlanks();
        int bound = number();
        skipBlanks();
        return bound;
    }

    /** Null for what only changes options. */
    private @Nullable Node atom() {
        int c = next();
        return switch (c) {
            case '\\' -> escape();
            case '(' -> group(at - 1);
            case '.' -> has(RegexOptions.DOT_ALL) ? new Node.OneOf(new CharacterSet().inverse()) : notNewline();
            case '^' -> anchor(has(RegexOptions.MULTILINE) ? Anchors.LINE_START : Anchors.START);
            case '$' ->
                anchor(
                        has(RegexOptions.MULTILINE)
                                ? Anchors.LINE_END
                                : has(RegexOptions.DOLLAR_END_ONLY) ? Anchors.END : Anchors.LAST_LINE_END);
            case '[' -> {
                boolean startsWord = take("[:<:]]");
                if (startsWord || take("[:>:]]")) {
                    Node word = new Node.OneOf(Objects.requireNonNull(NamedSets.escape('w', options)));
                    yield new Node.Sequence(
                            List.of(wordBoundary(false), new Node.Look(!startsWord, false, true, word, at)));
                }
                yield new Node.OneOf(characterClass());
            }
            default -> literal(c);
        };
    }

    /** Parses the rest of a group with its closing parenthesis. */
    private List<Node> enclosed(boolean resetsNumbers) {
        if (++nesting > MAX_NESTING) {
            throw error("parentheses are too deeply nested");
        }
        int outerOptions = options;
        List<Node> branches = branches(resetsNumbers);
        close();
        options = outerOptions;
        nesting--;
        return branches;
    }

    private void close() {
        if (!take(')')) {
            throw error("missing closing parenthesis");
        }
    }

    private Node body() {
        return either(enclosed(false));
    }

    private @Nullable Node group(int start) {
        if (peek() == '*' && peek(1) != ')' && peek(1) != END) {
            at++;
            return peek() >= 'a' ? spelledGroup(start) : verb();
        } else if (!take('?')) {
            return has(RegexOptions.NO_AUTO_CAPTURE) ? body() : capture(null);
        }
        Node.Target numbered = take("R)") ? new Node.Target(0, null, at--) : numberedTarget();
        if (numbered != null) {
            close();
            return call(numbered);
        }
        int c = next();
        return switch (c) {
            case END -> throw error("missing closing parenthesis");
            case '|' -> either(enclosed(true));
            case '>' -> new Node.Atomic(body());
            case '=', '!', '*' -> look(false, c, start);
            case '<' ->
                peek() == '=' || peek() == '!' || peek() == '*' ? look(true, next(), start) : capture(name('>'));
            case '\'' -> capture(name('\''));
            case '&' -> call(namedTarget(')'));
            case '(' -> conditional(start);
            case 'P' ->
                switch (next()) {
                    case '<' -> capture(name('>'));
                    case '=' -> backReference(namedTarget(')'));
                    case '>' -> call(namedTarget(')'));
                    default -> throw error("unrecognized character after (?P");
                };
            case 'C' -> {
                // A callout, for which PHP installs no function.
                number();
                close();
                yield null;
            }
            default -> optionGroup(c);
        };
    }

    private Node spelledGroup(int start) {
        int nameStart = at;
        while (isLetter(peek()) || peek() == '_') {
            at++;
        }
        return switch (take(':') ? text(nameStart, at - 1) : "") {
            case "pla", "positive_lookahead" -> look(false, '=', start);
            case "nla", "negative_lookahead" -> look(false, '!', start);
            case "plb", "positive_lookbehind" -> look(true, '=', start);
            case "nlb", "negative_lookbehind" -> look(true, '!', start);
            case "napla", "non_atomic_positive_lookahead" -> look(false, '*', start);
            case "naplb", "non_atomic_positive_lookbehind" -> look(true, '*', start);
            case "atomic" -> new Node.Atomic(body());
            default -> throw error("(*alpha_assertion) not recognized");
        };
    }

    private Node look(boolean behind, int kind, int start) {
        lookDepth++;
        Node body = body();
        lookDepth--;
        return new Node.Look(behind, kind == '!', kind != '*', body, start);
    }

    private Node capture(@Nullable String name) {
        int group = ++lastGroup;
        groups.count = Math.max(groups.count, group);
        if (name != null && !name.equals(groups.names.get(group))) {
            if (groups.names.containsKey(group)) {
                throw error("different names for subpatterns of the same number are not allowed");
            } else if (groups.names.containsValue(name) && !has(RegexOptions.DUPLICATE_NAMES)) {
                throw error("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
            }
            groups.names.put(group, name);
        }
        Node capture = new Node.Capture(group, body());
        groups.bodies.putIfAbsent(group, capture);
        return capture;
    }

    private @Nullable Node optionGroup(int first) {
        int outerOptions = options;
        boolean turnsOn = true;
        int c = first;
        if (c == '^') {
            options &= ~(RegexOptions.CASELESS
                    | RegexOptions.MULTILINE
                    | RegexOptions.NO_AUTO_CAPTURE
                    | RegexOptions.DOT_ALL
                    | RegexOptions.EXTENDED
                    | RegexOptions.EXTENDED_MORE
                    | RegexOptions.CASELESS_RESTRICT);
            c = next();
        }
        for (; c != ')' && c != ':'; c = next()) {
            if (c != '-') {
                int option = option(c, turnsOn);
                options = turnsOn ? options | option : options & ~option;
            } else if (turnsOn && first != '^') {
                turnsOn = false;
            } else {
                throw error("invalid hyphen in option setting");
            }
        }
        if (c == ')') {
            return null;
        }
        Node body = body();
        options = outerOptions;
        return body;
    }

    private int option(int letter, boolean turnsOn) {
        return switch (letter) {
            case END -> throw error("missing closing parenthesis");
            case 'i' -> RegexOptions.CASELESS;
            case 'm' -> RegexOptions.MULTILINE;
            case 'n' -> RegexOptions.NO_AUTO_CAPTURE;
            case 'r' -> RegexOptions.CASELESS_RESTRICT;
            case 's' -> RegexOptions.DOT_ALL;
            case 'J' -> RegexOptions.DUPLICATE_NAMES;
            case 'U' -> RegexOptions.UNGREEDY;
            case 'x' ->
                take('x') || !turnsOn ? RegexOptions.EXTENDED | RegexOptions.EXTENDED_MORE : RegexOptions.EXTENDED;
            case 'a' ->
                take('D')
                        ? RegexOptions.ASCII_DIGIT
                        : take('S')
                                ? RegexOptions.ASCII_SPACE
                                : take('W')
                                        ? RegexOptions.ASCII_WORD
                                        : take('P')
                                                ? RegexOptions.ASCII_POSIX
                                                : RegexOptions.ASCII_DIGIT
                                                        | RegexOptions.ASCII_SPACE
                                                        | RegexOptions.ASCII_WORD
                                                        | RegexOptions.ASCII_POSIX;
            default -> throw error("unrecognized character after (? or (?-");
        };
    }

    private Node conditional(int start) {
        int conditionStart = at;
        boolean defines = take("DEFINE)");
        Node condition = defines ? NEVER : condition();
        List<Node> branches = enclosed(false);
        if (defines && branches.size() > 1) {
            throw new RegexSyntaxException("DEFINE subpattern contains more than one branch", conditionStart);
        } else if (branches.size() > 2) {
            throw new RegexSyntaxException("conditional subpattern contains more than two branches", start);
        }
        return new Node.Conditional(condition, branches.get(0), branches.size() == 2 ? branches.get(1) : EMPTY);
    }

    private Node condition() {
        int start = at;
        if (peek() == '?' || peek() == '*') {
            boolean isLook = peek() == '*' || peek(1) == '=' || peek(1) == '!' || peek(1) == '<';
            if (isLook && group(start - 1) instanceof Node.Look look && look.atomic()) {
                return look;
            }
            throw new RegexSyntaxException("atomic assertion expected after (?( or (?(?C)", start);
        } else if (take("R)")) {
            return new Node.InCall(null);
        } else if (take("R&")) {
            return new Node.InCall(namedTarget(')'));
        }
        boolean asksForCall = isDigit(peek(1)) && take('R');
        Node.Target target = numberedTarget();
        if (target == null) {
            target = namedTarget(take('<') ? '>' : take('\'') ? '\'' : ')');
            at -= source[at - 1] == ')' ? 1 : 0;
        } else if (target.number() == 0 && !asksForCall) {
            throw Groups.missing(at);
        }
        if (!take(')')) {
            throw error("missing closing parenthesis for condition");
        }
        groups.reads.add(target);
        return asksForCall ? new Node.InCall(target) : new Node.IsSet(target);
    }
}
