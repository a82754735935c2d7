package org.jumbophp.runtime.ext.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Passes each operation to a callback of {@code session_set_save_handler}. */
final class UserSessions implements SessionStore {
    /** The operations, in the order of that function's parameters, by the names of their methods. */
    static final List<String> METHODS =
            List.of("open", "close", "read", "write", "destroy", "gc", "create_sid", "validateId", "updateTimestamp");

    private final Map<String, Callee> callbacks = new HashMap<>();
    private final @Nullable PhpClass handlerClass;
    private boolean running;

    UserSessions(List<@Nullable Callee> given, @Nullable PhpClass handlerClass) {
        this.handlerClass = handlerClass;
        for (int i = 0; i < given.size(); i++) {
            if (given.get(i) != null) {
                callbacks.put(METHODS.get(i), given.get(i).retain());
            }
        }
    }

    void release() {
        for (Callee callback : callbacks.values()) {
            callback.release();
        }
    }

    boolean has(String method) {
        return callbacks.containsKey(method);
    }

    String describe(String method) {
        return handlerClass == null
                ? (method.equals("write") ? method : "update_timestamp")
                : handlerClass + "::" + method;
    }

    private @Nullable Object call(String method, Object... arguments) {
        if (running) {
            Errors.builtinWarning("Cannot call session save handler in a recursive manner");
            return false;
        }
        running = true;
        try {
            return callbacks.get(method).call(arguments);
        } finally {
            running = false;
        }
    }

    private boolean succeeds(String method, Object... arguments) {
        Object result = call(method, arguments);
        if (result instanceof Boolean success) {
            return success;
        }
        String problem =
                "Session callback must have a return value of type bool, " + TypeNames.ofValue(result) + " returned";
        if (!(result instanceof Long code) || (code != 0 && code != -1)) {
            throw Errors.typeError(problem);
        }
        Errors.builtinDeprecated(problem);
        return code == 0;
    }

    @Override
    public String name() {
        return "user";
    }

    @Override
    public boolean open(String path, String sessionName) {
        return succeeds("open", PhpString.of(path), PhpString.of(sessionName));
    }

    @Override
    public boolean close() {
        return succeeds("close");
    }

    @Override
    public @Nullable PhpString read(String id) {
        return call("read", PhpString.of(id)) instanceof PhpString data ? data : null;
    }

    @Override
    public boolean write(String id, PhpString data) {
        return succeeds("write", PhpString.of(id), data);
    }

    @Override
    public boolean destroy(String id) {
        return succeeds("destroy", PhpString.of(id));
    }

    @Override
    public long collectGarbage(long maxLifetime) {
        Object result = call("gc", maxLifetime);
        return result instanceof Long count ? count : Boolean.TRUE.equals(result) ? 1 : -1;
    }

    @Override
    public boolean exists(String id) {
        return !has("validateId") || succeeds("validateId", PhpString.of(id));
    }

    @Override
    public boolean touch(String id, PhpString data) {
        return succeeds(has("updateTimestamp") ? "updateTimestamp" : "write", PhpString.of(id), data);
    }

    @Override
    public String createId() {
        if (!has("create_sid")) {
            return SessionIds.create();
        } else if (call("create_sid") instanceof PhpString id) {
            return id.toString();
        } else {
            throw Errors.error("Session id must be a string");
        }
    }

    @Override
    public void abandon() {}

    boolean isRunning() {
        return running;
    }
}
