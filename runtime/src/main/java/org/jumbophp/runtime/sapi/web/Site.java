package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.cli.Configuration;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A document root with its settings, which answers exchanges. Each script runs in a request of its own. */
final class Site {
    /** Address space only. It holds as deep a recursion as the default memory limit allows. */
    static final long STACK_BYTES = 512L << 20;

    private final String root;
    private final @Nullable PackedUnits packed;
    private final Map<String, String> settings;
    private final @Nullable String routerScript;
    private final Terminal terminal;
    private final Router router;
    private final PhpArray environment = new PhpArray();

    Site(
            String root,
            @Nullable PackedUnits packed,
            Map<String, String> settings,
            @Nullable String routerScript,
            Terminal terminal) {
        this.root = root;
        this.packed = packed;
        this.settings = settings;
        this.routerScript = routerScript;
        this.terminal = terminal;
        router = new Router(root, packed);
        terminal.environment().forEach((name, value) -> environment.put(name, PhpString.of(value)));
        environment.makeImmortal();
    }

    /** The site in a jar, with settings that are safe in production unless it says otherwise. */
    static Site of(PackedProgram program, Terminal terminal) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String definition : List.of(
                "display_errors=0",
                "display_startup_errors=0",
                "log_errors=1",
                "expose_php=0",
                "html_errors=1",
                "implicit_flush=0",
                "jumbo.max_call_depth=100000",
                "max_execution_time=30",
                "max_input_time=300",
                "output_buffering=4096",
                "request_order=GP",
                "zend.exception_ignore_args=1",
                "session.use_strict_mode=1",
                "session.cookie_httponly=1",
                "session.cookie_samesite=Lax")) {
            Configuration.define(settings, definition);
        }
        settings.putAll(Configuration.of(program));
        return new Site(program.main(), program, settings, null, terminal);
    }

    String root() {
        return root;
    }

    boolean isPacked() {
        return packed != null;
    }

    Terminal terminal() {
        return terminal;
    }

    PhpArray environment() {
        return environment;
    }

    /** Runs on a PhpThread. */
    void serve(Exchange exchange) throws IOException {
        String below = exchange.path().substring(exchange.mountPath().length());
        String path = Router.normalize(below.isEmpty() ? "/" : below);
        if (path == null) {
            exchange.answer(HttpStatus.BAD_REQUEST_400);
            return;
        }
        Route route = router.route(path);
        if ((routerScript != null || route.kind() == Route.Kind.SCRIPT)
                && run(exchange, route.kind() == Route.Kind.NOT_FOUND ? new Route(route.kind(), path, "") : route)) {
            return;
        }
        switch (route.kind()) {
            case FILE -> StaticFiles.send(exchange, router.files(), root + route.name());
            case FOLDER -> {
                String encoded =
                        UrlEncoding.encodeRaw(PhpString.of(path)).toString().replace("%2F", "/");
                exchange.addHeader(
                        "Location",
                        exchange.mountPath() + encoded + "/"
                                + (exchange.query() == null ? "" : "?" + exchange.query()));
                exchange.answer(HttpStatus.MOVED_PERMANENTLY_301);
            }
            default -> exchange.answer(HttpStatus.NOT_FOUND_404);
        }
    }

    /** False when a router script declines the request, and no other script takes it. */
    private boolean run(Exchange exchange, Route route) throws IOException {
        WebSapi sapi = new WebSapi(this, exchange, route);
        Lifecycle.run(new Request(sapi, settings, packed), () -> {
            if (routerScript != null && !Boolean.FALSE.equals(Inclusion.runFile(routerScript))) {
                return;
            } else if (route.kind() != Route.Kind.SCRIPT) {
                sapi.decline();
                return;
            }
            Inclusion.runConfigured("auto_prepend_file");
            Inclusion.runFile(root + route.name());
            Inclusion.runConfigured("auto_append_file");
        });
        if (!sapi.isDeclined()) {
            sapi.response.close();
        }
        return !sapi.isDeclined();
    }
}
