package org.jumbophp.runtime.ext.core;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.WeakLinks;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.ArrayCursor;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/** A map whose entries go when their keys do. Values are kept by object id, so that a pass survives changes. */
@BuiltinClass(
        value = "WeakMap",
        interfaces = {"ArrayAccess", "Countable", "IteratorAggregate"},
        modifiers = Modifiers.OPAQUE)
public class WeakMapObject extends PhpObject {
    private final PhpArray values = Counts.retain(new PhpArray());
    private final Map<Long, Link> links = new HashMap<>();

    public WeakMapObject(PhpClass phpClass) {
        super(phpClass);
    }

    /** The key's side of an entry. The value lives only while both the key and the map do. */
    private final class Link implements Runnable, WeakLinks.Entry {
        private final PhpObject key;

        Link(PhpObject key) {
            this.key = key;
        }

        @Override
        public @Nullable Object value() {
            return values.rawAt(values.find(key.id));
        }

        @Override
        public void run() {
            if (links.remove((long) key.id) != null) {
                Object value = Counts.retain(values.rawAt(values.find(key.id)));
                values.remove((long) key.id);
                Counts.drop(value);
            }
        }
    }

    private static PhpObject asKey(@Nullable Object key) {
        if (key == Reference.UNDEFINED) {
            throw Errors.error("Cannot append to WeakMap");
        } else if (key instanceof PhpObject object) {
            return object;
        }
        throw Errors.typeError("WeakMap key must be an object");
    }

    private int positionOf(@Nullable Object key) {
        PhpObject object = asKey(key);
        int position = values.find(object.id);
        if (position < 0) {
            throw Errors.error("Object " + object.phpClass + "#" + object.id + " not contained in WeakMap");
        }
        return position;
    }

    @Method
    @Nullable
    Object offsetGet(@Type("") @Nullable Object object) {
        return values.valueAt(positionOf(object));
    }

    @Method
    void offsetSet(@Type("") @Nullable Object object, @Nullable Object value) {
        PhpObject key = asKey(object);
        if (!links.containsKey((long) key.id)) {
            Link link = new Link(key);
            links.put((long) key.id, link);
            WeakLinks.of(key).add(link);
            Request.current().executor.cycles.hasWeakEntries = true;
        }
        values.put(key.id, value);
    }

    @Method
    boolean offsetExists(@Type("") @Nullable Object object) {
        return hasDimension(object, Presence.NOT_NULL);
    }

    @Method
    void offsetUnset(@Type("") @Nullable Object object) {
        Link link = links.get((long) asKey(object).id);
        if (link != null) {
            WeakLinks.of(link.key).remove(link);
            link.run();
            Destructors.throwPending();
        }
    }

    @Override
    @Method("count")
    public long countElements() {
        return values.size();
    }

    @Method(returns = "Iterator")
    PhpObject getIterator() {
        return InternalIterator.over(iterator(false));
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        return Counts.retain(quiet ? values.get(asKey(key).id) : offsetGet(key));
    }

    @Override
    public Place dimensionPlace(@Nullable Object key, WriteMode mode) {
        return mode == WriteMode.UNSET && values.find(asKey(key).id) < 0
                ? new Variable()
                : new ElementPlace(values, positionOf(key));
    }

    @Override
    public boolean hasDimensionPlaces() {
        return true;
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        offsetSet(key, value);
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        return presence.accepts(values.get(asKey(key).id));
    }

    @Override
    public void unsetDimension(@Nullable Object key) {
        offsetUnset(key);
    }

    private PhpObject keyAt(int position) {
        return links.get(values.numberAt(position)).key;
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray shown = new PhpArray();
        for (int at = values.first(); at >= 0 && purpose == Purpose.DEBUG; at = values.next(at)) {
            PhpArray pair = new PhpArray();
            pair.put("key", keyAt(at));
            pair.put("value", values.rawAt(at));
            shown.append(pair);
        }
        return shown;
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        WeakMapObject source = (WeakMapObject) original;
        for (int at = source.values.first(); at >= 0; at = source.values.next(at)) {
            offsetSet(source.keyAt(at), source.values.elementAt(at));
        }
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        if (!Request.current().executor.cycles.weakValuesBelongToKeys) {
            values.visitChildren(visitor);
        }
    }

    @Override
    protected void dropNativeState(int depth) {
        for (Link link : links.values()) {
            WeakLinks.of(link.key).remove(link);
        }
        links.clear();
        values.drop(depth);
    }

    @Override
    public ObjectIterator iterator(boolean byReference) {
        retain();
        return new Pass(byReference);
    }

    private final class Pass extends ObjectIterator {
        private final ArrayCursor cursor = new ArrayCursor();
        private final boolean byReference;

        Pass(boolean byReference) {
            this.byReference = byReference;
        }

        @Override
        public void rewind() {
            cursor.attach(values, 0);
        }

        @Override
        public boolean valid() {
            return cursor.peek() >= 0;
        }

        @Override
        public @Nullable Object current() {
            Place place = new ElementPlace(values, cursor.peek());
            return byReference ? place.reference() : place.get();
        }

        @Override
        public Object key() {
            return keyAt(cursor.peek());
        }

        @Override
        public void next() {
            cursor.advance(values);
        }

        @Override
        public void free(int depth) {
            cursor.close();
            super.free(depth);
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(WeakMapObject.this);
        }
    }
}
