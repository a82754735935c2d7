package org.jumbophp.runtime.ext.standard.net;

import org.jumbophp.runtime.builtin.Constant;

/** The types of DNS records. */
@Constant
final class DnsConstants {
    static final int DNS_A = 1;
    static final int DNS_NS = 2;
    static final int DNS_CNAME = 16;
    static final int DNS_SOA = 32;
    static final int DNS_PTR = 2048;
    static final int DNS_HINFO = 4096;
    static final int DNS_CAA = 8192;
    static final int DNS_MX = 16384;
    static final int DNS_TXT = 32768;
    static final int DNS_SRV = 33554432;
    static final int DNS_NAPTR = 67108864;
    static final int DNS_AAAA = 134217728;
    static final int DNS_A6 = 16777216;
    static final int DNS_ANY = 268435456;
    static final int DNS_ALL = 251721779;

    private DnsConstants() {}
}
