package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code MessageFormatter}. */
@BuiltinClass(value = "MessageFormatter", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class MessageFormatterObject extends IntlObject<MessageFormat> {
    public MessageFormatterObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        service = (MessageFormat) ((MessageFormatterObject) original).service().clone();
    }

    @Method("__construct")
    void construct(String locale, PhpString pattern) {
        open(
                IntlConstants.U_PATTERN_SYNTAX_ERROR,
                () -> new MessageFormat(pattern.toUtf8(), LocaleFunctions.of(locale)));
    }

    @Method
    @Builtin("msgfmt_create")
    static @Nullable MessageFormatterObject create(String locale, PhpString pattern) {
        MessageFormatterObject formatter = Temporaries.hold(
                (MessageFormatterObject) Classes.builtin("MessageFormatter").instantiate());
        formatter.construct(locale, pattern);
        return formatter.service == null ? null : formatter;
    }

    /** PHP converts each value to the type that the pattern asks of it. */
    private static Object argument(@Nullable Object value, MessagePattern.ArgType kind, String type) {
        if (type.equals("date") || type.equals("time")) {
            return DateFormatterObject.milliseconds(value);
        } else if (kind == MessagePattern.ArgType.NONE || kind == MessagePattern.ArgType.SELECT) {
            return Convert.toPhpString(value).toUtf8();
        }
        return Convert.toNumber(value);
    }

    @Method(returns = "string|false")
    @Builtin(value = "msgfmt_format", returns = "string|false")
    static @Nullable PhpString format(@Self MessageFormatterObject formatter, PhpArray values) {
        MessageFormat format = formatter.service();
        MessagePattern parts = new MessagePattern(format.toPattern());
        Map<String, Object> arguments = new HashMap<>();
        for (int i = 0; i < parts.countParts(); i++) {
            if (parts.getPartType(i) == MessagePattern.Part.Type.ARG_START) {
                String name = parts.getSubstring(parts.getPart(i + 1));
                MessagePattern.ArgType kind = parts.getPart(i).getArgType();
                if (values.containsKey(PhpString.ofUtf8(name)) && !(arguments.get(name) instanceof Number)) {
                    arguments.put(
                            name,
                            argument(
                                    values.get(PhpString.ofUtf8(name)),
                                    kind,
                                    kind == MessagePattern.ArgType.SIMPLE
                                            ? parts.getSubstring(parts.getPart(i + 2))
                                            : ""));
                }
            }
        }
        try {
            return PhpString.ofUtf8(format.format(arguments));
        } catch (IllegalArgumentException refused) {
            formatter.errors.fail(
                    IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, "The call to ICU MessageFormat::format has failed");
            return null;
        }
    }

    @Method(returns = "string|false")
    @Builtin(value = "msgfmt_format_message", returns = "string|false")
    static @Nullable PhpString formatMessage(String locale, PhpString pattern, PhpArray values) {
        MessageFormatterObject formatter = create(locale, pattern);
        return formatter == null ? null : format(formatter, values);
    }

    @Method
    @Builtin("msgfmt_set_pattern")
    static boolean setPattern(@Self MessageFormatterObject formatter, PhpString pattern) {
        return formatter.open(
                IntlConstants.U_PATTERN_SYNTAX_ERROR,
                () -> new MessageFormat(pattern.toUtf8(), formatter.service().getULocale()));
    }

    @Method(returns = "string|false")
    @Builtin(value = "msgfmt_get_pattern", returns = "string|false")
    static PhpString getPattern(@Self MessageFormatterObject formatter) {
        return PhpString.ofUtf8(formatter.service().toPattern());
    }

    @Method
    @Builtin("msgfmt_get_locale")
    static String getLocale(@Self MessageFormatterObject formatter) {
        return formatter.service().getULocale().getName();
    }
}
