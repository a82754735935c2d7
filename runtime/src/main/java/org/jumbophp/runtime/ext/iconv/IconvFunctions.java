package org.jumbophp.runtime.ext.iconv;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OutputBuffer;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.mbstring.ContentType;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The extension's conversions, string functions and settings. */
public final class IconvFunctions {
    @Constant
    static final String ICONV_IMPL = "jdk";

    @Constant
    static final String ICONV_VERSION = "17";

    private static final String WIDE = "UCS-4LE";
    private static final int UNIT = 4;
    private static final List<String> SETTINGS = List.of("input_encoding", "output_encoding", "internal_encoding");

    private IconvFunctions() {}

    private static boolean onChange(Request request, String name, @Nullable String value) {
        if (!request.core.isStarting() && value != null) {
            Errors.builtinDeprecated("Use of iconv." + name + " is deprecated");
        }
        return true;
    }

    @Setting(name = "iconv.input_encoding", value = "")
    static boolean onInput(Request request, @Nullable String value) {
        return onChange(request, "input_encoding", value);
    }

    @Setting(name = "iconv.output_encoding", value = "")
    static boolean onOutput(Request request, @Nullable String value) {
        return onChange(request, "output_encoding", value);
    }

    @Setting(name = "iconv.internal_encoding", value = "")
    static boolean onInternal(Request request, @Nullable String value) {
        return onChange(request, "internal_encoding", value);
    }

    private static String setting(String name) {
        CoreGlobals settings = Request.current().core;
        String value = settings.string("iconv." + name);
        value = value.isEmpty() ? settings.string(name) : value;
        return value.isEmpty() ? settings.string("default_charset") : value;
    }

    static String orInternal(@Nullable String encoding) {
        return encoding != null ? encoding : setting("internal_encoding");
    }

    private static @Nullable PhpString widen(PhpString string, @Nullable String encoding) {
        return Converter.convert(orInternal(encoding), WIDE, string);
    }

    @Builtin(value = "iconv", returns = "string|false")
    static @Nullable PhpString convert(String fromEncoding, String toEncoding, PhpString string) {
        return Converter.convert(fromEncoding, toEncoding, string);
    }

    @Builtin(value = "iconv_strlen", returns = "int|false")
    static @Nullable Long length(PhpString string, @Default("null") @Nullable String encoding) {
        PhpString wide = widen(string, encoding);
        return wide == null ? null : Long.valueOf(wide.length() / UNIT);
    }

    @Builtin(value = "iconv_substr", returns = "string|false")
    static @Nullable PhpString substring(
            PhpString string,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        PhpString wide = widen(string, encoding);
        if (wide == null) {
            return null;
        }
        long size = wide.length() / UNIT;
        long from = offset < 0 ? Math.max(0, size + offset) : Math.min(size, offset);
        long to = length == null
                ? size
                : length < 0 ? Math.max(from, size + length) : from + Math.min(length, size - from);
        return Converter.convert(WIDE, orInternal(encoding), wide.substring((int) from * UNIT, (int) to * UNIT));
    }

    private static @Nullable Long find(
            PhpString haystack, PhpString needle, long offset, @Nullable String encoding, int step) {
        PhpString text = widen(haystack, encoding);
        if (text == null) {
            return null;
        }
        int size = text.length() / UNIT;
        if (offset < -size || offset > size) {
            throw Errors.argumentError(3, "must be contained in argument #1 ($haystack)");
        }
        PhpString wanted = needle.isEmpty() ? null : widen(needle, encoding);
        for (long at = step < 0 ? size - 1 : offset < 0 ? size + offset : offset;
                wanted != null && at >= 0 && at < size;
                at += step) {
            if (text.matchesAt((int) at * UNIT, wanted)) {
                return at;
            }
        }
        return null;
    }

    @Builtin(value = "iconv_strpos", returns = "int|false")
    static @Nullable Long first(
            PhpString haystack,
            PhpString needle,
            @Default("0") long offset,
            @Default("null") @Nullable String encoding) {
        return find(haystack, needle, offset, encoding, 1);
    }

    @Builtin(value = "iconv_strrpos", returns = "int|false")
    static @Nullable Long last(PhpString haystack, PhpString needle, @Default("null") @Nullable String encoding) {
        return find(haystack, needle, 0, encoding, -1);
    }

    @Builtin("iconv_set_encoding")
    static boolean setEncoding(Request request, String type, String encoding) {
        return SETTINGS.contains(type.toLowerCase(Locale.ROOT))
                && request.core.set("iconv." + type.toLowerCase(Locale.ROOT), encoding);
    }

    @Builtin(value = "iconv_get_encoding", returns = "array|string|false")
    static Object getEncoding(@Default("\"all\"") String type) {
        PhpArray all = new PhpArray();
        for (String name : SETTINGS) {
            all.put(name, PhpString.of(setting(name)));
        }
        return type.equalsIgnoreCase("all")
                ? all
                : Objects.requireNonNullElse(all.get(type.toLowerCase(Locale.ROOT)), false);
    }

    /** The output handler that {@code ob_start('ob_iconv_handler')} names. */
    @Builtin("ob_iconv_handler")
    static PhpString handleOutput(Request request, PhpString contents, long status) {
        String declared = ContentType.declared(request);
        if ((status & OutputBuffer.START) != 0 && (declared == null || declared.startsWith("text/"))) {
            ContentType.announce(request, setting("output_encoding").split("//", -1)[0]);
        }
        return Objects.requireNonNullElse(
                Converter.convert(orInternal(null), setting("output_encoding"), contents), contents);
    }
}
