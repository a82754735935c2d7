package org.jumbophp.runtime.regex;

/** Parses character classes. */
class ClassParser extends PatternScanner {
    /** What {@link #member} gives when it read a whole set. */
    private static final int SET = -2;

    ClassParser(byte[] source, int options) {
        super(source, options);
    }

    final void addRange(CharacterSet set, int first, int last) {
        if (has(RegexOptions.CASELESS)) {
            CaseFolding.addCaseless(set, first, last, options);
        } else {
            set.add(first, last);
        }
    }

    /** Parses from just after the opening bracket. */
    final CharacterSet characterClass() {
        int posixEnd = posixEnd();
        if (posixEnd >= 0) {
            boolean isNamed = peek() == ':';
            at = posixEnd;
            throw error(
                    isNamed
                            ? "POSIX named classes are supported only within a class"
                            : "POSIX collating elements are not supported");
        }
        skipIgnored();
        boolean negated = !quoting && take('^');
        CharacterSet set = new CharacterSet();
        skipIgnored();
        do {
            int first = member(set);
            skipIgnored();
            int last = first;
            if (!quoting && peek() == '-' && peek(1) != ']' && peek(1) != END) {
                at++;
                skipIgnored();
                last = first == SET ? SET : member(set);
                if (last == SET) {
                    throw error("invalid range in character class");
                } else if (last < first) {
                    throw error("range out of order in character class");
                }
                skipIgnored();
            }
            if (first != SET) {
                addRange(set, first, last);
            }
        } while (quoting || !take(']'));
        return negated ? set.inverse() : set;
    }

    private void skipIgnored() {
        do {
            if (!quoting && has(RegexOptions.EXTENDED_MORE)) {
                skipBlanks();
            }
        } while (takeQuoting());
    }

    /** Reads a character and returns it, or adds a set. */
    private int member(CharacterSet set) {
        int c = next();
        if (c == END) {
            throw error("missing terminating ] for character class");
        } else if (quoting) {
            return c;
        } else if (c == '[' && posixEnd() >= 0) {
            set.addAll(posixClass());
            return SET;
        } else if (c != '\\') {
            return c;
        }
        int letter = next();
        CharacterSet named = escapedSet(letter);
        if (named != null) {
            set.addAll(named);
            return SET;
        } else if (letter == 'N' && peek() != '{') {
            throw error("\\N is not supported in a class");
        } else if ("ABCGKRXZz".indexOf(letter) >= 0) {
            throw error("escape sequence is invalid in character class");
        }
        return letter == 'b' ? '\b' : letter == 'g' || letter == 'k' ? letter : escapedCharacter(letter);
    }

    /** Just after a bracket: where a form such as {@code [:name:]} ends, or -1 if this is none. */
    private int posixEnd() {
        int mark = peek();
        if (mark != ':' && mark != '.' && mark != '=') {
            return -1;
        }
        int ahead = 1;
        while (peek(ahead) != END && peek(ahead) != ']' && !(peek(ahead) == '[' && peek(ahead + 1) == mark)) {
            if (peek(ahead) == mark && peek(ahead + 1) == ']') {
                return at + ahead + 2;
            }
            ahead += peek(ahead) == '\\' && (peek(ahead + 1) == ']' || peek(ahead + 1) == '\\') ? 2 : 1;
        }
        return -1;
    }

    private CharacterSet posixClass() {
        int end = posixEnd();
        boolean isNamed = take(':');
        boolean negated = take('^');
        String name = text(at, Math.max(at, end - 2));
        at = end;
        if (!isNamed) {
            throw error("POSIX collating elements are not supported");
        }
        boolean unicode = NamedSets.usesUnicode(options, RegexOptions.ASCII_POSIX);
        boolean anyCase = has(RegexOptions.CASELESS) && (name.equals("upper") || name.equals("lower"));
        CharacterSet set =
                anyCase && unicode ? UnicodeProperties.find("lc") : NamedSets.posix(anyCase ? "alpha" : name, unicode);
        if (set == null) {
            throw error("unknown POSIX class name");
        }
        return negated ? set.inverse() : set;
    }
}
