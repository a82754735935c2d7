package org.jumbophp.runtime.ext.mbstring;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** The functions that read and change mbstring's settings, or describe encodings. */
public final class MbSettings {
    private MbSettings() {}

    @Builtin(value = "mb_language", returns = "string|bool")
    static Object language(Request request, @Default("null") @Nullable String language) {
        if (language == null) {
            return PhpString.of(MbState.CURRENT.get(request).language().title());
        } else if (!request.core.set("mbstring.language", language)) {
            request.core.set("mbstring.language", "neutral");
            throw Errors.argumentError(1, "must be a valid language, \"" + language + "\" given");
        }
        return true;
    }

    @Builtin(value = "mb_internal_encoding", returns = "string|bool")
    static Object internalEncoding(@Default("null") @Nullable String encoding) {
        if (encoding == null) {
            return PhpString.of(MbState.CURRENT.get().internal().name);
        }
        MbState.CURRENT.get().chosenInternal = Encodings.require(encoding, 1);
        return true;
    }

    @Builtin(value = "mb_http_input", returns = "array|string|false")
    static Object httpInput(@Default("null") @Nullable String type) {
        MbState state = MbState.CURRENT.get();
        return switch (type == null ? "any" : type.length() == 1 ? type.toUpperCase(Locale.ROOT) : "") {
            case "any" -> state.detectedInput == null ? false : PhpString.of(state.detectedInput.name);
            case "G", "P", "C", "S" -> false;
            case "I" -> state.inputs().isEmpty() ? PhpArray.of(PhpString.of("pass")) : Encodings.names(state.inputs());
            case "L" ->
                PhpString.of(
                        state.inputs().isEmpty()
                                ? "pass"
                                : String.join(
                                        ",",
                                        state.inputs().stream()
                                                .map(input -> input.name)
                                                .toList()));
            default -> throw Errors.argumentError(1, "must be one of \"G\", \"P\", \"C\", \"S\", \"I\", or \"L\"");
        };
    }

    @Builtin(value = "mb_http_output", returns = "string|bool")
    static Object httpOutput(@Default("null") @Nullable @NoNulBytes String encoding) {
        MbState state = MbState.CURRENT.get();
        if (encoding == null) {
            Encoding output = state.output();
            return PhpString.of(output == null ? "pass" : output.name);
        }
        state.chosenOutput = encoding.equals("pass") ? encoding : Encodings.require(encoding, 1).name;
        return true;
    }

    @Builtin(value = "mb_detect_order", returns = "array|bool")
    static Object detectOrder(@Type("array|string|null") @Default("null") @Nullable Object encoding) {
        if (encoding == null) {
            return Encodings.names(MbState.CURRENT.get().detectOrder());
        }
        MbState.CURRENT.get().chosenDetectOrder = Encodings.requireList(encoding, 1);
        return true;
    }

    @Builtin(value = "mb_substitute_character", returns = "string|int|bool")
    static Object substitute(@Type("string|int|null") @Default("null") @Nullable Object substituteCharacter) {
        MbState state = MbState.CURRENT.get();
        if (substituteCharacter == null) {
            return state.substitute();
        } else if (substituteCharacter instanceof Long codePoint) {
            if (!Utf8.isScalar(codePoint)) {
                throw Errors.argumentError(1, "is not a valid codepoint");
            }
            state.substituteMode = null;
            state.substituteCharacter = codePoint.intValue();
        } else if (!state.chooseMode(substituteCharacter.toString())) {
            throw Errors.argumentError(1, "must be \"none\", \"long\", \"entity\" or a valid codepoint");
        }
        return true;
    }

    @Builtin(value = "mb_preferred_mime_name", returns = "string|false")
    static @Nullable String mimeName(String encoding) {
        String name = Encodings.require(encoding, 1).mimeName;
        if (name.isEmpty()) {
            Errors.builtinWarning("No MIME preferred name corresponding to \"" + encoding + "\"");
            return null;
        }
        return name;
    }

    @Builtin("mb_list_encodings")
    static PhpArray list() {
        return Encodings.names(Encodings.all());
    }

    @Builtin("mb_encoding_aliases")
    static PhpArray aliases(String encoding) {
        PhpArray aliases = new PhpArray();
        for (String alias : Encodings.of(encoding, 1).aliases) {
            aliases.append(PhpString.of(alias));
        }
        return aliases;
    }

    @Builtin(value = "mb_get_info", returns = "array|string|int|false|null")
    static @Nullable Object info(@Default("\"all\"") String type) {
        MbState state = MbState.CURRENT.get();
        Language language = state.language();
        PhpArray info = Temporaries.hold(new PhpArray());
        info.put("internal_encoding", internalEncoding(null));
        if (state.detectedInput != null) {
            info.put("http_input", httpInput(null));
        }
        info.put("http_output", httpOutput(null));
        info.put(
                "http_output_conv_mimetypes",
                PhpString.of(state.settings.string("mbstring.http_output_conv_mimetypes")));
        info.put("mail_charset", PhpString.of(language.mailCharset));
        info.put("mail_header_encoding", PhpString.of(language.headerEncoding));
        info.put("mail_body_encoding", PhpString.of(language.bodyEncoding));
        info.put("illegal_chars", state.illegalCharacters);
        info.put(
                "encoding_translation",
                PhpString.of(state.settings.flag("mbstring.encoding_translation") ? "On" : "Off"));
        info.put("language", PhpString.of(language.title()));
        info.put("detect_order", detectOrder(null));
        info.put("substitute_character", state.substitute());
        info.put("strict_detection", PhpString.of(state.detectsStrictly() ? "On" : "Off"));
        String key = type.toLowerCase(Locale.ROOT);
        if (info.get(key) == null && !key.equals("all") && !key.equals("http_input")) {
            Errors.builtinWarning("argument #1 ($type) must be a valid type");
            return false;
        }
        return key.equals("all") ? info : info.get(key);
    }
}
