package org.jumbophp.runtime.ext.standard.ini;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code parse_ini_file} and {@code parse_ini_string}. */
public final class IniArrays extends IniParser {
    private final Request request = Request.current();
    private final PhpArray result = new PhpArray();
    private final boolean keepsSections;
    private PhpArray current = result;

    private IniArrays(String source, boolean keepsSections, int mode) {
        super(source, mode);
        this.keepsSections = keepsSections;
    }

    @Builtin(value = "parse_ini_file", returns = "array|false")
    static @Nullable PhpArray parseFile(
            @NoNulBytes String filename,
            @Default("false") boolean processSections,
            @Default("INI_SCANNER_NORMAL") long scannerMode) {
        if (filename.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        Stream stream = Temporaries.hold(Streams.openWith(
                filename,
                "rb",
                Opening.USE_INCLUDE_PATH | Opening.REPORT_ERRORS | Opening.FOR_INCLUDE,
                StreamContext.orDefault(null)));
        return stream == null
                ? null
                : read(stream.readAll(-1).toString(), filename, processSections, (int) scannerMode);
    }

    @Builtin(value = "parse_ini_string", returns = "array|false")
    static @Nullable PhpArray parseString(
            String iniString,
            @Default("false") boolean processSections,
            @Default("INI_SCANNER_NORMAL") long scannerMode) {
        return read(iniString, "Unknown", processSections, (int) scannerMode);
    }

    static @Nullable PhpArray read(String source, String file, boolean keepsSections, int mode) {
        if (mode < INI_SCANNER_NORMAL || mode > INI_SCANNER_TYPED) {
            Errors.warning("Invalid scanner mode");
            return null;
        }
        IniArrays parser = new IniArrays(source, keepsSections, mode);
        try {
            parser.parse();
            return parser.result;
        } catch (SyntaxError failure) {
            Errors.warning(failure.describe(file));
            return null;
        }
    }

    @Override
    protected void section(String name) {
        if (keepsSections) {
            current = new PhpArray();
            result.put(PhpString.of(name), current);
        }
    }

    @Override
    protected void entry(String name, @Nullable String offset, @Nullable Object parsed) {
        Object value = parsed instanceof String text ? PhpString.of(text) : parsed;
        PhpString key = PhpString.of(name);
        if (offset == null) {
            current.put(key, value);
            return;
        }
        if (!(current.get(key) instanceof PhpArray)) {
            current.put(key, new PhpArray());
        }
        PhpArray elements = (PhpArray) current.get(key);
        if (offset.isEmpty()) {
            elements.append(value);
        } else {
            elements.put(PhpString.of(offset), value);
        }
    }

    @Override
    protected @Nullable String constant(String name) {
        Object value = request.executor.constants.find(name);
        return Reference.UNDEFINED.equals(value)
                        || value == null
                        || (value instanceof Boolean && name.length() <= "false".length())
                ? null
                : Convert.toName(value);
    }

    @Override
    protected @Nullable String variable(String name) {
        String configured = request.core.configured(name);
        return configured != null ? configured : request.os.environment().get(name);
    }

    @Builtin(value = "php_ini_scanned_files", returns = "string|false")
    static @Nullable String scannedFiles(Request request) {
        return request.core.configured(IniSettings.SCANNED_FILES);
    }
}
