package org.jumbophp.runtime.ext.session;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** The {@code session_*} functions. */
final class SessionFunctions {
    @Constant
    static final int PHP_SESSION_DISABLED = 0;

    @Constant
    static final int PHP_SESSION_NONE = 1;

    @Constant
    static final int PHP_SESSION_ACTIVE = 2;

    private static final List<String> COOKIE_PARAMETERS =
            List.of("lifetime", "path", "domain", "secure", "partitioned", "httponly", "samesite");
    private static final List<String> COOKIE_FLAGS = List.of("secure", "partitioned", "httponly");

    private SessionFunctions() {}

    private static boolean isActive(String otherwise) {
        if (!Session.current().active) {
            Errors.builtinWarning(otherwise);
        }
        return Session.current().active;
    }

    /** Returns a setting, and changes it if a value is given. Null when it is too late to. */
    private static @Nullable String exchange(String setting, @Nullable String value, String subject) {
        Session session = Session.current();
        if (value != null && session.refusesChange(subject)) {
            return null;
        }
        String old = session.request.core.string(setting);
        if (value != null) {
            session.request.core.set(setting, value);
        }
        return old;
    }

    @Builtin(value = "session_name", returns = "string|false")
    static @Nullable String name(@Default("null") @NoNulBytes @Nullable String name) {
        return exchange("session.name", name, "Session name");
    }

    @Builtin(value = "session_module_name", returns = "string|false")
    static @Nullable String moduleName(Request request, @Default("null") @NoNulBytes @Nullable String module) {
        Session session = Session.current();
        String old = session.store == null ? "" : session.store.name();
        if (module == null) {
            return old;
        } else if (session.refusesChange("Session save handler module")) {
            return null;
        } else if (module.equalsIgnoreCase("user")) {
            throw Errors.argumentError(1, "cannot be \"user\"");
        } else if (Session.builtinStore(module) == null) {
            Errors.builtinWarning("Session handler module \"" + module + "\" cannot be found");
            return null;
        }
        request.core.set("session.save_handler", module);
        return old;
    }

    @Builtin(value = "session_save_path", returns = "string|false")
    static @Nullable String savePath(@Default("null") @NoNulBytes @Nullable String path) {
        return exchange("session.save_path", path, "Session save path");
    }

    @Builtin(value = "session_id", returns = "string|false")
    static @Nullable String id(Request request, @Default("null") @Nullable String id) {
        Session session = Session.current();
        if (id != null
                && (session.active || request.core.flag("session.use_cookies"))
                && session.refusesChange("Session ID")) {
            return null;
        }
        String old = session.id == null ? "" : Names.printable(session.id);
        session.id = id == null ? session.id : id;
        return old;
    }

    @Builtin(value = "session_create_id", returns = "string|false")
    static @Nullable String createId(@Default("\"\"") @NoNulBytes String prefix) {
        if (prefix.length() > SessionIds.MAX_LENGTH) {
            throw Errors.argumentError(1, "cannot be longer than " + SessionIds.MAX_LENGTH + " characters");
        } else if (!prefix.isEmpty() && !SessionIds.isWellFormed(prefix)) {
            Errors.builtinWarning(
                    "Prefix cannot contain special characters. Only the A-Z, a-z, 0-9, \"-\", and \",\" characters are allowed");
            return null;
        }
        Session session = Session.current();
        boolean asksStore = session.active && !(session.store instanceof UserSessions user && user.isRunning());
        return prefix + (asksStore ? session.unusedId() : SessionIds.create());
    }

    @Builtin("session_regenerate_id")
    static boolean regenerateId(Request request, @Default("false") boolean deleteOldSession) {
        if (!isActive("Session ID cannot be regenerated when there is no active session")) {
            return false;
        } else if (SessionHeaders.areSent(request)) {
            SessionHeaders.warnSent(request, "Session ID cannot be regenerated");
            return false;
        }
        return Session.current().regenerateId(deleteOldSession);
    }

    @Builtin("session_decode")
    static boolean decode(PhpString data) {
        return isActive("Session data cannot be decoded when there is no active session")
                && Session.current().decode(data);
    }

    @Builtin(value = "session_encode", returns = "string|false")
    static @Nullable PhpString encode() {
        return Session.current().encode();
    }

    @Builtin("session_destroy")
    static boolean destroy() {
        return isActive("Trying to destroy uninitialized session")
                && Session.current().destroy();
    }

    @Builtin("session_unset")
    static boolean unset() {
        if (Session.current().active) {
            Session.current().clear();
        }
        return Session.current().active;
    }

    @Builtin(value = "session_gc", returns = "int|false")
    static @Nullable Long collectGarbage(Request request) {
        long removed = isActive("Session cannot be garbage collected when there is no active session")
                ? Session.current().store.collectGarbage(request.core.number("session.gc_maxlifetime"))
                : -1;
        return removed < 0 ? null : removed;
    }

    @Builtin("session_get_cookie_params")
    static PhpArray cookieParameters(Request request) {
        PhpArray parameters = new PhpArray();
        for (String name : COOKIE_PARAMETERS) {
            String setting = "session.cookie_" + name;
            Object value = name.equals("lifetime")
                    ? (Object) request.core.number(setting)
                    : PhpString.of(request.core.string(setting));
            parameters.put(name, COOKIE_FLAGS.contains(name) ? (Object) request.core.flag(setting) : value);
        }
        return parameters;
    }

    @Builtin({"session_write_close", "session_commit"})
    static boolean writeAndClose() {
        return finish(true);
    }

    @Builtin("session_abort")
    static boolean abort() {
        return finish(false);
    }

    private static boolean finish(boolean saves) {
        boolean wasActive = Session.current().active;
        if (wasActive) {
            Session.current().finish(saves);
        }
        return wasActive;
    }

    @Builtin("session_reset")
    static boolean reset() {
        return Session.current().active && Session.current().load();
    }

    @Builtin("session_status")
    static long status() {
        Session session = Session.current();
        return session.active ? PHP_SESSION_ACTIVE : session.store == null ? PHP_SESSION_DISABLED : PHP_SESSION_NONE;
    }

    /** Joins the list a second time when its turn comes, so that it follows functions that are registered later. */
    @Builtin("session_register_shutdown")
    static void registerShutdown(Request request) {
        request.executor.shutdownFunctions.add(
                () -> request.executor.shutdownFunctions.add(SessionFunctions::writeAndClose));
    }

    @Builtin("session_set_save_handler")
    static boolean setSaveHandler(
            Frame frame,
            @Type("") @Nullable Object open,
            @Type("") @Default("?") @Nullable Object close,
            @Default("?") @Nullable Callee read,
            @Default("?") @Nullable Callee write,
            @Default("?") @Nullable Callee destroy,
            @Default("?") @Nullable Callee gc,
            @Default("null") @Nullable Callee createSid,
            @Default("null") @Nullable Callee validateSid,
            @Default("null") @Nullable Callee updateTimestamp) {
        if (read == null) {
            if (!(open instanceof PhpObject handler && handler.isInstanceOf("SessionHandlerInterface"))) {
                throw Errors.argumentTypeError(
                        1, "must be of type SessionHandlerInterface, " + TypeNames.ofValue(open) + " given");
            }
            List<@Nullable Callee> methods = new ArrayList<>();
            for (String name : UserSessions.METHODS) {
                PhpFunction method = handler.phpClass.methods.get(Names.lower(name));
                methods.add(method == null ? null : new Callee(method, handler));
            }
            boolean installed = install(methods, handler.phpClass);
            if (installed && (close == Reference.UNDEFINED || Convert.toBool(close))) {
                registerShutdown(frame.request);
            }
            return installed;
        }
        Errors.deprecated(
                "session_set_save_handler(): Providing individual callbacks instead of an object implementing SessionHandlerInterface is deprecated");
        if (gc == null) {
            throw Errors.exception(
                    "ArgumentCountError",
                    "session_set_save_handler() expects at least 6 arguments, "
                            + frame.arguments().size() + " given");
        }
        return install(
                Arrays.asList(
                        callback(open, 1),
                        callback(close, 2),
                        read,
                        write,
                        destroy,
                        gc,
                        createSid,
                        validateSid,
                        updateTimestamp),
                null);
    }

    private static Callee callback(@Nullable Object value, int number) {
        Object resolved = Callables.resolve(value);
        if (resolved instanceof Callee callee) {
            return callee;
        }
        throw Errors.argumentTypeError(number, "must be a valid callback, " + resolved);
    }

    private static boolean install(List<@Nullable Callee> callbacks, @Nullable PhpClass handlerClass) {
        Session session = Session.current();
        if (session.refusesChange("Session save handler")) {
            return false;
        }
        SessionStore previous = session.store;
        session.store = new UserSessions(callbacks, handlerClass);
        session.request.core.force("session.save_handler", "user");
        if (previous instanceof UserSessions user) {
            user.release();
        } else {
            session.parent = previous;
        }
        return true;
    }

    @Builtin(value = "session_cache_limiter", returns = "string|false")
    static @Nullable String cacheLimiter(@Default("null") @Nullable String value) {
        return exchange("session.cache_limiter", value, "Session cache limiter");
    }

    @Builtin(value = "session_cache_expire", returns = "int|false")
    static @Nullable Long cacheExpire(Request request, @Default("null") @Nullable Long value) {
        long old = request.core.number("session.cache_expire");
        boolean refused =
                exchange("session.cache_expire", value == null ? null : value.toString(), "Session cache expiration")
                        == null;
        return refused && !Session.current().active ? null : old;
    }

    @Builtin("session_set_cookie_params")
    static boolean setCookieParameters(
            Request request,
            @Type("array|int") Object lifetimeOrOptions,
            @Default("null") @Nullable PhpString path,
            @Default("null") @Nullable PhpString domain,
            @Default("null") @Nullable Boolean secure,
            @Default("null") @Nullable Boolean httponly) {
        if (!request.core.flag("session.use_cookies")) {
            Errors.builtinWarning("Session cookies cannot be used when session.use_cookies is disabled");
            return false;
        } else if (Session.current().refusesChange("Session cookie parameters")) {
            return false;
        }
        List<String> names = List.of("lifetime", "path", "domain", "secure", "httponly");
        Object[] positional = {lifetimeOrOptions, path, domain, secure, httponly};
        Map<String, @Nullable Object> values = new HashMap<>();
        for (int i = 0; i < positional.length; i++) {
            if (i > 0 && positional[i] != null && lifetimeOrOptions instanceof PhpArray) {
                throw Errors.argumentError(i + 1, "must be null when argument #1 ($lifetime_or_options) is an array");
            } else if (positional[i] != null) {
                values.put(names.get(i), positional[i]);
            }
        }
        if (lifetimeOrOptions instanceof PhpArray options) {
            values = cookieOptions(options);
        }
        for (String name : COOKIE_PARAMETERS) {
            Object value = values.get(name);
            if (values.containsKey(name)
                    && !request.core.set(
                            "session.cookie_" + name,
                            COOKIE_FLAGS.contains(name)
                                    ? (Convert.toBool(value) ? "1" : "0")
                                    : Convert.toName(value))) {
                return false;
            }
        }
        return true;
    }

    private static Map<String, @Nullable Object> cookieOptions(PhpArray options) {
        Map<String, @Nullable Object> values = new HashMap<>();
        for (int at = options.first(); at >= 0; at = options.next(at)) {
            PhpString key = options.nameAt(at);
            if (key != null && COOKIE_PARAMETERS.contains(Names.lower(key.toString()))) {
                values.put(Names.lower(key.toString()), options.valueAt(at));
            } else {
                Errors.builtinWarning("Argument #1 ($lifetime_or_options) "
                        + (key == null
                                ? "must contain only string keys"
                                : "contains an unrecognized key \"" + key + "\""));
            }
        }
        if (values.isEmpty()) {
            throw Errors.argumentError(1, "must contain at least 1 valid key");
        }
        return values;
    }

    @Builtin("session_start")
    static boolean start(Request request, @Default("[]") PhpArray options) {
        Session session = Session.current();
        if (session.active) {
            Errors.builtinNotice("Ignoring session_start() because a session is already active" + session.startedAt());
            return true;
        } else if (request.core.flag("session.use_cookies") && SessionHeaders.areSent(request)) {
            SessionHeaders.warnSent(request, "Session cannot be started");
            return false;
        }
        for (int at = options.first(); at >= 0; at = options.next(at)) {
            PhpString name = options.nameAt(at);
            Object value = options.valueAt(at);
            if (name == null) {
                throw Errors.argumentError(1, "must be of type array with keys as string");
            } else if (!(value instanceof PhpString || value instanceof Boolean || value instanceof Long)) {
                throw Errors.typeError("session_start(): Option \"" + name + "\" must be of type string|int|bool, "
                        + TypeNames.ofValue(value) + " given");
            } else if (!name.toString().equals("read_and_close")
                    && !request.core.set("session." + name, Convert.toName(value))) {
                Errors.builtinWarning("Setting option \"" + name + "\" failed");
            }
        }
        session.start();
        if (!session.active) {
            session.clear();
            return false;
        } else if (Convert.toLong(options.get("read_and_close")) != 0) {
            session.finish(false);
        }
        return true;
    }
}
