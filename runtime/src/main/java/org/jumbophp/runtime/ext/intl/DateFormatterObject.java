package org.jumbophp.runtime.ext.intl;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.TimeZone;
import com.ibm.icu.util.ULocale;
import java.text.ParsePosition;
import java.util.Date;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code IntlDateFormatter}. */
@BuiltinClass(value = "IntlDateFormatter", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class DateFormatterObject extends IntlObject<DateFormat> {
    @Constant
    static final int FULL = 0;

    @Constant
    static final int LONG = 1;

    @Constant
    static final int MEDIUM = 2;

    @Constant
    static final int SHORT = 3;

    @Constant
    static final int NONE = -1;

    @Constant
    static final int RELATIVE_FULL = 128;

    @Constant
    static final int RELATIVE_LONG = 129;

    @Constant
    static final int RELATIVE_MEDIUM = 130;

    @Constant
    static final int RELATIVE_SHORT = 131;

    @Constant
    static final int PATTERN = -2;

    @Constant
    static final int GREGORIAN = 1;

    @Constant
    static final int TRADITIONAL = 0;

    private static final String ZONE = "DateTimeZone|string|null";

    private ULocale locale = ULocale.ROOT;

    public DateFormatterObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        service = (DateFormat) ((DateFormatterObject) original).service().clone();
        locale = ((DateFormatterObject) original).locale;
    }

    static long milliseconds(@Nullable Object value) {
        if (value instanceof PhpObject date && date.isInstanceOf("DateTimeInterface")) {
            return Convert.toLong(Methods.call(date, "format", PhpString.of("U"))) * 1000
                    + Convert.toLong(Methods.call(date, "format", PhpString.of("v")));
        }
        return (long) (Convert.toDouble(value) * 1000);
    }

    private static TimeZone zone(@Nullable Object given) {
        Object name = given instanceof PhpObject zone
                ? Methods.call(zone, "getname")
                : given != null
                        ? given
                        : Objects.requireNonNull(Callables.resolveOrNull(PhpString.of("date_default_timezone_get")))
                                .call();
        TimeZone zone = TimeZone.getTimeZone(
                Convert.toName(name).replaceFirst("^[+-]", "GMT$0").replaceFirst("^Z$", "UTC"));
        if (zone.getID().equals(TimeZone.UNKNOWN_ZONE_ID)) {
            throw new IllegalArgumentException("No such time zone: \"" + name + "\"");
        }
        return zone;
    }

    @Method("__construct")
    void construct(
            @Nullable String locale,
            @Default("IntlDateFormatter::FULL") long dateType,
            @Default("IntlDateFormatter::FULL") long timeType,
            @Type(ZONE) @Default("null") @Nullable Object timezone,
            @Type("") @Default("null") @Nullable Object calendar,
            @Default("null") @Nullable PhpString pattern) {
        this.locale = Long.valueOf(TRADITIONAL).equals(calendar)
                ? LocaleFunctions.of(locale)
                : LocaleFunctions.of(locale).setKeywordValue("calendar", "gregorian");
        open(IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, () -> {
            String text = pattern != null && !pattern.isEmpty()
                    ? pattern.toUtf8()
                    : dateType == NONE && timeType == NONE ? "yMMdd hh:mm a" : null;
            DateFormat format = text != null
                    ? new SimpleDateFormat(text, this.locale)
                    : DateFormat.getDateTimeInstance((int) dateType, (int) timeType, this.locale);
            format.setTimeZone(zone(timezone));
            return format;
        });
    }

    @Method
    @Builtin("datefmt_create")
    static @Nullable DateFormatterObject create(
            @Nullable String locale,
            @Named("dateType") @Default("IntlDateFormatter::FULL") long date,
            @Named("timeType") @Default("IntlDateFormatter::FULL") long time,
            @Type(ZONE) @Default("null") @Nullable Object timezone,
            @Default("null") @Nullable Long calendar,
            @Default("null") @Nullable PhpString pattern) {
        DateFormatterObject formatter = Temporaries.hold(
                (DateFormatterObject) Classes.builtin("IntlDateFormatter").instantiate());
        formatter.construct(locale, date, time, timezone, calendar, pattern);
        return formatter.service == null ? null : formatter;
    }

    @Method(returns = "string|false")
    @Builtin(value = "datefmt_format", returns = "string|false")
    static @Nullable PhpString format(@Self DateFormatterObject formatter, @Type("") @Nullable Object datetime) {
        try {
            return PhpString.ofUtf8(formatter.service().format(milliseconds(datetime)));
        } catch (IllegalArgumentException refused) {
            formatter.errors.fail(IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, "Date formatting failed");
            return null;
        }
    }

    @Method(returns = "string|false")
    @Builtin(value = "datefmt_format_object", returns = "string|false")
    static @Nullable PhpString formatObject(
            @Type("DateTimeInterface") PhpObject datetime,
            @Type("") @Default("null") @Nullable Object format,
            @Default("null") @Nullable String locale) {
        long date = format instanceof PhpArray both
                ? Convert.toLong(both.get(0))
                : format instanceof Long style ? style : MEDIUM;
        long time = format instanceof PhpArray both ? Convert.toLong(both.get(1)) : date;
        DateFormatterObject formatter = create(
                locale,
                date,
                time,
                Methods.call(datetime, "gettimezone"),
                null,
                format instanceof PhpString pattern ? pattern : null);
        return formatter == null ? null : format(formatter, datetime);
    }

    @Method(returns = "int|float|false")
    @Builtin(value = "datefmt_parse", returns = "int|float|false")
    static Object parse(
            @Self DateFormatterObject formatter, PhpString string, @Default("null") @Nullable Reference offset) {
        ParsePosition position =
                new ParsePosition(offset == null ? 0 : Math.max(0, (int) Convert.toLong(offset.get())));
        Date date = formatter.service().parse(string.toUtf8(), position);
        if (offset != null) {
            offset.set((long) position.getIndex());
        }
        if (date == null) {
            formatter.errors.fail(IntlConstants.U_PARSE_ERROR, "Date parsing failed");
            return false;
        }
        return date.toInstant().getEpochSecond();
    }

    @Method
    @Builtin("datefmt_set_pattern")
    static boolean setPattern(@Self DateFormatterObject formatter, PhpString pattern) {
        TimeZone zone = formatter.service().getTimeZone();
        formatter.service = new SimpleDateFormat(pattern.toUtf8(), formatter.locale);
        formatter.service.setTimeZone(zone);
        return true;
    }

    @Method(returns = "string|false")
    @Builtin(value = "datefmt_get_pattern", returns = "string|false")
    static @Nullable PhpString getPattern(@Self DateFormatterObject formatter) {
        return formatter.service() instanceof SimpleDateFormat simple ? PhpString.ofUtf8(simple.toPattern()) : null;
    }

    @Method
    @Builtin("datefmt_set_timezone")
    static boolean setTimeZone(@Self DateFormatterObject formatter, @Type(ZONE) @Nullable Object timezone) {
        return formatter.open(IntlConstants.U_ILLEGAL_ARGUMENT_ERROR, () -> {
            formatter.service().setTimeZone(zone(timezone));
            return formatter.service();
        });
    }

    @Method(returns = "string|false")
    @Builtin(value = "datefmt_get_timezone_id", returns = "string|false")
    static String getTimeZoneId(@Self DateFormatterObject formatter) {
        return formatter.service().getTimeZone().getID();
    }

    @Method
    @Builtin("datefmt_set_lenient")
    static void setLenient(@Self DateFormatterObject formatter, boolean lenient) {
        formatter.service().setLenient(lenient);
    }

    @Method
    @Builtin("datefmt_is_lenient")
    static boolean isLenient(@Self DateFormatterObject formatter) {
        return formatter.service().isLenient();
    }
}
