package org.jumbophp.runtime.ext.standard.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** Asks the system's name servers for records. */
final class DnsRecords {
    private static final int INTERNET_CLASS = 1;
    private static final int NO_SUCH_HOST = 1;
    private static final int NO_SUCH_RECORD = 4;

    private DnsRecords() {}

    /** Adds to the three sections, and returns false when the servers fail. */
    private static boolean query(String host, int code, boolean raw, PhpArray... sections) {
        byte[] message = new byte[1 << 16];
        int length = Libc.call("res_search", Libc.string(host), INTERNET_CLASS, code, message, message.length);
        if (length < 0) {
            int error = Libc.callForPointer("__h_errno_location").getInt(0);
            return error == NO_SUCH_HOST || error == NO_SUCH_RECORD;
        }
        try {
            DnsAnswer answer = new DnsAnswer(ByteBuffer.wrap(message, 0, Math.min(length, message.length)));
            for (int i = 0; i < sections.length; i++) {
                answer.readSection(i, i == 0 ? code : DnsAnswer.RecordType.ANY.code, raw, sections[i]);
            }
            return true;
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException damaged) {
            return false;
        }
    }

    @Builtin({"dns_check_record", "checkdnsrr"})
    static boolean exists(@NoNulBytes String hostname, @Default("\"MX\"") String type) {
        if (hostname.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        PhpArray found = new PhpArray();
        for (DnsAnswer.RecordType known : DnsAnswer.RecordType.values()) {
            if (known.name().equalsIgnoreCase(type)) {
                return query(hostname, known.code, true, found) && !found.isEmpty();
            }
        }
        throw Errors.argumentError(2, "must be a valid DNS record type");
    }

    @Builtin({"dns_get_mx", "getmxrr"})
    static boolean mailHosts(
            @NoNulBytes String hostname, Reference hosts, @Default("null") @Nullable Reference weights) {
        PhpArray found = new PhpArray();
        PhpArray names = new PhpArray();
        PhpArray priorities = new PhpArray();
        query(hostname, DnsAnswer.RecordType.MX.code, false, found);
        for (int i = 0; i < found.size(); i++) {
            names.append(((PhpArray) found.get(i)).get("target"));
            priorities.append(((PhpArray) found.get(i)).get("pri"));
        }
        hosts.set(names);
        if (weights != null) {
            weights.set(priorities);
        }
        return !names.isEmpty();
    }

    @Builtin(value = "dns_get_record", returns = "array|false")
    static @Nullable PhpArray records(
            @NoNulBytes String hostname,
            @Default("DNS_ANY") long type,
            @Default("null") @Nullable Reference authoritativeNameServers,
            @Default("null") @Nullable Reference additionalRecords,
            @Default("false") boolean raw) {
        if (raw ? type < 1 || type > 0xffff : (type & ~DnsConstants.DNS_ALL) != 0 && type != DnsConstants.DNS_ANY) {
            throw Errors.argumentError(
                    2,
                    raw ? "must be between 1 and 65535 when argument #5 ($raw) is true" : "must be a DNS_* constant");
        }
        PhpArray[] sections = {new PhpArray(), new PhpArray(), new PhpArray()};
        boolean answered = !raw || query(hostname, (int) type, true, sections);
        for (DnsAnswer.RecordType known : DnsAnswer.RecordType.values()) {
            answered = answered && (raw || (type & known.bit) == 0 || query(hostname, known.code, false, sections));
        }
        if (authoritativeNameServers != null) {
            authoritativeNameServers.set(sections[1]);
        }
        if (additionalRecords != null) {
            additionalRecords.set(sections[2]);
        }
        if (!answered) {
            Errors.builtinWarning("A temporary server error occurred.");
        }
        return answered ? sections[0] : null;
    }
}
