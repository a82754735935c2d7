package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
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
                case 'long': header('Location: /', true, 303); header('Content-Length: 9'); break;
                case 'declare':
                    foreach ($_GET['files'] as $file) { require __DIR__ . "/../$file.php"; }
                    require __DIR__ . '/../caller.php'; break;
                case 'include': var_export(@include dirname(__DIR__, 2) . '/loose.php'); break;
                case 'parse': echo strlen(request_parse_body(['post_max_size' => '4K'])[0]['a']); break;
                case 'slow': echo 'a'; ob_flush(); flush(); usleep(2500000); echo 'b'; break;
                case 'progress': session_start(); echo json_encode($_SESSION['upload_progress_p']['files'][0] ?? null); break;
                case 'link':
                    $db = new PDO('sqlite::memory:', options: [PDO::ATTR_PERSISTENT => true]);
                    $db->exec('CREATE TABLE IF NOT EXISTS t (x); INSERT INTO t VALUES (1); BEGIN; INSERT INTO t VALUES (2)');
                    $open = $db->query('SELECT count(*) FROM t');
                    echo $open->fetchColumn(); $keeps = [$db, $open]; break;
                case 'upload': echo json_encode([$_POST, $_FILES['f']['name'], $_FILES['f']['error']]);
                    move_uploaded_file($_FILES['f']['tmp_name']['a'], __DIR__ . '/up.php'); break;
                default: echo json_encode([$_SERVER['SCRIPT_NAME'], $_SERVER['PATH_INFO'] ?? null, $_GET, $_POST, $_COOKIE], JSON_UNESCAPED_SLASHES);
            }""";

    private static final String LINKS = """
            <?php
            $options = [PDO::ATTR_PERSISTENT => true];
            $address = fn ($name) => 'dbname=postgres;host=' . str_replace(':', ';port=', getenv("JUMBO_TEST_$name"));
            $postgres = new PDO('pgsql:' . $address('POSTGRES'), 'jumbo', 'jumbo', $options);
            $mysql = new PDO('mysql:' . $address('MYSQL') . ';dbname=jumbo', 'jumbo', 'jumbo', $options);
            $mysqli = new mysqli('p:' . getenv('JUMBO_TEST_MYSQL'), 'jumbo', 'jumbo', 'jumbo');
            $ids = [$postgres->query('SELECT pg_backend_pid()')->fetchColumn(), $mysql->query('SELECT connection_id()')->fetchColumn(), $mysqli->thread_id];
            echo json_encode([...$ids, $postgres->inTransaction(), $mysql->inTransaction(), $mysqli->query('SELECT @left')->fetch_column()]);
            $postgres->beginTransaction();
            $mysql->beginTransaction();
            $mysqli->query('SET @left = 1');
            $keeps = [$postgres, $mysql, $mysqli];
            if (isset($_GET['kill'])) {
                $mysqli->query("KILL $ids[1]");
                (new PDO('pgsql:' . $address('POSTGRES'), 'jumbo', 'jumbo'))->exec("SELECT pg_terminate_backend($ids[0], 9000)");
            }""";

    private SiteFolder site;
    private Path folder;
    private SiteServer server;

    @BeforeAll
    void build(@TempDir Path temporary) throws IOException {
        site = new SiteFolder(temporary);
        folder = site.path();
        Map<String, String> files = Map.of(
                "public/index.php",
                INDEX,
                "public/links.php",
                LINKS,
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
        site.write(files);
        site.write(Map.of(
                "first.php", "<?php function greet() { return 'first'; }",
                "second.php", "<?php function greet() { return 'second'; }",
                "late.php", "<?php if (true) { function greet() { return 'late'; } }",
                "hiding.php",
                        "<?php namespace App; function greet() { return 'own'; } function basename($path) { return 'hidden'; }",
                "caller.php", "<?php namespace App; echo \\greet(), ' ', greet(), ' ', basename(__FILE__);"));
        site.build("site", "-d", "upload_max_filesize=20", "-d", "post_max_size=1K", "-d", "memory_limit=16M");
        server = site.start();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    private HttpResponse<String> get(String path, String... headers) throws Exception {
        return server.get(path, headers);
    }

    @Test
    void superglobalsAreFilledIn() throws Exception {
        assertEquals(
                "[\"/index.php\",\"/a b\",{\"x\":[\"1\"]},{\"y_z\":\"2 3\"},{\"c\":\"4+\"}]",
                server.post(
                                "/index.php/a%20b?x%5B%5D=1",
                                "y.z=2+3", "Content-Type", "application/x-www-form-urlencoded", "Cookie", "c=4+; c=5")
                        .body());
        assertEquals("[\"/index.php\",null,[],[],[]]", get("/any/page").body());
    }

    @Test
    void aBodyOverTheLimitIsDropped() throws Exception {
        assertEquals(
                "[\"/index.php\",null,[],[],[]]",
                server.post("/", "a=" + "x".repeat(2000), "Content-Type", "application/x-www-form-urlencoded")
                        .body());
    }

    @Test
    void anUploadedScriptNeverRuns() throws Exception {
        String part = "--b\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
        String body = part.formatted("k", "", "v") + part.formatted("f[a]", "; filename=\"d/a.php\"", "<?php echo 1;")
                + part.formatted("f[b]", "; filename=\"big\"", "x".repeat(21)) + "--b--\r\n";
        assertEquals(
                "[{\"k\":\"v\"},{\"a\":\"a.php\",\"b\":\"big\"},{\"a\":0,\"b\":1}]",
                server.post("/?do=upload", body, "Content-Type", "multipart/form-data; boundary=b")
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
    void aResponseThatFallsShortKeepsItsStatus() throws Exception {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream().write("GET /?do=long HTTP/1.0\r\n\r\n".getBytes(StandardCharsets.UTF_8));
            assertEquals("HTTP/1.1 303", new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8));
        }
    }

    @Test
    void eachRequestHasOnlyTheFunctionsThatItDeclares() throws Exception {
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("late,first", "");
        pages.put("first", "first first caller.php");
        pages.put("second", "second second caller.php");
        pages.put("late", "late late caller.php");
        pages.put("first,hiding", "first own hidden");
        for (String failing : List.of("hiding", "first,first", "first,second", "second,first", "first,late")) {
            pages.put(failing, "");
        }
        for (int round = 0; round < 2; round++) {
            for (Map.Entry<String, String> page : pages.entrySet()) {
                String files = ("," + page.getKey()).replace(",", "&files%5B%5D=");
                assertEquals(page.getValue(), get("/?do=declare" + files).body(), page.getKey());
            }
        }
    }

    @Test
    void aFileOnDiskIsNeverStale() throws Exception {
        for (String value : List.of("1", "2")) {
            Files.writeString(folder.resolve("loose.php"), "<?php return " + value + ";");
            assertEquals(value, get("/?do=include").body());
        }
        Files.delete(folder.resolve("loose.php"));
        assertEquals("false", get("/?do=include").body());
    }

    @Test
    void aScriptCanParseABodyWithItsOwnLimit() throws Exception {
        HttpRequest put = HttpRequest.newBuilder(URI.create(server.url() + "/?do=parse"))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .PUT(HttpRequest.BodyPublishers.ofString("a=" + "x".repeat(2000)))
                .build();
        assertEquals(
                "2000",
                SiteServer.CLIENT
                        .send(put, HttpResponse.BodyHandlers.ofString())
                        .body());
    }

    @Test
    void aHeaderCannotAddAHeader() throws Exception {
        assertTrue(get("/?do=split").headers().firstValue("B").isEmpty());
    }

    @Test
    void sessionsAndApcuOutliveARequest() throws Exception {
        assertEquals(
                "2",
                get("/?do=count", "Cookie", SiteServer.cookieOf(get("/?do=count")))
                        .body());
        assertEquals("12", get("/?do=cache").body() + get("/?do=cache").body());
    }

    @Test
    void stoppingLetsARequestFinish() throws Exception {
        try (SiteServer other = site.start()) {
            InputStream body = SiteServer.CLIENT
                    .send(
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
    void runServesAFolderThroughARouter() throws Exception {
        Files.writeString(
                folder.resolve("router.php"),
                "<?php if ($_SERVER['REQUEST_URI'] !== '/own') { return false; } echo PHP_SAPI;");
        try (SiteServer other = site.startJava(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "-S",
                "127.0.0.1:0",
                "-t",
                "site/public",
                "router.php"))) {
            assertEquals("cli-server", other.get("/own").body());
            assertEquals("0123456789", other.get("/a.txt").body());
            assertEquals("[\"/index.php\",\"/x/y\",[],[],[]]", other.get("/x/y").body());
        }
    }

    @Test
    void theGuestbookKeepsItsEntriesAcrossARestart() throws Exception {
        site.build(Path.of("../examples/guestbook").toAbsolutePath().toString());
        List<String> arguments = List.of("-Dphp.session.save_path=" + folder, "-jar", "guestbook.jar", "--listen", "0");
        try (SiteServer first = site.startJava(arguments)) {
            HttpResponse<String> page = first.get("/");
            String form = "name=%3CA%3E&message=hi&token=" + page.body().replaceAll("(?s).*\"([0-9a-f]{32})\".*", "$1");
            assertEquals(
                    303,
                    first.post(
                                    "/",
                                    form,
                                    "Cookie",
                                    SiteServer.cookieOf(page),
                                    "Content-Type",
                                    "application/x-www-form-urlencoded")
                            .statusCode());
        }
        try (SiteServer second = site.startJava(arguments)) {
            assertTrue(second.get("/").body().contains("<footer>&lt;A&gt;, "));
        }
    }

    @Test
    void aPersistentLinkOutlivesARequestButItsTransactionDoesNot() throws Exception {
        assertEquals("2", get("/?do=link").body());
        assertEquals("3", get("/?do=link").body());
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "JUMBO_TEST_MYSQL", matches = ".+")
    @EnabledIfEnvironmentVariable(named = "JUMBO_TEST_POSTGRES", matches = ".+")
    void persistentLinksToServersAreReusedUntilTheyDie() throws Exception {
        String first = get("/links.php").body();
        assertTrue(first.matches("\\[\\d+,\\d+,\\d+,false,false,null]"), first);
        assertEquals(first, get("/links.php?kill").body());
        String renewed = get("/links.php").body();
        assertTrue(renewed.matches("\\[\\d+,\\d+,\\d+,false,false,null]"), renewed);
        assertNotEquals(first, renewed);
    }

    @Test
    void anotherRequestSeesAnUploadsProgress() throws Exception {
        String cookie = SiteServer.cookieOf(get("/?do=count"));
        String part = "--b\r\nContent-Disposition: form-data; name=";
        String start = part + "PHP_SESSION_UPLOAD_PROGRESS\r\n\r\np\r\n" + part + "f; filename=a.txt\r\n\r\nabc";
        String end = "\r\n--b--\r\n";
        try (Socket upload = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            OutputStream out = upload.getOutputStream();
            out.write(("POST /?do=progress HTTP/1.0\r\nContent-Type: multipart/form-data; boundary=b\r\nCookie: "
                            + cookie + "\r\nContent-Length: " + (start + end).length() + "\r\n\r\n" + start)
                    .getBytes(StandardCharsets.UTF_8));
            String seen = "null";
            while (seen.equals("null")) {
                seen = get("/?do=progress", "Cookie", cookie).body();
            }
            assertEquals(
                    "{'field_name':'f','name':'a.txt','tmp_name':null,'error':0,'done':false,'start_time':0,'bytes_processed':0}",
                    seen.replace('"', '\'').replaceAll("\\d{10}", "0"));
            out.write(end.getBytes(StandardCharsets.UTF_8));
            assertTrue(new String(upload.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                    .endsWith("\r\n\r\nnull"));
        }
    }
}
