package org.jumbophp.runtime.ext.openssl;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.Signature;
import java.security.interfaces.EdECPublicKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Locale;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.hash.Algorithm;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Signatures, and encryption with RSA. */
public final class Signing {
    private Signing() {}

    private static @Nullable Signature signature(PublicKey key, Object algorithm, long padding)
            throws GeneralSecurityException {
        if (key instanceof EdECPublicKey) {
            return Signature.getInstance("EdDSA");
        }
        Algorithm digest = OpensslState.digest(algorithm);
        if (digest == null) {
            return null;
        }
        String name = digest.name().toUpperCase(Locale.ROOT);
        if (padding != OpensslConstants.OPENSSL_PKCS1_PSS_PADDING) {
            return Signature.getInstance(name + "with" + key.getAlgorithm().replace("EC", "ECDSA"));
        }
        String standard = name.replaceFirst("^SHA(?!3-)", "SHA-");
        Signature signature = Signature.getInstance("RSASSA-PSS");
        signature.setParameter(new PSSParameterSpec(
                standard,
                "MGF1",
                new MGF1ParameterSpec(standard),
                digest.start().finish().length,
                1));
        return signature;
    }

    private static @Nullable KeyPair key(@Nullable Object value, boolean isPrivate) {
        KeyPair pair = KeyObject.read(value, isPrivate, null);
        if (pair == null) {
            Errors.builtinWarning(
                    "Supplied key param cannot be coerced into a " + (isPrivate ? "private" : "public") + " key");
        }
        return pair;
    }

    @Builtin("openssl_sign")
    static boolean sign(
            PhpString data,
            Reference signature,
            @Sensitive @Type("") @Nullable Object privateKey,
            @Type("string|int") @Default("OPENSSL_ALGO_SHA1") Object algorithm,
            @Default("0") long padding) {
        KeyPair pair = key(privateKey, true);
        try {
            Signature signer = pair == null ? null : signature(pair.getPublic(), algorithm, padding);
            if (signer != null) {
                signer.initSign(pair.getPrivate());
                signer.update(data.toByteArray());
                signature.set(PhpString.wrap(signer.sign()));
            }
            return signer != null;
        } catch (GeneralSecurityException refused) {
            OpensslState.record(refused);
            return false;
        }
    }

    @Builtin(value = "openssl_verify", returns = "int|false")
    static @Nullable Long verify(
            PhpString data,
            PhpString signature,
            @Type("") @Nullable Object publicKey,
            @Type("string|int") @Default("OPENSSL_ALGO_SHA1") Object algorithm,
            @Default("0") long padding) {
        KeyPair pair = key(publicKey, false);
        try {
            Signature verifier = pair == null ? null : signature(pair.getPublic(), algorithm, padding);
            if (verifier == null) {
                return null;
            }
            verifier.initVerify(pair.getPublic());
            verifier.update(data.toByteArray());
            return verifier.verify(signature.toByteArray()) ? 1L : 0L;
        } catch (GeneralSecurityException refused) {
            // Not -1, which a caller that tests only for truth would take as a good signature.
            OpensslState.record(refused);
            return 0L;
        }
    }

    private static boolean crypt(
            int direction,
            PhpString data,
            Reference result,
            @Nullable Object given,
            boolean isPrivate,
            long padding,
            @Nullable PhpString digestAlgo) {
        KeyPair pair = KeyObject.read(given, isPrivate, null);
        Algorithm digest = OpensslState.digest(digestAlgo == null ? PhpString.of("sha1") : digestAlgo);
        if (pair == null) {
            Errors.builtinWarning("key parameter is not a valid " + (isPrivate ? "private" : "public") + " key");
        }
        if (pair == null || digest == null) {
            return false;
        }
        try {
            boolean isOaep = padding == OpensslConstants.OPENSSL_PKCS1_OAEP_PADDING;
            String name = digest.name().toUpperCase(Locale.ROOT).replaceFirst("^SHA(?!3-)", "SHA-");
            Cipher cipher = Cipher.getInstance("RSA/ECB/"
                    + (isOaep
                            ? "OAEPPadding"
                            : padding == OpensslConstants.OPENSSL_NO_PADDING ? "NoPadding" : "PKCS1Padding"));
            Key key = isPrivate ? pair.getPrivate() : pair.getPublic();
            cipher.init(
                    direction,
                    key,
                    isOaep
                            ? new javax.crypto.spec.OAEPParameterSpec(
                                    name,
                                    "MGF1",
                                    new MGF1ParameterSpec(name),
                                    javax.crypto.spec.PSource.PSpecified.DEFAULT)
                            : null);
            result.set(PhpString.wrap(cipher.doFinal(data.toByteArray())));
            return true;
        } catch (GeneralSecurityException refused) {
            OpensslState.record(refused);
            return false;
        }
    }

    @Builtin("openssl_public_encrypt")
    static boolean encryptPublic(
            @Sensitive PhpString data,
            Reference encryptedData,
            @Type("") @Nullable Object publicKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding,
            @Default("null") @Nullable PhpString digestAlgo) {
        return crypt(Cipher.ENCRYPT_MODE, data, encryptedData, publicKey, false, padding, digestAlgo);
    }

    @Builtin("openssl_private_decrypt")
    static boolean decryptPrivate(
            PhpString data,
            @Sensitive Reference decryptedData,
            @Sensitive @Type("") @Nullable Object privateKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding,
            @Default("null") @Nullable PhpString digestAlgo) {
        return crypt(Cipher.DECRYPT_MODE, data, decryptedData, privateKey, true, padding, digestAlgo);
    }

    @Builtin("openssl_private_encrypt")
    static boolean encryptPrivate(
            @Sensitive PhpString data,
            Reference encryptedData,
            @Sensitive @Type("") @Nullable Object privateKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding) {
        return crypt(Cipher.ENCRYPT_MODE, data, encryptedData, privateKey, true, padding, null);
    }

    @Builtin("openssl_public_decrypt")
    static boolean decryptPublic(
            PhpString data,
            @Sensitive Reference decryptedData,
            @Type("") @Nullable Object publicKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding) {
        return crypt(Cipher.DECRYPT_MODE, data, decryptedData, publicKey, false, padding, null);
    }
}
