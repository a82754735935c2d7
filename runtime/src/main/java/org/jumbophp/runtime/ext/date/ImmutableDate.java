package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.object.Cloning;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** {@code DateTimeImmutable}. */
@BuiltinClass(value = "DateTimeImmutable", interfaces = "DateTimeInterface", tentative = true)
public class ImmutableDate extends DateObject {
    private static final String AS = "as DateTimeImmutable::";
    private static final String COPIES = "() does not modify the object itself";

    public ImmutableDate(PhpClass phpClass) {
        super(phpClass);
    }

    private ImmutableDate with(Moment changed) {
        ImmutableDate copy = (ImmutableDate) Counts.disown(Cloning.clone(this, PhpArray.EMPTY));
        copy.set(changed);
        return copy;
    }

    @Method(value = "__set_state", returns = "DateTimeImmutable")
    static PhpObject setState(@Self PhpClass calledClass, PhpArray array) {
        return fromState(calledClass, array);
    }

    @Method(returns = "DateTimeImmutable|false")
    static @Nullable PhpObject createFromFormat(
            @Self PhpClass calledClass,
            String format,
            @NoNulBytes String datetime,
            @Default("null") @Nullable TimeZoneObject timezone) {
        return create(calledClass, FormatParser.parse(format, datetime), timezone, true);
    }

    @Method(noDiscard = AS + "modify" + COPIES)
    ImmutableDate modify(String modifier) {
        return with(modified(modifier));
    }

    @Method(noDiscard = AS + "add" + COPIES)
    ImmutableDate add(IntervalObject interval) {
        return with(moment().plus(interval.span(), 1));
    }

    @Method(noDiscard = AS + "sub" + COPIES)
    ImmutableDate sub(IntervalObject interval) {
        return with(minus(interval));
    }

    @Method(noDiscard = AS + "setTimezone" + COPIES)
    ImmutableDate setTimezone(TimeZoneObject timezone) {
        return with(moment().in(timezone.zone()));
    }

    @Method(noDiscard = AS + "setTime" + COPIES)
    ImmutableDate setTime(long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return with(moment().withTime(WallClock.seconds(hour, minute, second), microsecond));
    }

    @Method(noDiscard = AS + "setDate" + COPIES)
    ImmutableDate setDate(long year, long month, long day) {
        return with(moment().withDay(WallClock.epochDay(year, month, day)));
    }

    @Method(value = "setISODate", noDiscard = AS + "setISODate" + COPIES)
    ImmutableDate setIsoDate(long year, long week, @Default("1") long dayOfWeek) {
        return with(atIsoDate(year, week, dayOfWeek));
    }

    @Method(noDiscard = AS + "setTimestamp" + COPIES)
    ImmutableDate setTimestamp(long timestamp) {
        return with(Moment.at(timestamp, moment().zone()));
    }

    @Method(returns = "static", tentative = false, noDiscard = AS + "setMicrosecond" + COPIES)
    ImmutableDate setMicrosecond(long microsecond) {
        return with(atMicrosecond(microsecond));
    }

    @Method(returns = "static")
    static PhpObject createFromMutable(@Self PhpClass calledClass, MutableDate object) {
        return of(calledClass, object.moment());
    }

    @Method(returns = "DateTimeImmutable", tentative = false)
    static PhpObject createFromInterface(@Self PhpClass calledClass, @Type("DateTimeInterface") PhpObject object) {
        return of(calledClass, momentOf(object));
    }
}
