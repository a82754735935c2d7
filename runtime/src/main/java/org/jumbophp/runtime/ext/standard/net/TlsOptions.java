package org.jumbophp.runtime.ext.standard.net;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManager;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSession;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The {@code ssl} options of a context: whom to trust, and which certificate to show. */
public record TlsOptions(@Nullable StreamContext context) {
    private static final char[] NO_PASSWORD = {};

    /** Trusts whichever chain it is shown. Being no extended manager, it leaves the JDK to check the name. */
    private record Credulous(@Nullable X509TrustManager otherwise) implements X509TrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String kind) throws CertificateException {
            if (otherwise != null && !isSelfSigned(chain)) {
                otherwise.checkClientTrusted(chain, kind);
            }
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String kind) throws CertificateException {
            if (otherwise != null && !isSelfSigned(chain)) {
                otherwise.checkServerTrusted(chain, kind);
            }
        }

        private static boolean isSelfSigned(X509Certificate[] chain) {
            return chain.length == 1 && chain[0].getSubjectX500Principal().equals(chain[0].getIssuerX500Principal());
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }

    private @Nullable Object option(String name) {
        return context == null ? null : context.option("ssl", name);
    }

    String text(String name, String otherwise) {
        return option(name) == null ? otherwise : Convert.toName(option(name));
    }

    boolean flag(String name, boolean otherwise) {
        return option(name) == null ? otherwise : Convert.toBool(option(name));
    }

    public SSLContext newContext(boolean isClient) throws IOException, GeneralSecurityException {
        SSLContext made = SSLContext.getInstance("TLS");
        X509TrustManager trust = !flag("verify_peer", isClient)
                ? new Credulous(null)
                : flag("allow_self_signed", false) ? new Credulous(authorities()) : authorities();
        made.init(text("local_cert", "").isEmpty() ? null : identity(), new TrustManager[] {trust}, null);
        return made;
    }

    private static String read(String path) throws OsException {
        ProcessState os = Request.current().os;
        return PhpString.wrap(os.files.readAll(os.absolute(path))).toString();
    }

    /** The contents of each PEM block of a kind. */
    private static List<byte[]> blocks(String text, String kind) {
        return Pattern.compile("-----BEGIN " + kind + "-----([^-]*)-----END")
                .matcher(text)
                .results()
                .map(found -> Base64.getMimeDecoder().decode(found.group(1)))
                .toList();
    }

    private static List<Certificate> certificates(String path) throws OsException, CertificateException {
        List<Certificate> certificates = new ArrayList<>();
        for (byte[] block : blocks(read(path), "CERTIFICATE")) {
            certificates.add(
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(block)));
        }
        return certificates;
    }

    private static KeyStore emptyStore() throws IOException, GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        return store;
    }

    private X509TrustManager authorities() throws IOException, GeneralSecurityException {
        Request request = Request.current();
        List<String> files =
                new ArrayList<>(List.of(text("cafile", request.os.environment().getOrDefault("SSL_CERT_FILE", ""))));
        String directory = text("capath", "");
        for (String name :
                directory.isEmpty() ? List.<String>of() : request.os.files.list(request.os.absolute(directory))) {
            if (name.matches("\\p{XDigit}{8}\\.\\d+")) {
                files.add(BytePaths.join(directory, name));
            }
        }
        files.remove("");
        KeyStore store = files.isEmpty() && directory.isEmpty() ? null : emptyStore();
        for (String file : files) {
            for (Certificate certificate : certificates(file)) {
                store.setCertificateEntry("authority" + store.size(), certificate);
            }
        }
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }

    private KeyManager[] identity() throws IOException, GeneralSecurityException {
        String file = text("local_cert", "");
        List<Certificate> chain = certificates(file);
        List<byte[]> keys = blocks(read(text("local_pk", file)), "PRIVATE KEY");
        if (chain.isEmpty() || keys.isEmpty()) {
            throw new KeyException("Unable to find a certificate and an unencrypted PKCS#8 key for `" + file + "'");
        }
        KeyStore store = emptyStore();
        store.setKeyEntry(
                "local",
                KeyFactory.getInstance(chain.get(0).getPublicKey().getAlgorithm())
                        .generatePrivate(new PKCS8EncodedKeySpec(keys.get(0))),
                NO_PASSWORD,
                chain.toArray(new Certificate[0]));
        KeyManagerFactory factory = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        factory.init(store, NO_PASSWORD);
        return factory.getKeyManagers();
    }

    void checkFingerprint(SSLSession session) throws IOException, GeneralSecurityException {
        Object wanted = option("peer_fingerprint");
        if (wanted == null) {
            return;
        }
        PhpArray digests = wanted instanceof PhpArray named ? named : new PhpArray();
        if (wanted instanceof PhpString digest) {
            digests.put(digest.length() == 32 ? "md5" : "sha1", digest);
        }
        boolean matches = !digests.isEmpty();
        for (int at = digests.first(); at >= 0; at = digests.next(at)) {
            byte[] actual = MessageDigest.getInstance(
                            digests.keyAt(at).toString().replaceFirst("(?i)^sha(?=\\d)", "SHA-"))
                    .digest(session.getPeerCertificates()[0].getEncoded());
            matches &= HexFormat.of().formatHex(actual).equalsIgnoreCase(Convert.toName(digests.valueAt(at)));
        }
        if (!matches) {
            throw new CertificateException("peer_fingerprint match failure");
        }
    }
}
