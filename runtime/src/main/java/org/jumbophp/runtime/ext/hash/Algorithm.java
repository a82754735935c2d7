package org.jumbophp.runtime.ext.hash;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * A hash algorithm that PHP names.
 *
 * @param blockSize the block that HMAC pads keys to, or 0 for one that is not cryptographic
 */
public record Algorithm(String name, int blockSize) {
    private static final int MAX_SECRET = 256;
    private static final Map<String, Algorithm> ALL = new LinkedHashMap<>();

    static {
        add(16, "md2");
        add(64, "md4", "md5", "sha1", "sha224", "sha256");
        add(128, "sha384", "sha512/224", "sha512/256", "sha512");
        add(144, "sha3-224");
        add(136, "sha3-256");
        add(104, "sha3-384");
        add(72, "sha3-512");
        add(64, "ripemd128", "ripemd160", "ripemd256", "ripemd320", "whirlpool");
        add(64, "tiger128,3", "tiger160,3", "tiger192,3", "tiger128,4", "tiger160,4", "tiger192,4");
        add(32, "snefru", "snefru256", "gost", "gost-crypto");
        add(0, "adler32", "crc32", "crc32b", "crc32c", "fnv132", "fnv1a32", "fnv164", "fnv1a64", "joaat");
        add(0, "murmur3a", "murmur3c", "murmur3f", "xxh32", "xxh64", "xxh3", "xxh128");
        for (int passes = 3; passes <= 5; passes++) {
            for (int bits = 128; bits <= 256; bits += 32) {
                add(128, "haval" + bits + "," + passes);
            }
        }
    }

    private static void add(int blockSize, String... names) {
        for (String name : names) {
            ALL.put(name, new Algorithm(name, blockSize));
        }
    }

    static Collection<Algorithm> all() {
        return ALL.values();
    }

    public static @Nullable Algorithm find(String name) {
        return ALL.get(name.toLowerCase(Locale.ROOT));
    }

    public Hasher start() {
        return start(PhpArray.EMPTY);
    }

    Hasher start(PhpArray options) {
        return switch (name) {
            case "md2", "md5", "sha3-224", "sha3-256", "sha3-384", "sha3-512" -> JdkHasher.of(name);
            case "sha1", "sha224", "sha256", "sha384", "sha512/224", "sha512/256", "sha512" ->
                JdkHasher.of("SHA-" + name.substring(3));
            case "snefru", "snefru256" -> new Snefru();
            case "murmur3a" -> new Murmur.Small(seed(options));
            case "murmur3c" -> new Murmur.Narrow(seed(options));
            case "murmur3f" -> new Murmur.Wide(seed(options));
            case "xxh32" -> new XxHash32(seed(options));
            case "xxh64" -> new XxHash64(seed(options));
            case "xxh3", "xxh128" -> startXxHash3(options);
            default -> startOfFamily();
        };
    }

    private Hasher startOfFamily() {
        if (name.startsWith("tiger") || name.startsWith("haval")) {
            int bits = Integer.parseInt(name.substring(5, 8));
            int passes = name.charAt(9) - '0';
            return name.startsWith("tiger") ? new Tiger(bits / 8, passes) : new Haval(bits, passes);
        }
        return blockSize == 0
                ? new Checksum(Checksum.Kind.valueOf(name.toUpperCase(Locale.ROOT)))
                : BouncyHasher.of(name);
    }

    boolean takesSecret() {
        return name.equals("xxh3") || name.equals("xxh128");
    }

    private long seed(PhpArray options) {
        if (options.get("seed") instanceof Long seed) {
            return seed;
        } else if (options.containsKey(PhpString.of("seed"))) {
            Errors.builtinDeprecated("Passing a seed of a type other than int is deprecated because it is "
                    + (takesSecret() ? "ignored" : "the same as setting the seed to 0"));
        }
        return 0;
    }

    private Hasher startXxHash3(PhpArray options) {
        boolean isWide = name.equals("xxh128");
        if (!options.containsKey(PhpString.of("secret"))) {
            return new XxHash3(isWide, seed(options), XxHash3.DEFAULT_SECRET);
        } else if (options.containsKey(PhpString.of("seed"))) {
            throw Errors.error(name + ": Only one of seed or secret is to be passed for initialization");
        } else if (!(options.get("secret") instanceof PhpString)) {
            Errors.builtinDeprecated(
                    "Passing a secret of a type other than string is deprecated because it implicitly converts to a string, potentially hiding bugs");
        }
        PhpString secret = Convert.toPhpString(options.get("secret"));
        if (secret.length() < XxHash3.MIN_SECRET) {
            throw Errors.error(name + ": Secret length must be >= " + XxHash3.MIN_SECRET + " bytes, " + secret.length()
                    + " bytes passed");
        } else if (secret.length() > MAX_SECRET) {
            Errors.builtinWarning(name + ": Secret content exceeding " + MAX_SECRET + " bytes discarded");
        }
        return new XxHash3(isWide, 0, Arrays.copyOf(secret.bytes(), Math.min(secret.length(), MAX_SECRET)));
    }
}
