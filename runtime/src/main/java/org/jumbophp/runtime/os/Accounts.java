package org.jumbophp.runtime.os;

import com.sun.jna.Pointer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine's users and groups, as the C library knows them. */
public final class Accounts {
    /** A user or a group. The details are a user's comment, home and shell, or a group's members. */
    public record Account(String name, String password, long id, long groupId, List<String> details) {}

    private Accounts() {}

    /** Finds by a String name or a Long id. The C functions share one static result, hence the lock. */
    public static synchronized @Nullable Account find(boolean group, Object key) {
        String family = group ? "getgr" : "getpw";
        Pointer entry = key instanceof Long id
                ? Libc.callForPointer(family + (group ? "gid" : "uid"), id.intValue())
                : Libc.callForPointer(family + "nam", Libc.string(key.toString()));
        if (entry == null) {
            return null;
        }
        List<String> details = new ArrayList<>();
        for (Pointer text : group ? entry.getPointer(24).getPointerArray(0) : entry.getPointerArray(24, 3)) {
            details.add(Libc.text(text));
        }
        return new Account(
                Libc.text(entry.getPointer(0)),
                Libc.text(entry.getPointer(8)),
                Integer.toUnsignedLong(entry.getInt(16)),
                Integer.toUnsignedLong(entry.getInt(group ? 16 : 20)),
                details);
    }
}
