package org.jumbophp.runtime.ext.mbstring;

import java.text.Normalizer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** Converts between the narrow and wide forms of Japanese text, and between its two syllabaries. */
public final class Kana {
    private static final int WIDE_SHIFT = 0xFEE0;
    private static final int KATAKANA_SHIFT = 0x60;
    private static final int FIRST_NARROW = 0xFF61;
    private static final int VOICED = 0xFF9E;
    private static final int HALF_VOICED = 0xFF9F;
    private static final String FLAGS = "ARNSKHMCarnskhmcV";
    private static final String[] CONFLICTS = {
        "Aa", "Ar", "An", "Ra", "Na", "Rr", "Nn", "Ss", "Mm", "Cc", "HK", "hC", "hc", "kC", "kc"
    };

    private final String mode;

    private Kana(String mode) {
        this.mode = mode;
    }

    @Builtin("mb_convert_kana")
    static PhpString convert(
            PhpString string, @Default("\"KV\"") String mode, @Default("null") @Nullable String encoding) {
        for (int i = 0; i < mode.length(); i++) {
            char flag = mode.charAt(i);
            if (FLAGS.indexOf(flag) < 0) {
                throw Errors.argumentError(2, "contains invalid flag: '" + flag + "'");
            }
        }
        Kana kana = new Kana(mode);
        for (String pair : CONFLICTS) {
            if (kana.has(pair.charAt(0)) && kana.has(pair.charAt(1))) {
                throw Errors.argumentError(
                        2, "must not combine '" + pair.charAt(0) + "' and '" + pair.charAt(1) + "' flags");
            }
        }
        Encoding chosen = Encodings.of(encoding, 3);
        CodePoints text = chosen.decode(string);
        CodePoints result = new CodePoints(text.size());
        for (int at = 0; at < text.size(); ) {
            at += kana.convert(text.get(at), text.peek(at + 1), result);
        }
        return chosen.encode(result);
    }

    private boolean has(char flag) {
        return mode.indexOf(flag) >= 0;
    }

    private boolean coversAscii(int c, char all, char letters, char digits) {
        return c > ' '
                && c < '~'
                && ((has(all) && "\"'\\".indexOf(c) < 0)
                        || (has(letters) && Character.isLetter(c))
                        || (has(digits) && Character.isDigit(c)));
    }

    private static int widen(int narrow) {
        return narrow >= VOICED
                ? narrow - VOICED + 0x309B
                : Normalizer.normalize(Character.toString(narrow), Normalizer.Form.NFKC)
                        .charAt(0);
    }

    /** The narrow form of wide katakana or punctuation, or null. */
    private static @Nullable String narrow(int wide) {
        int old = "\u30EE\u30F0\u30F1".indexOf(wide);
        String parts = old >= 0
                ? "\u30EF\u30A4\u30A8".substring(old, old + 1)
                : Normalizer.normalize(Character.toString(wide), Normalizer.Form.NFD);
        for (int c = FIRST_NARROW; c <= HALF_VOICED; c++) {
            if (widen(c) == parts.charAt(0)) {
                return Character.toString(c)
                        + (parts.length() > 1 ? Character.toString(parts.charAt(1) - 0x3099 + VOICED) : "");
            }
        }
        return null;
    }

    /** Returns how many characters it took. */
    private int convert(int c, int next, CodePoints result) {
        boolean isKatakana = c >= 0x30A1 && c <= 0x30F4;
        boolean isHiragana = c >= 0x3041 && c <= 0x3093;
        if (c >= FIRST_NARROW && c <= HALF_VOICED && (has('K') || has('H'))) {
            boolean mayJoin = has('V') && (next == VOICED || next == HALF_VOICED) && c < VOICED;
            String joined =
                    mayJoin ? Normalizer.normalize(Character.toString(c) + (char) next, Normalizer.Form.NFKC) : "";
            boolean joins = joined.length() == 1 && joined.charAt(0) <= (has('K') ? 0x30F4 : 0x30F3);
            int wide = joins ? joined.charAt(0) : widen(c);
            result.add(has('H') && wide >= 0x30A1 && wide <= 0x30F3 ? wide - KATAKANA_SHIFT : wide);
            return joins ? 2 : 1;
        } else if ((isKatakana && has('k'))
                || (isHiragana && has('h'))
                || ((has('k') || has('h')) && "\u3001\u3002\u300C\u300D\u309B\u309C\u30FB\u30FC".indexOf(c) >= 0)) {
            result.add(Objects.requireNonNull(narrow(isHiragana ? c + KATAKANA_SHIFT : c)));
        } else if (has('C') && (isHiragana || c == 0x309D || c == 0x309E)) {
            result.add(c + KATAKANA_SHIFT);
        } else if (has('c') && ((isKatakana && c != 0x30F4) || c == 0x30FD || c == 0x30FE)) {
            result.add(c - KATAKANA_SHIFT);
        } else {
            result.add(convertSymbol(c));
        }
        return 1;
    }

    private int convertSymbol(int c) {
        int toWide = has('M') ? "\"'\\~\u00A5\u203E".indexOf(c) : -1;
        int toNarrow = has('m') ? "\u201C\u201D\u2018\u2019\uFFE5\uFF3C\uFFE3\u203E".indexOf(c) : -1;
        if (coversAscii(c, 'A', 'R', 'N')) {
            return c + WIDE_SHIFT;
        } else if (coversAscii(c - WIDE_SHIFT, 'a', 'r', 'n')) {
            return c - WIDE_SHIFT;
        } else if (toWide >= 0 || toNarrow >= 0) {
            return toWide >= 0
                    ? "\u201D\u2019\uFFE5\uFFE3\uFFE5\uFFE3".charAt(toWide)
                    : "\"\"''\\\\~~".charAt(toNarrow);
        }
        return c == ' ' && has('S') ? 0x3000 : c == 0x3000 && has('s') ? ' ' : c == 0x2212 && has('a') ? '-' : c;
    }
}
