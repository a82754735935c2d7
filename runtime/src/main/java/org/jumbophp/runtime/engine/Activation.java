package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.Generator;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Tagged;
import org.jumbophp.runtime.value.Variable;

/**
 * The variables and position of one call of {@link ResumableCode}.
 *
 * <pre>
 *   values, bits   [ variables | temporaries that hold a count | other temporaries ]     Tagged pairs
 * </pre>
 */
public final class Activation {
    private static final Object[] NONE = {};

    public final @Nullable Object[] values;
    public final long[] bits;

    /** The instruction to go on at, or the complement of the one that is suspended. */
    public int resumeAt;

    /** What the function returned, with a count. */
    public @Nullable Object result;

    public @Nullable Generator generator;
    public boolean dropsVariablesFirst;

    private final ResumableCode code;
    private final int variableCount;
    private final int ownedCount;
    private int passedCount;
    /** Kept, with a count on each, for a generator. */
    private @Nullable Object[] extraArguments = NONE;

    private @Nullable SymbolTable ownSymbols;

    private Activation(ResumableCode code, int variableCount, int ownedCount, int slotCount) {
        this.code = code;
        this.variableCount = variableCount;
        this.ownedCount = ownedCount;
        values = new Object[slotCount];
        bits = new long[slotCount];
        Arrays.fill(values, 0, variableCount, Reference.UNDEFINED);
    }

    /**
     * Runs a call that has entered its frame, until it returns or makes a generator.
     *
     * @param names the variables' names, when they live in a symbol table
     */
    public static @Nullable Object launch(
            ResumableCode code,
            int variableCount,
            int ownedCount,
            int slotCount,
            @Nullable PhpArray names,
            Frame frame) {
        Activation activation = new Activation(code, variableCount, ownedCount, slotCount);
        if (names != null) {
            activation.bindSymbols(frame, names);
        }
        return activation.start(frame);
    }

    /** The index of the instruction to go on at, or in. */
    public int resumeInstruction() {
        return resumeAt < 0 ? ~resumeAt : resumeAt;
    }

    private void bindSymbols(Frame frame, PhpArray names) {
        SymbolTable symbols = Symbols.open(frame);
        ownSymbols = frame.code.declaration.has(Modifiers.SCRIPT) ? null : symbols;
        for (int i = 0; i < names.size(); i++) {
            values[i] = symbols.variable((PhpString) names.valueAt(i));
        }
    }

    private @Nullable Object start(Frame frame) {
        Object[] more = frame.moreArguments;
        int inFrame = 0;
        while (inFrame < code.arity && frame.argument(inFrame) != Reference.UNDEFINED) {
            inFrame++;
        }
        int total = inFrame + (more == null ? 0 : more.length);
        passedCount = Math.min(total, declaredCount());
        for (int i = 0; i < passedCount; i++) {
            Object argument = i < inFrame ? frame.argument(i) : more[i - inFrame];
            if (values[i] instanceof Variable variable) {
                variable.exchange(argument);
            } else {
                values[i] = argument;
                bits[i] = Tagged.bits(argument);
            }
        }
        if (total > passedCount) {
            extraArguments = Arrays.copyOfRange(more, passedCount - inFrame, more.length);
            for (Object argument : extraArguments) {
                Counts.retain(argument);
            }
        }
        frame.activation = this;
        run(frame);
        return takeResult();
    }

    private int declaredCount() {
        return code.declaration.parameters().size() - (code.declaration.isVariadic() ? 1 : 0);
    }

    public @Nullable Object takeResult() {
        Object taken = result;
        result = null;
        return Destructors.returning(taken);
    }

    /** Enters a frame for a generator's next stretch. */
    public Frame enter(Frame caller, Code bound, @Nullable Object self) {
        Frame frame = caller.enter(bound, self);
        frame.activation = this;
        if (ownSymbols != null) {
            frame.symbols = ownSymbols;
        }
        return frame;
    }

    /** Runs in a frame and leaves it. Returns whether the function has ended, and its variables have been dropped. */
    public boolean run(Frame frame) {
        int status;
        try {
            do {
                status = code.step(frame, this);
            } while (status == ResumableCode.CONTINUE);
        } catch (Unwind unwind) {
            if (!dropsVariablesFirst) {
                dropTemporaries(0);
            }
            frame.dropHeld();
            leave(frame);
            drop(0);
            throw Destructors.chainPending(unwind);
        }
        leave(frame);
        if (status == ResumableCode.RETURNED) {
            drop(0);
        }
        return status == ResumableCode.RETURNED;
    }

    public void leave(Frame frame) {
        frame.activation = null;
        frame.symbols = null;
        frame.leave();
    }

    private void dropTemporaries(int depth) {
        for (int i = variableCount; i < ownedCount; i++) {
            dropSlot(i, depth);
        }
    }

    private void dropSlot(int slot, int depth) {
        Object value = values[slot];
        values[slot] = null;
        Counts.drop(value, depth);
    }

    /** Drops everything that the call holds. It is safe to repeat. */
    public void drop(int depth) {
        for (int i = 0; i < ownedCount; i++) {
            dropSlot(i, depth);
        }
        if (ownSymbols != null) {
            ownSymbols.dropAll();
        }
        Object[] extra = extraArguments;
        extraArguments = NONE;
        for (Object argument : extra) {
            Counts.drop(argument, depth);
        }
    }

    public void visitChildren(Consumer<@Nullable Object> visitor) {
        for (int i = 0; i < ownedCount; i++) {
            visitor.accept(values[i] instanceof Variable ? null : values[i]);
        }
        for (Variable variable : ownSymbols == null ? List.<Variable>of() : ownSymbols.variables()) {
            visitor.accept(variable.value);
        }
        for (Object argument : extraArguments) {
            visitor.accept(argument);
        }
    }

    List<@Nullable Object> arguments() {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < passedCount; i++) {
            Object raw = values[i] instanceof Variable variable ? variable.raw() : Tagged.box(values[i], bits[i]);
            arguments.add(raw == Reference.UNDEFINED ? null : raw);
        }
        Collections.addAll(arguments, extraArguments);
        return arguments;
    }
}
