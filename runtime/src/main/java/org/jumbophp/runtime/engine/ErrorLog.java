package org.jumbophp.runtime.engine;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jumbophp.runtime.value.PhpString;

/** The error log: the file that {@code error_log} names, or else standard error. */
public final class ErrorLog {
    private ErrorLog() {}

    public static void write(Request request, String message) {
        String path = request.core.string("error_log");
        if (path.isEmpty()) {
            writeToErrorOutput(request, message);
            return;
        }
        DateTimeFormatter format = DateTimeFormatter.ofPattern("dd-MMM-yyyy HH:mm:ss", Locale.US);
        String entry = "[" + ZonedDateTime.now(ZoneOffset.UTC).format(format) + " UTC] " + message + "\n";
        try (OutputStream file = new FileOutputStream(PhpString.of(path).toUtf8(), true)) {
            file.write(entry.getBytes(StandardCharsets.ISO_8859_1));
        } catch (IOException unwritable) {
            writeToErrorOutput(request, message);
        }
    }

    public static void writeToErrorOutput(Request request, String message) {
        try {
            request.sapi.output().flush();
            request.sapi.errorOutput().write((message + "\n").getBytes(StandardCharsets.ISO_8859_1));
            request.sapi.errorOutput().flush();
        } catch (IOException closed) {
            // There is nowhere left to report it.
        }
    }
}
