package com.example.tickets;

import java.util.concurrent.atomic.AtomicLong;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpString;

/** A PHP extension that hands out numbered tickets, starting again in each request. */
@BuiltinExtension("tickets")
public final class Tickets implements Extension {
    @Constant
    static final long TICKET_MAX_DIGITS = 9;

    private static final RequestLocal<AtomicLong> LAST = new RequestLocal<>() {
        @Override
        protected AtomicLong create(Request request) {
            return new AtomicLong();
        }
    };

    @Override
    public void requestStartup(Request request) {
        LAST.get(request).set(100);
    }

    @Builtin("ticket_next")
    static PhpString next(PhpString prefix, @Default("4") long digits) {
        if (digits < 1 || digits > TICKET_MAX_DIGITS) {
            throw Errors.argumentError(2, "must be between 1 and " + TICKET_MAX_DIGITS);
        }
        return PhpString.of(
                prefix + String.format("%0" + digits + "d", LAST.get().incrementAndGet()));
    }
}
