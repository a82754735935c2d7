package org.jumbophp.runtime.regex;

/** Finds the characters that differ only in case. */
final class CaseFolding {
    /** Characters that no simple mapping of their folded form leads back to. */
    private static final String EXTRAS =
            "\u00B5\u017F\u0345\u03C2\u03D0\u03D1\u03D5\u03D6\u03F0\u03F1\u03F4\u03F5\u1C80\u1C81"
                    + "\u1C82\u1C83\u1C84\u1C85\u1C86\u1C87\u1C88\u1E9B\u1E9E\u1FBE\u2126\u212A\u212B";
    /** Pairs of bounds outside which nothing has case. */
    private static final int[] CASED = {
        0x41, 0x2D2F, 0xA640, 0xABBF, 0xFF21, 0xFF5A, 0x10400, 0x10CFF, 0x118A0, 0x118DF, 0x16E40, 0x16E7F, 0x1E900,
        0x1E943
    };

    private CaseFolding() {}

    static int fold(int c, int options) {
        if (c < 0x80 || (options & (RegexOptions.UTF | RegexOptions.UCP)) == 0) {
            return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
        }
        boolean isTurkish = c == 0x130 || c == 0x131;
        int folded = isTurkish ? c : Character.toLowerCase(Character.toUpperCase(c));
        return folded < 0x80 && (options & RegexOptions.CASELESS_RESTRICT) != 0 ? c : folded;
    }

    /** Adds a range, and each character that differs only in case from one in it. */
    static void addCaseless(CharacterSet set, int first, int last, int options) {
        set.add(first, last);
        boolean unicode = (options & (RegexOptions.UTF | RegexOptions.UCP)) != 0;
        int limit = unicode ? last : Math.min(last, 'z');
        for (int i = 0; i < CASED.length; i += 2) {
            for (int c = Math.max(first, CASED[i]); c <= limit && c <= CASED[i + 1]; c++) {
                int folded = fold(c, options);
                addIfSame(set, folded, folded, options);
                addIfSame(set, Character.toUpperCase(folded), folded, options);
                addIfSame(set, Character.toTitleCase(folded), folded, options);
            }
        }
        for (int i = 0; unicode && i < EXTRAS.length(); i++) {
            int extra = EXTRAS.charAt(i);
            if ((last >= 0x80 || extra == 0x17F || extra == 0x212A) && set.test(fold(extra, options))) {
                set.add(extra, extra);
            }
        }
    }

    private static void addIfSame(CharacterSet set, int c, int folded, int options) {
        if (!set.test(c) && fold(c, options) == folded) {
            set.add(c, c);
        }
    }
}
