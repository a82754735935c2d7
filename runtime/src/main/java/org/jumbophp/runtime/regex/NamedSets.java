package org.jumbophp.runtime.regex;

import org.jspecify.annotations.Nullable;

/** The sets that escapes and POSIX names stand for. */
final class NamedSets {
    private NamedSets() {}

    static CharacterSet verticalSpace() {
        return CharacterSet.ofRanges('\n', '\r', 0x85, 0x85, 0x2028, 0x2029);
    }

    static CharacterSet horizontalSpace() {
        return CharacterSet.ofRanges(
                '\t', '\t', ' ', ' ', 0xA0, 0xA0, 0x1680, 0x1680, 0x180E, 0x180E, 0x2000, 0x200A, 0x202F, 0x202F,
                0x205F, 0x205F, 0x3000, 0x3000);
    }

    /** The set of an escape such as {@code \d}, or null for any other letter. */
    static @Nullable CharacterSet escape(int letter, int options) {
        CharacterSet set =
                switch (letter | 0x20) {
                    case 'd' -> posix("digit", usesUnicode(options, RegexOptions.ASCII_DIGIT));
                    case 's' -> posix("space", usesUnicode(options, RegexOptions.ASCII_SPACE));
                    case 'w' -> posix("word", usesUnicode(options, RegexOptions.ASCII_WORD));
                    case 'h' -> horizontalSpace();
                    case 'v' -> verticalSpace();
                    default -> null;
                };
        return set != null && letter < 'a' ? set.inverse() : set;
    }

    static boolean usesUnicode(int options, int restriction) {
        return (options & (RegexOptions.UCP | restriction)) == RegexOptions.UCP;
    }

    static @Nullable CharacterSet posix(String name, boolean unicode) {
        CharacterSet set = unicode ? UnicodeProperties.posix(name) : null;
        return set != null
                ? set
                : switch (name) {
                    case "alpha" -> CharacterSet.ofRanges('A', 'Z', 'a', 'z');
                    case "lower" -> CharacterSet.ofRanges('a', 'z');
                    case "upper" -> CharacterSet.ofRanges('A', 'Z');
                    case "alnum" -> CharacterSet.ofRanges('0', '9', 'A', 'Z', 'a', 'z');
                    case "ascii" -> CharacterSet.ofRanges(0, 0x7F);
                    case "blank" -> CharacterSet.ofRanges('\t', '\t', ' ', ' ');
                    case "cntrl" -> CharacterSet.ofRanges(0, 0x1F, 0x7F, 0x7F);
                    case "digit" -> CharacterSet.ofRanges('0', '9');
                    case "graph" -> CharacterSet.ofRanges('!', '~');
                    case "print" -> CharacterSet.ofRanges(' ', '~');
                    case "punct" -> CharacterSet.ofRanges('!', '/', ':', '@', '[', '`', '{', '~');
                    case "space" -> CharacterSet.ofRanges('\t', '\r', ' ', ' ');
                    case "word" -> CharacterSet.ofRanges('0', '9', 'A', 'Z', '_', '_', 'a', 'z');
                    case "xdigit" -> CharacterSet.ofRanges('0', '9', 'A', 'F', 'a', 'f');
                    default -> null;
                };
    }
}
