package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;

/** The iterators that skip what {@code accept()} refuses. */
public final class FilterIterators {
    private FilterIterators() {}

    /** FilterIterator. */
    @BuiltinClass(
            value = "FilterIterator",
            parent = "IteratorIterator",
            modifiers = Modifiers.ABSTRACT,
            tentative = true)
    public static class Filter extends IteratorIterator {
        public Filter(PhpClass phpClass) {
            super(phpClass);
        }

        @Method(modifiers = Modifiers.ABSTRACT)
        boolean accept() {
            return false;
        }

        @Method("__construct")
        void constructFilter(@Type("Iterator") PhpObject iterator) {
            wrap(iterator, "FilterIterator");
        }

        @Method
        void rewind() {
            restart();
            findAccepted();
        }

        @Method
        void next() {
            step();
            findAccepted();
        }

        private void findAccepted() {
            while (fetch() && !Methods.test(this, "accept")) {
                pass.next();
            }
        }
    }

    /** RecursiveFilterIterator. */
    @BuiltinClass(
            value = "RecursiveFilterIterator",
            parent = "FilterIterator",
            interfaces = "RecursiveIterator",
            modifiers = Modifiers.ABSTRACT,
            tentative = true)
    public static class RecursiveFilter extends Filter {
        public RecursiveFilter(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void constructRecursive(@Type("RecursiveIterator") PhpObject iterator) {
            wrap(iterator, "RecursiveFilterIterator");
        }

        @Method(returns = "bool")
        @Nullable
        Object hasChildren() {
            return askInner("haschildren");
        }

        @Method(returns = "?RecursiveFilterIterator")
        PhpObject getChildren() {
            return createSibling(askInner("getchildren"));
        }
    }

    /** CallbackFilterIterator. */
    @BuiltinClass(value = "CallbackFilterIterator", parent = "FilterIterator", tentative = true)
    public static class CallbackFilter extends Filter {
        @Nullable
        Object callable;

        private @Nullable Callee callee;

        public CallbackFilter(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void constructWithCallback(Frame frame, @Type("Iterator") PhpObject iterator, Callee callback) {
            wrap(iterator, "CallbackFilterIterator");
            callable = Counts.retain(frame.argument(1));
            callee = callback.retain();
        }

        @Method(value = "accept", returns = "bool")
        @Nullable
        Object askCallback() {
            return hasElement() ? callee.test(value, key, inner) : false;
        }

        @Override
        protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
            super.visitNativeChildren(visitor);
            visitor.accept(callable);
            visitor.accept(callee == null ? null : callee.self());
        }
    }

    /** RecursiveCallbackFilterIterator. */
    @BuiltinClass(
            value = "RecursiveCallbackFilterIterator",
            parent = "CallbackFilterIterator",
            interfaces = "RecursiveIterator",
            tentative = true)
    public static class RecursiveCallbackFilter extends CallbackFilter {
        public RecursiveCallbackFilter(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void constructRecursive(Frame frame, @Type("RecursiveIterator") PhpObject iterator, Callee callback) {
            constructWithCallback(frame, iterator, callback);
        }

        @Method(returns = "bool")
        @Nullable
        Object hasChildren() {
            return askInner("haschildren");
        }

        @Method(returns = "RecursiveCallbackFilterIterator")
        PhpObject getChildren() {
            return createSibling(askInner("getchildren"), callable);
        }
    }

    /** ParentIterator. */
    @BuiltinClass(value = "ParentIterator", parent = "RecursiveFilterIterator", tentative = true)
    public static class Parents extends RecursiveFilter {
        public Parents(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void constructParents(@Type("RecursiveIterator") PhpObject iterator) {
            wrap(iterator, "ParentIterator");
        }

        @Method(value = "accept", returns = "bool")
        @Nullable
        Object acceptParent() {
            return hasChildren();
        }
    }
}
