package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;

/** {@code DateTime}. */
@BuiltinClass(value = "DateTime", interfaces = "DateTimeInterface", tentative = true)
public class MutableDate extends DateObject {
    public MutableDate(PhpClass phpClass) {
        super(phpClass);
    }

    private MutableDate become(Moment changed) {
        set(changed);
        return this;
    }

    @Method(value = "__set_state", returns = "DateTime")
    static PhpObject setState(@Self PhpClass calledClass, PhpArray array) {
        return fromState(calledClass, array);
    }

    @Method(returns = "static")
    static PhpObject createFromImmutable(@Self PhpClass calledClass, ImmutableDate object) {
        return of(calledClass, object.moment());
    }

    @Method(returns = "DateTime", tentative = false)
    static PhpObject createFromInterface(@Self PhpClass calledClass, @Type("DateTimeInterface") PhpObject object) {
        return of(calledClass, momentOf(object));
    }

    @Method(returns = "DateTime|false")
    static @Nullable PhpObject createFromFormat(
            @Self PhpClass calledClass,
            String format,
            @NoNulBytes String datetime,
            @Default("null") @Nullable TimeZoneObject timezone) {
        return create(calledClass, FormatParser.parse(format, datetime), timezone, true);
    }

    @Method
    MutableDate modify(String modifier) {
        return become(modified(modifier));
    }

    @Method
    MutableDate add(IntervalObject interval) {
        return become(moment().plus(interval.span(), 1));
    }

    @Method
    MutableDate sub(IntervalObject interval) {
        return become(minus(interval));
    }

    @Method
    MutableDate setTimezone(TimeZoneObject timezone) {
        return become(moment().in(timezone.zone()));
    }

    @Method
    MutableDate setTime(long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return become(moment().withTime(WallClock.seconds(hour, minute, second), microsecond));
    }

    @Method
    MutableDate setDate(long year, long month, long day) {
        return become(moment().withDay(WallClock.epochDay(year, month, day)));
    }

    @Method("setISODate")
    MutableDate setIsoDate(long year, long week, @Default("1") long dayOfWeek) {
        return become(atIsoDate(year, week, dayOfWeek));
    }

    @Method
    MutableDate setTimestamp(long timestamp) {
        return become(Moment.at(timestamp, moment().zone()));
    }

    @Method(returns = "static", tentative = false)
    MutableDate setMicrosecond(long microsecond) {
        return become(atMicrosecond(microsecond));
    }
}
