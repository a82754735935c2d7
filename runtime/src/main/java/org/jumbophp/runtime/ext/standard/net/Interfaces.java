package org.jumbophp.runtime.ext.standard.net;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.IpAddresses;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.NativeSocket;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The machine's network interfaces. */
final class Interfaces {
    private Interfaces() {}

    @Builtin(value = "net_get_interfaces", returns = "array|false")
    static @Nullable PhpArray interfaces() {
        PointerByReference list = new PointerByReference();
        if (Libc.call("getifaddrs", list) != 0) {
            Errors.builtinWarning("getifaddrs() failed " + Libc.errno() + ": " + Errno.text(Libc.errno()));
            return null;
        }
        PhpArray interfaces = new PhpArray();
        for (Pointer entry = list.getValue(); entry != null; entry = entry.getPointer(0)) {
            String name = Libc.text(entry.getPointer(8));
            long flags = entry.getInt(16);
            if (interfaces.get(name) == null) {
                PhpArray described = new PhpArray();
                described.put("unicast", new PhpArray());
                described.put("up", (flags & 1) != 0);
                interfaces.put(name, described);
            }
            ((PhpArray) ((PhpArray) interfaces.get(name)).get("unicast")).append(interfaceAddress(entry, flags));
        }
        Libc.call("freeifaddrs", list.getValue());
        return interfaces;
    }

    private static PhpArray interfaceAddress(Pointer entry, long flags) {
        PhpArray address = new PhpArray();
        address.put("flags", flags);
        String[] names = {"address", "netmask", (flags & 2) != 0 ? "broadcast" : (flags & 16) != 0 ? "ptp" : ""};
        for (int i = 0; i < names.length; i++) {
            Pointer socketAddress = entry.getPointer(24 + 8L * i);
            int family = socketAddress == null ? 0 : socketAddress.getShort(0);
            if (i == 0 && socketAddress != null) {
                address.put("family", (long) family);
            }
            if (!names[i].isEmpty() && (family == NativeSocket.INTERNET || family == NativeSocket.INTERNET_6)) {
                address.put(
                        names[i],
                        PhpString.of(IpAddresses.fromBytes(PhpString.wrap(
                                family == NativeSocket.INTERNET
                                        ? socketAddress.getByteArray(4, 4)
                                        : socketAddress.getByteArray(8, 16)))));
            }
        }
        return address;
    }
}
