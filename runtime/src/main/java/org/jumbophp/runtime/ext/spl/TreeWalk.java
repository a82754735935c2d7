package org.jumbophp.runtime.ext.spl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** RecursiveIteratorIterator: a depth-first walk, with a stack of the iterators that are open. */
@BuiltinClass(value = "RecursiveIteratorIterator", interfaces = "OuterIterator", tentative = true)
public class TreeWalk extends SplObject {
    @Constant
    static final int LEAVES_ONLY = 0;

    @Constant
    static final int SELF_FIRST = 1;

    @Constant
    static final int CHILD_FIRST = 2;

    @Constant
    static final int CATCH_GET_CHILD = 16;

    /** What a level does when the walk next comes to it. */
    private enum Step {
        ADVANCE,
        START,
        YIELD_PARENT,
        DESCEND
    }

    private static final class Level {
        final PhpObject iterator;
        final ObjectIterator pass;
        Step step = Step.START;

        Level(PhpObject iterator) {
            pass = iterator.iterator(false);
            this.iterator = Counts.retain(iterator);
        }
    }

    long flags;
    private final List<Level> levels = new ArrayList<>();
    private long mode;
    private long maxDepth = -1;
    private boolean isIterating;

    public TreeWalk(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(
            @Type(value = "Traversable", checked = false) @Nullable Object iterator,
            @Default("RecursiveIteratorIterator::LEAVES_ONLY") long mode,
            @Default("0") long flags) {
        PhpObject root = unwrapAggregate(iterator);
        if (!root.isInstanceOf("RecursiveIterator")) {
            throw SplExceptions.invalidArgument(
                    "An instance of RecursiveIterator or IteratorAggregate creating it is required");
        }
        while (!levels.isEmpty()) {
            pop();
        }
        levels.add(new Level(root));
        this.mode = mode;
        this.flags = flags;
        maxDepth = -1;
        isIterating = false;
    }

    static PhpObject unwrapAggregate(@Nullable Object iterator) {
        if (!(iterator instanceof PhpObject object)) {
            throw Arguments.mismatch(0, "object", iterator);
        }
        return object.isInstanceOf("IteratorAggregate") ? IteratorIterator.supplied(object, object.phpClass) : object;
    }

    private Level top() {
        if (levels.isEmpty()) {
            throw IteratorIterator.unconstructed();
        }
        return levels.get(levels.size() - 1);
    }

    private void pop() {
        Level level = levels.remove(levels.size() - 1);
        Counts.releaseAll(new Object[] {level.pass, level.iterator});
    }

    private void announce(String hook) {
        if (SplObject.overrides(phpClass, hook)) {
            Methods.test(this, hook);
        }
    }

    private void announceForgivingly(String hook) {
        try {
            announce(hook);
        } catch (PhpException failure) {
            forgive(failure);
        }
    }

    private void forgive(PhpException failure) {
        if ((flags & CATCH_GET_CHILD) == 0) {
            throw failure;
        }
        failure.discard();
    }

    @Method
    void rewind() {
        while (top() != levels.get(0)) {
            pop();
            announce("endchildren");
        }
        top().step = Step.START;
        top().pass.rewind();
        if (!isIterating) {
            isIterating = true;
            announce("beginiteration");
        }
        next();
    }

    @Method
    boolean valid() {
        for (int depth = levels.size() - 1; depth >= 0; depth--) {
            if (levels.get(depth).pass.valid()) {
                return true;
            }
        }
        if (isIterating) {
            isIterating = false;
            announce("enditeration");
        }
        return false;
    }

    @Method
    @Nullable
    Object key() {
        return top().pass.key();
    }

    @Method
    @Nullable
    Object current() {
        return Reference.unwrap(top().pass.current());
    }

    @Method
    void next() {
        while (true) {
            Level level = top();
            if (level.step == Step.YIELD_PARENT) {
                level.step = mode == SELF_FIRST ? Step.DESCEND : Step.ADVANCE;
                announce("nextelement");
                return;
            } else if (level.step == Step.DESCEND) {
                descend(level);
            } else if (moveOn(level)) {
                if (isLeaf(level)) {
                    announceForgivingly("nextelement");
                    return;
                }
            } else if (levels.size() > 1) {
                announceForgivingly("endchildren");
                if (levels.size() > 1) {
                    pop();
                }
            } else {
                return;
            }
        }
    }

    private boolean moveOn(Level level) {
        try {
            if (level.step == Step.ADVANCE) {
                level.pass.next();
            }
        } catch (PhpException failure) {
            forgive(failure);
        }
        return level.pass.valid();
    }

    /** Whether the current element is yielded as it is. Otherwise this decides the level's next step. */
    private boolean isLeaf(Level level) {
        level.step = Step.ADVANCE;
        boolean hasChildren = false;
        try {
            hasChildren = SplObject.overrides(phpClass, "callhaschildren")
                    ? Methods.test(this, "callhaschildren")
                    : Methods.test(level.iterator, "haschildren");
        } catch (PhpException failure) {
            forgive(failure);
        }
        if (hasChildren && (maxDepth < 0 || maxDepth > getDepth())) {
            level.step = mode == SELF_FIRST ? Step.YIELD_PARENT : Step.DESCEND;
            return false;
        }
        return !hasChildren || mode != LEAVES_ONLY;
    }

    private void descend(Level level) {
        Object children;
        try {
            children = SplObject.overrides(phpClass, "callgetchildren")
                    ? Methods.callRaw(this, "callgetchildren")
                    : Methods.callRaw(level.iterator, "getchildren");
        } catch (PhpException failure) {
            forgive(failure);
            level.step = Step.ADVANCE;
            return;
        }
        try {
            if (!(Reference.unwrap(children) instanceof PhpObject iterator
                    && iterator.isInstanceOf("RecursiveIterator"))) {
                throw SplExceptions.unexpectedValue(
                        "Objects returned by RecursiveIterator::getChildren() must implement RecursiveIterator");
            }
            level.step = mode == CHILD_FIRST ? Step.YIELD_PARENT : Step.ADVANCE;
            levels.add(new Level(iterator));
        } finally {
            Counts.release(children);
        }
        top().pass.rewind();
        announceForgivingly("beginchildren");
    }

    @Method
    long getDepth() {
        return Math.max(levels.size() - 1, 0);
    }

    @Method(returns = "?RecursiveIterator")
    @Nullable
    PhpObject getSubIterator(@Default("null") @Nullable Long level) {
        PhpObject deepest = top().iterator;
        return level == null ? deepest : level < 0 || level > getDepth() ? null : levels.get(level.intValue()).iterator;
    }

    @Method(returns = "RecursiveIterator")
    PhpObject getInnerIterator() {
        return top().iterator;
    }

    @Method
    void beginIteration() {}

    @Method
    void endIteration() {}

    @Method(returns = "bool")
    @Nullable
    Object callHasChildren() {
        return levels.isEmpty() ? false : Methods.call(top().iterator, "haschildren");
    }

    @Method(returns = "?RecursiveIterator")
    @Nullable
    Object callGetChildren() {
        return Methods.call(top().iterator, "getchildren");
    }

    @Method
    void beginChildren() {}

    @Method
    void endChildren() {}

    @Method
    void nextElement() {}

    @Method
    void setMaxDepth(@Default("-1") long maxDepth) {
        if (maxDepth < -1) {
            throw Errors.argumentError(1, "must be greater than or equal to -1");
        }
        this.maxDepth = Math.min(maxDepth, Integer.MAX_VALUE);
    }

    @Method(returns = "int|false")
    @Nullable
    Long getMaxDepth() {
        return maxDepth < 0 ? null : maxDepth;
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        if (levels.isEmpty() && !byReference) {
            throw Errors.error("Object is not initialized");
        }
        return byReference || overrides(ITERATION) || this instanceof TreeDrawing
                ? super.iterator(byReference)
                : new Pass(this);
    }

    private static final class Pass extends NativePass<TreeWalk> {
        Pass(TreeWalk walk) {
            super(walk);
        }

        @Override
        public void rewind() {
            owner.rewind();
        }

        @Override
        public boolean valid() {
            return owner.valid();
        }

        @Override
        public @Nullable Object current() {
            return owner.current();
        }

        @Override
        public @Nullable Object key() {
            return owner.key();
        }

        @Override
        public void next() {
            owner.next();
        }
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        if (levels.isEmpty()) {
            throw Errors.error("The " + phpClass + " instance wasn't initialized properly");
        }
        return ForwardedCall.to(this, top().iterator, name);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Level level : levels) {
            visitor.accept(level.pass);
            visitor.accept(level.iterator);
        }
    }
}
