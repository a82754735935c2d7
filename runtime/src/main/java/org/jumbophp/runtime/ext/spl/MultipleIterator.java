package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.PhpArray;

/** Steps through several iterators together. */
@BuiltinClass(value = "MultipleIterator", interfaces = "Iterator", tentative = true)
public class MultipleIterator extends SplObject {
    @Constant
    static final long MIT_NEED_ANY = 0;

    @Constant
    static final long MIT_NEED_ALL = 1;

    @Constant
    static final long MIT_KEYS_NUMERIC = 0;

    @Constant
    static final long MIT_KEYS_ASSOC = 2;

    private final ObjectTable iterators = new ObjectTable();
    private long flags;

    public MultipleIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void construct(@Default("MultipleIterator::MIT_NEED_ALL | MultipleIterator::MIT_KEYS_NUMERIC") long flags) {
        this.flags = flags;
    }

    @Method
    long getFlags() {
        return flags;
    }

    @Method
    void setFlags(long flags) {
        this.flags = flags;
    }

    @Method
    void attachIterator(
            @Type("Iterator") PhpObject iterator, @Type("string|int|null") @Default("null") @Nullable Object info) {
        for (int at = iterators.next(-1); info != null && at >= 0; at = iterators.next(at)) {
            if (Comparison.identical(info, iterators.infoAt(at))) {
                throw SplExceptions.invalidArgument("Key duplication error");
            }
        }
        iterators.put((long) iterator.id, iterator, info);
    }

    @Method
    void detachIterator(@Type("Iterator") PhpObject iterator) {
        iterators.remove((long) iterator.id);
    }

    @Method
    boolean containsIterator(@Type("Iterator") PhpObject iterator) {
        return iterators.find((long) iterator.id) >= 0;
    }

    @Method
    long countIterators() {
        return iterators.size();
    }

    @Method
    void rewind() {
        callEach("rewind");
    }

    @Method
    boolean valid() {
        boolean needsAll = (flags & MIT_NEED_ALL) != 0;
        for (int at = iterators.next(-1); at >= 0; at = iterators.next(at)) {
            if (isValid(iterators.objectAt(at)) != needsAll) {
                return !needsAll;
            }
        }
        return needsAll && iterators.size() > 0;
    }

    @Method
    PhpArray key() {
        return gather("key");
    }

    @Method
    PhpArray current() {
        return gather("current");
    }

    @Method
    void next() {
        callEach("next");
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        return iterators.addDebugInfo(members());
    }

    private void callEach(String method) {
        for (int at = iterators.next(-1); at >= 0; at = iterators.next(at)) {
            Methods.call(iterators.objectAt(at), method);
        }
    }

    private static boolean isValid(PhpObject iterator) {
        return Boolean.TRUE.equals(Methods.call(iterator, "valid"));
    }

    private PhpArray gather(String method) {
        if (iterators.size() == 0) {
            throw SplExceptions.runtime("Called " + method + "() on invalid iterator");
        }
        PhpArray results = Temporaries.hold(new PhpArray());
        for (int at = iterators.next(-1); at >= 0; at = iterators.next(at)) {
            PhpObject iterator = Temporaries.hold(iterators.objectAt(at));
            Object info = iterators.infoAt(at);
            Object result = null;
            if (isValid(iterator)) {
                result = Methods.call(iterator, method);
            } else if ((flags & MIT_NEED_ALL) != 0) {
                throw SplExceptions.runtime("Called " + method + "() with non valid sub iterator");
            }
            if ((flags & MIT_KEYS_ASSOC) == 0) {
                results.append(result);
            } else if (info != null) {
                results.put(info, result);
            } else {
                throw SplExceptions.invalidArgument("Sub-Iterator is associated with NULL");
            }
        }
        return results;
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        iterators.putAll(((MultipleIterator) original).iterators);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        iterators.visit(visitor);
    }
}
