package org.jumbophp.runtime.ext.openssl;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.KeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.Convert;

/** Reads and writes keys and certificates as PEM. */
final class Pem {
    private static final AlgorithmIdentifier RSA =
            new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE);
    private static final String PROTECTION = "PBEWithHmacSHA256AndAES_256";

    private Pem() {}

    /** The text itself, or that of the file which it names. */
    static String source(@Nullable Object value) {
        String text = Convert.toName(value);
        return text.startsWith("file://") ? Convert.toName(Streams.readAll(text)) : text;
    }

    private static byte @Nullable [] block(String text, String kind) {
        Matcher found =
                Pattern.compile("-----BEGIN " + kind + "-----([^-]*)-----END").matcher(text);
        return found.find() ? Base64.getMimeDecoder().decode(found.group(1)) : null;
    }

    static String write(String kind, byte[] der) {
        return "-----BEGIN " + kind + "-----\n"
                + Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der) + "\n-----END " + kind + "-----\n";
    }

    static X509Certificate certificate(String text) throws GeneralSecurityException {
        return (X509Certificate) CertificateFactory.getInstance("X.509")
                .generateCertificate(
                        new ByteArrayInputStream(Objects.requireNonNullElse(block(text, "CERTIFICATE"), new byte[0])));
    }

    private static KeyFactory factory(AlgorithmIdentifier algorithm) throws GeneralSecurityException {
        return KeyFactory.getInstance(
                algorithm.getAlgorithm().equals(X9ObjectIdentifiers.id_ecPublicKey)
                        ? "EC"
                        : algorithm.getAlgorithm().getId());
    }

    static PublicKey publicKey(String text) throws GeneralSecurityException, IOException {
        byte[] standard = block(text, "PUBLIC KEY");
        byte[] bare = block(text, "RSA PUBLIC KEY");
        if (standard == null && bare == null) {
            return certificate(text).getPublicKey();
        }
        return publicKey(
                standard != null ? SubjectPublicKeyInfo.getInstance(standard) : new SubjectPublicKeyInfo(RSA, bare));
    }

    private static PublicKey publicKey(SubjectPublicKeyInfo info) throws GeneralSecurityException, IOException {
        return factory(info.getAlgorithm()).generatePublic(new X509EncodedKeySpec(info.getEncoded()));
    }

    static KeyPair privateKey(String text, String passphrase) throws GeneralSecurityException, IOException {
        byte[] der = block(text, "PRIVATE KEY");
        byte[] encrypted = block(text, "ENCRYPTED PRIVATE KEY");
        byte[] rsa = block(text, "RSA PRIVATE KEY");
        byte[] curve = block(text, "EC PRIVATE KEY");
        if (encrypted != null) {
            EncryptedPrivateKeyInfo sealed = new EncryptedPrivateKeyInfo(encrypted);
            der = sealed.getKeySpec(protection(
                            sealed.getAlgParameters().toString(),
                            Cipher.DECRYPT_MODE,
                            passphrase,
                            sealed.getAlgParameters()))
                    .getEncoded();
        } else if (rsa != null) {
            der = new PrivateKeyInfo(RSA, ASN1Primitive.fromByteArray(rsa)).getEncoded();
        } else if (curve != null) {
            org.bouncycastle.asn1.sec.ECPrivateKey key = org.bouncycastle.asn1.sec.ECPrivateKey.getInstance(curve);
            der = new PrivateKeyInfo(
                            new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, key.getParametersObject()), key)
                    .getEncoded();
        } else if (der == null) {
            throw new KeyException("no private key was found");
        }
        AlgorithmIdentifier algorithm = PrivateKeyInfo.getInstance(der).getPrivateKeyAlgorithm();
        PrivateKey key = factory(algorithm).generatePrivate(new PKCS8EncodedKeySpec(der));
        return new KeyPair(publicOf(key, algorithm), key);
    }

    private static PublicKey publicOf(PrivateKey key, AlgorithmIdentifier algorithm)
            throws GeneralSecurityException, IOException {
        if (key instanceof RSAPrivateCrtKey rsa) {
            return factory(algorithm).generatePublic(new RSAPublicKeySpec(rsa.getModulus(), rsa.getPublicExponent()));
        } else if (key instanceof ECPrivateKey curve) {
            return publicKey(new SubjectPublicKeyInfo(
                    algorithm,
                    ECNamedCurveTable.getByOID(ASN1ObjectIdentifier.getInstance(algorithm.getParameters()))
                            .getG()
                            .multiply(curve.getS())
                            .getEncoded(false)));
        } else if (key instanceof EdECPrivateKey edwards) {
            return publicKey(new SubjectPublicKeyInfo(
                    algorithm,
                    new Ed25519PrivateKeyParameters(edwards.getBytes().orElseThrow())
                            .generatePublicKey()
                            .getEncoded()));
        }
        throw new KeyException("unsupported type of key");
    }

    private static Cipher protection(
            String scheme, int direction, String passphrase, @Nullable AlgorithmParameters parameters)
            throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(scheme);
        cipher.init(
                direction,
                SecretKeyFactory.getInstance(scheme).generateSecret(new PBEKeySpec(passphrase.toCharArray())),
                parameters);
        return cipher;
    }

    static String write(PrivateKey key, String passphrase) throws GeneralSecurityException, IOException {
        if (passphrase.isEmpty()) {
            return write("PRIVATE KEY", key.getEncoded());
        }
        Cipher cipher = protection(PROTECTION, Cipher.ENCRYPT_MODE, passphrase, null);
        byte[] sealed = cipher.doFinal(key.getEncoded());
        ASN1Primitive parameters =
                ASN1Primitive.fromByteArray(cipher.getParameters().getEncoded());
        AlgorithmIdentifier algorithm = new AlgorithmIdentifier(PKCSObjectIdentifiers.id_PBES2, parameters);
        return write(
                "ENCRYPTED PRIVATE KEY",
                new org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo(algorithm, sealed).getEncoded());
    }

    /** The identifier of an elliptic key's curve. */
    static ASN1ObjectIdentifier curveOf(PublicKey key) {
        return ASN1ObjectIdentifier.getInstance(SubjectPublicKeyInfo.getInstance(key.getEncoded())
                .getAlgorithm()
                .getParameters());
    }
}
