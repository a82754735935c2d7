package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceDecoder;
import org.jumbophp.runtime.value.PhpString;

/** Converts a script from the encoding that it declares, that its byte order mark shows, or that the settings name. */
public final class ScriptEncoding implements SourceDecoder {
    private static final Pattern DECLARATION =
            Pattern.compile("(?im)^((?:<\\?php\\s+)?declare\\s*\\(\\s*)encoding\\s*=\\s*['\"]([\\w-]+)['\"]");

    @Override
    public byte[] decode(Request request, byte[] source) {
        String text = PhpString.wrap(source).toString();
        List<Encoding> named = Objects.requireNonNullElse(
                Encodings.parseList(request.core.string("zend.script_encoding"), 0), List.of());
        Encoding encoding = Detection.guess(List.of(PhpString.of(text)), named, false);
        Matcher declared = DECLARATION.matcher(text);
        if (text.startsWith("\u00FF\u00FE") || text.startsWith("\u00FE\u00FF")) {
            encoding = Encodings.find("UTF-16");
        } else if (text.startsWith("\u00EF\u00BB\u00BF")) {
            encoding = Encodings.UTF_8;
            text = text.substring(3);
        } else if (declared.find() && Encodings.find(declared.group(2)) != null) {
            encoding = Encodings.find(declared.group(2));
            // The compiler would say that it ignores the declaration, so it gets one that changes nothing.
            text = declared.replaceAll("$1ticks=0");
        }
        return encoding == null
                ? source
                : MbState.CURRENT
                        .get(request)
                        .internal()
                        .convertFrom(encoding, PhpString.of(text))
                        .toByteArray();
    }
}
