package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.PhpString;

/** A request's settings of mbstring. One that no function has changed follows the ini settings. */
@Setting(name = "mbstring.encoding_translation", value = "0", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
@Setting(name = "mbstring.http_output_conv_mimetypes", value = "^(text/|application/xhtml\\+xml)")
@Setting(name = "mbstring.strict_detection", value = "0")
@Setting(name = "mbstring.regex_stack_limit", value = "100000")
@Setting(name = "mbstring.regex_retry_limit", value = "1000000")
final class MbState {
    static final RequestLocal<MbState> CURRENT = new RequestLocal<>() {
        @Override
        protected MbState create(Request request) {
            return new MbState(request);
        }
    };

    final CoreGlobals settings;

    @Nullable
    Encoding chosenInternal;
    /** A name, or {@code pass}. */
    @Nullable
    String chosenOutput;

    @Nullable
    List<Encoding> chosenDetectOrder;
    /** What {@code mb_parse_str} last found. */
    @Nullable
    Encoding detectedInput;
    /** {@code none}, {@code long}, {@code entity}, or null for the substitute character. */
    @Nullable
    String substituteMode;

    int substituteCharacter = '?';
    long illegalCharacters;
    final CharacterCursor cursor = new CharacterCursor();
    boolean convertsOutput;
    private @Nullable Encoding lastUsed;
    private final Language startingLanguage;

    private MbState(Request request) {
        settings = request.core;
        startingLanguage = Objects.requireNonNullElse(
                Language.find(Objects.requireNonNullElse(settings.original("mbstring.language"), "")),
                Language.NEUTRAL);
    }

    static void warn(String message) {
        Errors.warning(source() + message);
    }

    private static String source() {
        return Request.current().core.isStarting() ? "PHP Startup: " : Errors.activeFunction() + "(): ";
    }

    private static void deprecate(String setting, @Nullable String value) {
        if (value != null) {
            Errors.deprecated(source() + "Use of " + setting + " is deprecated");
        }
    }

    @Setting(name = "mbstring.language", value = "neutral")
    static boolean onLanguage(Request request, @Nullable String value) {
        return value != null && Language.find(value) != null;
    }

    @Setting(name = "mbstring.detect_order")
    static boolean onDetectOrder(Request request, @Nullable String value) {
        List<Encoding> order = value == null ? null : Encodings.parseList(value, 0);
        if (request.core.isStarting() && order != null && !order.isEmpty()) {
            CURRENT.get(request).chosenDetectOrder = order;
        }
        return value == null || (order != null && !order.isEmpty());
    }

    @Setting(name = "mbstring.http_input")
    static boolean onInput(Request request, @Nullable String value) {
        deprecate("mbstring.http_input", value);
        return value == null || value.equals("pass") || Encodings.parseList(value, 0) != null;
    }

    @Setting(name = "mbstring.http_output")
    static boolean onOutput(Request request, @Nullable String value) {
        deprecate("mbstring.http_output", value);
        CURRENT.get(request).chosenOutput = null;
        return value == null || value.isEmpty() || value.equals("pass") || Encodings.find(value) != null;
    }

    @Setting(name = "mbstring.internal_encoding")
    static boolean onInternal(Request request, @Nullable String value) {
        deprecate("mbstring.internal_encoding", value);
        boolean isGiven = value != null && !value.isEmpty();
        if (isGiven && Encodings.find(value) == null) {
            warn("Unknown encoding \"" + value + "\" in ini setting");
        }
        CURRENT.get(request).chosenInternal =
                isGiven ? Objects.requireNonNullElse(Encodings.find(value), Encodings.UTF_8) : null;
        return true;
    }

    @Setting(name = "mbstring.substitute_character")
    static boolean onSubstitute(Request request, @Nullable String value) {
        MbState state = CURRENT.get(request);
        if (value == null || !state.chooseMode(value)) {
            state.substituteMode = null;
            state.substituteCharacter = value != null && value.matches("0x\\p{XDigit}{1,6}|0[0-7]{0,7}|[1-9]\\d{0,6}")
                    ? Integer.decode(value)
                    : '?';
        }
        return true;
    }

    boolean chooseMode(String name) {
        String mode = name.toLowerCase(Locale.ROOT);
        boolean isKnown = mode.equals("none") || mode.equals("long") || mode.equals("entity");
        substituteMode = isKnown ? mode : substituteMode;
        return isKnown;
    }

    /** The first of an extension's setting, PHP's own and {@code default_charset} that has a value. */
    private String setting(String own, String general) {
        String value = settings.string(own);
        value = value.isEmpty() ? settings.string(general) : value;
        return value.isEmpty() ? settings.string("default_charset") : value;
    }

    Encoding internal() {
        if (chosenInternal != null) {
            return chosenInternal;
        }
        String name = settings.string("internal_encoding");
        return Objects.requireNonNullElse(
                Encodings.find(name.isEmpty() ? settings.string("default_charset") : name), Encodings.UTF_8);
    }

    /** Null to pass output on as it is. */
    @Nullable
    Encoding output() {
        return Encodings.find(chosenOutput != null ? chosenOutput : setting("mbstring.http_output", "output_encoding"));
    }

    List<Encoding> inputs() {
        String names = setting("mbstring.http_input", "input_encoding");
        return names.equals("pass") ? List.of() : Objects.requireNonNullElse(Encodings.parseList(names, 0), List.of());
    }

    Language language() {
        return Objects.requireNonNullElse(Language.find(settings.string("mbstring.language")), Language.NEUTRAL);
    }

    List<Encoding> detectOrder() {
        return chosenDetectOrder != null ? chosenDetectOrder : startingLanguage.detectOrder();
    }

    boolean detectsStrictly() {
        return settings.flag("mbstring.strict_detection");
    }

    /** Raises an encoding's deprecation, unless it was also the last one named. */
    void noteUse(Encoding encoding) {
        String deprecation = encoding == lastUsed ? null : encoding.deprecation();
        lastUsed = encoding;
        if (deprecation != null) {
            Errors.builtinDeprecated(deprecation);
        }
    }

    Object substitute() {
        return substituteMode != null ? PhpString.of(substituteMode) : (Object) (long) substituteCharacter;
    }

    /** Writes what stands for a character that is malformed, or that the target lacks. */
    void substitute(int codePoint, Encoding.Writer writer) {
        illegalCharacters++;
        if (substituteMode == null || (codePoint == CodePoints.BAD && !substituteMode.equals("none"))) {
            if (!writer.write(substituteCharacter)) {
                writer.write('?');
            }
        } else if (!substituteMode.equals("none")) {
            String hex = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
            String text = substituteMode.equals("long") ? "U+" + hex : "&#x" + hex + ";";
            for (int i = 0; i < text.length(); i++) {
                writer.write(text.charAt(i));
            }
        }
    }
}
