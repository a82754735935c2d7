package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two jars behind nginx, with sessions in Redis, set up as the manual says. */
@Timeout(300)
class SharedSessionsTest {
    private static final String NGINX = "/usr/sbin/nginx";
    private static final String REDIS = "/usr/bin/redis-server";
    private static final int VISITORS = 8;
    private static final int VISITS = 40;
    private static final String CONFIGURATION = """
            daemon off; master_process off; pid nginx.pid; events {}
            http {
                access_log off;
                client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
                upstream site { server 127.0.0.1:%d; server 127.0.0.1:%d; keepalive 32; }
                server {
                    listen 127.0.0.1:%d;
                    location / {
                        proxy_pass http://site;
                        proxy_http_version 1.1;
                        proxy_set_header Connection "";
                        proxy_set_header Host $http_host;
                    }
                }
            }""";

    @Test
    void stoppingOneJarLosesNoSession(@TempDir Path temporary) throws Exception {
        assumeTrue(Files.isExecutable(Path.of(NGINX)) && Files.isExecutable(Path.of(REDIS)));
        SiteFolder site = new SiteFolder(temporary);
        site.write(
                Map.of(
                        "public/index.php",
                        "<?php session_start(); usleep(5000); header('Jar: ' . $_SERVER['SERVER_PORT']); echo $_SESSION['n'] = ($_SESSION['n'] ?? 0) + 1;"));
        site.build("site");
        int redisPort = SiteFolder.freePort();
        try (SiteServer redis = site.startProgram(
                        redisPort, REDIS, "--bind", "127.0.0.1", "--port", "" + redisPort, "--save", "");
                SiteServer first = startJar(site, redis);
                SiteServer second = startJar(site, redis);
                SiteServer proxy = startProxy(site, first, second)) {
            Set<String> jars = ConcurrentHashMap.newKeySet();
            CountDownLatch halfway = new CountDownLatch(VISITORS);
            ExecutorService threads = Executors.newCachedThreadPool();
            List<Future<?>> visitors = new ArrayList<>();
            for (int i = 0; i < VISITORS; i++) {
                visitors.add(threads.submit(() -> visit(proxy, jars, halfway)));
            }
            threads.shutdown();
            halfway.await();
            first.close();
            for (Future<?> visitor : visitors) {
                visitor.get();
            }
            assertEquals(Set.of("" + first.port(), "" + second.port()), jars);
        }
    }

    private static SiteServer startJar(SiteFolder site, SiteServer redis) throws IOException {
        return site.start(
                "-Dphp.session.save_handler=redis", "-Dphp.session.save_path=tcp://127.0.0.1:" + redis.port());
    }

    private static SiteServer startProxy(SiteFolder site, SiteServer first, SiteServer second) throws Exception {
        int port = SiteFolder.freePort();
        Files.writeString(
                site.path().resolve("nginx.conf"), CONFIGURATION.formatted(first.port(), second.port(), port));
        return site.startProgram(
                port, NGINX, "-e", "nginx.log", "-p", site.path().toString(), "-c", "nginx.conf");
    }

    /** Every request must be answered, and must count once. */
    private static Void visit(SiteServer proxy, Set<String> jars, CountDownLatch halfway) throws Exception {
        String cookie;
        try {
            cookie = SiteServer.cookieOf(proxy.get("/"));
            count(proxy, cookie, 2, VISITS, jars);
        } finally {
            halfway.countDown();
        }
        count(proxy, cookie, VISITS, VISITS * 4, jars);
        return null;
    }

    private static void count(SiteServer proxy, String cookie, int from, int to, Set<String> jars) throws Exception {
        for (int expected = from; expected < to; expected++) {
            HttpResponse<String> response = proxy.get("/", "Cookie", cookie);
            assertEquals("200 " + expected, response.statusCode() + " " + response.body());
            jars.add(response.headers().firstValue("Jar").orElseThrow());
        }
    }
}
