package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Projects as jars: what is packed, and how the packed tree behaves. */
class ProjectBuildTest {
    @TempDir
    Path folder;

    @BeforeEach
    void resolveLinks() throws IOException {
        folder = folder.toRealPath();
    }

    private void write(String path, String content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), content);
    }

    /** The exit status, then the output. */
    private String jumbo(String... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = new Main()
                .execute(
                        new Terminal(InputStream.nullInputStream(), output, output, Map.of(), folder.toString()),
                        List.of(arguments));
        return status + " " + output.toString(StandardCharsets.UTF_8).replace(folder + "/", "");
    }

    private String run(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-jar"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("JUMBO_CACHE", folder.resolve("cache").toString());
        return new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .replace(folder + "/", "");
    }

    @Test
    void theExampleBuildsAndRuns() throws IOException {
        write("text", "The cat and the other cat");
        assertTrue(jumbo(
                        "build",
                        Path.of("../examples/word-count").toAbsolutePath().toString())
                .startsWith("0 "));
        assertEquals("    2 cat\n", run("word-count.jar", "--top", "1", "text"));
        assertEquals("text\n", Files.readString(folder.resolve("word-count.jumbo/data/history.log")));
    }

    @Test
    void writesDeletesAndRenamesOutlastTheJar() throws IOException {
        write("p/data/kept", "a");
        write("p/data/gone", "");
        write("p/data/old", "");
        write(
                "p/bin/main.php",
                "<?php chdir(__DIR__ . '/../data'); file_put_contents('kept', '+', FILE_APPEND); echo file_get_contents('kept'), (int) @unlink('gone'), (int) @rename('old', 'new'), implode(',', glob('*')), (int) @unlink(__FILE__);");
        jumbo("build", "p", "--main", "bin/main.php", "-o", "app-1.0.jar");
        assertEquals("a+11kept,new0", run("app-1.0.jar"));
        write("p/data/added", "");
        jumbo("build", "p", "--main", "bin/main.php", "-o", "app-1.1.jar");
        assertEquals("a++00added,kept,new0", run("app-1.1.jar"));
    }

    @Test
    void theListOfDeletionsKeepsItsFormat() throws IOException {
        write("p/d/gone", "");
        write("p/main.php", "<?php var_dump(file_exists(__DIR__ . '/d/gone'));");
        write("p.jumbo/.jumbo-deleted", "d/gone\0");
        jumbo("build", "p", "--main", "main.php");
        assertEquals("bool(false)\n", run("p.jar"));
    }

    @Test
    void secretsStayOutUnlessNamed() throws IOException {
        for (String name :
                List.of(".env", ".env.local", "auth.json", "var/cache/old", "vendor/psr/log/file", "tests/one")) {
            write("p/" + name, "");
        }
        write("p/server.txt", "-----BEGIN RSA PRIVATE KEY-----\n");
        Files.createSymbolicLink(folder.resolve("p/outside"), folder);
        write(
                "p/main.php",
                "<?php foreach (new RecursiveIteratorIterator(new RecursiveDirectoryIterator(__DIR__, FilesystemIterator::SKIP_DOTS)) as $file) { echo $file->getFilename(), ' '; }");
        assertTrue(jumbo("build", "p", "--main", "main.php", "--include", ".env.local", "--exclude", "tests")
                .contains("Left out .env (may hold secrets); --include '.env' packs it"));
        assertEquals(".env.local main.php file ", run("p.jar"));
    }

    @Test
    void aLibraryRunsFromTheJarAloneAndABrokenFileFailsWhenIncluded() throws IOException {
        write("lib/one.php", "<?php echo __FILE__, filesize(__FILE__);");
        write("p/bad.php", "<?php\n(;");
        write(
                "p/main.php",
                "<?php require 'one.php'; try { require 'bad.php'; } catch (ParseError $e) { echo ' ', $e->getLine(), ' '; } system(PHP_BINARY . ' -r \"require \\'one.php\\';\"');");
        assertTrue(jumbo("build", "p", "--main", "main.php", "--strict").startsWith("255 Parse error"));
        assertTrue(jumbo("build", "p", "--main", "main.php", "--lib", "lib", "--strip-sources")
                .startsWith("0 Parse error"));
        Files.move(folder.resolve("lib"), folder.resolve("away"));
        assertEquals("lib/one.php0 2 lib/one.php0", run("p.jar"));
    }

    @Test
    void aRewrittenFileIsNeverStale() throws IOException {
        write(
                "main.php",
                "<?php file_put_contents('made.php', \"<?php function a() { return $argv[1]; } function b() { return 0; }\"); include getcwd() . '/made.php'; echo $argv[2]();");
        jumbo("build", "main.php");
        assertEquals(
                "1102",
                run("main.jar", "1", "a")
                        + run("main.jar", "1", "a")
                        + run("main.jar", "1", "b")
                        + run("main.jar", "2", "a"));
    }

    @Test
    void theSameSourcesGiveTheSameBytes() throws IOException {
        for (String copy : List.of("one", "two")) {
            write(
                    copy + "/main.php",
                    "<?php class A { function f($x) { return fn() => new class { public $a = __DIR__; }; } }");
            jumbo("build", copy, "--main", "main.php", "-o", copy + "/app.jar");
        }
        assertEquals(-1, Files.mismatch(folder.resolve("one/app.jar"), folder.resolve("two/app.jar")));
    }

    @Test
    void checkNamesWhatIsMissing() throws IOException {
        write(
                "p/a.php",
                "<?php namespace N;\nown(strlen(OWN));\nimagecreate(new \\Imagick);\nif (function_exists('gettext')) { gettext(); }");
        write(
                "p/b.php",
                "<?php namespace N; function own() {} define('OWN', 1); getallheaders(); fastcgi_finish_request();");
        assertEquals(
                "1 Missing class Imagick in p/a.php on line 3\nMissing function imagecreate in p/a.php on line 3\nMissing function gettext in p/a.php on line 4 (the program tests for it)\nChecked 2 files: 0 errors, 3 missing names\n",
                jumbo("check", "p"));
    }

    @Test
    void aScriptBringsTheFoldersThatItNames() throws IOException {
        write("s/views/one.txt", "one");
        write("s/views/.env", "");
        write("s/unnamed.txt", "");
        write("s/src/A.php", "<?php class A { static $file = __DIR__ . '/../two.txt'; }");
        write("s/two.txt", "two");
        write(
                "s/main.php",
                "<?php spl_autoload_register(fn($c) => require __DIR__ . '/src/' . $c . '.php'); foreach (glob(__DIR__ . '/views/' . $argv[1], GLOB_BRACE) as $file) { @readfile($file); } readfile(A::$file); echo count(scandir(__DIR__));");
        assertTrue(jumbo("build", "s/main.php").contains("Left out views/.env"));
        assertEquals("onetwo6", run("main.jar", "*"));
    }

    @Test
    void aChildSeesPackedFilesAndOnlyWhatItChangesOutlastsTheJar() throws IOException {
        write(
                "p/main.php",
                "<?php chdir(__DIR__); system('cat d/*; printf + >> d/b'); readfile('d/a'); readfile('d/b');");
        for (String version : List.of("1", "2")) {
            write("p/d/a", "a" + version);
            write("p/d/b", "b" + version);
            jumbo("build", "p", "--main", "main.php");
            assertEquals(version.equals("1") ? "a1b1a1b1+" : "a2b1+a2b1++", run("p.jar"));
        }
    }
}
