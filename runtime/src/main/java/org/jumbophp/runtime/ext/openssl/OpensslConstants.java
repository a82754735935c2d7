package org.jumbophp.runtime.ext.openssl;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's numeric constants. */
@Constant
final class OpensslConstants {
    static final int OPENSSL_VERSION_NUMBER = 810549360;
    static final int OPENSSL_ALGO_SHA1 = 1;
    static final int OPENSSL_ALGO_MD5 = 2;
    static final int OPENSSL_ALGO_MD4 = 3;
    static final int OPENSSL_ALGO_SHA224 = 6;
    static final int OPENSSL_ALGO_SHA256 = 7;
    static final int OPENSSL_ALGO_SHA384 = 8;
    static final int OPENSSL_ALGO_SHA512 = 9;
    static final int OPENSSL_ALGO_RMD160 = 10;
    static final int OPENSSL_PKCS1_PADDING = 1;
    static final int OPENSSL_NO_PADDING = 3;
    static final int OPENSSL_PKCS1_OAEP_PADDING = 4;
    static final int OPENSSL_PKCS1_PSS_PADDING = 6;
    static final int OPENSSL_CIPHER_RC2_40 = 0;
    static final int OPENSSL_CIPHER_RC2_128 = 1;
    static final int OPENSSL_CIPHER_RC2_64 = 2;
    static final int OPENSSL_CIPHER_DES = 3;
    static final int OPENSSL_CIPHER_3DES = 4;
    static final int OPENSSL_CIPHER_AES_128_CBC = 5;
    static final int OPENSSL_CIPHER_AES_192_CBC = 6;
    static final int OPENSSL_CIPHER_AES_256_CBC = 7;
    static final int OPENSSL_KEYTYPE_RSA = 0;
    static final int OPENSSL_KEYTYPE_DSA = 1;
    static final int OPENSSL_KEYTYPE_DH = 2;
    static final int OPENSSL_KEYTYPE_EC = 3;
    static final int OPENSSL_KEYTYPE_X25519 = 4;
    static final int OPENSSL_KEYTYPE_ED25519 = 5;
    static final int OPENSSL_KEYTYPE_X448 = 6;
    static final int OPENSSL_KEYTYPE_ED448 = 7;
    static final int OPENSSL_RAW_DATA = 1;
    static final int OPENSSL_ZERO_PADDING = 2;
    static final int OPENSSL_DONT_ZERO_PAD_KEY = 4;
    static final int OPENSSL_TLSEXT_SERVER_NAME = 1;

    private OpensslConstants() {}
}
