package org.jumbophp.runtime.ext.hash;

import java.security.MessageDigest;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** The {@code hash_*} functions. */
public final class HashFunctions {
    @Constant
    static final int HASH_HMAC = 1;

    private static final int CHUNK = 1 << 16;

    private HashFunctions() {}

    private static Algorithm algorithm(String name) {
        Algorithm algorithm = Algorithm.find(name);
        if (algorithm == null) {
            throw Errors.argumentError(1, "must be a valid hashing algorithm");
        }
        return algorithm;
    }

    private static Algorithm cryptographic(String name) {
        Algorithm algorithm = Algorithm.find(name);
        if (algorithm == null || algorithm.blockSize() == 0) {
            throw Errors.argumentError(1, "must be a valid cryptographic hashing algorithm");
        }
        return algorithm;
    }

    private static PhpString format(byte[] digest, boolean binary) {
        return binary ? PhpString.wrap(digest) : PhpString.of(HexFormat.of().formatHex(digest));
    }

    private static @Nullable PhpString ofFile(Hasher hasher, String filename, boolean binary) {
        Stream stream = Streams.open(filename, "rb", false, null);
        if (stream == null) {
            return null;
        }
        byte[] chunk = new byte[CHUNK];
        int count = stream.read(chunk, 0, CHUNK);
        for (; count > 0; count = stream.read(chunk, 0, CHUNK)) {
            hasher.update(chunk, 0, count);
        }
        return count < 0 ? null : format(hasher.finish(), binary);
    }

    @Builtin("hash")
    static PhpString hash(
            String algo, PhpString data, @Default("false") boolean binary, @Default("[]") PhpArray options) {
        return format(algorithm(algo).start(options).update(data).finish(), binary);
    }

    @Builtin(value = "hash_file", returns = "string|false")
    static @Nullable PhpString hashFile(
            String algo,
            @NoNulBytes String filename,
            @Default("false") boolean binary,
            @Default("[]") PhpArray options) {
        return ofFile(algorithm(algo).start(options), filename, binary);
    }

    @Builtin("hash_hmac")
    static PhpString hmac(String algo, PhpString data, @Sensitive PhpString key, @Default("false") boolean binary) {
        return format(
                Hmac.of(cryptographic(algo), key.toByteArray()).update(data).finish(), binary);
    }

    @Builtin(value = "hash_hmac_file", returns = "string|false")
    static @Nullable PhpString hmacFile(
            String algo, @NoNulBytes String filename, @Sensitive PhpString key, @Default("false") boolean binary) {
        return ofFile(Hmac.of(cryptographic(algo), key.toByteArray()), filename, binary);
    }

    @Builtin("hash_init")
    static HashContext init(
            String algo,
            @Default("0") long flags,
            @Sensitive @Default("\"\"") PhpString key,
            @Default("[]") PhpArray options) {
        Algorithm algorithm = algorithm(algo);
        boolean isKeyed = (flags & HASH_HMAC) != 0;
        if (isKeyed && algorithm.blockSize() == 0) {
            throw Errors.argumentError(1, "must be a cryptographic hashing algorithm if HMAC is requested");
        } else if (isKeyed && key.isEmpty()) {
            throw Errors.argumentError(3, "must not be empty when HMAC is requested");
        }
        Hasher hasher = isKeyed ? Hmac.of(algorithm, key.toByteArray()) : algorithm.start(options);
        HashContext context = (HashContext) Classes.builtin("HashContext").instantiate();
        context.begin(algorithm, hasher, options);
        return context;
    }

    @Builtin(value = "hash_update", returns = "true")
    static void update(HashContext context, PhpString data) {
        context.update(data);
    }

    @Builtin("hash_update_stream")
    static long updateStream(HashContext context, Stream stream, @Default("-1") long length) {
        context.hasher();
        long total = 0;
        while (total != length) {
            PhpString chunk = stream.read(length < 0 ? CHUNK : Math.min(CHUNK, length - total));
            if (chunk == null || chunk.isEmpty()) {
                break;
            }
            context.update(chunk);
            total += chunk.length();
        }
        return total;
    }

    @Builtin("hash_update_file")
    static boolean updateFile(
            HashContext context, @NoNulBytes String filename, @Default("null") @Nullable StreamContext streamContext) {
        context.hasher();
        Stream stream = Streams.open(filename, "rb", false, streamContext);
        return stream != null && updateStream(context, stream, -1) >= 0;
    }

    @Builtin("hash_final")
    static PhpString finish(HashContext context, @Default("false") boolean binary) {
        return format(context.finish(), binary);
    }

    @Builtin("hash_copy")
    static HashContext copy(HashContext context) {
        context.hasher();
        HashContext copy = (HashContext) context.phpClass.instantiate();
        copy.copyNativeState(context);
        return copy;
    }

    private static PhpArray names(int minBlockSize) {
        PhpArray names = new PhpArray();
        for (Algorithm algorithm : Algorithm.all()) {
            if (algorithm.blockSize() >= minBlockSize) {
                names.append(PhpString.of(algorithm.name()));
            }
        }
        return names;
    }

    @Builtin("hash_algos")
    static PhpArray algorithms() {
        return names(0);
    }

    @Builtin("hash_hmac_algos")
    static PhpArray hmacAlgorithms() {
        return names(1);
    }

    @Builtin("hash_pbkdf2")
    static PhpString pbkdf2(
            String algo,
            @Sensitive PhpString password,
            PhpString salt,
            long iterations,
            @Default("0") long length,
            @Default("false") boolean binary,
            @Default("[]") PhpArray options) {
        Algorithm algorithm = cryptographic(algo);
        if (iterations <= 0) {
            throw Errors.argumentError(4, "must be greater than 0");
        } else if (length < 0) {
            throw Errors.argumentError(5, "must be greater than or equal to 0");
        }
        long size = length == 0 ? algorithm.start(options).finish().length : binary ? length : length / 2 + length % 2;
        PhpString key = format(Hmac.of(algorithm, password.toByteArray()).stretch(salt, iterations, size), binary);
        return length == 0 ? key : key.substring(0, (int) length);
    }

    @Builtin("hash_equals")
    static boolean areEqual(
            @Sensitive @Type(value = "string", checked = false) @Nullable Object knownString,
            @Sensitive @Type(value = "string", checked = false) @Nullable Object userString) {
        return MessageDigest.isEqual(requireString(knownString, 1), requireString(userString, 2));
    }

    private static byte[] requireString(@Nullable Object value, int argument) {
        if (value instanceof PhpString string) {
            return string.toByteArray();
        }
        throw Errors.argumentTypeError(argument, "must be of type string, " + TypeNames.ofValue(value) + " given");
    }

    @Builtin("hash_hkdf")
    static PhpString hkdf(
            String algo,
            @Sensitive PhpString key,
            @Default("0") long length,
            @Default("\"\"") PhpString info,
            @Default("\"\"") PhpString salt) {
        Algorithm algorithm = cryptographic(algo);
        byte[] extracted = Hmac.of(algorithm, salt.toByteArray()).update(key).finish();
        if (key.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        } else if (length < 0) {
            throw Errors.argumentError(3, "must be greater than or equal to 0");
        } else if (length > 255L * extracted.length) {
            throw Errors.argumentError(3, "must be less than or equal to " + 255 * extracted.length);
        }
        return PhpString.wrap(
                Hmac.of(algorithm, extracted).expand(info, length == 0 ? extracted.length : (int) length));
    }
}
