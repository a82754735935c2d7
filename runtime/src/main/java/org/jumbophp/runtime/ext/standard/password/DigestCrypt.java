package org.jumbophp.runtime.ext.standard.password;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.hash.Algorithm;
import org.jumbophp.runtime.ext.hash.Hasher;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The {@code crypt} schemes on MD5, SHA-256 and SHA-512. */
final class DigestCrypt {
    static final String DIGITS = "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final String ROUNDS = "rounds=";
    private static final int MIN_ROUNDS = 1000;
    private static final int DEFAULT_ROUNDS = 5000;
    private static final int MAX_ROUNDS = 999_999_999;

    private DigestCrypt() {}

    private static Hasher start(String algorithm) {
        return Objects.requireNonNull(Algorithm.find(algorithm)).start();
    }

    private static PhpString salt(String setting, int from, int maxLength) {
        int end = setting.indexOf('$', from);
        return PhpString.of(setting.substring(from, Math.min(from + maxLength, end < 0 ? setting.length() : end)));
    }

    private static byte[] repeat(byte[] bytes, int length) {
        byte[] repeated = new byte[length];
        for (int i = 0; i < length; i++) {
            repeated[i] = bytes[i % bytes.length];
        }
        return repeated;
    }

    private static byte[] stretch(Hasher empty, byte[] first, byte[] password, byte[] salt, long rounds) {
        byte[] digest = first;
        for (long round = 0; round < rounds; round++) {
            Hasher hasher = empty.copy().update(round % 2 != 0 ? password : digest);
            hasher.update(salt, 0, round % 3 != 0 ? salt.length : 0);
            hasher.update(password, 0, round % 7 != 0 ? password.length : 0);
            digest = hasher.update(round % 2 != 0 ? digest : password).finish();
        }
        return digest;
    }

    /** Writes up to three bytes, of which the last is the lowest, from the lowest bits up. */
    private static void encode(StringBuilder text, byte[] digest, int... indexes) {
        int value = 0;
        for (int index : indexes) {
            value = value << 8 | (digest[index] & 0xFF);
        }
        for (int i = 0; i <= indexes.length; i++) {
            text.append(DIGITS.charAt(value >> 6 * i & 0x3F));
        }
    }

    static String md5(byte[] password, String setting) {
        PhpString salt = salt(setting, 3, 8);
        byte[] alternate =
                start("md5").update(password).update(salt).update(password).finish();
        Hasher hasher = start("md5")
                .update(password)
                .update(PhpString.of("$1$"))
                .update(salt)
                .update(repeat(alternate, password.length));
        for (int bits = password.length; bits != 0; bits >>= 1) {
            hasher.update(new byte[] {(bits & 1) != 0 ? 0 : password[0]});
        }
        byte[] digest = stretch(start("md5"), hasher.finish(), password, salt.toByteArray(), MIN_ROUNDS);
        StringBuilder text = new StringBuilder("$1$" + salt + "$");
        for (int i = 0; i < 5; i++) {
            encode(text, digest, i, i + 6, i == 4 ? 5 : i + 12);
        }
        encode(text, digest, 11);
        return text.toString();
    }

    /** Null when the number of rounds is out of range. */
    static @Nullable String sha(byte[] password, String setting) {
        StringBuilder text = new StringBuilder(setting.substring(0, 3));
        long rounds = DEFAULT_ROUNDS;
        int saltStart = 3;
        String field = salt(setting, 3, setting.length()).toString();
        if (field.matches(ROUNDS + "[0-9]*") && setting.length() > 3 + field.length()) {
            rounds = Convert.toLong(PhpString.of(field.substring(ROUNDS.length())));
            saltStart += field.length() + 1;
            text.append(ROUNDS).append(rounds).append('$');
        }
        if (rounds < MIN_ROUNDS || rounds > MAX_ROUNDS) {
            return null;
        }
        PhpString salt = salt(setting, saltStart, 16);
        byte[] digest =
                shaDigest(start(setting.charAt(1) == '5' ? "sha256" : "sha512"), password, salt.toByteArray(), rounds);
        text.append(salt).append('$');
        int third = digest.length / 3;
        for (int i = 0; i < third; i++) {
            int turn = third == 10 ? 2 * i : i;
            encode(text, digest, i + turn % 3 * third, i + (turn + 1) % 3 * third, i + (turn + 2) % 3 * third);
        }
        encode(text, digest, third == 10 ? new int[] {31, 30} : new int[] {63});
        return text.toString();
    }

    private static byte[] shaDigest(Hasher empty, byte[] password, byte[] salt, long rounds) {
        byte[] alternate =
                empty.copy().update(password).update(salt).update(password).finish();
        Hasher hasher = empty.copy().update(password).update(salt).update(repeat(alternate, password.length));
        for (int bits = password.length; bits != 0; bits >>= 1) {
            hasher.update((bits & 1) != 0 ? alternate : password);
        }
        byte[] first = hasher.finish();
        return stretch(
                empty,
                first,
                derive(empty, password, password.length),
                derive(empty, salt, 16 + (first[0] & 0xFF)),
                rounds);
    }

    private static byte[] derive(Hasher empty, byte[] bytes, int times) {
        Hasher hasher = empty.copy();
        for (int i = 0; i < times; i++) {
            hasher.update(bytes);
        }
        return repeat(hasher.finish(), bytes.length);
    }
}
