package org.jumbophp.runtime.ext.posix;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.pcntl.SignalHandlers;
import org.jumbophp.runtime.ext.standard.process.Environment;
import org.jumbophp.runtime.ext.standard.stream.FileStream;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Signals, limits, terminals and special files. */
final class PosixSystem {
    private static final List<String> LIMIT_NAMES =
            List.of("core", "data", "stack", "totalmem", "rss", "maxproc", "memlock", "cpu", "filesize", "openfiles");
    private static final int[] LIMITS = {4, 2, 3, 9, 5, 6, 8, 0, 1, 7};

    private PosixSystem() {}

    @Builtin("posix_kill")
    static boolean kill(Request request, long processId, long signal) {
        if (processId != (int) processId) {
            throw Errors.argumentError(1, "must be between " + Integer.MIN_VALUE + " and " + Integer.MAX_VALUE);
        }
        request.output.flush();
        return (processId == ProcessFacts.processId() && SignalHandlers.raise(request, (int) signal))
                || PosixErrors.succeeded(Libc.call("kill", (int) processId, (int) signal));
    }

    @Builtin(value = "posix_uname", returns = "array|false")
    static PhpArray system() {
        PhpArray facts = new PhpArray();
        for (String name : List.of("sysname", "nodename", "release", "version", "machine")) {
            facts.put(name, PhpString.of(Environment.system(name.substring(0, 1))));
        }
        facts.put("domainname", PhpString.of(Environment.kernelFact("domainname", "(none)")));
        return facts;
    }

    @Builtin(value = "posix_times", returns = "array|false")
    static PhpArray times() {
        long[] used = new long[4];
        PhpArray times = new PhpArray();
        times.put("ticks", Libc.callForLong("times", used));
        String[] names = {"utime", "stime", "cutime", "cstime"};
        for (int i = 0; i < names.length; i++) {
            times.put(names[i], used[i]);
        }
        return times;
    }

    @Builtin(value = "posix_ctermid", returns = "string|false")
    static String controllingTerminal() {
        return "/dev/tty";
    }

    /** The number of a stream's descriptor, or the number itself, or -1 after a warning. */
    private static int descriptorOf(@Nullable Object value) {
        if (value instanceof Stream stream && !stream.isClosed()) {
            Descriptor descriptor = stream.descriptor(true);
            if (descriptor == null && !(stream instanceof FileStream)) {
                Errors.builtinWarning("Could not use stream of type '" + stream.kind() + "'");
            }
            return descriptor == null ? -1 : descriptor.number;
        }
        if (value instanceof PhpResource) {
            throw Errors.typeError(Errors.activeFunction() + "(): supplied resource is not a valid stream resource");
        }
        if (value instanceof PhpArray
                || value instanceof PhpObject
                || (value instanceof PhpString text && NumericStrings.parse(text) == null)) {
            Errors.builtinWarning("Argument #1 ($file_descriptor) must be of type int|resource, "
                    + TypeNames.ofValue(value) + " given");
            return -1;
        }
        long number = Convert.toLong(value);
        return number == (int) number ? (int) number : -1;
    }

    @Builtin("posix_isatty")
    static boolean isTerminal(@Type("") @Nullable Object fileDescriptor) {
        int number = descriptorOf(fileDescriptor);
        return ProcessFacts.isTerminal(number) || PosixErrors.fail(number < 0 ? Errno.EBADF : 25);
    }

    @Builtin(value = "posix_ttyname", returns = "string|false")
    static synchronized @Nullable String terminalName(@Type("") @Nullable Object fileDescriptor) {
        return PosixErrors.text(Libc.callForPointer("ttyname", descriptorOf(fileDescriptor)));
    }

    @Builtin(value = "posix_getcwd", returns = "string|false")
    static String workingDirectory(Request request) {
        return request.os.workingDirectory();
    }

    @Builtin("posix_mkfifo")
    static boolean makePipe(Request request, @NoNulBytes String filename, long permissions) {
        return makeNode(request, filename, FileStatus.FIFO | (permissions & 07777), 0, 0);
    }

    @Builtin("posix_mknod")
    static boolean makeNode(
            Request request,
            @NoNulBytes String filename,
            long flags,
            @Default("0") long major,
            @Default("0") long minor) {
        if (!OpenBasedir.contains(request, filename)) {
            return false;
        }
        long type = flags & FileStatus.TYPE_MASK;
        if (major == 0 && (type == FileStatus.CHARACTER_DEVICE || type == FileStatus.BLOCK_DEVICE)) {
            throw Errors.argumentError(3, "cannot be null for the POSIX_S_IFCHR and POSIX_S_IFBLK modes");
        }
        try {
            long device = (major & 0xfff) << 8 | (minor & 0xff) | (minor & ~0xffL) << 12;
            return PosixErrors.succeeded(Libc.call(
                    "mknod", Libc.string(request.os.nativePath(filename)), (int) flags & ~request.os.umask(), device));
        } catch (OsException failure) {
            return PosixErrors.fail(failure.errno);
        }
    }

    @Builtin({"posix_access", "posix_eaccess"})
    static boolean allows(Request request, @NoNulBytes String filename, @Default("0") long flags) {
        if (filename.isEmpty() || !OpenBasedir.contains(request, filename)) {
            return PosixErrors.fail(filename.isEmpty() ? Errno.EIO : Errno.EPERM);
        }
        String path = request.os.expand(filename);
        return request.os.files.allows(path, (int) flags)
                || PosixErrors.fail(request.os.files.allows(path, 0) ? Errno.EACCES : Errno.ENOENT);
    }

    private static Object limit(long value) {
        return value == -1 ? PhpString.of("unlimited") : (Object) value;
    }

    @Builtin(value = "posix_getrlimit", returns = "array|false")
    static @Nullable PhpArray limits(@Default("null") @Nullable Long resource) {
        long[] pair = new long[2];
        if (resource != null) {
            return PosixErrors.succeeded(Libc.call("getrlimit", resource.intValue(), pair))
                    ? PhpArray.of(limit(pair[0]), limit(pair[1]))
                    : null;
        }
        PhpArray limits = new PhpArray();
        for (int i = 0; i < LIMITS.length; i++) {
            Libc.call("getrlimit", LIMITS[i], pair);
            limits.put("soft " + LIMIT_NAMES.get(i), limit(pair[0]));
            limits.put("hard " + LIMIT_NAMES.get(i), limit(pair[1]));
        }
        return limits;
    }

    @Builtin("posix_setrlimit")
    static boolean setLimit(long resource, long softLimit, long hardLimit) {
        return PosixErrors.succeeded(Libc.call("setrlimit", (int) resource, new long[] {softLimit, hardLimit}));
    }

    @Builtin("posix_sysconf")
    static long systemValue(long confId) {
        return Libc.callForLong("sysconf", (int) confId);
    }

    @Builtin(value = "posix_pathconf", returns = "int|false")
    static Object pathValue(Request request, @NoNulBytes String path, long name) {
        if (path.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        return OpenBasedir.check(request, path)
                ? PosixErrors.number(Libc.callForLong("pathconf", Libc.string(request.os.expand(path)), (int) name))
                : (Object) false;
    }

    @Builtin(value = "posix_fpathconf", returns = "int|false")
    static Object descriptorValue(@Type("") @Nullable Object fileDescriptor, long name) {
        return PosixErrors.number(Libc.callForLong("fpathconf", descriptorOf(fileDescriptor), (int) name));
    }
}
