package org.jumbophp.runtime.ext.standard.password;

import java.security.MessageDigest;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code crypt} and the {@code password_*} functions. */
@Constant
public final class Passwords {
    static final String PASSWORD_DEFAULT = "2y";
    static final String PASSWORD_BCRYPT = "2y";
    static final long PASSWORD_BCRYPT_DEFAULT_COST = 12;
    static final String PASSWORD_ARGON2I = "argon2i";
    static final String PASSWORD_ARGON2ID = "argon2id";
    static final long PASSWORD_ARGON2_DEFAULT_MEMORY_COST = 65_536;
    static final long PASSWORD_ARGON2_DEFAULT_TIME_COST = 4;
    static final long PASSWORD_ARGON2_DEFAULT_THREADS = 1;
    static final String PASSWORD_ARGON2_PROVIDER = "standard";
    static final int CRYPT_SALT_LENGTH = 123;
    static final int CRYPT_STD_DES = 1;
    static final int CRYPT_EXT_DES = 1;
    static final int CRYPT_MD5 = 1;
    static final int CRYPT_BLOWFISH = 1;
    static final int CRYPT_SHA256 = 1;
    static final int CRYPT_SHA512 = 1;
    private static final int BCRYPT_LENGTH = 60;
    private static final int SHORTEST_HASH = 13;

    private Passwords() {}

    private static PhpString untilNul(PhpString text) {
        int end = text.indexOf(0, 0);
        return end < 0 ? text : text.substring(0, end);
    }

    @Builtin("crypt")
    static String crypt(@Sensitive PhpString string, PhpString salt) {
        byte[] password = untilNul(string).toByteArray();
        String setting = untilNul(salt).toString();
        String hash;
        if (setting.startsWith("$1$")) {
            hash = DigestCrypt.md5(password, setting);
        } else if (setting.startsWith("$5$") || setting.startsWith("$6$")) {
            hash = DigestCrypt.sha(password, setting);
        } else {
            hash = setting.startsWith("$2") ? Bcrypt.crypt(password, setting) : DesCrypt.crypt(password, setting);
        }
        return hash != null ? hash : setting.startsWith("*0") ? "*1" : "*0";
    }

    private static @Nullable String algorithm(@Nullable Object algo) {
        return switch (algo == null ? PASSWORD_DEFAULT : algo instanceof Long number ? "#" + number : algo.toString()) {
            case "#0", "#1", PASSWORD_BCRYPT -> PASSWORD_BCRYPT;
            case "#2", PASSWORD_ARGON2I -> PASSWORD_ARGON2I;
            case "#3", PASSWORD_ARGON2ID -> PASSWORD_ARGON2ID;
            default -> null;
        };
    }

    private static long option(PhpArray options, String name, long standard) {
        return options.containsKey(PhpString.of(name)) ? Convert.toLong(options.get(name)) : standard;
    }

    private static Argon2 argon2(String variant, PhpArray options, byte[] salt) {
        return new Argon2(
                variant,
                Argon2.VERSION,
                option(options, "memory_cost", PASSWORD_ARGON2_DEFAULT_MEMORY_COST),
                option(options, "time_cost", PASSWORD_ARGON2_DEFAULT_TIME_COST),
                option(options, "threads", PASSWORD_ARGON2_DEFAULT_THREADS),
                salt);
    }

    private static byte[] newSalt(PhpArray options) {
        if (options.containsKey(PhpString.of("salt"))) {
            Errors.builtinWarning(
                    "The \"salt\" option has been ignored, since providing a custom salt is no longer supported");
        }
        byte[] salt = new byte[16];
        new SecureRandom().nextBytes(salt);
        return salt;
    }

    @Builtin("password_hash")
    static String hash(
            @Sensitive PhpString password,
            @Type("string|int|null") @Nullable Object algo,
            @Default("[]") PhpArray options) {
        String name = algorithm(algo);
        if (name == null) {
            throw Errors.argumentError(2, "must be a valid password hashing algorithm");
        } else if (!name.equals(PASSWORD_BCRYPT)) {
            Argon2 settings = argon2(name, options, newSalt(options));
            if (settings.time() < 1 || settings.time() > Integer.MAX_VALUE) {
                throw Errors.valueError("Time cost is outside of allowed time range");
            } else if (settings.threads() < 1 || settings.threads() >= 1 << 24) {
                throw Errors.valueError("Invalid number of threads");
            } else if (!settings.isUsable()) {
                throw Errors.valueError("Memory cost is outside of allowed memory range");
            }
            return settings.hash(password, Argon2.HASH_LENGTH);
        } else if (password.indexOf(0, 0) >= 0) {
            throw Errors.valueError("Bcrypt password must not contain null character");
        }
        long cost = option(options, "cost", PASSWORD_BCRYPT_DEFAULT_COST);
        if (cost < Bcrypt.MIN_COST || cost > Bcrypt.MAX_COST) {
            throw Errors.valueError("Invalid bcrypt cost parameter specified: " + cost);
        }
        return crypt(
                password, PhpString.of((cost < 10 ? "$2y$0" : "$2y$") + cost + "$" + Bcrypt.encode(newSalt(options))));
    }

    @Builtin("password_verify")
    static boolean verify(@Sensitive PhpString password, PhpString hash) {
        String text = hash.toString();
        Argon2 settings = text.startsWith("$argon2") ? Argon2.parse(text) : null;
        int length = (text.length() - text.lastIndexOf('$') - 1) * 3 / 4;
        String computed = settings != null && settings.isUsable() && length >= 4
                ? settings.hash(password, length)
                : crypt(password, hash);
        return text.length() >= SHORTEST_HASH
                && MessageDigest.isEqual(PhpString.of(computed).toByteArray(), hash.toByteArray());
    }

    private static boolean isBcrypt(String hash) {
        return hash.length() == BCRYPT_LENGTH && hash.startsWith("$2y$");
    }

    private static long bcryptCost(String hash) {
        return Convert.toLong(PhpString.of(hash.substring(4, 6)));
    }

    @Builtin("password_get_info")
    static PhpArray info(String hash) {
        PhpArray options = new PhpArray();
        Argon2 settings = hash.startsWith("$argon2") ? Argon2.parse(hash) : null;
        String algorithm = isBcrypt(hash) ? PASSWORD_BCRYPT : settings != null ? settings.variant() : null;
        if (settings != null) {
            options.put("memory_cost", settings.memory());
            options.put("time_cost", settings.time());
            options.put("threads", settings.threads());
        } else if (algorithm != null) {
            options.put("cost", bcryptCost(hash));
        }
        PhpArray info = new PhpArray();
        info.put("algo", algorithm == null ? null : PhpString.of(algorithm));
        info.put("algoName", PhpString.of(algorithm == null ? "unknown" : settings == null ? "bcrypt" : algorithm));
        info.put("options", options);
        return info;
    }

    @Builtin("password_needs_rehash")
    static boolean needsRehash(
            String hash, @Type("string|int|null") @Nullable Object algo, @Default("[]") PhpArray options) {
        String name = algorithm(algo);
        if (name == null) {
            Errors.builtinWarning("Unknown password hashing algorithm: " + algo);
            return false;
        } else if (name.equals(PASSWORD_BCRYPT)) {
            return !isBcrypt(hash) || bcryptCost(hash) != option(options, "cost", PASSWORD_BCRYPT_DEFAULT_COST);
        }
        Argon2 used = Argon2.parse(hash);
        return used == null || !used.equals(argon2(name, options, used.salt()));
    }

    @Builtin("password_algos")
    static PhpArray algorithms() {
        return PhpArray.of(
                PhpString.of(PASSWORD_BCRYPT), PhpString.of(PASSWORD_ARGON2I), PhpString.of(PASSWORD_ARGON2ID));
    }
}
