package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

/** The ini entries of the engine, with the defaults of PHP's command line. */
@Setting(name = "allow_url_fopen", value = "1", access = Setting.SYSTEM)
@Setting(name = "allow_url_include", value = "0", access = Setting.SYSTEM)
@Setting(name = "arg_separator.input", value = "&", access = CoreSettings.AT_START)
@Setting(name = "auto_append_file", access = CoreSettings.AT_START)
@Setting(name = "auto_globals_jit", value = "1", access = CoreSettings.AT_START)
@Setting(name = "auto_prepend_file", access = CoreSettings.AT_START)
@Setting(name = "default_mimetype", value = "text/html")
@Setting(name = "display_errors", value = "1")
@Setting(name = "display_startup_errors", value = "1")
@Setting(name = "docref_ext", value = "")
@Setting(name = "docref_root", value = "")
@Setting(name = "enable_post_data_reading", value = "1", access = CoreSettings.AT_START)
@Setting(name = "error_append_string")
@Setting(name = "error_log")
@Setting(name = "error_log_mode", value = "0644")
@Setting(name = "error_prepend_string")
@Setting(name = "expose_php", value = "1", access = Setting.SYSTEM)
@Setting(name = "fatal_error_backtraces", value = "1")
@Setting(name = "fiber.stack_size")
@Setting(name = "file_uploads", value = "1", access = Setting.SYSTEM)
@Setting(name = "highlight.comment", value = "#FF8000")
@Setting(name = "highlight.default", value = "#0000BB")
@Setting(name = "highlight.html", value = "#000000")
@Setting(name = "highlight.keyword", value = "#007700")
@Setting(name = "highlight.string", value = "#DD0000")
@Setting(name = "html_errors", value = "0")
@Setting(name = "ignore_repeated_errors", value = "0")
@Setting(name = "ignore_repeated_source", value = "0")
@Setting(name = "ignore_user_abort", value = "0")
@Setting(name = "implicit_flush", value = "1")
@Setting(name = "input_encoding")
@Setting(name = "internal_encoding")
@Setting(name = "jumbo.audit", value = "0")
@Setting(name = "jumbo.optimize", value = "1")
@Setting(name = "log_errors", value = "0")
@Setting(name = "max_file_uploads", value = "20", access = CoreSettings.AT_START)
@Setting(name = "max_input_nesting_level", value = "64", access = CoreSettings.AT_START)
@Setting(name = "max_input_time", value = "-1", access = CoreSettings.AT_START)
@Setting(name = "max_input_vars", value = "1000", access = CoreSettings.AT_START)
@Setting(name = "max_memory_limit", value = "-1", access = Setting.SYSTEM)
@Setting(name = "output_buffering", value = "0", access = CoreSettings.AT_START)
@Setting(name = "output_encoding")
@Setting(name = "output_handler", access = CoreSettings.AT_START)
@Setting(name = "post_max_size", value = "8M", access = CoreSettings.AT_START)
@Setting(name = "register_argc_argv", value = "0", access = CoreSettings.AT_START)
@Setting(name = "request_order", access = CoreSettings.AT_START)
@Setting(name = "short_open_tag", value = "1", access = CoreSettings.AT_START)
@Setting(name = "sys_temp_dir", access = Setting.SYSTEM)
@Setting(name = "unserialize_callback_func")
@Setting(name = "upload_max_filesize", value = "2M", access = CoreSettings.AT_START)
@Setting(name = "upload_tmp_dir", access = Setting.SYSTEM)
@Setting(name = "variables_order", value = "EGPCS", access = CoreSettings.AT_START)
final class CoreSettings {
    static final int AT_START = Setting.PER_DIRECTORY | Setting.SYSTEM;

    private static final long SMALLEST_MEMORY_LIMIT = 2 << 20;
    private static final int MAX_STRING_PARAMETER = 1_000_000;

    private CoreSettings() {}

    private static long integer(@Nullable String value) {
        return value == null ? 0 : Convert.toLong(PhpString.of(value));
    }

    @Setting(name = "zend.exception_ignore_args", value = "0")
    static boolean onIgnoreArguments(Request request, @Nullable String value) {
        request.core.tracesIgnoreArguments = CoreGlobals.isOn(value);
        return true;
    }

    @Setting(name = "precision", value = "14")
    static boolean onPrecision(Request request, @Nullable String value) {
        request.core.precision = integer(value) >= -1 ? (int) integer(value) : request.core.precision;
        return integer(value) >= -1;
    }

    @Setting(name = "serialize_precision", value = "-1")
    static boolean onSerializePrecision(Request request, @Nullable String value) {
        request.core.serializePrecision = integer(value) >= -1 ? (int) integer(value) : request.core.serializePrecision;
        return integer(value) >= -1;
    }

    @Setting(name = "error_reporting")
    static boolean onErrorReporting(Request request, @Nullable String value) {
        request.core.errorReporting = value == null ? ErrorLevel.ALL : (int) integer(value);
        return true;
    }

    @Setting(name = "max_execution_time", value = "0")
    static boolean onTimeLimit(Request request, @Nullable String value) {
        request.core.limitTime(request, integer(value));
        return true;
    }

    @Setting(name = "memory_limit", value = "128M")
    static boolean onMemoryLimit(Request request, @Nullable String value) {
        long limit = Quantity.ofSetting("memory_limit", value);
        if (limit >= 0 && limit < SMALLEST_MEMORY_LIMIT) {
            Errors.warning("Failed to set memory limit to " + limit + " bytes (Current memory usage is "
                    + SMALLEST_MEMORY_LIMIT + " bytes)");
            return false;
        }
        long ceiling = request.core.number("max_memory_limit");
        request.core.memoryLimit = ceiling >= 0 && (limit < 0 || limit > ceiling) ? ceiling : limit;
        return true;
    }

    @Setting(name = "zend.assertions", value = "1")
    static boolean onAssertions(Request request, @Nullable String value) {
        long current = request.core.number("zend.assertions");
        if (integer(value) != current && (current < 0 || integer(value) < 0)) {
            Errors.warning("zend.assertions may be completely enabled or disabled only in php.ini");
            return false;
        }
        return true;
    }

    @Setting(name = "zend.exception_string_param_max_len", value = "15")
    static boolean onStringParameterLength(Request request, @Nullable String value) {
        return integer(value) >= 0 && integer(value) <= MAX_STRING_PARAMETER;
    }

    @Setting(name = "include_path", value = ".")
    @Setting(name = "arg_separator.output", value = "&")
    static boolean requireText(Request request, @Nullable String value) {
        return value != null && !value.isEmpty();
    }

    @Setting(name = "default_charset", value = "UTF-8")
    static boolean onCharset(Request request, @Nullable String value) {
        return value == null || (value.indexOf('\0') < 0 && value.indexOf('\r') < 0 && value.indexOf('\n') < 0);
    }

    @Setting(name = "zend.enable_gc", value = "1")
    static boolean onCollectorSwitch(Request request, @Nullable String value) {
        request.executor.cycles.enabled = CoreGlobals.isOn(value);
        return true;
    }

    @Setting(name = "disable_functions", value = "", access = Setting.SYSTEM)
    static boolean onDisabledFunctions(Request request, @Nullable String value) {
        for (String name :
                value == null ? new String[0] : value.replace(',', ' ').split(" ", -1)) {
            if (name.equals("exit") || name.equals("die")) {
                Errors.warning("Cannot disable function " + name + "()");
            } else if (!name.isEmpty()) {
                request.compiler.disabledFunctions.add(name);
                request.compiler.redirectBuiltins();
            }
        }
        return true;
    }

    /** A collection scans every stack, so on a server one very deep recursion would slow all requests. */
    @Setting(name = "jumbo.max_call_depth", value = "0")
    static boolean onMaxDepth(Request request, @Nullable String value) {
        request.core.maxDepth = integer(value) > 0 ? (int) Math.min(integer(value), Integer.MAX_VALUE) : -1;
        return true;
    }
}
