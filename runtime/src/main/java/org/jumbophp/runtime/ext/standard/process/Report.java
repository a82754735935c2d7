package org.jumbophp.runtime.ext.standard.process;

import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.TypeNames;

/** {@code phpinfo}, as text on the command line and as a page elsewhere. */
final class Report {
    @Constant
    static final long INFO_GENERAL = 1;

    @Constant
    static final long INFO_CREDITS = 2;

    @Constant
    static final long INFO_CONFIGURATION = 4;

    @Constant
    static final long INFO_MODULES = 8;

    @Constant
    static final long INFO_ENVIRONMENT = 16;

    @Constant
    static final long INFO_VARIABLES = 32;

    @Constant
    static final long INFO_LICENSE = 64;

    @Constant
    static final long INFO_ALL = 0xffffffffL;

    private final Request request;
    private final StringBuilder text = new StringBuilder("phpinfo()\n");

    private Report(Request request) {
        this.request = request;
    }

    @Builtin(value = "phpinfo", returns = "true")
    static void print(Request request, @Default("INFO_ALL") long flags) {
        Report report = new Report(request);
        if ((flags & INFO_GENERAL) != 0) {
            report.general();
        }
        if ((flags & (INFO_CONFIGURATION | INFO_MODULES)) != 0) {
            report.configuration((flags & INFO_MODULES) != 0);
        }
        if ((flags & INFO_ENVIRONMENT) != 0) {
            report.heading("Environment").row("Variable", "Value");
            request.os.environment().forEach(report::row);
        }
        if ((flags & INFO_VARIABLES) != 0) {
            report.variables();
        }
        if ((flags & INFO_LICENSE) != 0) {
            report.heading("PHP License")
                    .row("Jumbo implements PHP with code of its own, under the Apache License 2.0.");
        }
        String all = report.text.toString();
        request.output.write(
                request.sapi.name().equals("cli")
                        ? all
                        : "<!DOCTYPE html>\n<title>phpinfo()</title>\n<pre>"
                                + all.replace("&", "&amp;").replace("<", "&lt;") + "</pre>\n");
    }

    private Report heading(String title) {
        text.append('\n').append(title).append("\n\n");
        return this;
    }

    private void row(String... cells) {
        text.append(String.join(" => ", cells)).append('\n');
    }

    private void general() {
        row("PHP Version", Version.PHP);
        text.append('\n');
        row("System", Environment.system("a"));
        row("Implementation", "Jumbo, on Java " + Runtime.version());
        row("Server API", request.sapi.name().equals("cli") ? "Command Line Interface" : request.sapi.name());
        row("Loaded Configuration File", Objects.toString(request.core.configured("cfg_file_path"), "(none)"));
        row("PHP Integer Size", "64 bits");
        row("Debug Build", "no");
        row("Thread Safety", "disabled");
        row("IPv6 Support", "enabled");
    }

    private void configuration(boolean allExtensions) {
        heading("Configuration");
        for (String extension : allExtensions ? Builtins.extensions() : List.of("Core")) {
            heading(extension).row("Directive", "Local Value", "Master Value");
            for (String name : new TreeSet<>(Builtins.names(Registry.SETTING, extension))) {
                row(name, shown(request.core.value(name)), shown(request.core.original(name)));
            }
        }
    }

    private static String shown(@Nullable String value) {
        return value == null || value.isEmpty() ? "no value" : value;
    }

    private void variables() {
        heading("PHP Variables").row("Variable", "Value");
        for (String name : List.of("_GET", "_POST", "_COOKIE", "_SERVER")) {
            PhpArray values =
                    request.executor.globals.variable(name).get() instanceof PhpArray array ? array : PhpArray.EMPTY;
            for (int at = values.first(); at >= 0; at = values.next(at)) {
                row(
                        "$" + name + "['" + values.keyAt(at) + "']",
                        values.valueAt(at) instanceof Counted
                                ? TypeNames.of(values.valueAt(at))
                                : Convert.toName(values.valueAt(at)));
            }
        }
    }
}
