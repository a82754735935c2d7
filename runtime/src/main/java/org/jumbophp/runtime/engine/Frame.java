package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.memory.MemoryLimit;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.Variable;

/**
 * Zend's {@code execute_data}: what backtraces and {@code func_get_args} need to know about one call. Locals live in the
 * JVM's own frame.
 *
 * <pre>
 *   root ⇄ {main} ⇄ f() ⇄ strlen() ⇄ (idle) ⇄ (idle)       previous ⇄ next
 *                            ▲ top: the last frame whose code is set
 * </pre>
 *
 * One frame serves every call at its depth, so a call costs a few stores. Nothing records the top; it is found from the
 * last answer when a slow path asks. The arguments are copies that hold no count.
 */
public final class Frame {
    /** What a call costs against {@code memory_limit}: less than PHP's smallest frame. */
    private static final int BYTES_PER_FRAME = 96;
    /** Well inside a PhpThread's stack. */
    private static final int MAX_DEPTH = 2_000_000;

    public final Request request;
    /** For the root of a fiber's stack, the frame that resumed it. */
    public @Nullable Frame previous;

    public final int depth;

    /** Null while the frame is idle. */
    public @Nullable Code code;
    /** {@code $this}, the called class of a static method, a BoundScope, or null. */
    public @Nullable Object self;

    /** Negative during a call whose result is unused, which so costs no store of its own. Read it with {@link #line()}. */
    public int line;

    /** The declared arguments as Tagged pairs. One that was not passed is Reference.UNDEFINED. */
    public @Nullable Object argument0;

    public @Nullable Object argument1;
    public @Nullable Object argument2;
    public @Nullable Object argument3;
    public @Nullable Object argument4;
    public @Nullable Object argument5;
    public long bits0;
    public long bits1;
    public long bits2;
    public long bits3;
    public long bits4;
    public long bits5;
    /** All the arguments of code that takes an array; for other code, any beyond those it declares. */
    public @Nullable Object @Nullable [] moreArguments;
    /** Named arguments that a variadic parameter collects. */
    public @Nullable PhpArray namedArguments;

    /** The bits of a Tagged result that a callee or an operation hands to this frame's code. */
    public long resultBits;

    /** An exception that a callee hands to this frame's code, which throws it on at once. */
    public @Nullable Unwind thrown;

    /** Set only for code that has variables by name. */
    public @Nullable SymbolTable symbols;

    /** Set while ResumableCode runs. */
    public @Nullable Activation activation;

    private @Nullable Frame next;
    private @Nullable List<Object> held;

    private Frame(Request request, @Nullable Frame previous, int depth) {
        this.request = request;
        this.previous = previous;
        this.depth = depth;
    }

    /** The root of a new stack. It is never idle, and runs no code. */
    public static Frame newStack(Request request, @Nullable Frame resumer) {
        return new Frame(request, resumer, 0);
    }

    public boolean isRoot() {
        return depth == 0;
    }

    /** The frame of the code that is running. */
    public static Frame top() {
        return top(Request.current());
    }

    public static Frame top(Request request) {
        ExecutorGlobals executor = request.executor;
        Frame hint = executor.stackHint;
        Frame frame = hint;
        while (frame.code == null && frame.depth != 0) {
            frame = frame.previous;
        }
        while (frame.next != null && frame.next.code != null) {
            frame = frame.next;
        }
        if (frame != hint) {
            executor.stackHint = frame;
        }
        return frame;
    }

    /** The nearest frame that runs PHP source, or null. */
    public static @Nullable Frame topUserFrame() {
        Frame frame = top();
        while (frame != null && !frame.isUserCode()) {
            frame = frame.previous;
        }
        return frame;
    }

    public int line() {
        return Math.abs(line);
    }

    /** Whether the function that this frame is calling may let go of its result before its variables, as it does in PHP. */
    public boolean discardsResult() {
        return line < 0 && isUserCode();
    }

    public boolean isUserCode() {
        return code != null && !code.declaration.origin().isBuiltin();
    }

    /** The frame that this one's next call will use. */
    public Frame callee() {
        Frame callee = next;
        return callee != null ? callee : grow();
    }

    private Frame grow() {
        if (depth >= MAX_DEPTH || (depth % 1024 == 1023 && MemoryLimit.exceeds((long) depth * BYTES_PER_FRAME))) {
            throw MemoryLimit.exhausted(256 * 1024);
        }
        if (depth == request.core.maxDepth) {
            // Reporting the error needs frames too.
            request.core.maxDepth += depth;
            throw Errors.fatal(
                    "Maximum call depth of " + depth + " exceeded. To increase the limit change jumbo.max_call_depth");
        }
        next = new Frame(request, this, depth + 1);
        return next;
    }

    public Frame enter(Code calleeCode, @Nullable Object calleeSelf) {
        Frame callee = callee();
        callee.code = calleeCode;
        callee.self = calleeSelf;
        return callee;
    }

    public void leave() {
        code = null;
    }

    public void leaveScript() {
        symbols = null;
        leave();
    }

    /** Marks every frame above this one idle, after a fatal error has skipped their exits. */
    public void abandonCallees() {
        for (Frame frame = next; frame != null && frame.code != null; frame = frame.next) {
            frame.code = null;
            frame.held = null;
            frame.symbols = null;
            frame.activation = null;
            frame.moreArguments = null;
            frame.namedArguments = null;
        }
    }

    /** Takes over a count until the built-in returns, or until the statement's chain of writes ends. */
    public <T extends @Nullable Object> T hold(T owned) {
        if (owned instanceof Counted || owned instanceof Variable) {
            if (held == null) {
                held = new ArrayList<>();
            }
            held.add(owned);
        }
        return owned;
    }

    public void releaseHeld() {
        if (held != null) {
            dropHeld();
            Destructors.throwPending();
        }
    }

    public void dropHeld() {
        List<Object> values = held;
        if (values != null) {
            held = null;
            for (Object value : values) {
                Counts.drop(value instanceof Variable variable ? variable.value : value);
            }
        }
    }

    public PhpFunction function() {
        return code.functionFor(self);
    }

    public @Nullable PhpObject thisObject() {
        if (code == null) {
            return null;
        }
        if (code.hasBoundScope) {
            return ((BoundScope) self).thisObject();
        }
        return self instanceof PhpObject object ? object : null;
    }

    /** What {@code static} means here. */
    public @Nullable PhpClass calledClass() {
        if (code == null) {
            return null;
        }
        if (code.hasBoundScope) {
            return ((BoundScope) self).calledClass();
        }
        return self instanceof PhpObject object ? object.phpClass : (PhpClass) self;
    }

    /** What {@code self} means here. */
    public @Nullable PhpClass scope() {
        if (code == null) {
            return null;
        }
        if (code.hasBoundScope) {
            return ((BoundScope) self).scope();
        }
        return code.function != null ? code.function.scope : calledClass().ancestorDeclaring(code.declaration);
    }

    /** The frame whose scope applies now: built-in functions see what their caller sees. */
    public static Frame scopeFrame() {
        Frame frame = top();
        while (frame.previous != null && !frame.isUserCode() && frame.scope() == null) {
            frame = frame.previous;
        }
        return frame;
    }

    public static @Nullable PhpClass currentScope() {
        return scopeFrame().scope();
    }

    /** Whether this frame's own code was compiled with {@code strict_types}. */
    public boolean isStrict() {
        return code != null && code.declaration.origin().strictTypes();
    }

    /** The same as {@link #arguments()}, in an array of the caller's own. */
    @Nullable
    Object[] argumentArray() {
        if (activation != null || moreArguments != null || code.arity == Code.TAKES_ARRAY) {
            return arguments().toArray();
        }
        Object[] arguments = new Object[code.arity];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(i);
            if (arguments[i] == Reference.UNDEFINED) {
                return Arrays.copyOf(arguments, i);
            }
        }
        return arguments;
    }

    public int argumentCount() {
        if (activation != null) {
            return activation.arguments().size();
        }
        int declared = 0;
        while (declared < code.arity && tagOf(declared) != Reference.UNDEFINED) {
            declared++;
        }
        return declared + (moreArguments == null ? 0 : moreArguments.length);
    }

    private @Nullable Object tagOf(int index) {
        return switch (index) {
            case 0 -> argument0;
            case 1 -> argument1;
            case 2 -> argument2;
            case 3 -> argument3;
            case 4 -> argument4;
            default -> argument5;
        };
    }

    /** The positional arguments with their current values. Some may be References. */
    public List<@Nullable Object> arguments() {
        if (activation != null) {
            return activation.arguments();
        }
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < code.arity && argument(i) != Reference.UNDEFINED; i++) {
            arguments.add(argument(i));
        }
        if (moreArguments != null) {
            Collections.addAll(arguments, moreArguments);
        }
        return arguments;
    }

    public @Nullable Object argument(int index) {
        return switch (index) {
            case 0 -> Tagged.box(argument0, bits0);
            case 1 -> Tagged.box(argument1, bits1);
            case 2 -> Tagged.box(argument2, bits2);
            case 3 -> Tagged.box(argument3, bits3);
            case 4 -> Tagged.box(argument4, bits4);
            default -> Tagged.box(argument5, bits5);
        };
    }

    public void setArgument(int index, @Nullable Object value) {
        switch (index) {
            case 0 -> argument0 = value;
            case 1 -> argument1 = value;
            case 2 -> argument2 = value;
            case 3 -> argument3 = value;
            case 4 -> argument4 = value;
            default -> argument5 = value;
        }
    }

    /** Records that a parameter was assigned, if it was passed. */
    public void updateArgument(int index, @Nullable Object value) {
        Object shown = value == Reference.UNDEFINED ? null : value;
        if (code.arity == Code.TAKES_ARRAY) {
            if (index < moreArguments.length) {
                moreArguments[index] = shown;
            }
        } else if (argument(index) != Reference.UNDEFINED) {
            setArgument(index, shown);
        }
    }
}
