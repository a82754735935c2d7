package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What DateTime and DateTimeImmutable share. Each change is worked out here, and they decide where it goes. */
public abstract class DateObject extends DateValueObject {
    private @Nullable Moment moment;

    protected DateObject(PhpClass phpClass) {
        super(phpClass);
    }

    static DateObject of(PhpClass type, Moment moment) {
        return ((DateObject) type.instantiate()).set(moment);
    }

    static Moment momentOf(PhpObject date) {
        return ((DateObject) date).moment();
    }

    /** Null when the text had errors. */
    static @Nullable Moment resolve(ParsedDate parsed, @Nullable TimeZoneObject timezone, boolean keepsTime) {
        if (!DateState.remember(parsed).errors.isEmpty()) {
            return null;
        }
        Zone zone = timezone != null
                ? timezone.zone()
                : parsed.zone != null && parsed.zone.region() != null ? parsed.zone : DateState.defaultZone();
        return parsed.resolve(Moment.now(zone), keepsTime);
    }

    static ParsedDate parse(String text) {
        return DateParser.parse(text.isEmpty() ? "now" : text);
    }

    static @Nullable DateObject create(
            PhpClass type, ParsedDate parsed, @Nullable TimeZoneObject timezone, boolean keepsTime) {
        type.template(Request.current());
        Moment moment = resolve(parsed, timezone, keepsTime);
        return moment == null ? null : of(type, moment);
    }

    static String describeFailure(String text, ParsedDate parsed) {
        return "Failed to parse time string (" + Names.printable(text) + ") "
                + parsed.errors.get(0).describe();
    }

    final Moment moment() {
        return initialized(moment);
    }

    final DateObject set(Moment changed) {
        moment = changed;
        return this;
    }

    final Moment modified(String modifier) {
        Moment base = moment();
        ParsedDate parsed = DateState.remember(DateParser.parse(modifier));
        if (!parsed.errors.isEmpty()) {
            throw Errors.exception(
                    "DateMalformedStringException",
                    Errors.activeFunction() + "(): " + describeFailure(modifier, parsed));
        }
        return parsed.modify(base);
    }

    final Moment minus(IntervalObject interval) {
        Moment base = moment();
        if (!interval.canBeSubtracted()) {
            throw Errors.exception(
                    "DateInvalidOperationException",
                    Errors.activeFunction() + "(): " + IntervalObject.NOT_SUBTRACTABLE);
        }
        return base.plus(interval.span(), -1);
    }

    final Moment atIsoDate(long year, long week, long weekday) {
        return moment().withDay(WallClock.epochDay(year, 1, 1) + WallClock.daysToIsoDate(year, week, weekday));
    }

    final Moment atMicrosecond(long microsecond) {
        if (microsecond < 0 || microsecond >= Moment.MILLION) {
            throw Errors.exception(
                    "DateRangeError",
                    Errors.describeArgument(1) + " must be between 0 and 999999, " + microsecond + " given");
        }
        return new Moment(moment().seconds(), (int) microsecond, moment.zone());
    }

    @Override
    boolean isInitialized() {
        return moment != null;
    }

    @Override
    void describe(PhpArray properties) {
        properties.put("date", DateFormatter.format("x-m-d H:i:s.u", moment));
        moment.zone().describe(properties);
    }

    @Override
    boolean restore(PhpArray properties) {
        if (!(properties.get("date") instanceof PhpString date
                && properties.get("timezone_type") instanceof Long type
                && properties.get("timezone") instanceof PhpString name)) {
            return false;
        }
        Zone zone = type == Zone.REGION
                ? Zone.ofRegion(name.toString())
                : type == Zone.OFFSET || type == Zone.ABBREVIATION ? new DateCursor(name.toString()).zone() : null;
        ParsedDate parsed = parse(date.toString());
        if (zone == null || !parsed.errors.isEmpty()) {
            return false;
        }
        moment = parsed.resolve(Moment.now(zone), false);
        return true;
    }

    @Override
    boolean isStateProperty(String name) {
        return name.equals("date") || name.equals("timezone_type") || name.equals("timezone");
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        moment = ((DateObject) original).moment;
    }

    @Override
    public int compare(Object left, Object right) {
        if (!(left instanceof DateObject first && right instanceof DateObject second)) {
            return super.compare(left, right);
        } else if (first.moment == null || second.moment == null) {
            throw Errors.exception(
                    "DateObjectError", "Trying to compare an incomplete DateTime or DateTimeImmutable object");
        } else {
            return first.moment.compareTo(second.moment);
        }
    }

    @Method("__construct")
    void construct(@Default("\"now\"") String datetime, @Default("null") @Nullable TimeZoneObject timezone) {
        ParsedDate parsed = parse(datetime);
        moment = resolve(parsed, timezone, false);
        if (moment == null) {
            throw Errors.exception("DateMalformedStringException", describeFailure(datetime, parsed));
        }
    }

    @Method(returns = "static")
    static PhpObject createFromTimestamp(@Self PhpClass calledClass, Number timestamp) {
        if (timestamp instanceof Long seconds) {
            return of(calledClass, new Moment(seconds, 0, Zone.ofOffset(0)));
        }
        double value = timestamp.doubleValue();
        if (!Convert.fitsLong(value)) {
            throw Errors.exception(
                    "DateRangeError",
                    Errors.describeArgument(1) + " must be a finite number between " + Long.MIN_VALUE + " and "
                            + Long.MAX_VALUE + ".999999, "
                            + (Double.isFinite(value)
                                    ? Names.lower(DoubleText.format(value, 6))
                                    : Convert.toName(value))
                            + " given");
        }
        long micros = Math.round(Math.abs(value % 1) * Moment.MILLION);
        return of(calledClass, Moment.of((long) value, value < 0 ? -micros : micros, Zone.ofOffset(0)));
    }

    @Method(returns = "array|false")
    static @Nullable PhpArray getLastErrors() {
        return DateState.lastErrors();
    }

    @Method
    PhpString format(String format) {
        return DateFormatter.format(format, moment());
    }

    @Method(returns = "DateTimeZone|false")
    TimeZoneObject getTimezone() {
        return TimeZoneObject.of(moment().zone());
    }

    @Method
    long getOffset() {
        return moment().offset();
    }

    @Method
    long getTimestamp() {
        return moment().seconds();
    }

    @Method(tentative = false)
    long getMicrosecond() {
        return moment().micros();
    }

    @Method
    IntervalObject diff(@Type("DateTimeInterface") PhpObject targetObject, @Default("false") boolean absolute) {
        Span span = Difference.between(moment(), momentOf(targetObject));
        span.invert &= !absolute;
        return IntervalObject.of(span, null);
    }
}
