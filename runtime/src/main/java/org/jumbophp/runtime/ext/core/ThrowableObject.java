package org.jumbophp.runtime.ext.core;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.StackSnapshot;
import org.jumbophp.runtime.engine.Throwables;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** An Exception or an Error. The two have the same members, and no common parent in PHP. */
public abstract class ThrowableObject extends PhpObject {
    static final String MESSAGE = "protected $message = ''";
    static final String STRING = "private string $string = ''";
    static final String CODE = "protected $code = 0";
    static final String FILE = "protected string $file = ''";
    static final String TRACE = "private array $trace = []";
    static final String PREVIOUS = "private ?Throwable $previous = null";

    /** Until the trace is first wanted, this stands for it and its field is empty. */
    private @Nullable StackSnapshot snapshot;

    ThrowableObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void onInstantiate() {
        snapshot = Throwables.capture(this);
        setField(Throwables.Property.TRACE.ordinal(), Reference.UNDEFINED);
    }

    @Override
    protected @Nullable Object emptyField(int slot) {
        if (snapshot == null || slot != Throwables.Property.TRACE.ordinal()) {
            return super.emptyField(slot);
        }
        setField(slot, Counts.retain(snapshot.intoArray()));
        snapshot = null;
        return field(slot);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        if (snapshot != null) {
            snapshot.visitChildren(visitor);
        }
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {
        throw Errors.exception("Exception", "Cannot clone object using __clone()");
    }

    @Method("__construct")
    void construct(
            Frame frame,
            @Default("\"\"") PhpString message,
            @Default("0") long code,
            @Default("null") @Type("?Throwable") @Nullable PhpObject previous) {
        initialize(frame, message, code, previous);
    }

    /** What was not passed keeps the default that a subclass declares. */
    final void initialize(Frame frame, PhpString message, long code, @Nullable PhpObject previous) {
        if (frame.argument0 != Reference.UNDEFINED) {
            assign(Throwables.Property.MESSAGE, message);
        }
        if (code != 0) {
            assign(Throwables.Property.CODE, code);
        }
        if (previous != null) {
            Throwables.set(this, Throwables.Property.PREVIOUS, previous);
        }
    }

    final void assign(Throwables.Property property, Object value) {
        if (isPlain(property)) {
            Throwables.set(this, property, value);
        } else {
            writeProperty(selectorOf(property), value, phpClass);
        }
    }

    private @Nullable Object read(Throwables.Property property) {
        return isPlain(property)
                ? Throwables.get(this, property)
                : Frame.top().hold(Reference.consume(readProperty(selectorOf(property), phpClass, false)));
    }

    private static Selector selectorOf(Throwables.Property property) {
        return Selector.uncached(Names.lower(property.name()));
    }

    /** Whether a property holds a value itself, with no hook, reference or magic method in the way. */
    private boolean isPlain(Throwables.Property property) {
        return extras == null && !(slot(property.ordinal()) instanceof Reference);
    }

    @Method(value = "__wakeup", tentative = true)
    void wakeUp() {
        if (!(Throwables.get(this, Throwables.Property.MESSAGE) instanceof PhpString)) {
            unsetProperty(Selector.uncached("message"), phpClass);
        }
        if (!(Throwables.get(this, Throwables.Property.CODE) instanceof Long)) {
            unsetProperty(Selector.uncached("code"), phpClass);
        }
    }

    @Method(modifiers = Modifiers.FINAL)
    PhpString getMessage() {
        return Convert.toPhpString(read(Throwables.Property.MESSAGE));
    }

    @Method(returns = "-", modifiers = Modifiers.FINAL)
    @Nullable
    Object getCode() {
        return read(Throwables.Property.CODE);
    }

    @Method(modifiers = Modifiers.FINAL)
    PhpString getFile() {
        return Convert.toPhpString(read(Throwables.Property.FILE));
    }

    @Method(modifiers = Modifiers.FINAL)
    long getLine() {
        return Convert.toLong(read(Throwables.Property.LINE));
    }

    @Method(modifiers = Modifiers.FINAL)
    PhpArray getTrace() {
        return Convert.toArray(Throwables.get(this, Throwables.Property.TRACE));
    }

    @Method(returns = "?Throwable", modifiers = Modifiers.FINAL)
    @Nullable
    Object getPrevious() {
        return Throwables.get(this, Throwables.Property.PREVIOUS);
    }

    @Method(modifiers = Modifiers.FINAL)
    String getTraceAsString() {
        return Backtrace.format(getTrace());
    }

    @Method("__toString")
    PhpString describeChain() {
        Deque<String> earliestFirst = new ArrayDeque<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Object link = this;
        while (link instanceof ThrowableObject thrown && seen.add(thrown)) {
            earliestFirst.push(thrown.describe());
            link = thrown.getPrevious();
        }
        PhpString text = PhpString.of(String.join("\n\nNext ", earliestFirst));
        Throwables.set(this, Throwables.Property.STRING, text);
        return text;
    }

    private String describe() {
        String message = getMessage().toString();
        boolean aboutArgument = phpClass.name.equals("TypeError") || phpClass.name.equals("ArgumentCountError");
        String ending = aboutArgument && message.contains(", called in ") ? " and defined" : "";
        return phpClass.displayName() + (message.isEmpty() ? "" : ": " + message + ending) + " in " + getFile() + ":"
                + getLine() + "\nStack trace:\n" + getTraceAsString();
    }
}
