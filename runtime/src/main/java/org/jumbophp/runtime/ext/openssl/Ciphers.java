package org.jumbophp.runtime.ext.openssl;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Symmetric encryption. */
public final class Ciphers {
    private static final int TAG = 16;
    private static final Map<String, Scheme> SCHEMES = new TreeMap<>();

    /** A cipher in a mode, by the JDK's names. */
    private record Scheme(String algorithm, String mode, int keyLength, int ivLength) {
        boolean isAuthenticated() {
            return mode.equals("GCM") || mode.equals("None");
        }
    }

    static {
        for (String mode : List.of("CBC", "CFB", "CFB8", "CTR", "ECB", "GCM", "OFB")) {
            String suffix = "-" + mode.toLowerCase(Locale.ROOT);
            for (int bits = 128; bits <= 256; bits += 64) {
                SCHEMES.put(
                        "aes-" + bits + suffix,
                        new Scheme("AES", mode, bits / 8, mode.equals("ECB") ? 0 : mode.equals("GCM") ? 12 : 16));
            }
            if (!mode.equals("GCM") && !mode.equals("CTR")) {
                SCHEMES.put("des-ede3" + suffix, new Scheme("DESede", mode, 24, mode.equals("ECB") ? 0 : 8));
            }
        }
        SCHEMES.put("chacha20-poly1305", new Scheme("ChaCha20-Poly1305", "None", 32, 12));
    }

    private Ciphers() {}

    private static @Nullable Scheme find(String name) {
        if (name.isEmpty()) {
            throw Errors.argumentError(Errors.activeFunction().endsWith("length") ? 1 : 2, "must not be empty");
        }
        Scheme scheme = SCHEMES.get(name.toLowerCase(Locale.ROOT)
                .replaceFirst("^aes(\\d+)$", "aes-$1-cbc")
                .replaceFirst("^des3$", "des-ede3-cbc")
                .replaceFirst("^des-ede3$", "$0-ecb"));
        if (scheme == null) {
            Errors.builtinWarning("Unknown cipher algorithm");
        }
        return scheme;
    }

    private static byte[] fitted(PhpString iv, Scheme scheme, int direction) {
        int wanted = scheme.ivLength;
        if (iv.length() == wanted || scheme.isAuthenticated()) {
            return iv.toByteArray();
        } else if (iv.length() > wanted) {
            Errors.builtinWarning("IV passed is " + iv.length() + " bytes long which is longer than the " + wanted
                    + " expected by selected cipher, truncating");
        } else if (!iv.isEmpty()) {
            Errors.builtinWarning("IV passed is only " + iv.length() + " bytes long, cipher expects an IV of precisely "
                    + wanted + " bytes, padding with \\0");
        } else if (direction == Cipher.ENCRYPT_MODE) {
            Errors.builtinWarning(
                    "Using an empty Initialization Vector (iv) is potentially insecure and not recommended");
        }
        return Arrays.copyOf(iv.toByteArray(), wanted);
    }

    private static @Nullable PhpString run(
            Scheme scheme,
            int direction,
            PhpString data,
            PhpString key,
            long options,
            PhpString iv,
            PhpString aad,
            int tagLength) {
        byte[] vector = fitted(iv, scheme, direction);
        if (key.length() < scheme.keyLength && (options & OpensslConstants.OPENSSL_DONT_ZERO_PAD_KEY) != 0) {
            Errors.builtinWarning("Key length cannot be set for the cipher algorithm");
            return null;
        } else if (scheme.isAuthenticated() && iv.isEmpty()) {
            Errors.builtinWarning("Setting of IV length for AEAD mode failed");
            return null;
        }
        boolean pads = (scheme.mode.equals("CBC") || scheme.mode.equals("ECB"))
                && (options & OpensslConstants.OPENSSL_ZERO_PADDING) == 0;
        try {
            Cipher cipher =
                    Cipher.getInstance(scheme.algorithm + "/" + scheme.mode + (pads ? "/PKCS5Padding" : "/NoPadding"));
            SecretKeySpec secret = new SecretKeySpec(
                    Arrays.copyOf(key.toByteArray(), scheme.keyLength), scheme.algorithm.replace("-Poly1305", ""));
            cipher.init(
                    direction,
                    secret,
                    scheme.mode.equals("GCM")
                            ? new GCMParameterSpec(8 * tagLength, vector)
                            : scheme.ivLength == 0 ? null : new IvParameterSpec(vector));
            if (scheme.isAuthenticated()) {
                cipher.updateAAD(aad.toByteArray());
            }
            return PhpString.wrap(cipher.doFinal(data.bytes(), 0, data.length()));
        } catch (GeneralSecurityException | ProviderException refused) {
            OpensslState.record(refused);
            return null;
        }
    }

    @Builtin(value = "openssl_encrypt", returns = "string|false")
    static @Nullable PhpString encrypt(
            @Sensitive PhpString data,
            String cipherAlgo,
            @Sensitive PhpString passphrase,
            @Default("0") long options,
            @Default("\"\"") PhpString iv,
            @Default("null") @Nullable Reference tag,
            @Default("\"\"") PhpString aad,
            @Default("16") long tagLength) {
        Scheme scheme = find(cipherAlgo);
        PhpString sealed =
                scheme == null ? null : run(scheme, Cipher.ENCRYPT_MODE, data, passphrase, options, iv, aad, TAG);
        if (sealed == null) {
            return null;
        } else if (scheme.isAuthenticated()) {
            if (tag == null || tagLength < 1 || tagLength > TAG) {
                Errors.builtinWarning(
                        tag == null
                                ? "A tag should be provided when using AEAD mode"
                                : "Retrieving verification tag failed");
                return null;
            }
            tag.set(sealed.substring(data.length(), data.length() + (int) tagLength));
            sealed = sealed.substring(0, data.length());
        } else if (tag != null) {
            tag.set(null);
        }
        return (options & OpensslConstants.OPENSSL_RAW_DATA) != 0 ? sealed : BinaryText.toBase64(sealed);
    }

    @Builtin(value = "openssl_decrypt", returns = "string|false")
    static @Nullable PhpString decrypt(
            PhpString data,
            String cipherAlgo,
            @Sensitive PhpString passphrase,
            @Default("0") long options,
            @Default("\"\"") PhpString iv,
            @Default("null") @Nullable PhpString tag,
            @Default("\"\"") PhpString aad) {
        Scheme scheme = find(cipherAlgo);
        PhpString sealed =
                (options & OpensslConstants.OPENSSL_RAW_DATA) != 0 ? data : BinaryText.fromBase64(data, false);
        PhpString given = tag == null ? PhpString.EMPTY : tag;
        if (scheme == null || sealed == null || (scheme.isAuthenticated() && given.isEmpty())) {
            return null;
        } else if (!scheme.isAuthenticated() && !given.isEmpty()) {
            Errors.builtinWarning("The tag is being ignored because the cipher method does not support AEAD");
        }
        return run(
                scheme,
                Cipher.DECRYPT_MODE,
                scheme.isAuthenticated() ? sealed.concat(given) : sealed,
                passphrase,
                options,
                iv,
                aad,
                given.length());
    }

    @Builtin(value = "openssl_cipher_iv_length", returns = "int|false")
    static @Nullable Long ivLength(String cipherAlgo) {
        Scheme scheme = find(cipherAlgo);
        return scheme == null ? null : Long.valueOf(scheme.ivLength);
    }

    @Builtin(value = "openssl_cipher_key_length", returns = "int|false")
    static @Nullable Long keyLength(String cipherAlgo) {
        Scheme scheme = find(cipherAlgo);
        return scheme == null ? null : Long.valueOf(scheme.keyLength);
    }

    @Builtin("openssl_get_cipher_methods")
    static PhpArray names(@Default("false") boolean aliases) {
        return OpensslState.list(List.copyOf(SCHEMES.keySet()));
    }
}
