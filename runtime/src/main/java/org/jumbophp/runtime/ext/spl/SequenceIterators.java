package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Reference;

/** The iterators that cut, repeat or join sequences. */
public final class SequenceIterators {
    private SequenceIterators() {}

    /** LimitIterator. */
    @BuiltinClass(value = "LimitIterator", parent = "IteratorIterator", tentative = true)
    public static class Limit extends IteratorIterator {
        private long start;
        private long limit;

        public Limit(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Type("Iterator") PhpObject iterator, @Default("0") long offset, @Default("-1") long limit) {
            if (offset < 0) {
                throw Errors.argumentError(2, "must be greater than or equal to 0");
            } else if (limit < -1) {
                throw Errors.argumentError(3, "must be greater than or equal to -1");
            }
            wrap(iterator, "LimitIterator");
            start = offset;
            this.limit = limit;
        }

        private boolean allows(long index) {
            return limit == -1 || index - start < limit;
        }

        @Method
        void rewind() {
            restart();
            seek(start);
        }

        @Method
        boolean valid() {
            return hasElement() && allows(position);
        }

        @Method
        void next() {
            step();
            if (allows(position)) {
                fetch();
            }
        }

        @Method
        long seek(long offset) {
            forget();
            if (offset < start) {
                throw SplExceptions.outOfBounds("Cannot seek to " + offset + " which is below the offset " + start);
            } else if (!allows(offset)) {
                throw SplExceptions.outOfBounds(
                        "Cannot seek to " + offset + " which is behind offset " + start + " plus count " + limit);
            }
            if (offset != position && inner.isInstanceOf("SeekableIterator")) {
                Methods.call(inner, "seek", offset);
                position = offset;
                if (hasMore()) {
                    copyElement();
                }
                return position;
            }
            if (offset < position) {
                restart();
            }
            while (offset > position && hasMore()) {
                step();
            }
            if (hasMore()) {
                fetch();
            }
            return position;
        }

        @Method
        long getPosition() {
            check();
            return position;
        }
    }

    /** InfiniteIterator. */
    @BuiltinClass(value = "InfiniteIterator", parent = "IteratorIterator", tentative = true)
    public static class Infinite extends IteratorIterator {
        public Infinite(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Type("Iterator") PhpObject iterator) {
            wrap(iterator, "InfiniteIterator");
        }

        @Method
        void next() {
            step();
            if (!fetch()) {
                rewindPlainly();
            }
        }
    }

    /** NoRewindIterator. */
    @BuiltinClass(value = "NoRewindIterator", parent = "IteratorIterator", tentative = true)
    public static class NoRewind extends IteratorIterator {
        public NoRewind(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct(@Type("Iterator") PhpObject iterator) {
            wrap(iterator, "NoRewindIterator");
        }

        @Method
        void rewind() {}

        @Method
        boolean valid() {
            return hasMore();
        }

        @Method
        @Nullable
        Object key() {
            check();
            return pass.key();
        }

        @Method
        @Nullable
        Object current() {
            if (!hasElement()) {
                value = Counts.retain(Reference.unwrap(pass.current()));
            }
            return value;
        }

        @Method
        void next() {
            step();
        }
    }

    /** AppendIterator. */
    @BuiltinClass(value = "AppendIterator", parent = "IteratorIterator", tentative = true)
    public static class Append extends IteratorIterator {
        private @Nullable ArrayIterator queue;

        public Append(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void construct() {
            wrap(null, "AppendIterator");
            queue = Counts.retain(
                    (ArrayIterator) Classes.builtin("ArrayIterator").instantiate());
        }

        @Method
        void append(@Type("Iterator") PhpObject iterator) {
            check();
            boolean skips = queue.valid() && !hasMore();
            queue.append(iterator);
            if (skips) {
                queue.next();
            }
            if (!hasMore()) {
                if (!queue.valid()) {
                    queue.rewind();
                }
                while (openQueued() && inner != iterator) {
                    queue.next();
                }
                findElement();
            }
        }

        private boolean openQueued() {
            forget();
            setInner(queue.current() instanceof PhpObject next && next.isInstanceOf("Traversable") ? next : null);
            restart();
            return inner != null;
        }

        private void findElement() {
            while (!hasMore()) {
                queue.next();
                if (!openQueued()) {
                    return;
                }
            }
            copyElement();
        }

        @Method
        void rewind() {
            check();
            queue.rewind();
            if (openQueued()) {
                findElement();
            }
        }

        @Method
        boolean valid() {
            return hasElement();
        }

        @Method
        @Nullable
        Object current() {
            return fetch() ? value : null;
        }

        @Method
        void next() {
            if (hasMore()) {
                step();
            }
            findElement();
        }

        @Method(returns = "?int")
        @Nullable
        Object getIteratorIndex() {
            return getArrayIterator().key();
        }

        @Method
        ArrayIterator getArrayIterator() {
            check();
            return queue;
        }

        @Override
        protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
            super.visitNativeChildren(visitor);
            visitor.accept(queue);
        }
    }

    @BuiltinClass(value = "EmptyIterator", interfaces = "Iterator", tentative = true)
    static final class Empty {
        private Empty() {}

        @Method(returns = "never")
        static void current(@Self PhpObject self) {
            throw SplExceptions.badMethodCall("Accessing the value of an EmptyIterator");
        }

        @Method
        static void next(@Self PhpObject self) {}

        @Method(returns = "never")
        static void key(@Self PhpObject self) {
            throw SplExceptions.badMethodCall("Accessing the key of an EmptyIterator");
        }

        @Method(returns = "false")
        static boolean valid(@Self PhpObject self) {
            return false;
        }

        @Method
        static void rewind(@Self PhpObject self) {}
    }
}
