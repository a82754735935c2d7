package org.jumbophp.runtime.ext.standard.file;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamFunctions;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A dialect of CSV, and the functions that read and write it. */
public record CsvFormat(int separator, int enclosure, int escape) {
    public static final int NO_ESCAPE = -1;
    public static final CsvFormat DEFAULT = new CsvFormat(',', '"', '\\');

    /** Checks three consecutive arguments, of which the first has the given number. Null keeps this format's choice. */
    public CsvFormat with(
            int number,
            @Nullable PhpString newSeparator,
            @Nullable PhpString newEnclosure,
            @Nullable PhpString newEscape) {
        if (newSeparator != null && newSeparator.length() != 1) {
            throw Errors.argumentError(number, "must be a single character");
        }
        if (newEnclosure != null && newEnclosure.length() != 1) {
            throw Errors.argumentError(number + 1, "must be a single character");
        }
        if (newEscape != null && newEscape.length() > 1) {
            throw Errors.argumentError(number + 2, "must be empty or a single character");
        }
        return new CsvFormat(
                newSeparator == null ? separator : newSeparator.byteAt(0),
                newEnclosure == null ? enclosure : newEnclosure.byteAt(0),
                newEscape == null ? escape : newEscape.isEmpty() ? NO_ESCAPE : newEscape.byteAt(0));
    }

    /** Whether the running built-in was given the argument of that number. */
    public static boolean isGiven(Frame frame, int number) {
        List<@Nullable Object> arguments = frame.arguments();
        return arguments.size() >= number && !Reference.UNDEFINED.equals(arguments.get(number - 1));
    }

    private static CsvFormat of(Frame frame, int number, PhpString separator, PhpString enclosure, PhpString escape) {
        CsvFormat format = DEFAULT.with(number, separator, enclosure, escape);
        if (format.escape == '\\' && !isGiven(frame, number + 2)) {
            Errors.builtinDeprecated("the $escape parameter must be provided as its default value will change");
        }
        return format;
    }

    @Builtin("str_getcsv")
    static PhpArray parse(
            Frame frame,
            PhpString string,
            @Default("\",\"") PhpString separator,
            @Default("\"\\\"\"") PhpString enclosure,
            @Default("\"\\\\\"") PhpString escape) {
        return of(frame, 2, separator, enclosure, escape).parse(string, null);
    }

    /** The fields of a line. The stream, if any, supplies the further lines of a field that spans several. */
    public PhpArray parse(PhpString line, @Nullable Stream stream) {
        return new CsvRecord(this, line, stream).fields();
    }

    @Builtin(value = "fgetcsv", returns = "array|false")
    static @Nullable PhpArray read(
            Frame frame,
            Stream stream,
            @Default("null") @Nullable Long length,
            @Default("\",\"") PhpString separator,
            @Default("\"\\\"\"") PhpString enclosure,
            @Default("\"\\\\\"") PhpString escape) {
        CsvFormat format = of(frame, 3, separator, enclosure, escape);
        if (length != null && (length < 0 || length == Long.MAX_VALUE)) {
            throw Errors.argumentError(2, "must be between 0 and " + (Long.MAX_VALUE - 1));
        }
        PhpString line = stream.readLine(length == null || length == 0 ? -1 : length);
        return line == null ? null : format.parse(line, stream);
    }

    @Builtin(value = "fputcsv", returns = "int|false")
    static Object write(
            Frame frame,
            Stream stream,
            PhpArray fields,
            @Default("\",\"") PhpString separator,
            @Default("\"\\\"\"") PhpString enclosure,
            @Default("\"\\\\\"") PhpString escape,
            @Default("\"\\n\"") PhpString eol) {
        return of(frame, 3, separator, enclosure, escape).write(stream, fields, eol);
    }

    public Object write(Stream stream, PhpArray fields, PhpString ending) {
        ByteBuilder line = new ByteBuilder();
        int first = fields.first();
        for (int at = first; at >= 0; at = fields.next(at)) {
            if (at != first) {
                line.append(separator);
            }
            PhpString field = Convert.toPhpString(fields.valueAt(at));
            if (needsEnclosing(field)) {
                enclose(field, line);
            } else {
                line.append(field);
            }
        }
        return StreamFunctions.countOrFalse(stream.write(line.append(ending).finish()));
    }

    private boolean needsEnclosing(PhpString field) {
        for (int i = 0; i < field.length(); i++) {
            int c = field.byteAt(i);
            if (c == separator || c == enclosure || c == escape || c == '\n' || c == '\r' || c == '\t' || c == ' ') {
                return true;
            }
        }
        return false;
    }

    private void enclose(PhpString field, ByteBuilder line) {
        line.append(enclosure);
        boolean escaped = false;
        for (int i = 0; i < field.length(); i++) {
            int c = field.byteAt(i);
            if (c != escape && c == enclosure && !escaped) {
                line.append(enclosure);
            }
            escaped = c == escape;
            line.append(c);
        }
        line.append(enclosure);
    }
}
