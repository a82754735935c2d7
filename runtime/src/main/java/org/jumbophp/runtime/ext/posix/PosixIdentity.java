package org.jumbophp.runtime.ext.posix;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.ext.standard.file.DirectoryFunctions;
import org.jumbophp.runtime.os.Accounts;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Who the process is, and the machine's users and groups. */
final class PosixIdentity {
    private PosixIdentity() {}

    @Builtin("posix_getpid")
    static long processId() {
        return ProcessFacts.processId();
    }

    @Builtin("posix_getppid")
    static long parentId() {
        return Libc.call("getppid");
    }

    @Builtin("posix_getuid")
    static long userId() {
        return ProcessFacts.userId(false);
    }

    @Builtin("posix_geteuid")
    static long effectiveUserId() {
        return ProcessFacts.userId(true);
    }

    @Builtin("posix_getgid")
    static long groupId() {
        return ProcessFacts.groupId(false);
    }

    @Builtin("posix_getegid")
    static long effectiveGroupId() {
        return ProcessFacts.groupId(true);
    }

    @Builtin("posix_setuid")
    static boolean setUserId(long userId) {
        return PosixErrors.succeeded(Libc.call("setuid", (int) userId));
    }

    @Builtin("posix_seteuid")
    static boolean setEffectiveUserId(long userId) {
        return PosixErrors.succeeded(Libc.call("seteuid", (int) userId));
    }

    @Builtin("posix_setgid")
    static boolean setGroupId(long groupId) {
        return PosixErrors.succeeded(Libc.call("setgid", (int) groupId));
    }

    @Builtin("posix_setegid")
    static boolean setEffectiveGroupId(long groupId) {
        return PosixErrors.succeeded(Libc.call("setegid", (int) groupId));
    }

    @Builtin("posix_initgroups")
    static boolean initializeGroups(String username, long groupId) {
        return !username.isEmpty() && Libc.call("initgroups", Libc.string(username), (int) groupId) == 0;
    }

    @Builtin(value = "posix_getgroups", returns = "array|false")
    static PhpArray groups() {
        int[] ids = new int[Libc.call("getgroups", 0, null) + 1];
        int count = Libc.call("getgroups", ids.length, ids);
        PhpArray groups = new PhpArray();
        for (int i = 0; i < count; i++) {
            groups.append(Integer.toUnsignedLong(ids[i]));
        }
        return groups;
    }

    @Builtin(value = "posix_getlogin", returns = "string|false")
    static synchronized @Nullable String login() {
        return PosixErrors.text(Libc.callForPointer("getlogin"));
    }

    @Builtin("posix_getpgrp")
    static long processGroup() {
        return Libc.call("getpgrp");
    }

    @Builtin("posix_setsid")
    static long startSession() {
        int id = Libc.call("setsid");
        PosixErrors.succeeded(id);
        return id;
    }

    @Builtin("posix_setpgid")
    static boolean setProcessGroup(long processId, long processGroupId) {
        return PosixErrors.succeeded(Libc.call("setpgid", (int) processId, (int) processGroupId));
    }

    @Builtin(value = "posix_getpgid", returns = "int|false")
    static Object processGroupOf(long processId) {
        return PosixErrors.number(Libc.call("getpgid", (int) processId));
    }

    @Builtin(value = "posix_getsid", returns = "int|false")
    static Object sessionOf(long processId) {
        return PosixErrors.number(Libc.call("getsid", (int) processId));
    }

    @Builtin(value = "posix_getpwnam", returns = "array|false")
    static @Nullable PhpArray userNamed(String username) {
        return user(username);
    }

    @Builtin(value = "posix_getpwuid", returns = "array|false")
    static @Nullable PhpArray userNumbered(long userId) {
        return user(userId);
    }

    @Builtin(value = "posix_getgrnam", returns = "array|false")
    static @Nullable PhpArray groupNamed(String name) {
        return group(name);
    }

    @Builtin(value = "posix_getgrgid", returns = "array|false")
    static @Nullable PhpArray groupNumbered(long groupId) {
        return group(groupId);
    }

    private static PhpArray named(Accounts.Account account) {
        PhpArray entry = new PhpArray();
        entry.put("name", PhpString.of(account.name()));
        entry.put("passwd", PhpString.of(account.password()));
        return entry;
    }

    private static @Nullable PhpArray user(Object key) {
        Accounts.Account user = Accounts.find(false, key);
        if (user == null) {
            return null;
        }
        PhpArray entry = named(user);
        entry.put("uid", user.id());
        entry.put("gid", user.groupId());
        entry.put("gecos", PhpString.of(user.details().get(0)));
        entry.put("dir", PhpString.of(user.details().get(1)));
        entry.put("shell", PhpString.of(user.details().get(2)));
        return entry;
    }

    private static @Nullable PhpArray group(Object key) {
        Accounts.Account group = Accounts.find(true, key);
        if (group == null) {
            return null;
        }
        PhpArray entry = named(group);
        entry.put("members", DirectoryFunctions.toList(group.details()));
        entry.put("gid", group.id());
        return entry;
    }
}
