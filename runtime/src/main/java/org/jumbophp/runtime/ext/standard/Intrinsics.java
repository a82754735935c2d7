package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.ctype.CharacterTypes;
import org.jumbophp.runtime.ext.random.GlobalRandom;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/**
 * The commonest calls of built-ins that are not pure in general, for compiled code to make with no frame. Each method has
 * its built-in's name, and its meaning whenever the test of the same parameters, {@code can} and the name, holds or is absent.
 */
public final class Intrinsics {
    private Intrinsics() {}

    public static boolean canAbs(long number) {
        return number != Long.MIN_VALUE;
    }

    public static long abs(long number) {
        return Math.abs(number);
    }

    public static double abs(double number) {
        return Math.abs(number);
    }

    public static long max(long first, long second) {
        return Math.max(first, second);
    }

    public static double max(double first, double second) {
        return first >= second ? first : second;
    }

    public static long min(long first, long second) {
        return Math.min(first, second);
    }

    public static double min(double first, double second) {
        return first < second ? first : second;
    }

    public static boolean canIntdiv(long dividend, long divisor) {
        return divisor > 0;
    }

    public static long intdiv(long dividend, long divisor) {
        return dividend / divisor;
    }

    public static long mtRand() {
        return GlobalRandom.generator().next() >>> 1;
    }

    public static boolean canMtRand(long least, long most) {
        return least <= most;
    }

    public static long mtRand(long least, long most) {
        return GlobalRandom.between(GlobalRandom.generator(), least, most);
    }

    public static boolean canOrd(PhpString character) {
        return character.length() == 1;
    }

    public static long ord(PhpString character) {
        return character.byteAt(0);
    }

    public static boolean canChr(long code) {
        return (code & ~0xFF) == 0;
    }

    public static PhpString chr(long code) {
        return PhpString.ofByte((int) code);
    }

    public static PhpString substr(PhpString string, long offset) {
        return StringParts.substring(string, offset, null);
    }

    public static PhpString substr(PhpString string, long offset, long length) {
        return StringParts.substring(string, offset, length);
    }

    public static long max(long first, long second, long third) {
        return Math.max(Math.max(first, second), third);
    }

    /** With three, unlike with two, a tie or a NAN keeps the earlier value. */
    public static double max(double first, double second, double third) {
        double most = second > first ? second : first;
        return third > most ? third : most;
    }

    public static long min(long first, long second, long third) {
        return Math.min(Math.min(first, second), third);
    }

    public static double min(double first, double second, double third) {
        double least = second < first ? second : first;
        return third < least ? third : least;
    }

    public static Object strpos(PhpString haystack, PhpString needle) {
        return StringSearch.position(haystack, needle, 0);
    }

    public static boolean canExplode(PhpString separator, PhpString string) {
        return !separator.isEmpty();
    }

    public static PhpArray explode(PhpString separator, PhpString string) {
        return StringSplitting.explode(separator, string, Long.MAX_VALUE);
    }

    public static boolean canArrayPop(Object variable) {
        return holdsOwnArray(variable);
    }

    public static @Nullable Object arrayPop(Object variable) {
        return ArrayEditing.pop((Reference) variable);
    }

    private static boolean holdsOwnArray(Object variable) {
        return variable instanceof Reference reference && reference.value instanceof PhpArray array && array.count == 1;
    }

    public static PhpString trim(PhpString string) {
        return StringParts.trim(string, StringParts.WHITESPACE_BYTES);
    }

    public static double log(double number) {
        return MathFunctions.logarithm(number, Math.E);
    }

    public static boolean ctypeDigit(PhpString text) {
        return CharacterTypes.isDigits(text);
    }

    public static boolean ctypeAlpha(PhpString text) {
        return CharacterTypes.isAlphabetic(text);
    }

    public static long count(PhpArray array) {
        return array.size();
    }

    public static boolean arrayKeyExists(PhpString key, PhpArray array) {
        return array.find(key) >= 0;
    }

    public static boolean arrayKeyExists(long key, PhpArray array) {
        return array.find(key) >= 0;
    }
}
