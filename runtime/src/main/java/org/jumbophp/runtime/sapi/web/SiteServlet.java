package org.jumbophp.runtime.sapi.web;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.PhpThread;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Serves the site of the jar that it is loaded from, in a Jakarta Servlet container. */
public final class SiteServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;

    /** A container's own threads have too little stack for PHP. */
    private final transient ExecutorService threads =
            Executors.newCachedThreadPool(task -> new PhpThread(task, "jumbo-web", Site.STACK_BYTES));

    private transient @Nullable Site site;

    @Override
    public void init() throws ServletException {
        PackedProgram program = PackedProgram.ofRunningJarOrNull();
        if (program == null || !program.isSite()) {
            throw new ServletException("This jar holds no site. Build it with --web.");
        }
        site = Site.of(program, Terminal.ofProcess());
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            CompletableFuture.runAsync(() -> serve(new ServletExchange(request, response)), threads)
                    .join();
        } catch (CompletionException failure) {
            throw new IOException(failure.getCause());
        }
    }

    private void serve(Exchange exchange) {
        try {
            site.serve(exchange);
        } catch (IOException gone) {
            throw new UncheckedIOException(gone);
        }
    }

    @Override
    public void destroy() {
        threads.shutdown();
    }
}
