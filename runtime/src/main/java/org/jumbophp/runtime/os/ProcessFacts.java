package org.jumbophp.runtime.os;

import java.nio.charset.StandardCharsets;

/** What Linux says of this process in {@code /proc}, which is quicker to read than the C library is to load. */
public final class ProcessFacts {
    private ProcessFacts() {}

    public static long processId() {
        return Long.parseLong(field("Tgid", 0, "0"));
    }

    public static long userId(boolean effective) {
        return Long.parseLong(field("Uid", effective ? 1 : 0, "0"));
    }

    public static long groupId(boolean effective) {
        return Long.parseLong(field("Gid", effective ? 1 : 0, "0"));
    }

    /** Whether one of the process's descriptors is a terminal. */
    public static boolean isTerminal(int descriptor) {
        try {
            String device = Disk.INSTANCE.readLink("/proc/self/fd/" + descriptor);
            return device.startsWith("/dev/pts/")
                    || device.startsWith("/dev/tty")
                    || device.equals("/dev/ptmx")
                    || device.equals("/dev/console");
        } catch (OsException closed) {
            return false;
        }
    }

    static String field(String name, int column, String otherwise) {
        try {
            String status = new String(Disk.INSTANCE.readAll("/proc/self/status"), StandardCharsets.ISO_8859_1);
            int start = status.indexOf("\n" + name + ":\t");
            if (start < 0) {
                return otherwise;
            }
            return status.substring(start + 1, status.indexOf('\n', start + 1)).split("\t", -1)[column + 1];
        } catch (OsException notLinux) {
            return otherwise;
        }
    }
}
