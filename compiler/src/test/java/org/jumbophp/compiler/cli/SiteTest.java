package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A site's jar, as a browser meets it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Timeout(300)
class SiteTest {
    private static final String INDEX = """
            <?php
            switch ($_GET['do'] ?? '') {
                case 'count': session_start(); echo $_SESSION['n'] = ($_SESSION['n'] ?? 0) + 1; break;
                case 'cache': echo apcu_inc('hits'); break;
                case 'throw': throw new Exception('secret');
                case 'loop': set_time_limit(1); for (;;);
                case 'recurse': function f() { return f() + 1; } f();
                case 'grow': (function () { for ($all = [];;) $all[] = str_repeat('x', 999) . count($all); })();
                case 'split': @header("A: 1\\r\\nB: 2"); break;
                case 'short': header('Content-Length: 2'); echo 'abc'; break;
                case 'parse': echo strlen(request_parse_body(['post_max_size' => '4K'])[0]['a']); break;
                case 'slow': echo 'a'; ob_flush(); flush(); usleep(500000); echo 'b'; break;
                case 'upload': echo json_encode([$_POST, $_FILES['f']['name'], $_FILES['f']['error']]);
                    move_uploaded_file($_FILES['f']['tmp_name']['a'], __DIR__ . '/up.php'); break;
                default: echo json_encode([$_SERVER['SCRIPT_NAME'], $_SERVER['PATH_INFO'] ?? null, $_GET, $_POST, $_COOKIE], JSON_UNESCAPED_SLASHES);
            }""";

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Path folder;
    private Server server;

    private record Server(Process process, String url) implements AutoCloseable {
        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    @BeforeAll
    void build(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        Map<String, String> files = Map.of(
                "public/index.php",
                INDEX,
                "public/a.txt",
                "0123456789",
                "public/.hidden",
                "x",
                "public/lib.inc",
                "<?php",
                "public/data/.htaccess",
                "Require all denied",
                "public/data/page.txt",
                "x",
                "outside.txt",
                "x");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve("site").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        build("site", "-d", "upload_max_filesize=20", "-d", "post_max_size=1K", "-d", "memory_limit=16M");
        server = start("-Dphp.session.save_path=" + folder);
    }

    private void build(String project, String... options) {
        OutputStream quiet = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), quiet, quiet, Map.of(), folder.toString());
        List<String> arguments = new ArrayList<>(List.of("build", project, "--web", "public"));
        arguments.addAll(List.of(options));
        assertEquals(0, new Main().execute(terminal, arguments));
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private Server start(String... flags) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.addAll(
                List.of("-Dphp.error_log=" + folder.resolve("errors.log"), "-jar", "site.jar", "--listen", "0"));
        return startJava(arguments);
    }

    private Server startJava(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new Server(
                process,
                process.errorReader(StandardCharsets.UTF_8).readLine().replaceAll(".*(http://[\\d.:]+).*", "$1"));
    }

    private HttpResponse<String> send(Server target, String path, String body, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target.url() + path));
        for (int i = 0; i < headers.length; i += 2) {
            request.header(headers[i], headers[i + 1]);
        }
        return client.send(
                (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body))).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private HttpResponse<String> get(String path, String... headers) throws Exception {
        return send(server, path, null, headers);
    }

    private static String cookieOf(HttpResponse<String> response) {
        return response.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
    }

    @Test
    void superglobalsAreFilledIn() throws Exception {
        assertEquals(
                "[\"/index.php\",\"/a b\",{\"x\":[\"1\"]},{\"y_z\":\"2 3\"},{\"c\":\"4+\"}]",
                send(
                                server,
                                "/index.php/a%20b?x%5B%5D=1",
                                "y.z=2+3",
                                "Content-Type",
                                "application/x-www-form-urlencoded",
                                "Cookie",
                                "c=4+; c=5")
                        .body());
        assertEquals("[\"/index.php\",null,[],[],[]]", get("/any/page").body());
    }

    @Test
    void aBodyOverTheLimitIsDropped() throws Exception {
        assertEquals(
                "[\"/index.php\",null,[],[],[]]",
                send(server, "/", "a=" + "x".repeat(2000), "Content-Type", "application/x-www-form-urlencoded")
                        .body());
    }

    @Test
    void anUploadedScriptNeverRuns() throws Exception {
        String part = "--b\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
        String body = part.formatted("k", "", "v") + part.formatted("f[a]", "; filename=\"d/a.php\"", "<?php echo 1;")
                + part.formatted("f[b]", "; filename=\"big\"", "x".repeat(21)) + "--b--\r\n";
        assertEquals(
                "[{\"k\":\"v\"},{\"a\":\"a.php\",\"b\":\"big\"},{\"a\":0,\"b\":1}]",
                send(server, "/?do=upload", body, "Content-Type", "multipart/form-data; boundary=b")
                        .body());
        assertEquals("<?php echo 1;", Files.readString(folder.resolve("site.jumbo/public/up.php")));
        assertEquals(404, get("/up.php").statusCode());
    }

    @Test
    void privateFilesAreNotServed() throws Exception {
        Files.createSymbolicLink(
                Files.createDirectories(folder.resolve("site.jumbo/public")).resolve("link.txt"),
                folder.resolve("site/outside.txt"));
        for (String path : List.of("/.hidden", "/lib.inc", "/data/page.txt", "/link.txt")) {
            assertEquals(404, get(path).statusCode(), path);
        }
        assertEquals(400, get("/%2e%2e/outside.txt").statusCode());
    }

    @Test
    void staticFilesHaveRangesAndValidators() throws Exception {
        assertEquals("234", get("/a.txt", "Range", "bytes=2-4").body());
        assertEquals(416, get("/a.txt", "Range", "bytes=20-").statusCode());
        assertEquals(
                304,
                get(
                                "/a.txt",
                                "If-None-Match",
                                get("/a.txt").headers().firstValue("ETag").orElseThrow())
                        .statusCode());
    }

    @Test
    void aFailingRequestShowsNothingAndHarmsNoOther() throws Exception {
        for (String fault : List.of("throw", "loop", "recurse", "grow")) {
            HttpResponse<String> response = get("/?do=" + fault);
            assertEquals("500 ", response.statusCode() + " " + response.body(), fault);
        }
        assertTrue(Files.readString(folder.resolve("errors.log")).contains("Uncaught Exception: secret"));
        assertEquals(200, get("/").statusCode());
    }

    @Test
    void outputPastAnAnnouncedLengthIsDropped() throws Exception {
        assertEquals("ab", get("/?do=short").body());
    }

    @Test
    void aScriptCanParseABodyWithItsOwnLimit() throws Exception {
        HttpRequest put = HttpRequest.newBuilder(URI.create(server.url() + "/?do=parse"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .PUT(HttpRequest.BodyPublishers.ofString("a=" + "x".repeat(2000)))
                .build();
        assertEquals(
                "2000", client.send(put, HttpResponse.BodyHandlers.ofString()).body());
    }

    @Test
    void aHeaderCannotAddAHeader() throws Exception {
        assertTrue(get("/?do=split").headers().firstValue("B").isEmpty());
    }

    @Test
    void sessionsAndApcuOutliveARequest() throws Exception {
        assertEquals(
                "2", get("/?do=count", "Cookie", cookieOf(get("/?do=count"))).body());
        assertEquals("12", get("/?do=cache").body() + get("/?do=cache").body());
    }

    @Test
    void stoppingLetsARequestFinish() throws Exception {
        try (Server other = start()) {
            InputStream body = client.send(
                            HttpRequest.newBuilder(URI.create(other.url() + "/?do=slow"))
                                    .build(),
                            HttpResponse.BodyHandlers.ofInputStream())
                    .body();
            assertEquals('a', body.read());
            other.process().toHandle().destroy();
            assertEquals("b", new String(body.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Test
    void twoJarsShareSessionsThroughRedis() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/redis-server")));
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        Process redis = new ProcessBuilder(
                        "/usr/bin/redis-server", "--bind", "127.0.0.1", "--port", "" + port, "--save", "")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        String[] flags = {"-Dphp.session.save_handler=redis", "-Dphp.session.save_path=tcp://127.0.0.1:" + port};
        try (Server second = start(flags)) {
            String cookie;
            try (Server first = start(flags)) {
                cookie = cookieOf(send(first, "/?do=count", null));
                assertEquals(
                        "2", send(second, "/?do=count", null, "Cookie", cookie).body());
                assertEquals(
                        "3", send(first, "/?do=count", null, "Cookie", cookie).body());
            }
            assertEquals("4", send(second, "/?do=count", null, "Cookie", cookie).body());
        } finally {
            redis.destroy();
        }
    }

    @Test
    void runServesAFolderThroughARouter() throws Exception {
        Files.writeString(
                folder.resolve("router.php"),
                "<?php if ($_SERVER['REQUEST_URI'] !== '/own') { return false; } echo PHP_SAPI;");
        try (Server other = startJava(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "-S",
                "127.0.0.1:0",
                "-t",
                "site/public",
                "router.php"))) {
            assertEquals("cli-server", send(other, "/own", null).body());
            assertEquals("0123456789", send(other, "/a.txt", null).body());
            assertEquals(
                    "[\"/index.php\",\"/x/y\",[],[],[]]",
                    send(other, "/x/y", null).body());
        }
    }

    @Test
    void theGuestbookKeepsItsEntriesAcrossARestart() throws Exception {
        build(Path.of("../examples/guestbook").toAbsolutePath().toString());
        List<String> arguments = List.of("-Dphp.session.save_path=" + folder, "-jar", "guestbook.jar", "--listen", "0");
        try (Server first = startJava(arguments)) {
            HttpResponse<String> page = send(first, "/", null);
            String form = "name=%3CA%3E&message=hi&token=" + page.body().replaceAll("(?s).*\"([0-9a-f]{32})\".*", "$1");
            assertEquals(
                    303,
                    send(
                                    first,
                                    "/",
                                    form,
                                    "Cookie",
                                    cookieOf(page),
                                    "Content-Type",
                                    "application/x-www-form-urlencoded")
                            .statusCode());
        }
        try (Server second = startJava(arguments)) {
            assertTrue(send(second, "/", null).body().contains("<footer>&lt;A&gt;, "));
        }
    }
}
