package org.jumbophp.runtime.ext.date;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The extension's constants, exceptions and interface. */
@Constant
final class DateExtension {
    static final String DATE_ATOM = Interface.ATOM;
    static final String DATE_COOKIE = Interface.COOKIE;
    static final String DATE_ISO8601 = Interface.ISO8601;
    static final String DATE_ISO8601_EXPANDED = Interface.ISO8601_EXPANDED;
    static final String DATE_RFC822 = Interface.RFC822;
    static final String DATE_RFC850 = Interface.RFC850;
    static final String DATE_RFC1036 = Interface.RFC1036;
    static final String DATE_RFC1123 = Interface.RFC1123;

    @Constant(deprecated = "8.5, as this format ignores the associated timezone and always uses GMT")
    static final String DATE_RFC7231 = Interface.RFC7231;

    static final String DATE_RFC2822 = Interface.RFC2822;
    static final String DATE_RFC3339 = Interface.RFC3339;
    static final String DATE_RFC3339_EXTENDED = Interface.RFC3339_EXTENDED;
    static final String DATE_RSS = Interface.RSS;
    static final String DATE_W3C = Interface.W3C;

    private DateExtension() {}

    @BuiltinClass(value = "DateTimeInterface", tentative = true)
    @Constant
    interface Interface {
        String ATOM = "Y-m-d\\TH:i:sP";
        String COOKIE = "l, d-M-Y H:i:s T";
        String ISO8601 = "Y-m-d\\TH:i:sO";
        String ISO8601_EXPANDED = "X-m-d\\TH:i:sP";
        String RFC822 = "D, d M y H:i:s O";
        String RFC850 = "l, d-M-y H:i:s T";
        String RFC1036 = RFC822;
        String RFC1123 = "D, d M Y H:i:s O";

        @Constant(deprecated = "8.5, as this format ignores the associated timezone and always uses GMT")
        String RFC7231 = "D, d M Y H:i:s \\G\\M\\T";

        String RFC2822 = RFC1123;
        String RFC3339 = ATOM;
        String RFC3339_EXTENDED = "Y-m-d\\TH:i:s.vP";
        String RSS = RFC1123;
        String W3C = ATOM;

        @Method
        PhpString format(String format);

        @Method(returns = "DateTimeZone|false")
        TimeZoneObject getTimezone();

        @Method
        long getOffset();

        @Method
        long getTimestamp();

        @Method(tentative = false)
        long getMicrosecond();

        @Method
        IntervalObject diff(@Type("DateTimeInterface") PhpObject targetObject, @Default("false") boolean absolute);

        @Method(value = "__wakeup", deprecated = DateValueObject.WAKEUP)
        void wakeUp();

        @Method(value = "__serialize", tentative = false)
        PhpArray serialize();

        @Method(value = "__unserialize", tentative = false)
        void unserialize(PhpArray data);
    }

    @BuiltinClass(value = "DateError", parent = "Error")
    static final class BaseError {}

    @BuiltinClass(value = "DateObjectError", parent = "DateError")
    static final class ObjectError {}

    @BuiltinClass(value = "DateRangeError", parent = "DateError")
    static final class RangeError {}

    @BuiltinClass(value = "DateException", parent = "Exception")
    static final class BaseFailure {}

    @BuiltinClass(value = "DateInvalidTimeZoneException", parent = "DateException")
    static final class InvalidTimeZone {}

    @BuiltinClass(value = "DateInvalidOperationException", parent = "DateException")
    static final class InvalidOperation {}

    @BuiltinClass(value = "DateMalformedStringException", parent = "DateException")
    static final class MalformedString {}

    @BuiltinClass(value = "DateMalformedIntervalStringException", parent = "DateException")
    static final class MalformedIntervalString {}

    @BuiltinClass(value = "DateMalformedPeriodStringException", parent = "DateException")
    static final class MalformedPeriodString {}
}
