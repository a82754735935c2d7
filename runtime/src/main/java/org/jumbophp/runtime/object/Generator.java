package org.jumbophp.runtime.object;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Activation;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Exit;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/**
 * A generator: a suspended {@link Activation} and its current pair. While it is in a {@code yield from}, each step enters
 * its frame and drives the delegate from there, so backtraces show the whole chain.
 */
public final class Generator extends PhpObject {
    private static final class ClassHolder {
        static final PhpClass CLASS = Classes.builtin("Generator");
    }

    /** Null once it has finished. */
    private @Nullable Activation activation;

    private @Nullable Code code;
    private @Nullable Object self;
    /** Set once it has finished, when {@link #self} is gone. */
    private @Nullable PhpFunction function;

    private int line;

    private @Nullable Object value;
    private @Nullable Object key;
    private long largestIntegerKey = -1;
    private @Nullable Object returnValue = Reference.UNDEFINED;

    /** What the pending {@code yield} evaluates to, or throws. */
    private @Nullable Object sent;

    private @Nullable Unwind injected;
    /** A Generator or an ObjectIterator, with a count. */
    private @Nullable Counted delegate;

    private boolean started;
    private boolean pastFirstYield;
    private boolean running;
    private boolean closing;

    private Generator(PhpClass phpClass) {
        super(phpClass);
    }

    // What compiled code calls.

    public static void create(Frame frame, Activation activation, boolean hasFinally) {
        Generator generator = new Generator(ClassHolder.CLASS);
        generator.activation = activation;
        generator.code = frame.code;
        generator.self = Counts.retain(frame.self);
        generator.line = frame.line();
        activation.generator = generator;
        activation.result = Counts.retain(generator);
        if (hasFinally) {
            generator.needDestructor();
        }
    }

    /** Comes before each {@code yield} in a function that has a {@code finally} block. */
    public void requireOpen() {
        if (closing) {
            throw Errors.error("Cannot yield from finally in a force-closed generator");
        }
    }

    public boolean isClosing() {
        return closing;
    }

    /** What unwinds a generator that is being destroyed. With no {@code finally} to run, it drops its variables before its temporaries. */
    public Unwind close(boolean runsFinally) {
        Unwind exit = injected;
        injected = null;
        activation.dropsVariablesFirst = !runsFinally;
        return exit;
    }

    /** The key is Reference.UNDEFINED for the next integer. Both are borrowed. */
    public void yieldPair(@Nullable Object newValue, @Nullable Object newKey) {
        if (newKey instanceof Long integer) {
            largestIntegerKey = Math.max(largestIntegerKey, integer);
        }
        if (newKey == Reference.UNDEFINED) {
            largestIntegerKey++;
        }
        setPair(newValue, newKey);
    }

    /** An automatic key is stored as Reference.UNDEFINED, and boxed only if someone asks. */
    private @Nullable Object ownKey() {
        return key == Reference.UNDEFINED ? (Object) largestIntegerKey : key;
    }

    private boolean hasOwnPair() {
        return delegate == null && started && activation != null;
    }

    private void setPair(@Nullable Object newValue, @Nullable Object newKey) {
        Object oldValue = value;
        Object oldKey = key;
        value = Counts.retain(newValue);
        if (newKey == oldKey) {
            Counts.release(oldValue);
            return;
        }
        key = Counts.retain(newKey);
        Counts.drop(oldValue);
        Counts.release(oldKey);
    }

    public void yieldFrom(@Nullable Object source) {
        if (closing) {
            throw Errors.error("Cannot use \"yield from\" in a force-closed generator");
        }
        if (source instanceof Generator inner) {
            if (inner.activation == null && !inner.hasReturned()) {
                throw Errors.error(
                        "Generator passed to yield from was aborted without proper return and is unable to continue");
            } else if (inner.innermost() == this) {
                throw Errors.error("Impossible to yield from the Generator being currently run");
            }
            delegate = Counts.retain(inner);
        } else if (source instanceof PhpArray array) {
            delegate = new ArrayIteration(array);
        } else if (source instanceof PhpObject object && object.isInstanceOf("Traversable")) {
            delegate = object.iterator(false);
        } else {
            throw Errors.error("Can use \"yield from\" only with arrays and Traversables");
        }
    }

    /** The result of the {@code yield} that is being resumed, with a count for the caller. */
    public @Nullable Object receive() {
        Object result = sent;
        sent = null;
        if (injected != null) {
            Unwind thrown = injected;
            injected = null;
            Counts.drop(result);
            throw thrown;
        }
        return result;
    }

    // Stepping.

    /** The generator whose code yields this one's values. */
    public Generator innermost() {
        Generator inner = this;
        while (inner.delegate instanceof Generator next && next.activation != null) {
            inner = next;
        }
        return inner;
    }

    /** Runs to the next value. With {@code fresh}, a delegate's current value counts as the next. */
    private void resume(boolean fresh) {
        if (running) {
            throw Errors.error("Cannot resume an already running generator");
        }
        pastFirstYield = started;
        started = true;
        running = true;
        count++;
        try {
            boolean takesCurrent = fresh;
            while (activation != null && !(delegate != null && driveDelegate(takesCurrent))) {
                runBody(Frame.top());
                if (delegate == null) {
                    break;
                }
                takesCurrent = true;
            }
        } finally {
            running = false;
            Counts.releaseTemporary(this);
        }
    }

    private void runBody(Frame top) {
        Activation current = activation;
        Frame frame = current.enter(top, code, self);
        try {
            if (current.run(frame)) {
                returnValue = current.takeResult();
                finish();
            }
            line = frame.line();
        } catch (Unwind unwind) {
            finish();
            throw Destructors.chainPending(unwind);
        }
    }

    private void finish() {
        activation = null;
        function = code.functionFor(self);
        if (!(self instanceof Closure)) {
            Object held = self;
            self = null;
            Counts.drop(held);
        }
    }

    /** Returns whether the delegate has a value. Otherwise the body has been given its result or its exception. */
    private boolean driveDelegate(boolean takesCurrent) {
        Counted source = delegate;
        Frame frame = activation.enter(Frame.top(), code, self);
        frame.line = line;
        try {
            if (source instanceof Generator inner ? driveGenerator(inner, takesCurrent) : driveIterator()) {
                return true;
            }
        } catch (Unwind unwind) {
            injected = unwind;
        } finally {
            activation.leave(frame);
        }
        delegate = null;
        Counts.drop(source);
        return false;
    }

    private boolean driveIterator() {
        Counts.release(receive());
        ObjectIterator iterator = (ObjectIterator) delegate;
        boolean valid = iterator.advance();
        if (valid) {
            setPair(iterator.current(), iterator.key());
        }
        return valid;
    }

    private boolean driveGenerator(Generator inner, boolean takesCurrent) {
        if (inner.activation != null && (!takesCurrent || !inner.started)) {
            inner.sent = sent;
            inner.injected = injected;
            sent = null;
            injected = null;
            inner.resume(false);
        } else {
            inner.settle();
        }
        if (inner.activation != null) {
            return true;
        }
        Counts.release(receive());
        if (!inner.hasReturned()) {
            throw Errors.exception(
                    "ClosedGeneratorException", "Generator yielded from aborted, no return value available");
        }
        sent = Counts.retain(inner.returnValue);
        return false;
    }

    /** Makes sure there is a current value: starts the generator, or notices that someone else finished its delegate. */
    private void settle() {
        if (activation == null || running) {
            return;
        }
        Generator inner = innermost();
        if (started && inner.delegate instanceof Generator finished && finished.hasReturned()) {
            inner.setPair(finished.value, finished.ownKey());
        } else if (!started || inner.delegate instanceof Generator) {
            resume(true);
        }
    }

    // What the Generator class's methods and Reflection call. Results are borrowed.

    public void rewind() {
        settle();
        if (pastFirstYield) {
            throw Errors.exception(
                    "Exception",
                    activation == null
                            ? "Cannot traverse an already closed generator"
                            : "Cannot rewind a generator that was already run");
        }
    }

    public boolean valid() {
        settle();
        return activation != null;
    }

    public @Nullable Object current() {
        return valid() ? Reference.unwrap(innermost().value) : null;
    }

    public @Nullable Object key() {
        return valid() ? innermost().ownKey() : null;
    }

    public void next() {
        if (!started) {
            settle();
        }
        if (activation != null) {
            resume(false);
        }
    }

    public @Nullable Object send(@Nullable Object sentValue) {
        if (valid()) {
            sent = running ? sent : Counts.retain(sentValue);
            resume(false);
        }
        return current();
    }

    public @Nullable Object throwInto(PhpObject exception) {
        if (!valid()) {
            throw new PhpException(exception);
        }
        injected = running ? injected : new PhpException(exception);
        resume(false);
        return current();
    }

    public @Nullable Object returnValue() {
        settle();
        if (!hasReturned()) {
            throw Errors.exception("Exception", "Cannot get return value of a generator that hasn't returned");
        }
        return returnValue;
    }

    private boolean hasReturned() {
        return returnValue != Reference.UNDEFINED;
    }

    public boolean isFinished() {
        return activation == null;
    }

    public int line() {
        return line;
    }

    public PhpFunction function() {
        return function != null ? function : code.functionFor(self);
    }

    public Code code() {
        return code;
    }

    /** What its frame has as {@code self}, until it finishes. */
    public @Nullable Object self() {
        return self;
    }

    /** The generator that this one is yielding from, if any. */
    public @Nullable Generator delegate() {
        return delegate instanceof Generator inner ? inner : null;
    }

    // Handlers.

    @Override
    public boolean isCloneable() {
        return false;
    }

    /** Runs the {@code finally} blocks that a suspended generator is inside. */
    @Override
    public void destruct() {
        if (activation == null || !started || running) {
            return;
        }
        Counted source = delegate;
        delegate = null;
        Counts.release(source);
        closing = true;
        Exit exit = new Exit(true);
        injected = exit;
        try {
            resume(false);
        } catch (Exit ended) {
            if (ended != exit) {
                throw ended;
            }
        }
    }

    @Override
    protected void dropNativeState(int depth) {
        Counts.drop(delegate, depth);
        if (activation != null) {
            activation.drop(depth);
        }
        for (Object held : new Object[] {self, value, key, returnValue, sent}) {
            Counts.drop(held, depth);
        }
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        if (activation != null && !running) {
            activation.visitChildren(visitor);
        }
        for (Object held : new Object[] {delegate, self, value, key, returnValue, sent}) {
            visitor.accept(held);
        }
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (activation == null) {
            throw Errors.exception("Exception", "Cannot traverse an already closed generator");
        }
        if (byReference && !code.declaration.has(Modifiers.BY_REFERENCE)) {
            throw Errors.exception(
                    "Exception",
                    "You can only iterate a generator by-reference if it declared that it yields by-reference");
        }
        retain();
        return new Iteration(byReference);
    }

    private final class Iteration extends ObjectIterator {
        private final boolean byReference;

        Iteration(boolean byReference) {
            this.byReference = byReference;
        }

        /** The common step, with one test where the three methods would make several. */
        @Override
        public boolean advance(Frame top) {
            if (!hasStarted() || !started || activation == null || delegate != null || running) {
                return advance();
            }
            pastFirstYield = true;
            running = true;
            try {
                runBody(top);
            } finally {
                running = false;
            }
            if (delegate != null) {
                resume(true);
            }
            return activation != null;
        }

        @Override
        public void rewind() {
            Generator.this.rewind();
        }

        @Override
        public boolean valid() {
            return Generator.this.valid();
        }

        @Override
        public @Nullable Object current() {
            if (!byReference) {
                return hasOwnPair() ? Reference.unwrap(value) : Generator.this.current();
            }
            value = Reference.make(value);
            return value;
        }

        @Override
        public @Nullable Object key() {
            return hasOwnPair() ? ownKey() : Generator.this.key();
        }

        @Override
        public void next() {
            Generator.this.next();
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(Generator.this);
        }
    }
}
