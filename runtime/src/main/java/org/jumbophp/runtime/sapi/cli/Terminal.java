package org.jumbophp.runtime.sapi.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * What a command is run with. Text holds one byte per char.
 *
 * @param directory the absolute working directory
 */
public record Terminal(
        InputStream input,
        OutputStream output,
        OutputStream errors,
        Map<String, String> environment,
        String directory) {
    /** This process's own. */
    public static Terminal ofProcess() {
        StandardOutput output = new StandardOutput();
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                output,
                new FileOutputStream(FileDescriptor.err),
                ProcessText.environment(),
                ProcessText.directory());
    }

    public String absolute(String path) {
        return path.startsWith("/") ? path : directory + "/" + path;
    }

    /** Prints a line of the command's own. */
    public void say(String line) {
        print(output, line);
    }

    public void complain(String line) {
        print(errors, line);
    }

    private static void print(OutputStream stream, String line) {
        try {
            stream.write((line + "\n").getBytes(StandardCharsets.ISO_8859_1));
            stream.flush();
        } catch (IOException closed) {
            // There is nowhere left to report it.
        }
    }
}
