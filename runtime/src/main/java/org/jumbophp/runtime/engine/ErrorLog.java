package org.jumbophp.runtime.engine;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.value.Convert;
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
        try {
            OpenFile file = request.os.open(
                    path, OpenFlags.ofMode("a"), Integer.parseInt(request.core.string("error_log_mode"), 8) & 0777);
            try {
                byte[] entry = PhpString.of("[" + now() + "] " + message + "\n").toByteArray();
                file.write(entry, 0, entry.length);
            } finally {
                file.close();
            }
        } catch (IOException | NumberFormatException unwritable) {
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

    /** In the request's zone, which only the date extension knows. */
    private static String now() {
        PhpFunction date = Builtins.function("date");
        // The running stack may be the very thing that has overflowed.
        return Convert.toName(
                date.code().call1(Frame.newStack(Request.current(), null), null, PhpString.of("d-M-Y H:i:s e")));
    }
}
