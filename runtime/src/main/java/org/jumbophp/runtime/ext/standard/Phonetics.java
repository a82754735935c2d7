package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;

/** Keys that English words share when they sound alike: Soundex, and Lawrence Philips's Metaphone. */
final class Phonetics {
    /** By letter. A dot has no code, and separates equal ones. */
    private static final String SOUNDEX = ".123.12..22455.12623.1.2.2";

    private final PhpString word;
    private final StringBuilder key = new StringBuilder();
    private int at;

    private Phonetics(PhpString word) {
        this.word = word;
    }

    @Builtin("soundex")
    static String soundex(PhpString string) {
        StringBuilder key = new StringBuilder();
        char last = 0;
        for (int i = 0; i < string.length() && key.length() < 4; i++) {
            int letter = Ascii.upper(string.byteAt(i));
            if (Ascii.isUpper(letter)) {
                char code = SOUNDEX.charAt(letter - 'A');
                if (key.length() == 0) {
                    key.append((char) letter);
                } else if (Ascii.isDigit(code) && code != last) {
                    key.append(code);
                }
                last = code;
            }
        }
        return key + "0".repeat(4 - key.length());
    }

    @Builtin("metaphone")
    static String metaphone(PhpString string, @Default("0") long maxPhonemes) {
        if (maxPhonemes < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        Phonetics speaker = new Phonetics(string);
        speaker.readOpening();
        for (; speaker.letter(0) != 0 && (maxPhonemes == 0 || speaker.key.length() < maxPhonemes); speaker.at++) {
            if (speaker.letter(0) != speaker.letter(-1) || speaker.letter(0) == 'C') {
                speaker.key.append(speaker.sound());
            }
        }
        return speaker.key.toString();
    }

    private char letter(int offset) {
        return at + offset < 0 ? 0 : (char) Ascii.upper(Ascii.at(word, at + offset));
    }

    private boolean is(int offset, String letters) {
        return letters.indexOf(letter(offset)) >= 0;
    }

    private boolean isVowel(int offset) {
        return is(offset, "AEIOU");
    }

    private boolean isSoftening(int offset) {
        return is(offset, "EIY");
    }

    private boolean precedes(String letters) {
        for (int i = 0; i < letters.length(); i++) {
            if (letter(i + 1) != letters.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private String skipping(int count, String sound) {
        at += count;
        return sound;
    }

    private void readOpening() {
        while (letter(0) != 0 && !Ascii.isLetter(letter(0))) {
            at++;
        }
        if ((is(0, "A") && is(1, "E")) || (is(0, "GKP") && is(1, "N")) || (is(0, "W") && is(1, "R"))) {
            key.append(skipping(2, String.valueOf(letter(1))));
        } else if (is(0, "W") && is(1, "HAEIOU")) {
            key.append(skipping(2, "W"));
        } else if (is(0, "X") || isVowel(0)) {
            key.append(skipping(1, is(0, "X") ? "S" : String.valueOf(letter(0))));
        }
    }

    private String sound() {
        char letter = letter(0);
        return switch (letter) {
            case 'B' -> is(-1, "M") ? "" : "B";
            case 'C' ->
                isSoftening(1) ? (precedes("IA") ? "X" : is(-1, "S") ? "" : "S") : is(1, "H") ? skipping(1, "X") : "K";
            case 'D' -> is(1, "G") && isSoftening(2) ? skipping(1, "J") : "T";
            case 'G' -> soundOfG();
            case 'H' -> isVowel(1) && !is(-1, "CGPST") ? "H" : "";
            case 'K' -> is(-1, "C") ? "" : "K";
            case 'P' -> is(1, "H") ? "F" : "P";
            case 'Q' -> "K";
            case 'S' -> is(1, "I") && is(2, "OA") ? "X" : is(1, "H") ? skipping(1, "X") : "S";
            case 'T' -> is(1, "I") && is(2, "OA") ? "X" : is(1, "H") ? skipping(1, "0") : precedes("CH") ? "" : "T";
            case 'V' -> "F";
            case 'W', 'Y' -> isVowel(1) ? String.valueOf(letter) : "";
            case 'X' -> "KS";
            case 'Z' -> "S";
            case 'F', 'J', 'L', 'M', 'N', 'R' -> String.valueOf(letter);
            default -> "";
        };
    }

    private String soundOfG() {
        if (is(1, "H")) {
            return is(-3, "BDH") || is(-4, "H") ? "" : skipping(1, "F");
        } else if (is(1, "N")) {
            return !Ascii.isLetter(letter(2)) || precedes("NED") ? "" : "K";
        }
        return isSoftening(1) && !is(-1, "G") ? "J" : "K";
    }
}
