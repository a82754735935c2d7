package org.jumbophp.compiler.cli;

import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.jumbophp.compiler.packaging.JarBuild;
import org.jumbophp.runtime.os.ProcessFacts;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Draws a build's progress on standard error, if that is a terminal. */
final class ProgressBar implements JarBuild.Progress {
    private static final int WIDTH = 30;
    private static final long FRAME_NANOSECONDS = 100_000_000;

    private final PrintStream errors;
    private final boolean visible;
    private long lastFrame = System.nanoTime();

    ProgressBar(Terminal terminal) {
        errors = new PrintStream(terminal.errors(), true, StandardCharsets.ISO_8859_1);
        visible = terminal.errors() instanceof FileOutputStream && ProcessFacts.isTerminal(2);
    }

    @Override
    public void update(int done, int total) {
        if (visible && done == total) {
            errors.print("\r\u001b[K");
        } else if (visible && System.nanoTime() - lastFrame > FRAME_NANOSECONDS) {
            lastFrame = System.nanoTime();
            int filled = WIDTH * done / total;
            errors.print("\r[" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + done + "/" + total);
        }
    }
}
