package org.jumbophp.runtime.ext.dom;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.core.InternalIterator;
import org.jumbophp.runtime.ext.libxml.NativeProperties;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.xml.XmlNode;

/** What lists and maps of nodes share. */
public abstract class NodeCollection extends NativeProperties {
    NodeSequence nodes = new NodeSequence.Fixed(List.of());

    NodeCollection(PhpClass phpClass) {
        super(phpClass);
    }

    abstract @Nullable XmlNode find(@Nullable Object key);

    abstract Object keyOf(XmlNode node, long index);

    /** The number that a key is or spells, or null. */
    static @Nullable Long index(@Nullable Object key) {
        return key instanceof PhpString text && NumericStrings.parse(text) == null
                ? null
                : Long.valueOf(Convert.toLong(key));
    }

    @Override
    protected final Object get(String name) {
        return count();
    }

    @Override
    protected final void copyNativeState(PhpObject original) {
        nodes = ((NodeCollection) original).nodes;
    }

    @Override
    public final @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (key == Reference.UNDEFINED) {
            throw Errors.error("Cannot access " + phpClass.name + " without offset");
        }
        return Counts.retain(NodeObject.wrap(find(key)));
    }

    @Override
    public final boolean hasDimension(@Nullable Object key, Presence presence) {
        return !(key instanceof Long index && index < 0) && find(key) != null;
    }

    @Override
    public final ObjectIterator iterator(boolean byReference) {
        return byReference ? super.iterator(true) : new Pass().numbered(Request.current());
    }

    @Method(tentative = true)
    long count() {
        return nodes.size();
    }

    @Method(returns = "Iterator")
    PhpObject getIterator() {
        return InternalIterator.over(iterator(false));
    }

    /** One loop over the nodes. */
    private final class Pass extends ObjectIterator {
        private @Nullable XmlNode node;
        private @Nullable PhpObject object;
        private long index;

        private void moveTo(@Nullable XmlNode target, long position) {
            PhpObject previous = object;
            node = target;
            index = position;
            object = Counts.retain(NodeObject.wrap(target));
            Counts.release(previous);
        }

        @Override
        public void rewind() {
            moveTo(nodes.item(0), 0);
        }

        @Override
        public boolean valid() {
            return node != null;
        }

        @Override
        public @Nullable Object current() {
            return object;
        }

        @Override
        public @Nullable Object key() {
            return node == null ? null : keyOf(node, index);
        }

        @Override
        public void next() {
            moveTo(node == null ? null : nodes.after(node, index), index + 1);
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(object);
        }
    }
}
