package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code mb_send_mail}, which encodes a message for the current language and hands it to {@code mail}. */
public final class MbMail {
    /** PHP leaves room for the name of the header, and for a tag that a mailing list may add. */
    private static final int SUBJECT_INDENT = 28;

    private MbMail() {}

    private static @Nullable String header(String headers, String pattern) {
        Matcher found = Pattern.compile("(?im)^" + pattern).matcher(headers);
        return found.find() ? found.group(1) : null;
    }

    private static String lines(Object headers) {
        if (!(headers instanceof PhpArray fields)) {
            return headers.toString().stripTrailing();
        }
        StringJoiner lines = new StringJoiner("\r\n");
        for (int at = fields.first(); at >= 0; at = fields.next(at)) {
            PhpArray values = fields.valueAt(at) instanceof PhpArray several
                    ? several
                    : Temporaries.hold(PhpArray.of(new Object[] {fields.valueAt(at)}));
            for (int index = values.first(); index >= 0; index = values.next(index)) {
                String line = fields.keyAt(at) + ": " + Convert.toName(values.valueAt(index));
                if (Pattern.compile("[\r\n\0]")
                        .matcher(line.replaceAll("\r\n[ \t]", ""))
                        .find()) {
                    throw Errors.valueError(
                            "Header \"" + fields.keyAt(at) + "\" has invalid format, or contains invalid characters");
                }
                lines.add(line);
            }
        }
        return lines.toString();
    }

    @Builtin("mb_send_mail")
    static boolean send(
            @NoNulBytes PhpString to,
            @NoNulBytes PhpString subject,
            @NoNulBytes PhpString message,
            @Type("array|string") @Default("[]") Object additionalHeaders,
            @Default("null") @Nullable @NoNulBytes PhpString additionalParams) {
        MbState state = MbState.CURRENT.get();
        String given = lines(additionalHeaders);
        Encoding named =
                Encodings.find(Objects.requireNonNullElse(header(given, "Content-Type:.*charset=\"?([\\w-]+)"), ""));
        Encoding charset = named != null ? named : Encodings.require(state.language().mailCharset, 1);
        String declared = header(given, "Content-Transfer-Encoding:\\s*(\\S+)");
        String transfer = declared != null ? declared : state.language().bodyEncoding;
        StringJoiner headers = new StringJoiner("\r\n");
        if (!given.isEmpty()) {
            headers.add(given);
        }
        for (String line : List.of(
                "MIME-Version: 1.0",
                "Content-Type: text/plain; charset=" + charset.mimeName,
                "Content-Transfer-Encoding: " + transfer)) {
            if (header(given, "(" + line.substring(0, line.indexOf(':')) + "):") == null) {
                headers.add(line);
            }
        }
        PhpString body = charset.convertFrom(state.internal(), message);
        body = transfer.equalsIgnoreCase("BASE64")
                ? Encodings.require(transfer, 1).convertFrom(Encodings.BYTES, body)
                : body;
        PhpString title =
                MimeHeaders.encode(subject, charset.name, state.language().headerEncoding, "\r\n", SUBJECT_INDENT);
        return Objects.requireNonNull(Callables.resolveOrNull(PhpString.of("mail")))
                .test(to, title, body, PhpString.of(headers.toString()), Convert.toPhpString(additionalParams));
    }
}
