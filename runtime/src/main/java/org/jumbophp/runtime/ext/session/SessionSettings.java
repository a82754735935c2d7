package org.jumbophp.runtime.ext.session;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.TypeFunctions;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The session's settings, which cannot change once it is active or headers are sent. */
final class SessionSettings {
    private static final String REWRITTEN_TAGS = "a=href,area=href,frame=src,form=";

    private SessionSettings() {}

    /** Always true, since a deprecated value is still accepted. */
    private static boolean deprecateIf(boolean isDeprecated, String subject) {
        if (isDeprecated) {
            Errors.builtinDeprecated(subject + " INI setting is deprecated");
        }
        return true;
    }

    private static long integer(@Nullable String value) {
        return value == null ? 0 : Convert.toLong(PhpString.of(value));
    }

    private static boolean check(boolean valid, String problem) {
        if (!valid) {
            Errors.builtinWarning(problem);
        }
        return valid;
    }

    @Setting(name = "session.auto_start", value = "0", access = Setting.PER_DIRECTORY)
    static boolean onAutoStart(Request request, @Nullable String value) {
        if (CoreGlobals.isOn(value)) {
            request.executor.preparations.add(() -> Session.current().start());
        }
        return true;
    }

    @Setting(name = "session.cache_expire", value = "180")
    @Setting(name = "session.cache_limiter", value = "nocache")
    @Setting(name = "session.cookie_domain", value = "")
    @Setting(name = "session.cookie_httponly", value = "0")
    @Setting(name = "session.cookie_partitioned", value = "0")
    @Setting(name = "session.cookie_path", value = "/")
    @Setting(name = "session.cookie_samesite", value = "")
    @Setting(name = "session.cookie_secure", value = "0")
    @Setting(name = "session.gc_maxlifetime", value = "1440")
    @Setting(name = "session.lazy_write", value = "1")
    @Setting(name = "session.use_cookies", value = "1")
    @Setting(name = "session.use_strict_mode", value = "0")
    static boolean mayChange(Request request, @Nullable String value) {
        return request.core.isStarting() || !Session.current().refusesChange("Session ini settings");
    }

    @Setting(name = "session.use_only_cookies", value = "1")
    static boolean onOnlyCookies(Request request, @Nullable String value) {
        return mayChange(request, value) && deprecateIf(!CoreGlobals.isOn(value), "Disabling session.use_only_cookies");
    }

    @Setting(name = "session.use_trans_sid", value = "0")
    static boolean onIdsInUrls(Request request, @Nullable String value) {
        return mayChange(request, value) && deprecateIf(CoreGlobals.isOn(value), "Enabling session.use_trans_sid");
    }

    @Setting(name = "session.referer_check", value = "")
    static boolean onReferrerCheck(Request request, @Nullable String value) {
        return mayChange(request, value)
                && deprecateIf(value != null && !value.isEmpty(), "Usage of session.referer_check");
    }

    @Setting(name = "session.trans_sid_tags", value = REWRITTEN_TAGS)
    static boolean onRewrittenTags(Request request, @Nullable String value) {
        return deprecateIf(!REWRITTEN_TAGS.equals(value), "Usage of session.trans_sid_tags");
    }

    @Setting(name = "session.trans_sid_hosts", value = "")
    static boolean onRewrittenHosts(Request request, @Nullable String value) {
        return deprecateIf(value != null && !value.isEmpty(), "Usage of session.trans_sid_hosts");
    }

    @Setting(name = "session.cookie_lifetime", value = "0")
    static boolean onLifetime(Request request, @Nullable String value) {
        return mayChange(request, value)
                && check(integer(value) >= 0, "CookieLifetime cannot be negative")
                && integer(value) < Long.MAX_VALUE - Integer.MAX_VALUE;
    }

    @Setting(name = "session.gc_probability", value = "1")
    static boolean onProbability(Request request, @Nullable String value) {
        return mayChange(request, value)
                && check(integer(value) >= 0, "session.gc_probability must be greater than or equal to 0");
    }

    @Setting(name = "session.gc_divisor", value = "100")
    static boolean onDivisor(Request request, @Nullable String value) {
        return mayChange(request, value) && check(integer(value) > 0, "session.gc_divisor must be greater than 0");
    }

    @Setting(name = "session.name", value = "PHPSESSID")
    static boolean onName(Request request, @Nullable String value) {
        String name = value == null ? "" : value;
        boolean usable = !name.isEmpty()
                && !TypeFunctions.isNumeric(PhpString.of(name))
                && !SessionIds.containsAny(name, "\0=,;.[ \t\r\n\013\014");
        return mayChange(request, value)
                && check(
                        usable,
                        "session.name \"" + Names.printable(name)
                                + "\" must not be numeric, empty, contain null bytes or any of the following characters \"=,;.[ \\t\\r\\n\\013\\014\"");
    }

    @Setting(name = "session.save_path", value = "")
    static boolean onSavePath(Request request, @Nullable String value) {
        String[] parts = (value == null ? "" : value).split(";", 3);
        String directory = parts[parts.length - 1];
        return mayChange(request, value)
                && directory.indexOf(0) < 0
                && (request.core.isStarting()
                        || directory.isEmpty()
                        || directory.contains("://")
                        || OpenBasedir.check(request, directory));
    }

    @Setting(name = "session.save_handler", value = "files")
    static boolean onSaveHandler(Request request, @Nullable String value) {
        if (value == null || !mayChange(request, value)) {
            return false;
        } else if (value.equalsIgnoreCase("user")) {
            String problem = "Session save handler \"user\" cannot be set by ini_set()";
            Errors.raise(
                    request.core.isStarting() ? ErrorLevel.CORE_WARNING : ErrorLevel.WARNING,
                    (request.core.isStarting() ? "PHP Startup: " : "ini_set(): ") + problem);
            return false;
        }
        SessionStore store = Session.builtinStore(value);
        if (!check(
                store != null || request.core.isStarting(), "Session save handler \"" + value + "\" cannot be found")) {
            return false;
        }
        Session.current().store = store;
        return true;
    }

    @Setting(name = "session.serialize_handler", value = "php")
    static boolean onCodec(Request request, @Nullable String value) {
        return value != null
                && mayChange(request, value)
                && check(
                        SessionCodec.named(value) != null || request.core.isStarting(),
                        "Serialization handler \"" + value + "\" cannot be found");
    }

    @Setting(name = "session.sid_length", value = "32")
    static boolean onIdLength(Request request, @Nullable String value) {
        return mayChange(request, value)
                && isIdShape("session.sid_length", integer(value), 32, 22, SessionIds.MAX_LENGTH);
    }

    @Setting(name = "session.sid_bits_per_character", value = "4")
    static boolean onIdBits(Request request, @Nullable String value) {
        return mayChange(request, value) && isIdShape("session.sid_bits_per_character", integer(value), 4, 4, 6);
    }

    private static boolean isIdShape(String name, long value, int usual, int least, int most) {
        return deprecateIf(value != usual, name)
                && check(
                        value >= least && value <= most,
                        "session.configuration \"" + name + "\" must be between " + least + " and " + most);
    }
}
