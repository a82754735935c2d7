package org.jumbophp.runtime.ext.standard.net;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jumbophp.runtime.ext.standard.IpAddresses;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads the records of a name server's answer. */
final class DnsAnswer {
    /** Each field is PHP's name for it, after a letter for its form: a Name, Text, an Address, or a number of that many bytes. */
    enum RecordType {
        A(1, DnsConstants.DNS_A, "Aip"),
        NS(2, DnsConstants.DNS_NS, "Ntarget"),
        CNAME(5, DnsConstants.DNS_CNAME, "Ntarget"),
        SOA(6, DnsConstants.DNS_SOA, "Nmname Nrname 4serial 4refresh 4retry 4expire 4minimum-ttl"),
        PTR(12, DnsConstants.DNS_PTR, "Ntarget"),
        HINFO(13, DnsConstants.DNS_HINFO, "Tcpu Tos"),
        MX(15, DnsConstants.DNS_MX, "2pri Ntarget"),
        TXT(16, DnsConstants.DNS_TXT, "*txt"),
        AAAA(28, DnsConstants.DNS_AAAA, "Aipv6"),
        SRV(33, DnsConstants.DNS_SRV, "2pri 2weight 2port Ntarget"),
        NAPTR(35, DnsConstants.DNS_NAPTR, "2order 2pref Tflags Tservices Tregex Nreplacement"),
        ANY(255, DnsConstants.DNS_ANY, ""),
        CAA(257, DnsConstants.DNS_CAA, "1flags Ttag .value");

        final int code;
        final int bit;
        private final String fields;

        RecordType(int code, int bit, String fields) {
            this.code = code;
            this.bit = bit;
            this.fields = fields;
        }
    }

    private static final int HEADER = 12;
    private static final int MAX_NAME = 1024;

    private final ByteBuffer in;

    /** Any method may throw what a ByteBuffer does for a damaged answer. */
    DnsAnswer(ByteBuffer message) {
        in = message.position(HEADER);
        for (int i = 0; i < in.getChar(4); i++) {
            name();
            in.getInt();
        }
    }

    /** Adds the records of the next section: 0 for the answers, 1 for the authorities and 2 for the rest. */
    void readSection(int section, int wanted, boolean raw, PhpArray records) {
        for (int i = 0; i < in.getChar(6 + 2 * section); i++) {
            PhpArray entry = new PhpArray();
            entry.put("host", name());
            int code = in.getChar();
            in.getChar();
            entry.put("class", PhpString.of("IN"));
            entry.put("ttl", number(4));
            int end = in.getChar() + in.position();
            RecordType type = Arrays.stream(RecordType.values())
                    .filter(known -> known.code == code && known != RecordType.ANY)
                    .findFirst()
                    .orElse(null);
            if ((code == wanted || wanted == RecordType.ANY.code) && (raw || type != null)) {
                entry.put("type", raw ? (Object) (long) code : PhpString.of(type.name()));
                for (String field : (raw ? ".data" : type.fields).split(" ", -1)) {
                    readField(field, end, entry);
                }
                records.append(entry);
            }
            in.position(end);
        }
    }

    private void readField(String field, int end, PhpArray entry) {
        List<String> pieces = new ArrayList<>();
        while (field.charAt(0) == '*' && in.position() < end) {
            pieces.add(bytes((int) number(1)).toString());
        }
        entry.put(
                field.substring(1),
                switch (field.charAt(0)) {
                    case 'N' -> name();
                    case 'T' -> bytes((int) number(1));
                    case 'A' -> PhpString.of(Objects.toString(IpAddresses.fromBytes(bytes(end - in.position())), ""));
                    case '.' -> bytes(end - in.position());
                    case '*' -> PhpString.of(String.join("", pieces));
                    default -> (Object) number(field.charAt(0) - '0');
                });
        if (field.charAt(0) == '*') {
            entry.put("entries", DirectoryFunctions.toList(pieces));
        }
    }

    private long number(int size) {
        return size == 1 ? in.get() & 0xff : size == 2 ? in.getChar() : Integer.toUnsignedLong(in.getInt());
    }

    private PhpString bytes(int count) {
        byte[] bytes = new byte[Math.max(0, count)];
        in.get(bytes);
        return PhpString.wrap(bytes);
    }

    /** A name may end with a pointer to an earlier one. */
    private PhpString name() {
        StringJoiner name = new StringJoiner(".");
        int resume = -1;
        for (int steps = 0; steps < MAX_NAME; steps++) {
            int length = (int) number(1);
            if (length == 0) {
                break;
            }
            if (length < 0xc0) {
                name.add(bytes(length).toString());
                continue;
            }
            int target = (length & 0x3f) << 8 | (int) number(1);
            resume = resume < 0 ? in.position() : resume;
            in.position(target);
        }
        in.position(resume < 0 ? in.position() : resume);
        return PhpString.of(name.toString());
    }
}
