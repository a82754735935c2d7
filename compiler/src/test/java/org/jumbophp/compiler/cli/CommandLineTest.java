package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands and the jars that they build, as a user meets them. */
class CommandLineTest {
    @TempDir
    Path folder;

    private record Result(int status, String output) {}

    @BeforeEach
    void resolveLinks() throws IOException {
        folder = folder.toRealPath();
    }

    private Result jumbo(String... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), output, output, Map.of(), folder.toString());
        int status = new Main().execute(terminal, List.of(arguments));
        return new Result(status, output.toString(StandardCharsets.UTF_8).replace(folder + "/", ""));
    }

    private Process startJar(String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-jar", "app.jar"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
    }

    private Result runJar(String... arguments) throws IOException, InterruptedException {
        Process process = startJar(arguments);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), output.replace(folder + "/", ""));
    }

    private void build(String source) throws IOException {
        Files.writeString(folder.resolve("app.php"), source);
        assertEquals(0, jumbo("build", "app.php").status());
    }

    @Test
    void aJarRunsWithoutItsSources() throws Exception {
        Files.writeString(folder.resolve("twice.php"), "<?php function twice($text) { return $text . $text; }");
        build(
                "<?php require __DIR__ . '/twice.php'; foreach ($argv as $i => $word) { echo $i ? twice($word) : ''; } exit(3);");
        Files.delete(folder.resolve("app.php"));
        Files.delete(folder.resolve("twice.php"));
        assertEquals(new Result(3, "-d-da ba b"), runJar("-d", "a b"));
    }

    @Test
    void anUncaughtExceptionReadsAsOnPhp() throws Exception {
        build("<?php\nthrow new Exception('no');");
        String place = "app.jumbo/app.php";
        assertEquals(
                new Result(
                        255,
                        "\nFatal error: Uncaught Exception: no in " + place
                                + ":2\nStack trace:\n#0 {main}\n  thrown in " + place + " on line 2\n"),
                runJar());
    }

    @Test
    void aKilledJarLeavesNoChild() throws Exception {
        build("<?php echo 'x'; for (;;) {}");
        Process process = startJar();
        assertEquals('x', process.getInputStream().read());
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        for (ProcessHandle child : children) {
            while (child.info().command().isPresent()) {
                assertTrue(child.info().totalCpuDuration().orElse(Duration.ZERO).toSeconds() < 30);
                Thread.sleep(50);
            }
        }
    }

    @Test
    void aFailedBuildKeepsTheJar() throws Exception {
        build("<?php echo 1;");
        byte[] before = Files.readAllBytes(folder.resolve("app.jar"));
        Files.writeString(folder.resolve("app.php"), "<?php\necho 1 +;");
        assertEquals(
                new Result(255, "Parse error: syntax error, unexpected token \";\" in app.php on line 2\n"),
                jumbo("build", "app.php"));
        assertArrayEquals(before, Files.readAllBytes(folder.resolve("app.jar")));
    }

    @Test
    void aMissingFileReadsAsOnPhp() {
        Result missing = new Result(1, "Could not open input file: nothing.php\n");
        assertEquals(missing, jumbo("run", "nothing.php"));
        assertEquals(missing, jumbo("build", "nothing.php"));
    }

    @Test
    void opcodesReadLikeOpcache() throws IOException {
        Files.writeString(folder.resolve("app.php"), "<?php $b = $a + 1; echo $b;");
        String dump = jumbo("opcodes", "app.php").output();
        assertTrue(
                dump.contains(
                        "0000 T2 = ADD CV1($a) int(1)\n0001 ASSIGN CV0($b) T2\n0002 ECHO CV0($b)\n0003 RETURN int(1)"),
                dump);
    }

    private Result shell(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.equals("LANG") || name.startsWith("LC_"));
        builder.environment().put("CLASSES", System.getProperty("java.class.path"));
        builder.environment().put("JUMBO_CACHE", "off");
        builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1);
        return new Result(process.waitFor(), output);
    }

    @Test
    void aClosedPipeEndsTheScriptAfterItsShutdownFunctions() throws Exception {
        build(
                "<?php register_shutdown_function(fn() => file_put_contents('status', connection_status())); for (;;) echo \"line\\n\";");
        assertEquals(
                new Result(0, "line\n1 255\n"),
                shell("{ \"$JAVA\" -jar app.jar; echo \" $?\" >> status; } | head -1; cat status"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskFailsTheWriteAndTheProcess() throws Exception {
        build("<?php fwrite(STDERR, var_export(@file_put_contents('/dev/full', 'abc'), true)); echo 'lost';");
        assertEquals(new Result(255, "false"), shell("\"$JAVA\" -jar app.jar > /dev/full"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedFwriteIsTheScriptsToHandle() throws Exception {
        build("<?php while (@fwrite(STDOUT, \"line\\n\")) {} fwrite(STDERR, error_get_last()['message']); exit(7);");
        assertEquals(
                new Result(7, "fwrite(): Write of 5 bytes failed with errno=28 No space left on device"),
                shell("\"$JAVA\" -jar app.jar > /dev/full"));
        assertEquals(
                new Result(0, "fwrite(): Write of 5 bytes failed with errno=32 Broken pipe 7\n"),
                shell("{ \"$JAVA\" -jar app.jar; echo \" $?\" >&2; } | head -1 > /dev/null"));
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "INT, 130"})
    void aSignalKeepsEarlierOutput(String signal, int status) throws Exception {
        assumeTrue(
                shell("sh -c 'kill -" + signal + " $$'").status() != 0,
                "This process ignores the signal, and so would its child");
        build("<?php echo 'before'; file_put_contents('ready', 1); sleep(100);");
        assertEquals(
                new Result(status, "before"),
                shell("{ until [ -e ready ]; do sleep 0.05; done; kill -" + signal
                        + " $$; } & exec \"$JAVA\" -jar app.jar"));
    }

    @Test
    void aSignalHandlerInterruptsATightLoop() throws Exception {
        build("<?php pcntl_async_signals(true); pcntl_signal(SIGALRM, fn() => exit(5)); pcntl_alarm(1); for (;;) {}");
        assertEquals(new Result(5, ""), runJar());
    }

    /** The folder is one that not even root can write to. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aReadOnlyFolderFailsTheWriteOrTheBuildInOneLine() throws Exception {
        build("<?php echo 'before '; var_export(@file_put_contents(__DIR__ . '/data', 'abc'));");
        assertEquals(new Result(0, "before false"), shell("\"$JAVA\" -Djumbo.root=/proc/app -jar app.jar"));
        assertEquals(
                new Result(255, "Could not build /proc/app.jar: No such file or directory\n"),
                jumbo("build", "app.php", "-o", "/proc/app.jar"));
    }

    @Test
    void aBuildReplacesNeitherItsScriptNorASpecialFile() throws Exception {
        build("<?php echo 1;");
        shell("mkfifo queue");
        assertEquals(
                new Result(255, "Could not build queue: it is not a regular file\n"),
                jumbo("build", "app.php", "-o", "queue"));
        assertEquals(
                new Result(255, "Could not build app.php: it is the entry script\n"),
                jumbo("build", "app.php", "-o", "app.php"));
    }

    @Test
    void pathsAreBytesInAnyLocale() throws Exception {
        String script = """
      jumbo() { "$JAVA" -cp "$CLASSES" org.jumbophp.compiler.cli.Main "$@"; }
      top=$PWD; name=$(printf 'd\\303\\251j\\351 vu'); mkdir "$name"; cd "$name"
      printf '\\357\\273\\277<?php\\r\\necho basename(__FILE__), $argv[1], "\\351", __LINE__;' > "$name.php"
      jumbo run "$name.php" "$name"
      jumbo build "$name.php" -o "$name.jar" 2> /dev/null
      mv "$name.jar" "$top/app.jar"; cd "$top"; rm -r "$name"
      "$JAVA" -jar app.jar "$name"
      """;
        String name = "d\u00c3\u00a9j\u00e9 vu";
        assertEquals(new Result(0, ("\u00ef\u00bb\u00bf" + name + ".php" + name + "\u00e92").repeat(2)), shell(script));
    }

    @Test
    void sourcesAndArgumentsAreBytesInAnyLocale() throws Exception {
        String source =
                "\u00ef\u00bb\u00bf<?php\r\n$caf\u00e9 = <<<X\r\n  \u00e9\r\n  b\r\n  X;\r\necho $caf\u00e9, __LINE__, $argv[1]; ?>\r\nend";
        Files.writeString(folder.resolve("my app.php"), source, StandardCharsets.ISO_8859_1);
        assertEquals(0, jumbo("build", "my app.php", "-o", "app.jar").status());
        assertEquals(
                new Result(0, "\u00ef\u00bb\u00bf\u00e9\r\nb6\u00c3\u00a0 \u00e9end"),
                shell("\"$JAVA\" -jar app.jar \"$(printf '\\303\\240 \\351')\""));
    }
}
