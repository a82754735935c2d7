package org.jumbophp.runtime.os;

import com.sun.jna.Memory;
import com.sun.jna.StringArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A child process. Java's own cannot take bytes as arguments, or descriptors beyond the first three. */
public final class ChildProcess {
    private static final int NO_HANG = 1;
    private static final int UNTRACED = 2;
    private static final short RESET_SIGNALS = 0x04 | 0x08;
    private static final int STRUCTURE_SIZE = 512;

    public final int id;
    /** What {@code waitpid} said when the process ended. */
    private @Nullable Integer finalStatus;

    private ChildProcess(int id) {
        this.id = id;
    }

    /** Starts a command, which is looked for on the request's path. It gets the descriptors under the numbers that are their keys. */
    public static ChildProcess start(
            ProcessState os,
            List<String> words,
            List<String> environment,
            String directory,
            Map<Integer, Descriptor> descriptors)
            throws OsException {
        List<String> command = new ArrayList<>(words);
        String program = locate(os, words.get(0));
        os.files.materialize(directory);
        if (os.hasOwnUmask()) {
            command.set(0, program);
            command.addAll(
                    0, List.of("sh", "-c", "umask " + Integer.toOctalString(os.umask()) + "; exec \"$@\"", "sh"));
            program = "/bin/sh";
        }
        List<Descriptor> copies = new ArrayList<>();
        try (Memory actions = new Memory(STRUCTURE_SIZE);
                Memory attributes = new Memory(STRUCTURE_SIZE)) {
            Libc.call("posix_spawn_file_actions_init", actions);
            try {
                hand(descriptors, actions, copies);
                Libc.call("posix_spawn_file_actions_addchdir_np", actions, Libc.string(directory));
                resetSignals(attributes);
                int[] id = new int[1];
                int error = Libc.call(
                        "posix_spawn",
                        id,
                        Libc.string(program),
                        actions,
                        attributes,
                        strings(command),
                        strings(environment));
                if (error != 0) {
                    throw new OsException(error);
                }
                return new ChildProcess(id[0]);
            } finally {
                Libc.call("posix_spawn_file_actions_destroy", actions);
                for (Descriptor copy : copies) {
                    copy.close();
                }
            }
        }
    }

    private static StringArray strings(List<String> bytes) {
        return new StringArray(bytes.toArray(new String[0]), "ISO-8859-1");
    }

    /** Each goes by way of a copy above all the wanted numbers, so that none overwrites another. */
    private static void hand(Map<Integer, Descriptor> descriptors, Memory actions, List<Descriptor> copies)
            throws OsException {
        int limit = 3;
        for (int number : descriptors.keySet()) {
            limit = Math.max(limit, number + 1);
        }
        for (Map.Entry<Integer, Descriptor> entry : descriptors.entrySet()) {
            Descriptor copy = entry.getValue().duplicate(limit);
            copies.add(copy);
            Libc.call("posix_spawn_file_actions_adddup2", actions, copy.number, entry.getKey());
        }
        // The JVM opens its files without close-on-exec.
        for (String name : Disk.INSTANCE.list("/proc/self/fd")) {
            int number = Integer.parseInt(name);
            if (number > 2 && !descriptors.containsKey(number)) {
                Libc.call("posix_spawn_file_actions_addclose", actions, number);
            }
        }
    }

    private static void resetSignals(Memory attributes) {
        long[] none = new long[16];
        long[] brokenPipe = new long[16];
        brokenPipe[0] = 1 << 12;
        Libc.call("posix_spawnattr_init", attributes);
        Libc.call("posix_spawnattr_setsigmask", attributes, none);
        Libc.call("posix_spawnattr_setsigdefault", attributes, brokenPipe);
        Libc.call("posix_spawnattr_setflags", attributes, RESET_SIGNALS);
    }

    private static String locate(ProcessState os, String program) throws OsException {
        if (program.indexOf('/') >= 0) {
            return program;
        }
        for (String directory :
                os.environment().getOrDefault("PATH", "/bin:/usr/bin").split(":", -1)) {
            String path = os.expand(BytePaths.join(directory.isEmpty() ? "." : directory, program));
            FileStatus status = os.status(path, true);
            if (status != null && !status.isDirectory() && os.files.allows(path, FileSystem.EXECUTE)) {
                os.files.prepareForCommand(List.of(path), "/");
                return path;
            }
        }
        throw new OsException(Errno.ENOENT);
    }

    public boolean hasEnded() {
        return finalStatus != null;
    }

    /** The status as {@code waitpid} gives it, null while the process runs, or -1 when it cannot be known. */
    public @Nullable Integer status(boolean waits) {
        if (finalStatus != null) {
            return finalStatus;
        }
        int[] status = new int[1];
        int result;
        do {
            result = Libc.call("waitpid", id, status, waits ? 0 : NO_HANG | UNTRACED);
        } while (Libc.wasInterrupted(result));
        if (result == 0) {
            return null;
        }
        if (result < 0 || !isStopped(status[0])) {
            finalStatus = result < 0 ? -1 : status[0];
            return finalStatus;
        }
        return status[0];
    }

    public static boolean isStopped(int status) {
        return (status & 0xff) == 0x7f;
    }

    /** The signal that ended the process, or 0. */
    public static int signalOf(int status) {
        return status < 0 || isStopped(status) ? 0 : status & 0x7f;
    }

    /** Waits, and gives the exit code, or the raw status of a process that did not exit. */
    public int await() {
        int status = status(true);
        return (status & 0x7f) == 0 ? status >> 8 : status;
    }

    public boolean signal(int signal) {
        return finalStatus == null && Libc.call("kill", id, signal) == 0;
    }
}
