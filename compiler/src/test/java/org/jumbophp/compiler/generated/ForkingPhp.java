package org.jumbophp.compiler.generated;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Real PHP, which starts once and forks for each program: starting it costs more than running one. Needs pcntl. */
final class ForkingPhp implements Engine {

    private static final String SERVER = """
        <?php
        while (fgets(STDIN) !== false) {
            if (pcntl_fork() == 0) {
                unset($status);
                require __DIR__ . '/program.php';
                exit;
            }
            pcntl_wait($status);
            echo "\\nexit ", pcntl_wifexited($status) ? pcntl_wexitstatus($status) : 'by a signal', "\\xFF\\xFE";
        }
        """;
    /** The line of a stack trace that the server adds. */
    private static final Pattern SERVER_FRAME =
            Pattern.compile("(?<=#\\d{1,3} )\\S*server.php\\(\\d+\\): require\\(.*\\)\n#\\d+ ");

    private static final String END = "\u00ff\u00fe";

    private final Path script;
    private final Process process;

    ForkingPhp(String binary) throws IOException {
        Path folder = Files.createTempDirectory("generated").toRealPath();
        Path server = Files.writeString(folder.resolve("server.php"), SERVER);
        script = folder.resolve("program.php");
        Stream.of(folder, server, script).forEach(path -> path.toFile().deleteOnExit());
        List<String> command = new ArrayList<>(List.of(binary));
        command.addAll(SETTINGS);
        command.add(server.toString());
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    @Override
    public String run(String program) {
        try {
            Files.writeString(script, Grammar.PRELUDE + program, StandardCharsets.ISO_8859_1);
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
            StringBuilder output = new StringBuilder();
            byte[] buffer = new byte[8192];
            while (output.indexOf(END, output.length() - END.length()) < 0) {
                int length = process.getInputStream().read(buffer);
                if (length < 0) {
                    throw new EOFException("PHP ended: " + output);
                }
                output.append(new String(buffer, 0, length, StandardCharsets.ISO_8859_1));
            }
            output.setLength(output.length() - END.length());
            return SERVER_FRAME.matcher(output).replaceAll("").replace(script.toString(), "Standard input code");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
