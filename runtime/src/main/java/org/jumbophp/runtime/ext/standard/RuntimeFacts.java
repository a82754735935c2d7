package org.jumbophp.runtime.ext.standard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.ErrorLog;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.PhpString;

/** What PHP says about itself. */
final class RuntimeFacts {
    private RuntimeFacts() {}

    @Builtin(value = "phpversion", returns = "string|false")
    static @Nullable String version(@Default("null") @Nullable String extension) {
        return extension == null || Builtins.extensionName(extension) != null ? Version.PHP : null;
    }

    @Builtin(value = "php_sapi_name", returns = "string|false")
    static String sapiName(Request request) {
        return request.sapi.name();
    }

    @Builtin(value = "php_ini_loaded_file", returns = "string|false")
    static @Nullable String loadedIniFile(Request request) {
        return request.core.configured("cfg_file_path");
    }

    /** Jumbo scans no directory for ini files. */
    @Builtin(value = "php_ini_scanned_files", returns = "string|false")
    static @Nullable String scannedIniFiles() {
        return null;
    }

    @Builtin("error_log")
    static boolean log(
            Request request,
            String message,
            @Default("0") long messageType,
            @Default("null") @NoNulBytes @Nullable String destination,
            @Default("null") @Nullable String additionalHeaders) {
        if (messageType == 1) {
            Callee mail = Callables.resolveOrNull(PhpString.of("mail"));
            return mail != null
                    && mail.test(
                            PhpString.of(Objects.toString(destination, "")),
                            PhpString.of("PHP error_log message"),
                            PhpString.of(message),
                            PhpString.of(Objects.toString(additionalHeaders, "")));
        } else if (messageType == 2) {
            throw Errors.valueError("TCP/IP option is not available for error logging");
        } else if (messageType == 3) {
            org.jumbophp.runtime.ext.standard.stream.Stream file =
                    Streams.open(Objects.toString(destination, ""), "a", false, null);
            return file != null && file.write(PhpString.of(message)) == message.length();
        } else if (messageType == 4) {
            ErrorLog.writeToErrorOutput(request, Names.printable(message));
        } else {
            ErrorLog.write(request, Names.printable(message));
        }
        return true;
    }
}
