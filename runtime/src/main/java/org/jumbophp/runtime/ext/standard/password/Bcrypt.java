package org.jumbophp.runtime.ext.standard.password;

import java.util.Arrays;
import java.util.Base64;
import org.bouncycastle.crypto.generators.BCrypt;
import org.jspecify.annotations.Nullable;

/** Bcrypt in {@code crypt}'s format. */
final class Bcrypt {
    static final int MIN_COST = 4;
    static final int MAX_COST = 31;
    private static final int SALT_START = 7;
    private static final int SALT_END = 29;
    private static final String DIGITS = "./ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private static final String BASE64 = DIGITS.substring(2) + "+/";

    private Bcrypt() {}

    static String encode(byte[] bytes) {
        return translate(Base64.getEncoder().withoutPadding().encodeToString(bytes), BASE64, DIGITS);
    }

    private static String translate(String text, String from, String to) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length() && from.indexOf(text.charAt(i)) >= 0; i++) {
            result.append(to.charAt(from.indexOf(text.charAt(i))));
        }
        return result.toString();
    }

    /** Null for a malformed setting. */
    static @Nullable String crypt(byte[] password, String setting) {
        if (setting.length() < SALT_END
                || "abxy".indexOf(setting.charAt(2)) < 0
                || setting.charAt(3) != '$'
                || setting.charAt(6) != '$') {
            return null;
        }
        int units = Character.digit(setting.charAt(5), 10);
        int cost = 10 * Character.digit(setting.charAt(4), 10) + units;
        String digits = translate(setting.substring(SALT_START, SALT_END), DIGITS, BASE64);
        if (units < 0 || cost < MIN_COST || cost > MAX_COST || digits.length() < SALT_END - SALT_START) {
            return null;
        }
        byte[] salt = Base64.getDecoder().decode(digits);
        byte[] hash = BCrypt.generate(key(password, setting.charAt(2) == 'x'), salt, cost);
        return setting.substring(0, SALT_START) + encode(salt) + encode(Arrays.copyOf(hash, hash.length - 1));
    }

    /** Repeats the password with its NUL. Hashes marked {@code 2x} come from code that extended each byte's sign. */
    private static byte[] key(byte[] password, boolean extendsSign) {
        byte[] key = new byte[72];
        for (int i = 0; i < key.length; i++) {
            int at = i % (password.length + 1);
            key[i] = at < password.length ? password[at] : 0;
            if (extendsSign && key[i] < 0) {
                Arrays.fill(key, i & ~3, i, (byte) -1);
            }
        }
        return key;
    }
}
