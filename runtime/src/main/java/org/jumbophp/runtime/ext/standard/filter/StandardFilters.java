package org.jumbophp.runtime.ext.standard.filter;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.standard.StringCase;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Makes the filters of the standard extension. */
public final class StandardFilters {
    private StandardFilters() {}

    public static @Nullable StreamFilter create(String name, @Nullable Object parameters) {
        return switch (name) {
            case "string.rot13" -> mapping(StringCase::rotate);
            case "string.toupper" -> mapping(StringCase::upper);
            case "string.tolower" -> mapping(StringCase::lower);
            case "consumed" -> mapping(UnaryOperator.identity());
            case "dechunk" -> new Dechunker();
            default -> converter(name, parameters);
        };
    }

    private static StreamFilter mapping(UnaryOperator<PhpString> mapping) {
        return new ByteFilter() {
            @Override
            protected boolean convert(PhpString piece, ByteBuilder result) {
                result.append(mapping.apply(piece));
                return true;
            }
        };
    }

    private static @Nullable StreamFilter converter(String name, @Nullable Object parameters) {
        if (!Reference.UNDEFINED.equals(parameters) && !(parameters instanceof PhpArray)) {
            Errors.builtinWarning("Stream filter (" + name + "): invalid filter parameter");
            return null;
        }
        PhpArray options = parameters instanceof PhpArray given ? given : PhpArray.EMPTY;
        long length = Convert.toLong(options.get("line-length"));
        String given = options.get("line-break-chars") == null ? null : Convert.toName(options.get("line-break-chars"));
        String lineBreak = length < 4 ? "" : given == null ? "\r\n" : given;
        return switch (Names.lower(name)) {
            case "convert.base64-encode" -> new Base64Filters.Encoder(length, lineBreak);
            case "convert.base64-decode" -> new Base64Filters.Decoder();
            case "convert.quoted-printable-encode" ->
                new QuotedPrintableFilters.Encoder(
                        length,
                        lineBreak,
                        Convert.toBool(options.get("binary")),
                        Convert.toBool(options.get("force-encode-first")));
            case "convert.quoted-printable-decode" -> new QuotedPrintableFilters.Decoder(given);
            default -> null;
        };
    }

    static boolean refuse(String filter) {
        Errors.builtinWarning("Stream filter (convert." + filter + "): invalid byte sequence");
        return false;
    }
}
