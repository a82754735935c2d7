package org.jumbophp.runtime.ext.standard.password;

import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** The settings of an Argon2 hash, and its text form. */
record Argon2(String variant, int version, long memory, long time, long threads, byte[] salt) {
    static final int VERSION = 19;
    static final int HASH_LENGTH = 32;
    private static final Pattern FORMAT = Pattern.compile(
            "\\$(argon2id?)(?:\\$v=(\\d{1,9}))?\\$m=(\\d{1,9}),t=(\\d{1,9}),p=(\\d{1,9})(?:\\$([A-Za-z0-9+/]*))?");

    /** Null for text that is not such a hash. */
    static @Nullable Argon2 parse(String hash) {
        Matcher parts = FORMAT.matcher(hash);
        if (!parts.lookingAt()) {
            return null;
        }
        String salt = parts.group(6) == null || parts.group(6).length() % 4 == 1 ? "" : parts.group(6);
        return new Argon2(
                parts.group(1),
                parts.group(2) == null ? 16 : Integer.parseInt(parts.group(2)),
                Long.parseLong(parts.group(3)),
                Long.parseLong(parts.group(4)),
                Long.parseLong(parts.group(5)),
                Base64.getDecoder().decode(salt));
    }

    boolean isUsable() {
        return (version == VERSION || version == 16)
                && time > 0
                && threads > 0
                && threads < 1 << 24
                && memory >= 8 * threads
                && memory <= Runtime.getRuntime().maxMemory() / 2048;
    }

    String hash(PhpString password, int length) {
        Argon2BytesGenerator generator = new Argon2BytesGenerator();
        generator.init(new Argon2Parameters.Builder(
                        variant.equals("argon2i") ? Argon2Parameters.ARGON2_i : Argon2Parameters.ARGON2_id)
                .withVersion(version)
                .withMemoryAsKB((int) memory)
                .withIterations((int) time)
                .withParallelism((int) threads)
                .withSalt(salt)
                .build());
        byte[] hash = new byte[length];
        generator.generateBytes(password.toByteArray(), hash);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$" + variant + (version == VERSION ? "$v=" + version : "") + "$m=" + memory + ",t=" + time + ",p="
                + threads + "$" + base64.encodeToString(salt) + "$" + base64.encodeToString(hash);
    }
}
