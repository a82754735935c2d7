package org.jumbophp.runtime.ext.openssl;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x500.RDN;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code OpenSSLCertificate}, and the functions that read certificates. */
@BuiltinClass(value = "OpenSSLCertificate", modifiers = Modifiers.OPAQUE)
public class CertificateObject extends PhpObject {
    private static final String SOURCE = "OpenSSLCertificate|string";
    private static final Map<String, String> LONG_NAMES = Map.of(
            "CN",
            "commonName",
            "C",
            "countryName",
            "L",
            "localityName",
            "ST",
            "stateOrProvinceName",
            "O",
            "organizationName",
            "OU",
            "organizationalUnitName");

    private byte[] der = new byte[0];

    public CertificateObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void checkConstructible() {
        throw Errors.error("Cannot directly construct OpenSSLCertificate, use openssl_x509_read() instead");
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    String pem() {
        return Pem.write("CERTIFICATE", der);
    }

    private static @Nullable X509Certificate parse(Object certificate) {
        try {
            return Pem.certificate(
                    certificate instanceof CertificateObject object ? object.pem() : Pem.source(certificate));
        } catch (GeneralSecurityException | IllegalArgumentException malformed) {
            OpensslState.record(malformed);
            return null;
        }
    }

    @Builtin(value = "openssl_x509_read", returns = "OpenSSLCertificate|false")
    static @Nullable CertificateObject read(@Type(SOURCE) Object certificate) {
        X509Certificate parsed = parse(certificate);
        if (parsed == null) {
            Errors.builtinWarning("X.509 Certificate cannot be retrieved");
            return null;
        }
        CertificateObject object = Temporaries.hold(
                (CertificateObject) Classes.builtin("OpenSSLCertificate").instantiate());
        try {
            object.der = parsed.getEncoded();
            return object;
        } catch (GeneralSecurityException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Builtin(value = "openssl_x509_free", deprecated = "8.0, as OpenSSLCertificate objects are freed automatically")
    static void free(CertificateObject certificate) {}

    @Builtin("openssl_x509_export")
    static boolean export(@Type(SOURCE) Object certificate, Reference output, @Default("true") boolean noText) {
        CertificateObject object = read(certificate);
        if (object != null) {
            output.set(PhpString.of(object.pem()));
        }
        return object != null;
    }

    @Builtin(value = "openssl_x509_fingerprint", returns = "string|false")
    static @Nullable PhpString fingerprint(
            @Type(SOURCE) Object certificate,
            @Default("\"sha1\"") PhpString digestAlgo,
            @Default("false") boolean binary) {
        CertificateObject object = read(certificate);
        return object == null ? null : OpensslState.hash(PhpString.wrap(object.der), digestAlgo, binary);
    }

    @Builtin("openssl_x509_check_private_key")
    static boolean matchesKey(@Type(SOURCE) Object certificate, @Sensitive @Type("") @Nullable Object privateKey) {
        X509Certificate parsed = parse(certificate);
        KeyPair pair = KeyObject.read(privateKey, true, null);
        return parsed != null && pair != null && parsed.getPublicKey().equals(pair.getPublic());
    }

    @Builtin("openssl_x509_verify")
    static long verify(@Type(SOURCE) Object certificate, @Type("") @Nullable Object publicKey) {
        X509Certificate parsed = parse(certificate);
        KeyPair pair = KeyObject.read(publicKey, false, null);
        if (parsed == null || pair == null) {
            return -1;
        }
        try {
            parsed.verify(pair.getPublic());
            return 1;
        } catch (GeneralSecurityException forged) {
            OpensslState.record(forged);
            return 0;
        }
    }

    private static PhpArray fields(X500Principal principal, boolean shortNames, StringBuilder path) {
        PhpArray fields = new PhpArray();
        for (RDN part : X500Name.getInstance(principal.getEncoded()).getRDNs()) {
            String known = BCStyle.INSTANCE.oidToDisplayName(part.getFirst().getType());
            String name = known == null ? "UNDEF" : known.equals("E") ? "emailAddress" : known;
            PhpString value = PhpString.ofUtf8(part.getFirst().getValue().toString());
            path.append('/').append(name).append('=').append(value);
            fields.put(shortNames ? name : LONG_NAMES.getOrDefault(name, name), value);
        }
        return fields;
    }

    private static PhpArray extensions(X509Certificate certificate) {
        PhpArray extensions = new PhpArray();
        if (certificate.getExtensionValue("2.5.29.19") != null) {
            extensions.put(
                    "basicConstraints", PhpString.of(certificate.getBasicConstraints() < 0 ? "CA:FALSE" : "CA:TRUE"));
        }
        try {
            Map<Integer, String> labels = Map.of(1, "email:", 2, "DNS:", 6, "URI:", 7, "IP Address:");
            if (certificate.getSubjectAlternativeNames() != null) {
                List<String> names = certificate.getSubjectAlternativeNames().stream()
                        .map(name -> labels.getOrDefault((Integer) name.get(0), "othername:") + name.get(1))
                        .toList();
                extensions.put("subjectAltName", PhpString.of(String.join(", ", names)));
            }
        } catch (GeneralSecurityException malformed) {
            OpensslState.record(malformed);
        }
        return extensions;
    }

    @Builtin(value = "openssl_x509_parse", returns = "array|false")
    static @Nullable PhpArray describe(@Type(SOURCE) Object certificate, @Default("true") boolean shortNames) {
        X509Certificate parsed = parse(certificate);
        if (parsed == null) {
            return null;
        }
        StringBuilder path = new StringBuilder();
        PhpArray subject = fields(parsed.getSubjectX500Principal(), shortNames, path);
        DateTimeFormatter format =
                DateTimeFormatter.ofPattern("yyMMddHHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
        String serial = parsed.getSerialNumber().toString(16).toUpperCase(Locale.ROOT);
        PhpArray info = new PhpArray();
        info.put("name", PhpString.of(path.toString()));
        info.put("subject", subject);
        info.put("issuer", fields(parsed.getIssuerX500Principal(), shortNames, path));
        info.put("version", parsed.getVersion() - 1L);
        info.put(
                "serialNumber",
                PhpString.of(
                        parsed.getSerialNumber().bitLength() < 128
                                ? parsed.getSerialNumber().toString()
                                : "0x" + serial));
        info.put(
                "serialNumberHex",
                PhpString.of(serial.length() % 2 == 0 || serial.equals("0") ? serial : "0" + serial));
        info.put("validFrom", PhpString.of(format.format(parsed.getNotBefore().toInstant())));
        info.put("validTo", PhpString.of(format.format(parsed.getNotAfter().toInstant())));
        info.put("validFrom_time_t", parsed.getNotBefore().toInstant().getEpochSecond());
        info.put("validTo_time_t", parsed.getNotAfter().toInstant().getEpochSecond());
        info.put("extensions", extensions(parsed));
        return info;
    }
}
