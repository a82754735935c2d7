package org.jumbophp.runtime.ext.mbstring;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** Guesses an encoding: the one in which text has no errors, and the fewest unusual characters. */
final class Detection {
    private static final int ERROR = 1000;
    /** Pairs of bounds of the characters that everyday text is made of. */
    private static final String COMMON =
            " ~\t\n\r\r\u00A1\u00AC\u00AE\u017F\u0218\u021B\u0300\u030A\u0370\u03CE\u0400\u045F\u0490\u0491\u0531\u0587\u05D0\u05EA\u0600\u06FF"
                    + "\u0900\u0E5B\u1EA0\u1EF9\u2010\u2037\u20A0\u20BF\u3000\u30FF\u4E00\u7D7E\u7D80\u9A6F\uAC00\uD7A3\uFF01\uFF5E";

    private Detection() {}

    /** Null when it is strict and none fits. Of encodings that fit as well, an earlier one wins. */
    static @Nullable Encoding guess(List<PhpString> texts, List<Encoding> candidates, boolean strict) {
        if (candidates.size() == 1) {
            return !strict || fits(texts, candidates.get(0)) ? candidates.get(0) : null;
        }
        List<Integer> fitting = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Encoding candidate = candidates.get(i);
            if (candidate.deprecation() == null
                    && !candidate.name.endsWith("bit")
                    && (!strict || fits(texts, candidate))) {
                fitting.add(i);
            }
        }
        if (fitting.size() == 1) {
            return candidates.get(fitting.get(0));
        }
        Encoding best = null;
        double least = Double.MAX_VALUE;
        for (int i : fitting) {
            Encoding candidate = candidates.get(i);
            double penalty = candidates.size() >= Encodings.all().size() ? 1 : 1 + 0.3 * i / candidates.size();
            double score = Math.floor(demerits(texts, candidate) * penalty);
            if (score < least) {
                least = score;
                best = candidate;
            }
        }
        return best;
    }

    private static boolean fits(List<PhpString> texts, Encoding encoding) {
        for (PhpString text : texts) {
            if (!encoding.isValid(text)) {
                return false;
            }
        }
        return true;
    }

    private static long demerits(List<PhpString> texts, Encoding encoding) {
        long demerits = encoding.isStateful() && !fits(texts, encoding) ? ERROR / 2 : 0;
        for (PhpString string : texts) {
            CodePoints text = encoding.decode(string);
            for (int i = text.peek(0) == 0xFEFF ? 1 : 0; i < text.size(); i++) {
                int c = text.get(i);
                demerits += c == CodePoints.BAD
                        ? ERROR
                        : !Character.isBmpCodePoint(c) ? 40 : c >= '!' && c <= '/' ? 6 : isCommon(c) ? 1 : 30;
            }
        }
        return demerits;
    }

    private static boolean isCommon(int c) {
        for (int i = 0; i < COMMON.length(); i += 2) {
            if (c >= COMMON.charAt(i) && c <= COMMON.charAt(i + 1)) {
                return true;
            }
        }
        return false;
    }
}
