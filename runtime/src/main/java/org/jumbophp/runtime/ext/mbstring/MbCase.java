package org.jumbophp.runtime.ext.mbstring;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.StringCase;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Changes the case of text, with the JDK's Unicode data. */
public final class MbCase {
    @Constant
    static final int MB_CASE_UPPER = 0;

    @Constant
    static final int MB_CASE_LOWER = 1;

    @Constant
    static final int MB_CASE_TITLE = 2;

    @Constant
    static final int MB_CASE_FOLD = 3;

    @Constant
    static final int MB_CASE_UPPER_SIMPLE = 4;

    @Constant
    static final int MB_CASE_LOWER_SIMPLE = 5;

    @Constant
    static final int MB_CASE_TITLE_SIMPLE = 6;

    @Constant
    static final int MB_CASE_FOLD_SIMPLE = 7;

    private static final int DOTTED_I = 0x130;
    private static final int DOTLESS_I = 0x131;
    private static final int SIGMA = 0x3A3;
    private static final int FINAL_SIGMA = 0x3C2;
    private static final String INSIDE_WORDS =
            "'.:\u00B7\u0387\u055F\u05F4\u2018\u2019\u2024\u2027\uFE13\uFE52\uFE55\uFF07\uFF0E\uFF1A";

    private MbCase() {}

    static int foldSimply(int c) {
        if (c == DOTTED_I || c == DOTLESS_I) {
            return c;
        }
        int upper = Character.toUpperCase(c);
        // Cherokee folds to its capitals, which were encoded first.
        return upper >= 0x13A0 && upper <= 0x13F5 ? upper : Character.toLowerCase(upper);
    }

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }

    private static boolean isIgnorable(int c) {
        return switch (Character.getType(c)) {
            case Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK,
                    Character.FORMAT,
                    Character.MODIFIER_LETTER,
                    Character.MODIFIER_SYMBOL -> true;
            default -> INSIDE_WORDS.indexOf(c) >= 0;
        };
    }

    private static boolean hasCasedNeighbour(CodePoints text, int index, int step) {
        int at = index + step;
        // PHP looks back no further than this.
        while (isIgnorable(text.peek(at)) && index - at < 64) {
            at += step;
        }
        return isCased(text.peek(at));
    }

    private static PhpString convert(PhpString string, int mode, Encoding encoding) {
        if (encoding == Encodings.UTF_8 && mode <= MB_CASE_LOWER && string.isUtf8()) {
            PhpString asciiDone = mode == MB_CASE_UPPER ? StringCase.upper(string) : StringCase.lower(string);
            PhpString done = string.isAscii() ? asciiDone : convertBeyondAscii(asciiDone, mode);
            if (done != null) {
                return done;
            }
        }
        CodePoints text = encoding.decode(string);
        CodePoints result = new CodePoints(text.size());
        boolean isTurkish = encoding.name.equals("ISO-8859-9");
        boolean inWord = false;
        for (int i = 0; i < text.size(); i++) {
            int c = text.get(i);
            int kind = mode % 4 == MB_CASE_TITLE && inWord ? MB_CASE_LOWER : mode % 4;
            boolean raises = kind == MB_CASE_UPPER || kind == MB_CASE_TITLE;
            if (!Utf8.isScalar(c)) {
                result.add(c);
            } else if (isTurkish && (raises ? c == 'i' : c == 'I' || c == DOTTED_I)) {
                result.add(raises ? DOTTED_I : c == 'I' ? DOTLESS_I : 'i');
            } else if (mode >= MB_CASE_UPPER_SIMPLE || !hasFullMapping(c)) {
                result.add(mapSimply(c, kind));
            } else if (c == SIGMA
                    && kind == MB_CASE_LOWER
                    && hasCasedNeighbour(text, i, -1)
                    && !hasCasedNeighbour(text, i, 1)) {
                result.add(FINAL_SIGMA);
            } else {
                mapFully(c, kind, result);
            }
            inWord = mode % 4 != MB_CASE_TITLE || isIgnorable(c) ? inWord : isCased(c);
        }
        return encoding.encode(result);
    }

    /** For valid UTF-8. Null if a character needs more than its simple mapping. */
    private static @Nullable PhpString convertBeyondAscii(PhpString string, int mode) {
        byte[] bytes = string.bytes();
        int end = string.length();
        ByteBuilder out = new ByteBuilder(end);
        int copied = 0;
        int at = Utf8.asciiUntil(bytes, 0, end);
        while (at < end) {
            int c = Utf8.decode(bytes, at, end);
            int next = at + Utf8.length(c);
            int mapped = mapSimply(c, mode);
            if (hasFullMapping(c)) {
                out.clear();
                return null;
            } else if (mapped != c) {
                out.append(bytes, copied, at).appendCodePoint(mapped);
                copied = next;
            }
            at = Utf8.asciiUntil(bytes, next, end);
        }
        return out.append(bytes, copied, end).finish();
    }

    /** Whether a character is among those that may map to several, or by their context. */
    private static boolean hasFullMapping(int c) {
        return c >= 0xDF
                && (c == 0xDF
                        || c == DOTTED_I
                        || c == 0x149
                        || c == 0x1F0
                        || c == 0x390
                        || c == SIGMA
                        || c == 0x3B0
                        || c == 0x587
                        || (c >= 0x1E96 && c <= 0x1E9E)
                        || (c >= 0x1F50 && c <= 0x1FFC)
                        || (c >= 0xFB00 && c <= 0xFB17));
    }

    private static int mapSimply(int c, int kind) {
        return switch (kind) {
            case MB_CASE_UPPER -> Character.toUpperCase(c);
            case MB_CASE_LOWER -> Character.toLowerCase(c);
            case MB_CASE_TITLE -> Character.toTitleCase(c);
            default -> foldSimply(c);
        };
    }

    private static void mapFully(int c, int kind, CodePoints result) {
        String lower = Character.toString(c).toLowerCase(Locale.ROOT);
        String upper = Character.toString(c).toUpperCase(Locale.ROOT);
        if (kind == MB_CASE_TITLE && (Character.toTitleCase(c) != c || Character.isTitleCase(c))) {
            result.add(Character.toTitleCase(c));
        } else if (kind == MB_CASE_TITLE) {
            int first = c == 0x149 ? 2 : 1;
            result.add(upper.substring(0, first))
                    .add(upper.substring(first).replace('\u0399', '\u0345').toLowerCase(Locale.ROOT));
        } else {
            result.add(
                    kind == MB_CASE_UPPER
                            ? upper
                            : kind == MB_CASE_LOWER
                                    ? lower
                                    : lower.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
        }
    }

    @Builtin("mb_convert_case")
    static PhpString convertCase(PhpString string, long mode, @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 3);
        if (mode < 0 || mode > MB_CASE_FOLD_SIMPLE) {
            throw Errors.argumentError(2, "must be one of the MB_CASE_* constants");
        }
        return convert(string, (int) mode, chosen);
    }

    @Builtin("mb_strtoupper")
    static PhpString toUpper(PhpString string, @Default("null") @Nullable String encoding) {
        return convert(string, MB_CASE_UPPER, Encodings.of(encoding, 2));
    }

    @Builtin("mb_strtolower")
    static PhpString toLower(PhpString string, @Default("null") @Nullable String encoding) {
        return convert(string, MB_CASE_LOWER, Encodings.of(encoding, 2));
    }

    private static PhpString convertFirst(PhpString string, int mode, Encoding encoding) {
        PhpString first = MbSlices.slice(encoding, string, 0, 1);
        PhpString converted = convert(first, mode, encoding);
        return converted.equals(first) ? string : converted.concat(MbSlices.slice(encoding, string, 1, Long.MAX_VALUE));
    }

    @Builtin("mb_ucfirst")
    static PhpString upperFirst(PhpString string, @Default("null") @Nullable String encoding) {
        return convertFirst(string, MB_CASE_TITLE, Encodings.of(encoding, 2));
    }

    @Builtin("mb_lcfirst")
    static PhpString lowerFirst(PhpString string, @Default("null") @Nullable String encoding) {
        return convertFirst(string, MB_CASE_LOWER, Encodings.of(encoding, 2));
    }
}
