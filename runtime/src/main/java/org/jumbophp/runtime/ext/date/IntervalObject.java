package org.jumbophp.runtime.ext.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.ArrayIteration;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;

/** {@code DateInterval}. */
@BuiltinClass(value = "DateInterval", tentative = true)
public class IntervalObject extends DateValueObject {
    static final String NOT_SUBTRACTABLE =
            "Only non-special relative time specifications are supported for subtraction";

    private static final List<String> FIELDS = List.of("y", "m", "d", "h", "i", "s", "f", "invert", "days");
    private static final List<String> OTHER_STATE = List.of(
            "from_string",
            "date_string",
            "weekday",
            "weekday_behavior",
            "first_last_day_of",
            "special_type",
            "special_amount",
            "have_weekday_relative",
            "have_special_relative");

    private @Nullable Span span;
    /** The relative date that it was made from, which is all that it then shows. */
    private @Nullable String source;

    public IntervalObject(PhpClass phpClass) {
        super(phpClass);
    }

    static IntervalObject of(Span span, @Nullable String source) {
        IntervalObject interval =
                (IntervalObject) Classes.builtin("DateInterval").instantiate();
        interval.span = span;
        interval.source = source;
        return interval;
    }

    /** What is wrong with a text as an interval, if anything. */
    static @Nullable String problemOf(String text, ParsedDate parsed) {
        if (!parsed.errors.isEmpty()) {
            return "Unknown or bad format (" + text + ") "
                    + parsed.errors.get(0).describe();
        }
        return parsed.times > 0 || parsed.hasDate || parsed.zones > 0
                ? "String '" + text + "' contains non-relative elements"
                : null;
    }

    final Span span() {
        return initialized(span);
    }

    final boolean canBeSubtracted() {
        return span().special == Span.Special.NONE && !span.hasWeekday;
    }

    private boolean isField(Selector name) {
        return span != null && FIELDS.contains(name.name());
    }

    private Object get(String name) {
        return switch (name) {
            case "y" -> span.years;
            case "m" -> span.months;
            case "d" -> span.days;
            case "h" -> span.hours;
            case "i" -> span.minutes;
            case "s" -> span.seconds;
            case "f" -> (double) span.micros / Moment.MILLION;
            case "invert" -> span.invert ? 1L : 0L;
            default -> span.totalDays == null ? Boolean.FALSE : span.totalDays;
        };
    }

    private void set(String name, @Nullable Object value) {
        switch (name) {
            case "y" -> span.years = Convert.toLong(value);
            case "m" -> span.months = Convert.toLong(value);
            case "d" -> span.days = Convert.toLong(value);
            case "h" -> span.hours = Convert.toLong(value);
            case "i" -> span.minutes = Convert.toLong(value);
            case "s" -> span.seconds = Convert.toLong(value);
            case "f" -> span.micros = Convert.doubleToLong(Convert.toDouble(value) * Moment.MILLION);
            case "invert" -> span.invert = Convert.toLong(value) != 0;
            default -> span.totalDays = Boolean.FALSE.equals(value) ? null : Long.valueOf(Convert.toLong(value));
        }
    }

    @Override
    boolean isInitialized() {
        return span != null;
    }

    @Override
    void describe(PhpArray properties) {
        for (String name : source == null ? FIELDS : List.<String>of()) {
            properties.put(name, get(name));
        }
        properties.put("from_string", source != null);
        if (source != null) {
            properties.put("date_string", PhpString.of(source));
        }
    }

    @Override
    boolean restore(PhpArray properties) {
        if (properties.get("date_string") instanceof PhpString text) {
            ParsedDate parsed = DateParser.parse(text.toString());
            if (!parsed.errors.isEmpty()) {
                throw Errors.error("Unknown or bad format (" + text + ") "
                        + parsed.errors.get(0).describe().replaceFirst("\\): ", ") while unserializing: "));
            }
            span = parsed.relative;
            source = text.toString();
            return true;
        }
        span = new Span();
        source = null;
        for (String name : FIELDS) {
            Object value = properties.get(name);
            boolean usable = properties.containsKey(PhpString.of(name)) && !(value instanceof Counted);
            set(name, usable ? value : name.equals("f") || name.equals("invert") ? 0L : -1L);
        }
        return true;
    }

    @Override
    boolean isStateProperty(String name) {
        return FIELDS.contains(name) || OTHER_STATE.contains(name);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        IntervalObject other = (IntervalObject) original;
        span = other.span == null ? null : other.span.times(1);
        source = other.source;
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return isField(name) ? get(name.name()) : super.readProperty(name, scope, quiet);
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        if (!isField(name)) {
            return super.writeProperty(name, value, scope);
        } else if (!name.name().equals("days")) {
            set(name.name(), value);
        }
        return value;
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return isField(name) ? null : super.propertyPlace(name, scope, mode);
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return isField(name) ? presence.accepts(get(name.name())) : super.hasProperty(name, scope, presence);
    }

    @Override
    public PhpArray visibleProperties(@Nullable PhpClass scope) {
        PhpArray properties = super.visibleProperties(scope);
        if (span != null) {
            describe(properties);
        }
        return properties;
    }

    @Override
    public ObjectIterator propertyIterator(@Nullable PhpClass scope, boolean byReference) {
        return byReference ? super.propertyIterator(scope, true) : new ArrayIteration(visibleProperties(scope));
    }

    @Override
    public int compare(Object left, Object right) {
        if (left instanceof IntervalObject && right instanceof IntervalObject) {
            Errors.warning("Cannot compare DateInterval objects");
            return Comparison.UNORDERED;
        }
        return super.compare(left, right);
    }

    @Method("__construct")
    void construct(String duration) {
        IsoInterval parsed = IsoInterval.parse(duration);
        if (parsed == null || (parsed.period == null && parsed.end == null)) {
            throw Errors.exception(
                    "DateMalformedIntervalStringException",
                    (parsed == null ? "Unknown or bad format (" : "Failed to parse interval (") + duration + ")");
        }
        span = parsed.period != null ? parsed.period : Difference.between(parsed.start, parsed.end);
        span.elapses = true;
        source = null;
    }

    @Method
    static IntervalObject createFromDateString(String datetime) {
        ParsedDate parsed = DateParser.parse(datetime);
        String problem = problemOf(datetime, parsed);
        if (problem != null) {
            throw Errors.exception("DateMalformedIntervalStringException", problem);
        }
        return of(parsed.relative, datetime);
    }

    @Method
    String format(String format) {
        span();
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) != '%') {
                out.append(format.charAt(i));
            } else if (++i < format.length()) {
                out.append(convert(format.charAt(i)));
            }
        }
        return out.toString();
    }

    private String convert(char letter) {
        return switch (letter) {
            case 'y', 'm', 'd', 'h', 'i', 's' -> get(String.valueOf(letter)).toString();
            case 'Y', 'M', 'D', 'H', 'I', 'S' -> Digits.padded((Long) get(Names.lower(String.valueOf(letter))), 2);
            case 'f' -> Long.toString(span.micros);
            case 'F' -> Digits.padded(span.micros, 6);
            case 'a' -> span.totalDays == null ? "(unknown)" : span.totalDays.toString();
            case 'r' -> span.invert ? "-" : "";
            case 'R' -> span.invert ? "-" : "+";
            case '%' -> "%";
            default -> "%" + letter;
        };
    }

    @Method(value = "__set_state", returns = "DateInterval")
    static PhpObject setState(PhpArray array) {
        return fromState(Classes.builtin("DateInterval"), array);
    }
}
