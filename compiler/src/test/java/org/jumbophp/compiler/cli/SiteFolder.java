package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** A scratch folder in which a test builds the project {@code site}, and starts servers. */
record SiteFolder(Path path) {
    SiteFolder {
        try {
            path = path.toRealPath();
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    void write(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path target = path.resolve("site").resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.writeString(target, file.getValue());
        }
    }

    void build(String project, String... options) {
        OutputStream quiet = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), quiet, quiet, Map.of(), path.toString());
        List<String> arguments = new ArrayList<>(List.of("build", project, "--web", "public"));
        arguments.addAll(List.of(options));
        assertEquals(0, new Main().execute(terminal, arguments));
    }

    /** Starts {@code site.jar}, with its sessions and {@code errors.log} in this folder. */
    SiteServer start(String... flags) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("-Dphp.session.save_path=" + path, "-Dphp.error_log=" + path.resolve("errors.log")));
        arguments.addAll(List.of(flags));
        arguments.addAll(List.of("-jar", "site.jar", "--listen", "0"));
        return startJava(arguments);
    }

    SiteServer startJava(List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(arguments);
        Process process = launch(command).start();
        return new SiteServer(
                process,
                process.errorReader(StandardCharsets.UTF_8).readLine().replaceAll(".*(http://[\\d.:]+).*", "$1"));
    }

    /** Starts a server that does not announce itself, and waits until it listens. */
    SiteServer startProgram(int port, String... command) throws IOException, InterruptedException {
        Process process = launch(List.of(command))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        while (process.isAlive()) {
            try {
                new Socket(InetAddress.getLoopbackAddress(), port).close();
                return new SiteServer(process, "http://127.0.0.1:" + port);
            } catch (ConnectException notYet) {
                Thread.sleep(50);
            }
        }
        throw new IOException(command[0] + " ended with status " + process.exitValue());
    }

    private ProcessBuilder launch(List<String> command) {
        return new ProcessBuilder(command).directory(path.toFile()).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0)) {
            return free.getLocalPort();
        }
    }
}
