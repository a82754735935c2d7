package org.jumbophp.runtime.ext.date;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.core.InternalIterator;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;

/** {@code DatePeriod}. */
@BuiltinClass(
        value = "DatePeriod",
        interfaces = "IteratorAggregate",
        tentative = true,
        properties = {
            "public virtual ?DateTimeInterface $start",
            "public virtual ?DateTimeInterface $current",
            "public virtual ?DateTimeInterface $end",
            "public virtual ?DateInterval $interval",
            "public virtual int $recurrences",
            "public virtual bool $include_start_date",
            "public virtual bool $include_end_date"
        })
public class PeriodObject extends DateValueObject {
    @Constant
    static final int EXCLUDE_START_DATE = 1;

    @Constant
    static final int INCLUDE_END_DATE = 2;

    private static final List<String> FIELDS =
            List.of("start", "current", "end", "interval", "recurrences", "include_start_date", "include_end_date");
    private static final int RECURRENCE_LIMIT = Integer.MAX_VALUE - 7;

    private @Nullable PhpClass dateClass;
    private @Nullable Moment start;
    private @Nullable Moment current;
    private @Nullable Moment end;
    private @Nullable Span interval;
    private long recurrences;
    private boolean includesStart;
    private boolean includesEnd;

    public PeriodObject(PhpClass phpClass) {
        super(phpClass);
    }

    private static PhpException malformed(String problem) {
        return Errors.exception("DateMalformedPeriodStringException", Errors.activeFunction() + "(): " + problem);
    }

    private void openIso(String text, String className, long options) {
        IsoInterval parsed = IsoInterval.parse(text);
        if (parsed == null) {
            throw Errors.exception("DateMalformedPeriodStringException", "Unknown or bad format (" + text + ")");
        }
        String missing = parsed.start == null
                ? "a start date"
                : parsed.period == null
                        ? "an interval"
                        : parsed.end == null && parsed.recurrences < 1 ? "an end date or a recurrence count" : null;
        if (missing != null) {
            throw malformed("ISO interval must contain " + missing + ", \"" + text + "\" given");
        }
        dateClass = Classes.builtin(className);
        start = parsed.start;
        end = parsed.end;
        open(parsed.period, parsed.recurrences, options);
    }

    private void open(Span step, long count, long options) {
        if (end == null && (count < 1 || count >= RECURRENCE_LIMIT)) {
            throw malformed("Recurrence count must be greater or equal to 1 and lower than " + RECURRENCE_LIMIT);
        }
        includesStart = (options & EXCLUDE_START_DATE) == 0;
        includesEnd = (options & INCLUDE_END_DATE) != 0;
        recurrences = count + (includesStart ? 1 : 0) + (includesEnd ? 1 : 0);
        if (recurrences >= RECURRENCE_LIMIT) {
            throw Errors.exception(
                    "DateMalformedStringException",
                    Errors.activeFunction() + "(): Recurrence count must be greater or equal to 1 and lower than "
                            + RECURRENCE_LIMIT + " (including options)");
        }
        interval = step;
        interval.elapses = false;
    }

    private @Nullable DateObject date(@Nullable Moment moment) {
        return moment == null ? null : DateObject.of(dateClass, moment);
    }

    private @Nullable Object get(String name) {
        return switch (name) {
            case "start" -> date(start);
            case "current" -> date(current);
            case "end" -> date(end);
            case "interval" -> interval == null ? null : getDateInterval();
            case "recurrences" -> recurrences;
            case "include_start_date" -> includesStart;
            default -> includesEnd;
        };
    }

    @Override
    boolean isInitialized() {
        return start != null;
    }

    @Override
    void describe(PhpArray properties) {
        for (String name : FIELDS) {
            properties.put(name, get(name));
        }
    }

    @Override
    boolean restore(PhpArray properties) {
        Moment[] moments = new Moment[3];
        for (int i = 0; i < moments.length; i++) {
            Object value = properties.get(FIELDS.get(i));
            if (value instanceof DateObject date && date.isInitialized()) {
                moments[i] = date.moment();
                dateClass = i == 0 || dateClass == null ? date.phpClass : dateClass;
            } else if (value != null || !properties.containsKey(PhpString.of(FIELDS.get(i)))) {
                return false;
            }
        }
        if (!(properties.get("interval") instanceof IntervalObject step
                && step.isInitialized()
                && properties.get("recurrences") instanceof Long count
                && count >= 0
                && count <= Integer.MAX_VALUE
                && properties.get("include_start_date") instanceof Boolean withStart
                && properties.get("include_end_date") instanceof Boolean withEnd)) {
            return false;
        }
        start = moments[0];
        current = moments[1];
        end = moments[2];
        interval = step.span().times(1);
        recurrences = count;
        includesStart = withStart;
        includesEnd = withEnd;
        return true;
    }

    @Override
    boolean isStateProperty(String name) {
        return FIELDS.contains(name);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        PeriodObject other = (PeriodObject) original;
        dateClass = other.dateClass;
        start = other.start;
        current = other.current;
        end = other.end;
        interval = other.interval;
        recurrences = other.recurrences;
        includesStart = other.includesStart;
        includesEnd = other.includesEnd;
    }

    private void refuseChange(Selector name) {
        if (isStateProperty(name.name())) {
            throw Errors.error("Cannot modify readonly property DatePeriod::$" + name.name());
        }
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return isStateProperty(name.name()) ? Counts.retain(get(name.name())) : super.readProperty(name, scope, quiet);
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        refuseChange(name);
        return super.writeProperty(name, value, scope);
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        refuseChange(name);
        return super.propertyPlace(name, scope, mode);
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        if (!isStateProperty(name.name())) {
            return super.hasProperty(name, scope, presence);
        }
        Object value = get(name.name());
        boolean present = presence == Presence.EXISTS || (start != null && presence.accepts(value));
        Counts.discard(value);
        return present;
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        if (isStateProperty(name.name())) {
            throw Errors.error("Cannot unset " + phpClass + "::$" + name.name());
        }
        super.unsetProperty(name, scope);
    }

    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        PhpArray properties = super.visibleProperties(scope);
        if (start != null) {
            describe(properties);
        }
        return properties;
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (!phpClass.methods.get("getiterator").isBuiltin()) {
            return super.iterator(byReference);
        } else if (byReference) {
            throw Errors.error("An iterator cannot be used with foreach by reference");
        }
        return new Dates();
    }

    @Method(value = "createFromISO8601String", returns = "static", tentative = false)
    static PhpObject createFromIso(@Self PhpClass calledClass, String specification, @Default("0") long options) {
        PeriodObject period = Temporaries.hold((PeriodObject) calledClass.instantiate());
        period.openIso(specification, "DateTimeImmutable", options);
        return period;
    }

    @Method("__construct")
    void construct(
            @Named("start") @Type("") @Nullable Object first,
            @Named("interval") @Type("") @Default("?") @Nullable Object second,
            @Named("end") @Type("") @Default("?") @Nullable Object third,
            @Type("") @Default("?") @Nullable Object options) {
        Long flags = options == Reference.UNDEFINED ? Long.valueOf(0) : integer(options);
        Long count = integer(third);
        if (first instanceof DateObject from
                && second instanceof IntervalObject step
                && flags != null
                && (count != null || third instanceof DateObject)) {
            dateClass = from.phpClass;
            start = from.moment();
            end = third instanceof DateObject to ? to.moment() : null;
            open(step.span().times(1), count == null ? 0 : count, flags);
        } else if (!(first instanceof Counted)
                && (second == Reference.UNDEFINED || integer(second) != null)
                && third == Reference.UNDEFINED) {
            Errors.deprecated(
                    "Calling DatePeriod::__construct(string $isostr, int $options = 0) is deprecated, use DatePeriod::createFromISO8601String() instead");
            openIso(Convert.toName(first), "DateTime", second == Reference.UNDEFINED ? 0 : integer(second));
        } else {
            throw Errors.typeError(
                    "DatePeriod::__construct() accepts (DateTimeInterface, DateInterval, int [, int]), or (DateTimeInterface, DateInterval, DateTime [, int]), or (string [, int]) as arguments");
        }
    }

    private static @Nullable Long integer(@Nullable Object value) {
        return value instanceof Counted
                ? null
                : value instanceof Long number
                        ? number
                        : TypeCheck.coerceScalar(TypeDeclaration.LONG, value, false) instanceof Long number
                                ? number
                                : null;
    }

    @Method(returns = "DateTimeInterface")
    PhpObject getStartDate() {
        return date(initialized(start));
    }

    @Method(returns = "?DateTimeInterface")
    @Nullable
    PhpObject getEndDate() {
        return date(end);
    }

    @Method
    IntervalObject getDateInterval() {
        return IntervalObject.of(initialized(interval).times(1), null);
    }

    @Method
    @Nullable
    Long getRecurrences() {
        long count = recurrences - (includesStart ? 1 : 0) - (includesEnd ? 1 : 0);
        return count == 0 ? null : count;
    }

    @Method(value = "__set_state", returns = "DatePeriod")
    static PhpObject setState(PhpArray array) {
        return fromState(Classes.builtin("DatePeriod"), array);
    }

    @Method(returns = "Iterator", tentative = false)
    PhpObject getIterator() {
        return InternalIterator.over(new Dates());
    }

    /** One pass over the period. */
    private final class Dates extends ObjectIterator {
        private long index;
        private @Nullable PhpObject value;

        Dates() {
            Counts.retain(PeriodObject.this);
        }

        @Override
        public void rewind() {
            if (start == null) {
                throw Errors.exception("DateObjectError", "DatePeriod has not been initialized correctly");
            }
            current = start;
            if (!includesStart) {
                next();
            }
            index = 0;
        }

        @Override
        public boolean valid() {
            if (current == null) {
                return false;
            }
            return end == null ? index < recurrences : current.compareTo(end) < (includesEnd ? 1 : 0);
        }

        @Override
        public @Nullable Object current() {
            Counts.release(value);
            value = Counts.retain(DateObject.of(
                    Classes.builtin(dateClass.hasSupertypeNamed("DateTime") ? "DateTime" : "DateTimeImmutable"),
                    current));
            return value;
        }

        @Override
        public Object key() {
            return index;
        }

        @Override
        public void next() {
            index++;
            current = interval.applyTo(current.wallClock(), current.micros(), current.zone(), current.offset());
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(PeriodObject.this);
            visitor.accept(value);
        }
    }
}
