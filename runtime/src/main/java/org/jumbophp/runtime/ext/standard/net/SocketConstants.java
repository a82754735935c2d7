package org.jumbophp.runtime.ext.standard.net;

import org.jumbophp.runtime.builtin.Constant;

/** The constants of socket streams. */
@Constant
final class SocketConstants {
    static final int STREAM_CLIENT_PERSISTENT = 1;
    static final int STREAM_CLIENT_ASYNC_CONNECT = 2;
    static final int STREAM_CLIENT_CONNECT = 4;
    static final int STREAM_CRYPTO_METHOD_ANY_CLIENT = 127;
    static final int STREAM_CRYPTO_METHOD_SSLv2_CLIENT = 3;
    static final int STREAM_CRYPTO_METHOD_SSLv3_CLIENT = 5;
    static final int STREAM_CRYPTO_METHOD_SSLv23_CLIENT = 57;
    static final int STREAM_CRYPTO_METHOD_TLS_CLIENT = 121;
    static final int STREAM_CRYPTO_METHOD_TLSv1_0_CLIENT = 9;
    static final int STREAM_CRYPTO_METHOD_TLSv1_1_CLIENT = 17;
    static final int STREAM_CRYPTO_METHOD_TLSv1_2_CLIENT = 33;
    static final int STREAM_CRYPTO_METHOD_TLSv1_3_CLIENT = 65;
    static final int STREAM_CRYPTO_METHOD_ANY_SERVER = 126;
    static final int STREAM_CRYPTO_METHOD_SSLv2_SERVER = 2;
    static final int STREAM_CRYPTO_METHOD_SSLv3_SERVER = 4;
    static final int STREAM_CRYPTO_METHOD_SSLv23_SERVER = 120;
    static final int STREAM_CRYPTO_METHOD_TLS_SERVER = 120;
    static final int STREAM_CRYPTO_METHOD_TLSv1_0_SERVER = 8;
    static final int STREAM_CRYPTO_METHOD_TLSv1_1_SERVER = 16;
    static final int STREAM_CRYPTO_METHOD_TLSv1_2_SERVER = 32;
    static final int STREAM_CRYPTO_METHOD_TLSv1_3_SERVER = 64;
    static final int STREAM_CRYPTO_PROTO_SSLv3 = 4;
    static final int STREAM_CRYPTO_PROTO_TLSv1_0 = 8;
    static final int STREAM_CRYPTO_PROTO_TLSv1_1 = 16;
    static final int STREAM_CRYPTO_PROTO_TLSv1_2 = 32;
    static final int STREAM_CRYPTO_PROTO_TLSv1_3 = 64;
    static final int STREAM_SHUT_RD = 0;
    static final int STREAM_SHUT_WR = 1;
    static final int STREAM_SHUT_RDWR = 2;
    static final int STREAM_PF_INET = 2;
    static final int STREAM_PF_INET6 = 10;
    static final int STREAM_PF_UNIX = 1;
    static final int STREAM_IPPROTO_IP = 0;
    static final int STREAM_IPPROTO_TCP = 6;
    static final int STREAM_IPPROTO_UDP = 17;
    static final int STREAM_IPPROTO_ICMP = 1;
    static final int STREAM_IPPROTO_RAW = 255;
    static final int STREAM_SOCK_STREAM = 1;
    static final int STREAM_SOCK_DGRAM = 2;
    static final int STREAM_SOCK_RAW = 3;
    static final int STREAM_SOCK_SEQPACKET = 5;
    static final int STREAM_SOCK_RDM = 4;
    static final int STREAM_PEEK = 2;
    static final int STREAM_OOB = 1;
    static final int STREAM_SERVER_BIND = 4;
    static final int STREAM_SERVER_LISTEN = 8;

    private SocketConstants() {}
}
