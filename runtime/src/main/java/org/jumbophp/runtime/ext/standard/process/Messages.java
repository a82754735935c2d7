package org.jumbophp.runtime.ext.standard.process;

import com.sun.jna.Memory;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.ErrorLog;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.os.Libc;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** Sends text out of the process: to the error log, the system log or the mailer. */
@Setting(name = "sendmail_path", value = "/usr/sbin/sendmail -t -i", access = Setting.SYSTEM)
@Setting(name = "sendmail_from")
@Setting(name = "mail.force_extra_parameters", access = Setting.SYSTEM | Setting.PER_DIRECTORY)
final class Messages {
    /** The C library keeps the pointer that {@code openlog} is given. */
    private static @Nullable Memory logPrefix;

    private Messages() {}

    @Builtin("error_log")
    static boolean log(
            Request request,
            String message,
            @Default("0") long messageType,
            @Default("null") @NoNulBytes @Nullable String destination,
            @Default("null") @Nullable String additionalHeaders) {
        switch ((int) messageType) {
            case 1 -> {
                return mail(
                        request,
                        destination == null ? "" : destination,
                        "PHP error_log message",
                        message,
                        PhpString.of(additionalHeaders == null ? "" : additionalHeaders),
                        "");
            }
            case 2 -> throw Errors.valueError("TCP/IP option is not available for error logging");
            case 3 -> {
                Stream file = Streams.open(destination == null ? "" : destination, "a", false, null);
                return file != null && file.write(PhpString.of(message)) == message.length();
            }
            case 4 -> ErrorLog.writeToErrorOutput(request, message);
            default -> ErrorLog.write(request, Names.printable(message));
        }
        return true;
    }

    @Builtin(value = "openlog", returns = "true")
    static synchronized void openSystemLog(String prefix, long flags, long facility) {
        byte[] bytes = Libc.string(prefix);
        Memory kept = new Memory(bytes.length);
        kept.write(0, bytes, 0, bytes.length);
        Libc.call("openlog", kept, (int) flags, (int) facility);
        if (logPrefix != null) {
            logPrefix.close();
        }
        logPrefix = kept;
    }

    @Builtin(value = "closelog", returns = "true")
    static synchronized void closeSystemLog() {
        Libc.call("closelog");
    }

    @Builtin(value = "syslog", returns = "true")
    static synchronized void writeSystemLog(long priority, String message) {
        for (String line : message.split("\n", -1)) {
            Libc.call("syslog", (int) priority, Libc.string(line.replace("%", "%%")));
        }
    }

    @Builtin("mail")
    static boolean mail(
            Request request,
            @NoNulBytes String to,
            @NoNulBytes String subject,
            @NoNulBytes String message,
            @Default("[]") @Type("array|string") Object additionalHeaders,
            @Default("\"\"") @NoNulBytes String additionalParams) {
        String headers = additionalHeaders instanceof PhpArray named
                ? headerLines(named)
                : additionalHeaders.toString().stripTrailing();
        if (headers.matches("(?s)[^!-9;-~].*|.*(\r\r|\n\r|\n\n).*")) {
            Errors.builtinWarning("Multiple or malformed newlines found in additional_header");
            return false;
        }
        String forced = request.core.string("mail.force_extra_parameters");
        String extra = ShellFunctions.escapeCommand(forced.isEmpty() ? additionalParams : forced);
        String text = "To: " + oneLine(to) + "\r\nSubject: " + oneLine(subject) + "\r\n"
                + (headers.isEmpty() ? "" : headers + "\r\n") + "\r\n" + message + "\r\n";
        return ShellFunctions.feed(
                request, request.core.string("sendmail_path") + (extra.isEmpty() ? "" : " " + extra), text);
    }

    /** Blanks out control bytes, except those that fold a long header. */
    private static String oneLine(String value) {
        return Pattern.compile("(\r\n[ \t]+)|[\\x00-\\x1f\\x7f]")
                .matcher(value.stripTrailing())
                .replaceAll(found -> found.group(1) != null ? "$1" : " ");
    }

    private static String headerLines(PhpArray headers) {
        StringJoiner lines = new StringJoiner("\r\n");
        for (int at = headers.first(); at >= 0; at = headers.next(at)) {
            if (headers.nameAt(at) == null) {
                throw Errors.typeError("Header name cannot be numeric, " + headers.numberAt(at) + " given");
            }
            String name = headers.nameAt(at).toString();
            if (name.equalsIgnoreCase("to") || name.equalsIgnoreCase("subject")) {
                throw Errors.valueError("The additional headers cannot contain the parameter \""
                        + (name.length() == 2 ? "To" : "Subject") + "\"");
            }
            if (!name.matches("[!-9;-~]*")) {
                throw Errors.valueError("Header name \"" + name + "\" contains invalid characters");
            }
            PhpArray values = headers.valueAt(at) instanceof PhpArray several
                    ? several
                    : Temporaries.hold(PhpArray.of(headers.valueAt(at)));
            for (int each = values.first(); each >= 0; each = values.next(each)) {
                if (!(values.valueAt(each) instanceof PhpString value)) {
                    throw Errors.typeError("Header \"" + name + "\" must be of type array|string, "
                            + TypeNames.ofValue(values.valueAt(each)) + " given");
                }
                if (value.toString().replaceAll("\r\n[ \t]", "").matches("(?s).*[\r\n\\x00].*")) {
                    throw Errors.valueError(
                            "Header \"" + name + "\" has invalid format, or contains invalid characters");
                }
                lines.add(name + ": " + value);
            }
        }
        return lines.toString();
    }
}
