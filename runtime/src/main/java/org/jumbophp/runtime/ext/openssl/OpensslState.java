package org.jumbophp.runtime.ext.openssl;

import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.hash.Algorithm;
import org.jumbophp.runtime.ext.hash.Hmac;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A request's queue of errors, and the functions that need no key or cipher. */
@Setting(name = "openssl.cafile", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
@Setting(name = "openssl.capath", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
public final class OpensslState {
    /** Programs read the version to learn which features they can use. */
    @Constant
    static final String OPENSSL_VERSION_TEXT = "OpenSSL 3.5.7 (compatible; Java)";

    private static final int MAX_ERRORS = 16;
    private static final List<String> DIGESTS = List.of(
            "md4",
            "md5",
            "ripemd160",
            "sha1",
            "sha224",
            "sha256",
            "sha3-224",
            "sha3-256",
            "sha3-384",
            "sha3-512",
            "sha384",
            "sha512",
            "sha512-224",
            "sha512-256",
            "whirlpool");
    private static final RequestLocal<Deque<String>> ERRORS = new RequestLocal<>() {
        @Override
        protected Deque<String> create(Request request) {
            return new ArrayDeque<>();
        }
    };

    private OpensslState() {}

    static void record(Exception failure) {
        Deque<String> errors = ERRORS.get();
        errors.add("error:" + Objects.requireNonNullElse(failure.getMessage(), "operation failed"));
        if (errors.size() > MAX_ERRORS) {
            errors.remove();
        }
    }

    static PhpArray list(List<String> names) {
        return PhpArray.of(names.stream().map(PhpString::of).toArray());
    }

    /** Takes a name or one of the {@code OPENSSL_ALGO_} constants. Warns and gives null for any other. */
    static @Nullable Algorithm digest(Object wanted) {
        List<String> numbered =
                List.of("", "sha1", "md5", "md4", "", "", "sha224", "sha256", "sha384", "sha512", "ripemd160");
        String name = wanted instanceof Long number && number >= 0 && number < numbered.size()
                ? numbered.get(number.intValue())
                : wanted.toString().toLowerCase(Locale.ROOT);
        name = name.replaceFirst("^rsa-|withrsaencryption$", "").replaceFirst("^sha2?-", "sha");
        if (!DIGESTS.contains(name)) {
            Errors.builtinWarning("Unknown digest algorithm");
            return null;
        }
        return Algorithm.find(name.replace("512-", "512/"));
    }

    @Builtin(value = "openssl_error_string", returns = "string|false")
    static @Nullable String nextError() {
        return ERRORS.get().poll();
    }

    @Builtin("openssl_get_md_methods")
    static PhpArray digests(@Default("false") boolean aliases) {
        return list(DIGESTS);
    }

    @Builtin(value = "openssl_digest", returns = "string|false")
    static @Nullable PhpString hash(PhpString data, PhpString digestAlgo, @Default("false") boolean binary) {
        Algorithm algorithm = digest(digestAlgo);
        byte[] hash = algorithm == null ? null : algorithm.start().update(data).finish();
        return hash == null
                ? null
                : binary ? PhpString.wrap(hash) : PhpString.of(HexFormat.of().formatHex(hash));
    }

    @Builtin(value = "openssl_pbkdf2", returns = "string|false")
    static @Nullable PhpString derive(
            @Sensitive PhpString password,
            PhpString salt,
            long keyLength,
            long iterations,
            @Default("\"sha1\"") PhpString digestAlgo) {
        if (keyLength <= 0) {
            throw Errors.argumentError(3, "must be greater than 0");
        }
        Algorithm algorithm = digest(digestAlgo);
        return algorithm == null || iterations <= 0
                ? null
                : PhpString.wrap(Hmac.of(algorithm, password.toByteArray()).stretch(salt, iterations, keyLength));
    }

    @Builtin("openssl_random_pseudo_bytes")
    static PhpString randomBytes(long length, @Default("null") @Nullable Reference strongResult) {
        if (length <= 0) {
            throw Errors.argumentError(1, "must be greater than 0");
        }
        byte[] bytes = PhpString.allocate(length);
        new SecureRandom().nextBytes(bytes);
        if (strongResult != null) {
            strongResult.set(true);
        }
        return PhpString.wrap(bytes);
    }
}
