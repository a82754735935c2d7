package org.jumbophp.runtime.ext.session;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A request's session, from finding its id to writing it back. */
final class Session {
    private static final RequestLocal<Session> LOCAL = new RequestLocal<>() {
        @Override
        protected Session create(Request request) {
            return new Session(request);
        }
    };

    final Request request;
    final IdTransport transport;
    boolean active;

    @Nullable
    String id;
    /** Null when the setting names none that exists. */
    @Nullable
    SessionStore store = new FileSessions();
    /** The built-in store that a user's handler replaced, which SessionHandler passes calls to. */
    @Nullable
    SessionStore parent;

    boolean parentIsOpen;

    private final CoreGlobals settings;
    private @Nullable SessionStore opened;
    /** What {@code $_SESSION} is bound to, with a count. */
    private @Nullable Reference variables;

    private @Nullable PhpString dataAsRead;
    private boolean sendsCookie;
    private String startedAt = "";

    private Session(Request request) {
        this.request = request;
        settings = request.core;
        transport = new IdTransport(request);
        request.executor.completions.add(this::complete);
        request.executor.cleanups.add(this::abandon);
    }

    static Session current() {
        return LOCAL.get();
    }

    static @Nullable SessionStore builtinStore(String name) {
        if (name.equalsIgnoreCase("redis")) {
            // Only jars that may need the client carry it.
            return Session.class.getResource("/redis/clients/jedis/RedisClient.class") == null
                    ? null
                    : new RedisSessions();
        }
        return name.equalsIgnoreCase("files") ? new FileSessions() : null;
    }

    private void complete() {
        if (active) {
            finish(true);
        }
    }

    private void abandon() {
        for (SessionStore used : new SessionStore[] {opened, parent}) {
            if (used != null) {
                used.abandon();
            }
        }
    }

    /** Warns, and says so, if it is too late to change something. */
    boolean refusesChange(String subject) {
        if (active) {
            Errors.builtinWarning(subject + " cannot be changed when a session is active" + startedAt);
        } else if (SessionHeaders.areSent(request)) {
            SessionHeaders.warnSent(request, subject + " cannot be changed");
        }
        return active || SessionHeaders.areSent(request);
    }

    String startedAt() {
        return startedAt;
    }

    private String where() {
        return store.name() + " (path: " + settings.string("session.save_path") + ")";
    }

    @Nullable
    SessionCodec codec() {
        return SessionCodec.named(settings.string("session.serialize_handler"));
    }

    void start() {
        if (store == null || codec() == null) {
            String missing = store == null
                    ? "save handler \"" + settings.string("session.save_handler")
                    : "serialization handler \"" + settings.string("session.serialize_handler");
            Errors.builtinWarning("Cannot find session " + missing + "\" - session startup failed");
            return;
        } else if (settings.flag("session.cookie_partitioned") && !settings.flag("session.cookie_secure")) {
            Errors.builtinWarning("Partitioned session cookie cannot be used without also configuring it as secure");
            return;
        }
        sendsCookie = true;
        if (id == null) {
            id = transport.offered();
            sendsCookie = id == null;
        }
        id = id == null || SessionIds.containsAny(id, "\r\n\t <>'\"\\") ? null : id;
        if (!load() || !SessionHeaders.limitCaching(request)) {
            finish(false);
            id = null;
        }
    }

    private boolean openStore() {
        opened = store;
        return store.open(settings.string("session.save_path"), settings.string("session.name"));
    }

    boolean load() {
        active = true;
        boolean loaded = false;
        try {
            loaded = read();
        } finally {
            if (!loaded) {
                finish(false);
            }
        }
        return loaded;
    }

    private boolean read() {
        if (!openStore()) {
            Errors.builtinWarning("Failed to initialize storage module: " + where());
            return false;
        }
        if (id == null || id.isEmpty() || (settings.flag("session.use_strict_mode") && !store.exists(id))) {
            id = store.createId();
            sendsCookie = true;
        }
        announceId();
        bindVariables();
        PhpString data = store.read(id);
        if (data == null) {
            Errors.builtinWarning("Failed to read session data: " + where());
            return false;
        }
        if (ThreadLocalRandom.current().nextLong(settings.number("session.gc_divisor"))
                < settings.number("session.gc_probability")) {
            store.collectGarbage(settings.number("session.gc_maxlifetime"));
        }
        dataAsRead = settings.flag("session.lazy_write") ? data : null;
        startedAt = Frame.topUserFrame() == null
                ? " (started automatically)"
                : " (started from " + Errors.currentFile() + " on line " + Errors.currentLine() + ")";
        decode(data);
        return true;
    }

    private void announceId() {
        if (sendsCookie && settings.flag("session.use_cookies")) {
            SessionHeaders.sendCookie(request, id);
        }
        sendsCookie = false;
        transport.announce(id);
    }

    private void bindVariables() {
        Reference previous = variables;
        variables = Counts.retain(Reference.to(PhpArray.EMPTY));
        request.executor.globals.variable("_SESSION").bind(variables);
        Counts.release(previous);
    }

    void clear() {
        if (variables != null && variables.get() instanceof PhpArray) {
            variables.set(PhpArray.EMPTY);
        }
    }

    boolean decode(PhpString data) {
        boolean decoded = false;
        try {
            decoded = codec().decode(data, variables);
        } finally {
            if (!decoded) {
                destroy();
                bindVariables();
                Errors.builtinWarning("Failed to decode session object. Session has been destroyed");
            }
        }
        return decoded;
    }

    @Nullable
    PhpString encode() {
        if (variables == null || !(variables.get() instanceof PhpArray array)) {
            Errors.builtinWarning("Cannot encode non-existent session");
            return null;
        }
        return codec().encode(Temporaries.hold(array));
    }

    private boolean write(boolean lazily) {
        PhpString data = encode();
        boolean unchanged = lazily && data != null && data.equals(dataAsRead);
        boolean written = unchanged ? store.touch(id, data) : store.write(id, data == null ? PhpString.EMPTY : data);
        String path = settings.string("session.save_path");
        if (!written && lazily && store instanceof UserSessions user) {
            Errors.builtinWarning("Failed to write session data using user defined save handler. (session.save_path: "
                    + path + ", handler: "
                    + user.describe(unchanged && user.has("updateTimestamp") ? "updateTimestamp" : "write") + ")");
        } else if (!written && lazily) {
            Errors.builtinWarning("Failed to write session data (" + store.name()
                    + "). Please verify that the current setting of session.save_path is correct (" + path + ")");
        }
        return written;
    }

    /** Ends the session, with or without saving it. */
    void finish(boolean saves) {
        try {
            if (saves && variables != null && variables.get() instanceof PhpArray) {
                write(true);
            }
        } finally {
            closeStore(false);
        }
    }

    private void closeStore(boolean staysActive) {
        SessionStore closing = opened;
        opened = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } finally {
            active = staysActive;
        }
    }

    boolean destroy() {
        try {
            boolean destroyed = id == null || store.destroy(id);
            if (!destroyed) {
                Errors.builtinWarning("Session object destruction failed");
            }
            return destroyed;
        } finally {
            Reference previous = variables;
            variables = null;
            id = null;
            finish(false);
            Counts.release(previous);
        }
    }

    /** An id that no stored session has, as far as a few tries can tell. */
    String unusedId() {
        boolean canCheck = !(store instanceof UserSessions user) || user.has("validateId");
        String candidate = store.createId();
        for (int tries = 0; tries < 3 && canCheck && store.exists(candidate); tries++) {
            candidate = store.createId();
        }
        return candidate;
    }

    boolean regenerateId(boolean deletesOld) {
        if (!(deletesOld ? store.destroy(id) : write(false))) {
            finish(false);
            Errors.builtinWarning(
                    (deletesOld ? "Session object destruction failed. ID: " : "Session write failed. ID: ") + where());
            return false;
        }
        closeStore(true);
        dataAsRead = null;
        if (!openStore()) {
            active = false;
            throw Errors.error("Failed to open session: " + where());
        }
        id = settings.flag("session.use_strict_mode") ? unusedId() : store.createId();
        if (store.read(id) == null) {
            finish(false);
            throw Errors.error("Failed to create(read) session ID: " + where());
        }
        sendsCookie = true;
        announceId();
        return true;
    }
}
