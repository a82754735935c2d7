package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpArray;

/** A request's default zone, and the problems of the last date that it parsed. */
final class DateState {
    private static final RequestLocal<DateState> LOCAL = new RequestLocal<>() {
        @Override
        protected DateState create(Request request) {
            return new DateState();
        }
    };

    private @Nullable Zone zone;
    private @Nullable ParsedDate lastParsed;

    private DateState() {}

    @Setting(name = "date.timezone", value = "UTC")
    static boolean onTimezone(Request request, @Nullable String value) {
        if (value != null && Region.find(value) == null) {
            String current = request.core.isStarting() ? "UTC" : request.core.string("date.timezone");
            Errors.warning((request.core.isStarting() ? "PHP Startup" : Errors.activeFunction() + "()")
                    + ": Invalid date.timezone value '" + value + "', using '" + current + "' instead");
            return false;
        }
        LOCAL.get(request).zone = null;
        return true;
    }

    static Zone defaultZone() {
        DateState state = LOCAL.get();
        if (state.zone == null) {
            Zone configured = Zone.ofRegion(Request.current().core.string("date.timezone"));
            state.zone = configured == null ? Zone.UTC : configured;
        }
        return state.zone;
    }

    static ParsedDate remember(ParsedDate parsed) {
        LOCAL.get().lastParsed = parsed;
        return parsed;
    }

    @Builtin(value = "date_get_last_errors", returns = "array|false")
    static @Nullable PhpArray lastErrors() {
        ParsedDate last = LOCAL.get().lastParsed;
        return last == null || (last.errors.isEmpty() && last.warnings.isEmpty())
                ? null
                : last.reportProblems(new PhpArray());
    }

    @Builtin("date_default_timezone_set")
    static boolean setDefault(@Named("timezoneId") String name) {
        Zone chosen = Zone.ofRegion(name);
        if (chosen == null) {
            Errors.builtinNotice("Timezone ID '" + name + "' is invalid");
            return false;
        }
        LOCAL.get().zone = chosen;
        return true;
    }

    @Builtin("date_default_timezone_get")
    static String getDefault() {
        return defaultZone().name();
    }
}
