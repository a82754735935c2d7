package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.StampedLock;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.HostPort;
import org.jspecify.annotations.Nullable;

/** Listens for HTTP with embedded Jetty, until the process is told to stop. It then lets running requests finish. */
final class WebServer extends Handler.Abstract {
    private static final long STOP_MILLISECONDS = 30_000;
    private static final int MAX_WATCHERS = 16;
    private static final int HEADER_BYTES = 64 * 1024;
    /** The log manager holds loggers weakly, and would forget the level. */
    private static final Logger JETTY_LOG = Logger.getLogger("org.eclipse.jetty");

    private final Site site;

    private final Workers workers;

    /** Each request holds it to read, and stopping takes it to write. So no script runs whose answer could not be sent. */
    private final StampedLock running = new StampedLock();

    private WebServer(Site site, Workers workers) {
        this.workers = workers;
        this.site = site;
    }

    /** Returns the exit status. */
    static int serve(
            Site site,
            InetSocketAddress address,
            int requests,
            @Nullable AccessLog log,
            UnaryOperator<String> greeting) {
        JETTY_LOG.setLevel(Level.WARNING);
        int watchers = Math.min(MAX_WATCHERS, Runtime.getRuntime().availableProcessors());
        Workers workers = new Workers(requests, watchers + 1);
        Server server = new Server(workers);
        ServerConnector connector =
                new ServerConnector(server, 1, watchers, new HttpConnectionFactory(configuration()));
        connector.setHost(address.getHostString());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(1024);
        server.addConnector(connector);
        WebServer handler = new WebServer(site, workers);
        server.setHandler(handler);
        server.setErrorHandler((request, response, callback) -> {
            Content.Sink.write(
                    response,
                    true,
                    response.getStatus() + " " + HttpStatus.getMessage(response.getStatus()) + "\n",
                    callback);
            return true;
        });
        server.setRequestLog(log);

        try {
            server.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> handler.stop(connector, log)));
            site.terminal()
                    .complain(greeting.apply("http://" + HostPort.normalizeHost(address.getHostString()) + ":"
                            + connector.getLocalPort()));
            server.join();
            return 0;
        } catch (Exception failure) {
            Throwable cause = failure.getCause() == null ? failure : failure.getCause();
            site.terminal()
                    .complain("Failed to listen on " + address.getHostString() + ":" + address.getPort() + " (reason: "
                            + Objects.requireNonNullElse(cause.getMessage(), "unknown host") + ")");
            return 1;
        }
    }

    private static HttpConfiguration configuration() {
        HttpConfiguration configuration = new HttpConfiguration();
        configuration.setSendServerVersion(false);
        configuration.setRequestHeaderSize(HEADER_BYTES);
        configuration.setMaxResponseHeaderSize(HEADER_BYTES);
        configuration.setHeaderCacheCaseSensitive(true);
        // The router decodes paths itself, and scripts expect to see whatever was sent.
        configuration.setUriCompliance(UriCompliance.UNSAFE);
        return configuration;
    }

    /** A request that comes on an open connection is still answered, where GracefulHandler's 503 would reach the user. */
    private void stop(ServerConnector connector, @Nullable AccessLog log) {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(STOP_MILLISECONDS);
        try {
            connector.shutdown().get(STOP_MILLISECONDS, TimeUnit.MILLISECONDS);
            // The connector does not wait for a connection that it has accepted but not yet opened.
            if (running.tryWriteLock(deadline - System.nanoTime(), TimeUnit.NANOSECONDS) == 0) {
                throw new TimeoutException();
            }
            getServer().stop();
        } catch (Exception unfinished) {
            JETTY_LOG.warning("Stopped before every request had finished");
        }
        if (log != null) {
            log.flush();
        }
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        long stamp = running.tryReadLock();
        if (stamp == 0) {
            request.getConnectionMetaData().getConnection().getEndPoint().close();
            callback.failed(new EofException("The server has stopped"));
            return true;
        }
        try {
            // A script that is busy or asleep is not an idle connection. Reads and writes that stall still time out.
            request.addIdleTimeoutListener(timeout -> false);
            workers.serve(site, new JettyExchange(request, response));
            callback.succeeded();
        } catch (IOException gone) {
            callback.failed(new EofException(gone));
        } finally {
            running.unlockRead(stamp);
        }
        return true;
    }
}
