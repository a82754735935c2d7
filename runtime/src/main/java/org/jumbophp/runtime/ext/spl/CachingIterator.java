package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Arguments;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.ops.Keys;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** CachingIterator, whose inner iterator runs one element ahead. */
@BuiltinClass(
        value = "CachingIterator",
        parent = "IteratorIterator",
        interfaces = {"ArrayAccess", "Countable", "Stringable"},
        tentative = true)
public class CachingIterator extends IteratorIterator {
    @Constant
    static final int CALL_TOSTRING = 1;

    @Constant
    static final int CATCH_GET_CHILD = 16;

    @Constant
    static final int TOSTRING_USE_KEY = 2;

    @Constant
    static final int TOSTRING_USE_CURRENT = 4;

    @Constant
    static final int TOSTRING_USE_INNER = 8;

    @Constant
    static final int FULL_CACHE = 256;

    private static final int TO_STRING = CALL_TOSTRING | TOSTRING_USE_KEY | TOSTRING_USE_CURRENT | TOSTRING_USE_INNER;

    @Nullable
    PhpObject children;

    private long flags;
    private PhpString text = PhpString.EMPTY;
    private PhpArray cache = PhpArray.EMPTY;

    public CachingIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(@Type("Iterator") PhpObject iterator, @Default("CachingIterator::CALL_TOSTRING") long flags) {
        checkFlags(2, flags);
        wrap(iterator, "CachingIterator");
        this.flags = flags & 0xFFFF;
    }

    private static void checkFlags(int argument, long flags) {
        if (Long.bitCount(flags & TO_STRING) > 1) {
            throw Errors.argumentError(
                    argument,
                    "must contain only one of CachingIterator::CALL_TOSTRING, CachingIterator::TOSTRING_USE_KEY, CachingIterator::TOSTRING_USE_CURRENT, or CachingIterator::TOSTRING_USE_INNER");
        }
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    @Override
    void forget() {
        super.forget();
        PhpObject old = children;
        children = null;
        text = PhpString.EMPTY;
        Counts.release(old);
    }

    private void clearCache() {
        PhpArray old = cache;
        cache = PhpArray.EMPTY;
        Counts.release(old);
    }

    private PhpArray writableCache() {
        cache = getCache().separate();
        return cache;
    }

    @Method
    void rewind() {
        restart();
        clearCache();
        next();
    }

    @Method
    boolean valid() {
        return hasElement();
    }

    @Method
    void next() {
        if (!fetch()) {
            return;
        }
        if (has(FULL_CACHE)) {
            writableCache().put(Keys.of(key), value);
        }
        try {
            fetchChildren();
        } catch (PhpException failure) {
            if (!has(CATCH_GET_CHILD)) {
                throw failure;
            }
            failure.discard();
        }
        if (has(TOSTRING_USE_INNER | CALL_TOSTRING)) {
            text = Convert.toPhpString(has(CALL_TOSTRING) ? value : inner);
        }
        pass.next();
    }

    void fetchChildren() {}

    @Method
    boolean hasNext() {
        return hasMore();
    }

    @Method(value = "__toString", tentative = false)
    PhpString toText() {
        check();
        if (!has(TO_STRING)) {
            throw SplExceptions.badMethodCall(
                    phpClass + " does not fetch string value (see CachingIterator::__construct)");
        }
        return has(TOSTRING_USE_KEY | TOSTRING_USE_CURRENT)
                ? Convert.toPhpString(has(TOSTRING_USE_KEY) ? copiedKey() : copiedValue())
                : text;
    }

    @Method
    long getFlags() {
        check();
        return flags;
    }

    @Method
    void setFlags(long flags) {
        check();
        checkFlags(1, flags);
        long dropped = this.flags & ~flags;
        if ((dropped & (CALL_TOSTRING | TOSTRING_USE_INNER)) != 0) {
            throw SplExceptions.invalidArgument("Unsetting flag "
                    + (has(CALL_TOSTRING) ? "CALL_TO_STRING" : "TOSTRING_USE_INNER") + " is not possible");
        } else if ((flags & ~this.flags & FULL_CACHE) != 0) {
            clearCache();
        }
        this.flags = flags & 0xFFFF;
    }

    @Method
    @Nullable
    Object offsetGet(@Type("") PhpString key) {
        if (!getCache().containsKey(key)) {
            Errors.warning("Undefined array key \"" + key + "\"");
        }
        return cache.get(key);
    }

    @Method
    void offsetSet(@Type("") PhpString key, @Nullable Object value) {
        writableCache().put(key, value);
    }

    @Method
    void offsetUnset(@Type("") PhpString key) {
        writableCache().remove(key);
    }

    @Method
    boolean offsetExists(@Type("") PhpString key) {
        return getCache().get(key) != null;
    }

    @Method
    PhpArray getCache() {
        check();
        if (!has(FULL_CACHE)) {
            throw SplExceptions.badMethodCall(
                    phpClass + " does not use a full cache (see CachingIterator::__construct)");
        }
        return cache;
    }

    @Method("count")
    long countCached() {
        return getCache().size();
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        super.visitNativeChildren(visitor);
        visitor.accept(cache);
        visitor.accept(children);
    }

    /** RecursiveCachingIterator. */
    @BuiltinClass(
            value = "RecursiveCachingIterator",
            parent = "CachingIterator",
            interfaces = "RecursiveIterator",
            tentative = true)
    public static class Recursive extends CachingIterator {
        public Recursive(PhpClass phpClass) {
            super(phpClass);
        }

        /** An instance that is held until the running built-in returns. */
        static PhpObject over(@Nullable Object iterator, long flags) {
            PhpObject result =
                    Temporaries.hold(Classes.builtin("RecursiveCachingIterator").instantiate());
            Methods.call(result, "__construct", iterator, flags);
            return result;
        }

        @Method("__construct")
        void constructRecursive(
                @Type(value = "Iterator", checked = false) @Nullable Object iterator,
                @Default("RecursiveCachingIterator::CALL_TOSTRING") long flags) {
            if (!(iterator instanceof PhpObject object && object.isInstanceOf("RecursiveIterator"))) {
                throw Arguments.mismatch(0, "RecursiveIterator", iterator);
            }
            construct(object, flags);
        }

        @Override
        void fetchChildren() {
            if (Methods.test(inner, "haschildren")) {
                children = Counts.retain(over(askInner("getchildren"), getFlags()));
            }
        }

        @Method
        boolean hasChildren() {
            return getChildren() != null;
        }

        @Method(returns = "?RecursiveCachingIterator")
        @Nullable
        PhpObject getChildren() {
            check();
            return children;
        }
    }
}
