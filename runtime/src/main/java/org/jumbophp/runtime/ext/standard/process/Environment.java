package org.jumbophp.runtime.ext.standard.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.os.Accounts;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What a script can learn of its process and its machine. */
public final class Environment {
    private static final RequestLocal<StringBuilder> TITLE = new RequestLocal<>() {
        @Override
        protected StringBuilder create(Request request) {
            return new StringBuilder();
        }
    };

    private Environment() {}

    @Builtin(value = "getenv", returns = "string|array|false")
    static Object variable(
            Request request, @Default("null") @Nullable String name, @Default("false") boolean localOnly) {
        if (name != null) {
            String value = request.os.environment().get(Names.printable(name));
            return value == null ? (Object) false : PhpString.of(value);
        }
        PhpArray all = new PhpArray();
        for (Map.Entry<String, String> entry : request.os.environment().entrySet()) {
            all.put(PhpString.of(entry.getKey()), PhpString.of(entry.getValue()));
        }
        return all;
    }

    @Builtin("putenv")
    static boolean setVariable(Request request, String assignment) {
        if (assignment.isEmpty() || assignment.charAt(0) == '=') {
            throw Errors.argumentError(1, "must have a valid syntax");
        }
        String text = Names.printable(assignment);
        int equals = text.indexOf('=');
        request.os.setVariable(
                equals < 0 ? text : text.substring(0, equals), equals < 0 ? null : text.substring(equals + 1));
        return true;
    }

    /** One of the facts in the kernel's folder, such as {@code hostname}. */
    public static String kernelFact(String name, String otherwise) {
        try {
            return PhpString.wrap(Disk.INSTANCE.readAll("/proc/sys/kernel/" + name))
                    .toString()
                    .strip();
        } catch (OsException notLinux) {
            return otherwise;
        }
    }

    @Builtin("php_uname")
    public static String system(@Default("\"a\"") String mode) {
        if (mode.length() != 1) {
            throw Errors.argumentError(1, "must be a single character");
        }
        return switch (mode) {
            case "s" -> kernelFact("ostype", System.getProperty("os.name"));
            case "n" -> kernelFact("hostname", "localhost");
            case "r" -> System.getProperty("os.version");
            case "v" -> kernelFact("version", "");
            case "m" -> System.getProperty("os.arch").replace("amd64", "x86_64");
            case "a" -> String.join(" ", system("s"), system("n"), system("r"), system("v"), system("m"));
            default -> throw Errors.argumentError(1, "must be one of \"a\", \"m\", \"n\", \"r\", \"s\", or \"v\"");
        };
    }

    @Builtin(value = "gethostname", returns = "string|false")
    static String hostName() {
        return system("n");
    }

    @Builtin(value = "getmypid", returns = "int|false")
    static long processId() {
        return ProcessFacts.processId();
    }

    private static Object ofScript(Request request, FileStatus.Field field, Object otherwise) {
        Set<String> files = request.executor.includedFiles;
        FileStatus status =
                files.isEmpty() ? null : request.os.status(files.iterator().next(), true);
        return status == null ? otherwise : (Object) status.get(field);
    }

    @Builtin(value = "getmyuid", returns = "int|false")
    static Object scriptOwner(Request request) {
        return ofScript(request, FileStatus.Field.UID, ProcessFacts.userId(false));
    }

    @Builtin(value = "getmygid", returns = "int|false")
    static Object scriptGroup(Request request) {
        return ofScript(request, FileStatus.Field.GID, ProcessFacts.groupId(false));
    }

    @Builtin(value = "getmyinode", returns = "int|false")
    static Object scriptInode(Request request) {
        return ofScript(request, FileStatus.Field.INO, false);
    }

    @Builtin(value = "getlastmod", returns = "int|false")
    static Object scriptTime(Request request) {
        return ofScript(request, FileStatus.Field.MTIME, false);
    }

    @Builtin("get_current_user")
    static String scriptOwnerName(Request request) {
        Accounts.Account owner = Accounts.find(false, scriptOwner(request));
        return owner == null ? "" : owner.name();
    }

    @Builtin(value = "sys_getloadavg", returns = "array|false")
    static @Nullable PhpArray load() {
        double[] loads = new double[3];
        return Libc.call("getloadavg", loads, loads.length) < 0 ? null : PhpArray.of(loads[0], loads[1], loads[2]);
    }

    @Builtin("proc_nice")
    static boolean nice(long priority) {
        // Linux keeps a priority for each thread. The first is the one that others see, and children inherit this
        // one's.
        int wanted = Libc.call("getpriority", 0, 0) + (int) priority;
        if (Libc.call("setpriority", 0, 0, wanted) < 0 || Libc.call("setpriority", 0, (int) processId(), wanted) < 0) {
            Errors.builtinWarning("Only a super user may attempt to increase the priority of a process");
            return false;
        }
        return true;
    }

    /** The JVM's command line cannot be rewritten, so the title becomes the name that {@code top} shows. */
    @Builtin("cli_set_process_title")
    static boolean setTitle(Request request, String title) {
        TITLE.get().replace(0, Integer.MAX_VALUE, title);
        try {
            if (request.sapi.ownsStandardStreams()) {
                Files.write(Path.of("/proc/self/comm"), PhpString.of(title).toByteArray());
            }
            return true;
        } catch (IOException unsupported) {
            return false;
        }
    }

    @Builtin("cli_get_process_title")
    static @Nullable String title() {
        return TITLE.get().toString();
    }

    @Builtin("ftok")
    static long systemKey(Request request, @NoNulBytes String filename, String projectId) {
        if (filename.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        if (projectId.length() != 1) {
            Errors.builtinWarning("Project identifier is invalid");
            return -1;
        }
        if (!OpenBasedir.check(request, filename)) {
            return -1;
        }
        FileStatus status = request.os.status(filename, true);
        if (status == null) {
            Errors.builtinWarning("ftok() failed - " + Errno.text(Errno.ENOENT));
            return -1;
        }
        return (status.get(FileStatus.Field.INO) & 0xffff)
                | (status.get(FileStatus.Field.DEV) & 0xff) << 16
                | (long) (projectId.charAt(0) << 24);
    }
}
