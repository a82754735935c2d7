package org.jumbophp.runtime.interop;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.value.Counts;

/** A {@code foreach} over a Java object. A map gives its own keys, and anything else counts from 0. */
final class JavaIteration extends ObjectIterator {
    private final Object source;
    private Iterator<?> iterator = Collections.emptyIterator();
    private long position;
    private boolean valid;
    private @Nullable Object key;
    private @Nullable Object current;

    JavaIteration(Object source) {
        this.source = source;
    }

    static boolean supports(Class<?> type) {
        return Stream.of(Iterable.class, Map.class, Iterator.class, Enumeration.class, BaseStream.class)
                .anyMatch(kind -> kind.isAssignableFrom(type));
    }

    @Override
    public void rewind() {
        position = 0;
        next();
    }

    private Iterator<?> open() {
        if (source instanceof Map<?, ?> map) {
            return map.entrySet().iterator();
        } else if (source instanceof Iterable<?> iterable) {
            return iterable.iterator();
        } else if (source instanceof Iterator<?> itself) {
            return itself;
        }
        return source instanceof Enumeration<?> elements
                ? elements.asIterator()
                : ((BaseStream<?, ?>) source).iterator();
    }

    @Override
    public void next() {
        Bridge bridge = Bridge.current();
        Object nextKey = position;
        Object nextValue;
        try {
            iterator = position++ == 0 ? open() : iterator;
            valid = iterator.hasNext();
            nextValue = valid ? iterator.next() : null;
            if (source instanceof Map && nextValue instanceof Map.Entry<?, ?> entry) {
                nextKey = entry.getKey();
                nextValue = entry.getValue();
            }
        } catch (RuntimeException thrown) {
            throw bridge.failures.toPhp(thrown);
        }
        Object[] previous = {key, current};
        key = Counts.retain(bridge.values.fromResult(nextKey));
        current = Counts.retain(bridge.values.fromResult(nextValue));
        Counts.releaseAll(previous);
    }

    @Override
    public boolean valid() {
        return valid;
    }

    @Override
    public @Nullable Object current() {
        return current;
    }

    @Override
    public @Nullable Object key() {
        return key;
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(key);
        visitor.accept(current);
    }
}
