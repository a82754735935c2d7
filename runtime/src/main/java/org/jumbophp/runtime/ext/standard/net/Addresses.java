package org.jumbophp.runtime.ext.standard.net;

import com.sun.jna.Pointer;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.IpAddresses;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Looks up hosts and services, and makes the {@code sockaddr} that sockets take. */
public final class Addresses {
    private static final int MAX_UNIX_PATH = 107;

    private Addresses() {}

    /** The packed addresses of a name, or none. */
    private static List<byte[]> lookUp(String host) {
        byte[] numeric = pack(host);
        List<byte[]> found = new ArrayList<>();
        try {
            if (numeric != null) {
                found.add(numeric);
            } else if (!host.isEmpty()) {
                for (InetAddress address : InetAddress.getAllByName(host)) {
                    found.add(address.getAddress());
                }
            }
            return found;
        } catch (UnknownHostException unknown) {
            return found;
        }
    }

    @Builtin(value = "gethostbyname", returns = "string")
    static Object firstAddress(@NoNulBytes String hostname) {
        PhpArray all = allAddresses(hostname);
        return all == null ? PhpString.of(hostname) : all.get(0);
    }

    @Builtin(value = "gethostbynamel", returns = "array|false")
    static @Nullable PhpArray allAddresses(@NoNulBytes String hostname) {
        if (hostname.length() > 255) {
            Errors.builtinWarning("Host name cannot be longer than 255 characters");
            return null;
        }
        PhpArray all = new PhpArray();
        for (byte[] packed : lookUp(hostname)) {
            if (packed.length == 4) {
                all.append(PhpString.of(toText(packed)));
            }
        }
        return all.isEmpty() ? null : all;
    }

    @Builtin(value = "gethostbyaddr", returns = "string|false")
    static @Nullable String nameOf(@NoNulBytes String ip) {
        byte[] packed = pack(ip);
        if (packed == null) {
            Errors.builtinWarning("Address is not a valid IPv4 or IPv6 address");
            return null;
        }
        byte[] address = internet(packed, 0);
        byte[] name = new byte[1025];
        return Libc.call("getnameinfo", address, address.length, name, name.length, null, 0, 8) == 0
                ? Libc.text(name, 0)
                : ip;
    }

    private static byte[] internet(byte[] packed, int port) {
        boolean isShort = packed.length == 4;
        ByteBuffer address = ByteBuffer.allocate(isShort ? 16 : 28)
                .order(ByteOrder.nativeOrder())
                .putShort((short) (isShort ? NativeSocket.INTERNET : NativeSocket.INTERNET_6));
        return address.order(ByteOrder.BIG_ENDIAN)
                .putShort((short) port)
                .put(isShort ? 4 : 8, packed)
                .array();
    }

    static byte[] unix(String path) {
        if (path.length() > MAX_UNIX_PATH) {
            Errors.builtinNotice(
                    "socket path exceeded the maximum allowed length of " + MAX_UNIX_PATH + " bytes and was truncated");
        }
        byte[] name = PhpString.of(path.substring(0, Math.min(path.length(), MAX_UNIX_PATH)))
                .toByteArray();
        return ByteBuffer.allocate(2 + name.length)
                .order(ByteOrder.nativeOrder())
                .putShort((short) NativeSocket.UNIX)
                .put(name)
                .array();
    }

    static int family(byte[] address) {
        return address.length < 2
                ? 0
                : ByteBuffer.wrap(address).order(ByteOrder.nativeOrder()).getShort();
    }

    /** The host of {@code host:port} or {@code [host]:port}. */
    static String host(String endpoint) throws OsException {
        boolean bracketed = endpoint.startsWith("[");
        int end = endpoint.indexOf(bracketed ? "]:" : ":");
        if (end < 0 || end == endpoint.length() - 1) {
            throw StreamWrapper.failure(
                    "Failed to parse " + (bracketed ? "IPv6 " : "") + "address \"" + endpoint + "\"");
        }
        return endpoint.substring(bracketed ? 1 : 0, end);
    }

    /** The socket addresses of {@code host:port}. There is at least one. */
    static List<byte[]> resolve(String endpoint) throws OsException {
        if (endpoint.indexOf(0) >= 0) {
            throw StreamWrapper.failure("The hostname must not contain null bytes");
        }
        String host = host(endpoint);
        int port = (int) Convert.toLong(PhpString.of(endpoint.substring(endpoint.indexOf(':', host.length()) + 1)));
        List<byte[]> addresses = new ArrayList<>();
        for (byte[] packed : lookUp(host)) {
            addresses.add(internet(packed, port));
        }
        if (addresses.isEmpty()) {
            String message = "php_network_getaddresses: getaddrinfo for " + host + " failed: Name or service not known";
            Errors.builtinWarning(message);
            throw StreamWrapper.failure(message);
        }
        return addresses;
    }

    /** Empty for an address that has no name. */
    static String describe(byte[] address) {
        int family = family(address);
        if (family == NativeSocket.UNIX) {
            return address.length > 2 && address[2] == 0
                    ? PhpString.copyOf(address, 2, address.length).toString()
                    : Libc.text(address, 2);
        }
        if (family != NativeSocket.INTERNET && family != NativeSocket.INTERNET_6) {
            return "";
        }
        String host = family == NativeSocket.INTERNET
                ? toText(Arrays.copyOfRange(address, 4, 8))
                : "[" + toText(Arrays.copyOfRange(address, 8, 24)) + "]";
        return host + ":" + Short.toUnsignedInt(ByteBuffer.wrap(address).getShort(2));
    }

    private static Object entryNumber(@Nullable Pointer entry, boolean isPort) {
        return entry == null
                ? (Object) false
                : (Object) (long)
                        (isPort ? Short.toUnsignedInt(Short.reverseBytes(entry.getShort(16))) : entry.getInt(16));
    }

    private static @Nullable String entryName(@Nullable Pointer entry) {
        return entry == null ? null : Libc.text(entry.getPointer(0));
    }

    @Builtin(value = "getservbyname", returns = "int|false")
    static synchronized Object servicePort(@NoNulBytes String service, @NoNulBytes String protocol) {
        return entryNumber(Libc.callForPointer("getservbyname", Libc.string(service), Libc.string(protocol)), true);
    }

    @Builtin(value = "getservbyport", returns = "string|false")
    static synchronized @Nullable String serviceName(long port, @NoNulBytes String protocol) {
        return entryName(Libc.callForPointer(
                "getservbyport", Short.toUnsignedInt(Short.reverseBytes((short) port)), Libc.string(protocol)));
    }

    @Builtin(value = "getprotobyname", returns = "int|false")
    static synchronized Object protocolNumber(@NoNulBytes String protocol) {
        return entryNumber(Libc.callForPointer("getprotobyname", Libc.string(protocol)), false);
    }

    @Builtin(value = "getprotobynumber", returns = "string|false")
    static synchronized @Nullable String protocolName(long protocol) {
        return entryName(Libc.callForPointer("getprotobynumber", (int) protocol));
    }

    /** The 4 or 16 bytes of a numeric address, or null. */
    private static byte @Nullable [] pack(String text) {
        PhpString packed = IpAddresses.toBytes(text);
        return packed == null ? null : packed.toByteArray();
    }

    private static String toText(byte[] packed) {
        return IpAddresses.fromBytes(PhpString.wrap(packed));
    }
}
