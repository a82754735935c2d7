package org.jumbophp.runtime.ext.session;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.UrlRewriter;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/** How a session's id travels: in a cookie, or else in URLs and forms. */
final class IdTransport {
    private final Request request;
    private final CoreGlobals settings;
    private @Nullable UrlRewriter rewriter;
    /** What {@code SID} holds, once a session has started. */
    private @Nullable PhpString query;

    IdTransport(Request request) {
        this.request = request;
        settings = request.core;
    }

    @Constant(value = "SID", deprecated = "8.4, as GET/POST sessions were deprecated")
    static Object sessionQuery() {
        PhpString known = Session.current().transport.query;
        return known != null ? known : Reference.UNDEFINED;
    }

    private @Nullable Object input(String superglobal, String key) {
        Variable source = request.executor.globals.find(PhpString.of(superglobal));
        return source != null && source.get() instanceof PhpArray array ? array.get(key) : null;
    }

    private @Nullable Object cookie() {
        return settings.flag("session.use_cookies") ? input("_COOKIE", settings.string("session.name")) : null;
    }

    /** The id that the client sent, if it sent one where the settings allow. */
    @Nullable
    String offered() {
        if (settings.flag("session.use_only_cookies")) {
            return cookie() instanceof PhpString text ? text.toString() : null;
        }
        String referrer = Convert.toName(input("_SERVER", "HTTP_REFERER"));
        if (!referrer.isEmpty() && !referrer.contains(settings.string("session.referer_check"))) {
            return null;
        }
        String name = settings.string("session.name");
        for (Object offer : new Object[] {cookie(), input("_GET", name), input("_POST", name)}) {
            if (offer != null) {
                return offer instanceof PhpString text ? text.toString() : null;
            }
        }
        return null;
    }

    /** Puts the id in {@code SID} and in the page's links, unless a cookie is known to carry it. */
    void announce(String id) {
        boolean needed = !settings.flag("session.use_only_cookies") && cookie() == null;
        String name = settings.string("session.name");
        query = PhpString.of(needed ? name + "=" + id : "");
        if (needed && settings.flag("session.use_trans_sid")) {
            if (rewriter == null) {
                rewriter = new UrlRewriter(request, "session.trans_sid_");
            }
            rewriter.clear();
            rewriter.add(PhpString.of(name), PhpString.of(id));
        }
    }
}
