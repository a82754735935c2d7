package org.jumbophp.runtime.ext.openssl;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringTokenizer;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.util.BigIntegers;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code OpenSSLAsymmetricKey}, and the functions that make and describe keys. */
@BuiltinClass(value = "OpenSSLAsymmetricKey", modifiers = Modifiers.OPAQUE)
public class KeyObject extends PhpObject {
    private static final String FREED = "8.0, as OpenSSLAsymmetricKey objects are freed automatically";
    private static final String RESULT = "OpenSSLAsymmetricKey|false";

    private KeyPair pair = new KeyPair(null, null);

    public KeyObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void checkConstructible() {
        throw Errors.error("Cannot directly construct OpenSSLAsymmetricKey, use openssl_pkey_new() instead");
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    private static @Nullable KeyObject of(@Nullable KeyPair pair) {
        if (pair == null) {
            return null;
        }
        KeyObject key = (KeyObject) Classes.builtin("OpenSSLAsymmetricKey").instantiate();
        key.pair = pair;
        return key;
    }

    /** Takes a key, a certificate, PEM, a file's URL, or one of those paired with its passphrase. */
    static @Nullable KeyPair read(@Nullable Object value, boolean isPrivate, @Nullable String passphrase) {
        if (value instanceof PhpArray both) {
            if (both.size() < 2 || both.get(0) instanceof PhpArray) {
                throw Errors.valueError("Key array must be of the form array(0 => key, 1 => phrase)");
            }
            return read(both.get(0), isPrivate, Convert.toName(both.get(1)));
        } else if (value instanceof KeyObject key) {
            return isPrivate && key.pair.getPrivate() == null ? null : key.pair;
        }
        try {
            String text = value instanceof CertificateObject certificate ? certificate.pem() : Pem.source(value);
            return isPrivate
                    ? Pem.privateKey(text, Objects.requireNonNullElse(passphrase, ""))
                    : new KeyPair(Pem.publicKey(text), null);
        } catch (GeneralSecurityException | IOException | IllegalArgumentException | IllegalStateException malformed) {
            OpensslState.record(malformed);
            return null;
        }
    }

    @Builtin(
            value = {"openssl_pkey_get_public", "openssl_get_publickey"},
            returns = RESULT)
    static @Nullable KeyObject readPublic(@Type("") @Nullable Object publicKey) {
        return of(read(publicKey, false, null));
    }

    @Builtin(
            value = {"openssl_pkey_get_private", "openssl_get_privatekey"},
            returns = RESULT)
    static @Nullable KeyObject readPrivate(
            @Sensitive @Type("") @Nullable Object privateKey, @Sensitive @Default("null") @Nullable String passphrase) {
        return of(read(privateKey, true, passphrase));
    }

    @Builtin(
            value = {"openssl_pkey_free", "openssl_free_key"},
            deprecated = FREED)
    static void free(KeyObject key) {}

    @Builtin(value = "openssl_pkey_new", returns = RESULT)
    static @Nullable KeyObject generate(@Default("null") @Nullable PhpArray options) {
        PhpArray given = options == null ? PhpArray.EMPTY : options;
        long type = Convert.toLong(given.get("private_key_type"));
        boolean isEdwards = type == OpensslConstants.OPENSSL_KEYTYPE_ED25519;
        boolean hasParts = given.get("rsa") != null
                || given.get("ec") != null
                || given.get("dh") != null
                || given.get("dsa") != null;
        if (hasParts
                || (type != OpensslConstants.OPENSSL_KEYTYPE_RSA
                        && type != OpensslConstants.OPENSSL_KEYTYPE_EC
                        && !isEdwards)) {
            Errors.builtinWarning("Unsupported private key type");
            return null;
        }
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(
                    isEdwards ? "Ed25519" : type == OpensslConstants.OPENSSL_KEYTYPE_EC ? "EC" : "RSA");
            if (type == OpensslConstants.OPENSSL_KEYTYPE_EC) {
                generator.initialize(new ECGenParameterSpec(
                        Convert.toName(given.get("curve_name")).replace("prime256v1", "secp256r1")));
            } else if (!isEdwards) {
                generator.initialize(given.get("private_key_bits") instanceof Long bits ? bits.intValue() : 2048);
            }
            return of(generator.generateKeyPair());
        } catch (GeneralSecurityException | IllegalArgumentException refused) {
            OpensslState.record(refused);
            return null;
        }
    }

    @Builtin("openssl_pkey_export")
    static boolean export(
            @Sensitive @Type("") @Nullable Object key,
            Reference output,
            @Sensitive @Default("null") @Nullable String passphrase,
            @Default("null") @Nullable PhpArray options) {
        KeyPair found = read(key, true, passphrase);
        if (found == null) {
            Errors.builtinWarning("Cannot get key from parameter 1");
            return false;
        }
        try {
            output.set(PhpString.of(Pem.write(found.getPrivate(), Objects.requireNonNullElse(passphrase, ""))));
            return true;
        } catch (GeneralSecurityException | IOException refused) {
            OpensslState.record(refused);
            return false;
        }
    }

    @Builtin(value = "openssl_get_curve_names", returns = "array|false")
    static PhpArray curves() {
        return OpensslState.list(List.of("secp384r1", "secp521r1", "prime256v1"));
    }

    private static void putNumbers(PhpArray parts, String names, BigInteger... numbers) {
        StringTokenizer keys = new StringTokenizer(names);
        for (BigInteger number : numbers) {
            parts.put(keys.nextToken(), PhpString.wrap(BigIntegers.asUnsignedByteArray(number)));
        }
    }

    @Builtin(value = "openssl_pkey_get_details", returns = "array|false")
    static PhpArray details(KeyObject key) {
        PublicKey open = key.pair.getPublic();
        PhpArray parts = new PhpArray();
        long bits = 256;
        long type = OpensslConstants.OPENSSL_KEYTYPE_ED25519;
        if (open instanceof RSAPublicKey rsa) {
            bits = rsa.getModulus().bitLength();
            type = OpensslConstants.OPENSSL_KEYTYPE_RSA;
            putNumbers(parts, "n e", rsa.getModulus(), rsa.getPublicExponent());
        } else if (open instanceof ECPublicKey curve) {
            bits = curve.getParams().getOrder().bitLength();
            type = OpensslConstants.OPENSSL_KEYTYPE_EC;
            parts.put("curve_name", PhpString.of(ECNamedCurveTable.getName(Pem.curveOf(open))));
            parts.put("curve_oid", PhpString.of(Pem.curveOf(open).getId()));
            putNumbers(parts, "x y", curve.getW().getAffineX(), curve.getW().getAffineY());
        }
        if (key.pair.getPrivate() instanceof RSAPrivateCrtKey rsa) {
            putNumbers(
                    parts,
                    "d p q dmp1 dmq1 iqmp",
                    rsa.getPrivateExponent(),
                    rsa.getPrimeP(),
                    rsa.getPrimeQ(),
                    rsa.getPrimeExponentP(),
                    rsa.getPrimeExponentQ(),
                    rsa.getCrtCoefficient());
        } else if (key.pair.getPrivate() instanceof ECPrivateKey curve) {
            putNumbers(parts, "d", curve.getS());
        }
        PhpArray details = new PhpArray();
        details.put("bits", bits);
        details.put("key", PhpString.of(Pem.write("PUBLIC KEY", open.getEncoded())));
        details.put(parts.isEmpty() ? "ed25519" : open.getAlgorithm().toLowerCase(Locale.ROOT), parts);
        details.put("type", type);
        return details;
    }
}
