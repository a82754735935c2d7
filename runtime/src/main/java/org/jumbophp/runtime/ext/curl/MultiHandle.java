package org.jumbophp.runtime.ext.curl;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code CurlMultiHandle}: transfers that run side by side. */
@BuiltinClass(value = "CurlMultiHandle", modifiers = Modifiers.OPAQUE)
public class MultiHandle extends PhpObject {
    private final Semaphore signal = new Semaphore(0);
    private final List<CurlHandle> handles = new ArrayList<>();
    private final Set<CurlHandle> unread = new LinkedHashSet<>();
    private long lastError;

    public MultiHandle(PhpClass phpClass) {
        super(phpClass);
    }

    /** {@code CurlShareHandle}. Connections and TLS sessions are shared whether or not one is used. */
    @BuiltinClass(value = "CurlShareHandle", modifiers = Modifiers.OPAQUE)
    static final class ShareHandle {}

    @Override
    protected void checkConstructible() {
        throw Errors.error("Cannot directly construct CurlMultiHandle, use curl_multi_init() instead");
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        handles.forEach(visitor);
    }

    @Builtin(value = "curl_share_init", returns = "CurlShareHandle")
    static PhpObject createShare() {
        return Classes.builtin("CurlShareHandle").instantiate();
    }

    /** Cookies are the one thing that cannot be shared. */
    @Builtin("curl_share_setopt")
    static boolean share(@Type("CurlShareHandle") PhpObject shareHandle, long option, @Nullable Object value) {
        return Convert.toLong(value) != CurlCodes.CURL_LOCK_DATA_COOKIE;
    }

    @Builtin("curl_multi_init")
    static MultiHandle create() {
        return (MultiHandle) Classes.builtin("CurlMultiHandle").instantiate();
    }

    /** The options tune pooling, which the client decides for itself. Callbacks for pushed responses are refused. */
    @Builtin("curl_multi_setopt")
    static boolean setOption(MultiHandle multiHandle, long option, @Nullable Object value) {
        return option != CurlCodes.CURLMOPT_PUSHFUNCTION;
    }

    @Builtin("curl_multi_add_handle")
    static long add(MultiHandle multiHandle, CurlHandle handle) {
        multiHandle.lastError = multiHandle.handles.contains(handle) ? CurlCodes.CURLM_ADDED_ALREADY : 0;
        if (multiHandle.lastError == 0) {
            handle.transfer = new Transfer(handle, multiHandle.signal);
            multiHandle.handles.add(Counts.retain(handle));
            multiHandle.signal.release();
        }
        return multiHandle.lastError;
    }

    @Builtin("curl_multi_remove_handle")
    static long remove(MultiHandle multiHandle, CurlHandle handle) {
        if (multiHandle.handles.remove(handle)) {
            multiHandle.unread.remove(handle);
            if (handle.transfer != null && !handle.transfer.isDone) {
                handle.transfer.stop();
            }
            Counts.release(handle);
        }
        return 0;
    }

    @Builtin("curl_multi_close")
    static void close(MultiHandle multiHandle) {
        List.copyOf(multiHandle.handles).forEach(handle -> remove(multiHandle, handle));
    }

    @Builtin("curl_multi_get_handles")
    static PhpArray handles(MultiHandle multiHandle) {
        return PhpArray.of(multiHandle.handles.toArray());
    }

    @Builtin("curl_multi_exec")
    static long execute(MultiHandle multiHandle, Reference stillRunning) {
        multiHandle.signal.drainPermits();
        long running = 0;
        for (CurlHandle handle : List.copyOf(multiHandle.handles)) {
            Transfer transfer = handle.transfer;
            if (transfer != null && !transfer.isDone) {
                Temporaries.hold(handle);
                transfer.advance();
                running += transfer.isDone ? 0 : 1;
                if (transfer.isDone && multiHandle.handles.contains(handle)) {
                    multiHandle.unread.add(handle);
                }
            }
        }
        stillRunning.set(running);
        return 0;
    }

    @Builtin("curl_multi_select")
    static long select(MultiHandle multiHandle, @Default("1.0") double timeout) {
        return timeout > 0 && CurlFunctions.await(multiHandle.signal) ? 1 : 0;
    }

    @Builtin(value = "curl_multi_info_read", returns = "array|false")
    static @Nullable PhpArray read(MultiHandle multiHandle, @Default("null") @Nullable Reference queuedMessages) {
        if (multiHandle.unread.isEmpty()) {
            return null;
        }
        CurlHandle handle = multiHandle.unread.iterator().next();
        multiHandle.unread.remove(handle);
        if (queuedMessages != null) {
            queuedMessages.set((long) multiHandle.unread.size());
        }
        PhpArray message = new PhpArray();
        message.put("msg", (long) CurlCodes.CURLMSG_DONE);
        message.put("result", CurlFunctions.errorCode(handle));
        message.put("handle", handle);
        return message;
    }

    @Builtin("curl_multi_getcontent")
    static @Nullable PhpString content(CurlHandle handle) {
        return handle.sink != CurlOptions.CURLOPT_RETURNTRANSFER
                ? null
                : handle.transfer == null ? PhpString.EMPTY : handle.transfer.content.snapshot();
    }

    @Builtin("curl_multi_errno")
    static long errorCode(MultiHandle multiHandle) {
        return multiHandle.lastError;
    }

    @Builtin("curl_multi_strerror")
    static @Nullable String describe(long errorCode) {
        return errorCode == 0
                ? "No error"
                : errorCode == CurlCodes.CURLM_ADDED_ALREADY
                        ? "The easy handle is already added to a multi handle"
                        : "Unknown error";
    }
}
