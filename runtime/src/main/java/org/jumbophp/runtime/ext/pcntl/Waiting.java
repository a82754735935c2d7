package org.jumbophp.runtime.ext.pcntl;

import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.ext.standard.process.Clocks;
import org.jumbophp.runtime.os.ChildProcess;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** Waits for child processes and reads their statuses. */
final class Waiting {
    private static final RequestLocal<AtomicInteger> LAST_ERROR = new RequestLocal<>() {
        @Override
        protected AtomicInteger create(Request request) {
            return new AtomicInteger();
        }
    };

    private Waiting() {}

    private static long recorded(int result) {
        if (result < 0) {
            LAST_ERROR.get().set(Libc.errno());
        }
        return result;
    }

    @Builtin("pcntl_waitpid")
    static long await(
            long processId,
            Reference status,
            @Default("0") long flags,
            @Default("[]") @Nullable Reference resourceUsage) {
        int[] reported = {(int) Convert.toLong(status.get())};
        long[] usage = new long[Clocks.USAGE_FIELDS];
        long child = recorded(Libc.call("wait4", (int) processId, reported, (int) flags, usage));
        status.set((long) reported[0]);
        if (resourceUsage != null) {
            resourceUsage.set(child > 0 ? Clocks.describeUsage(usage) : PhpArray.EMPTY);
        }
        return child;
    }

    @Builtin("pcntl_wait")
    static long awaitAny(
            Request request,
            Reference status,
            @Default("0") long flags,
            @Default("[]") @Nullable Reference resourceUsage) {
        // Where requests share the process, any child could be another's.
        if (!request.sapi.ownsStandardStreams()) {
            LAST_ERROR.get().set(WaitConstants.PCNTL_ECHILD);
            return -1;
        }
        return await(-1, status, flags, resourceUsage);
    }

    @Builtin("pcntl_wifexited")
    static boolean exited(long status) {
        return (status & 0x7f) == 0;
    }

    @Builtin("pcntl_wifstopped")
    static boolean stopped(long status) {
        return ChildProcess.isStopped((int) status);
    }

    @Builtin("pcntl_wifcontinued")
    static boolean continued(long status) {
        return status == 0xffff;
    }

    @Builtin("pcntl_wifsignaled")
    static boolean signaled(long status) {
        return (status & 0x7f) != 0 && (status & 0x7f) != 0x7f;
    }

    @Builtin(value = "pcntl_wexitstatus", returns = "int|false")
    static long exitCode(long status) {
        return status >> 8 & 0xff;
    }

    @Builtin(value = "pcntl_wtermsig", returns = "int|false")
    static long endingSignal(long status) {
        return status & 0x7f;
    }

    @Builtin(value = "pcntl_wstopsig", returns = "int|false")
    static long stoppingSignal(long status) {
        return exitCode(status);
    }

    @Builtin({"pcntl_get_last_error", "pcntl_errno"})
    static long lastError() {
        return LAST_ERROR.get().get();
    }

    @Builtin("pcntl_strerror")
    static String describe(long errorCode) {
        return Errno.text((int) errorCode);
    }
}
