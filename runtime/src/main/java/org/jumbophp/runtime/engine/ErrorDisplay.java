package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** Writes a diagnostic to the log and the output, as the settings ask. */
public final class ErrorDisplay {
    private ErrorDisplay() {}

    static void show(Request request, ErrorHandlers.Report report, ErrorHandlers.@Nullable Report previous) {
        CoreGlobals settings = request.core;
        if ((settings.errorReporting & report.level()) == 0 || isIgnoredRepeat(settings, report, previous)) {
            return;
        }
        String label = label(report.level());
        String trace = report.trace() == null ? "" : "\nStack trace:\n" + Backtrace.format(report.trace());
        String body = report.message() + " in " + report.file() + " on line " + report.line() + trace;
        boolean toErrorOutput = settings.string("display_errors").equalsIgnoreCase("stderr");
        if (settings.flag("log_errors")) {
            ErrorLog.write(request, "PHP " + label + ":  " + body);
        }
        if (toErrorOutput) {
            ErrorLog.writeToErrorOutput(request, label + ": " + body);
        } else if (settings.flag("display_errors")
                || settings.string("display_errors").equalsIgnoreCase("stdout")) {
            String text = settings.flag("html_errors") ? html(label, report, trace) : "\n" + label + ": " + body + "\n";
            request.output.write(
                    settings.string("error_prepend_string") + text + settings.string("error_append_string"));
        }
    }

    private static boolean isIgnoredRepeat(
            CoreGlobals settings, ErrorHandlers.Report report, ErrorHandlers.@Nullable Report previous) {
        if (previous == null || !previous.message().equals(report.message())) {
            return false;
        }
        boolean samePlace = previous.line() == report.line() && previous.file().equals(report.file());
        return settings.flag("ignore_repeated_errors") && (samePlace || settings.flag("ignore_repeated_source"));
    }

    private static String html(String label, ErrorHandlers.Report report, String trace) {
        return "<br />\n<b>" + label + "</b>:  " + escape(report.message()) + " in <b>" + escape(report.file())
                + "</b> on line <b>" + report.line() + "</b><br />" + escape(trace) + "\n";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String label(int level) {
        return switch (level) {
            case ErrorLevel.PARSE -> "Parse error";
            case ErrorLevel.RECOVERABLE_ERROR -> "Recoverable fatal error";
            case ErrorLevel.NOTICE, ErrorLevel.USER_NOTICE -> "Notice";
            case ErrorLevel.DEPRECATED, ErrorLevel.USER_DEPRECATED -> "Deprecated";
            default -> (level & ErrorLevel.FATAL) != 0 ? "Fatal error" : "Warning";
        };
    }
}
