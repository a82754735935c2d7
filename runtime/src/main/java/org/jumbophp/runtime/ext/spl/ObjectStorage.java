package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.SerialScanner;
import org.jumbophp.runtime.ext.standard.Serializer;
import org.jumbophp.runtime.ext.standard.StoredProperties;
import org.jumbophp.runtime.ext.standard.Unserializer;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** SplObjectStorage. */
@BuiltinClass(
        value = "SplObjectStorage",
        interfaces = {"Countable", "SeekableIterator", "Serializable", "ArrayAccess"},
        tentative = true)
public class ObjectStorage extends SplObject {
    private static final String INSTEAD = "8.5, use method SplObjectStorage::";

    private final ObjectTable entries = new ObjectTable();
    private int position;
    private long index;

    public ObjectStorage(PhpClass phpClass) {
        super(phpClass);
    }

    private Object keyOf(PhpObject object) {
        if (!overrides(GET_HASH)) {
            return (long) object.id;
        }
        Object hash = Methods.call(this, "gethash", object);
        if (!(hash instanceof PhpString)) {
            throw Errors.typeError(phpClass + "::getHash(): Return value must be of type string, "
                    + TypeNames.ofValue(hash) + " returned");
        }
        return hash;
    }

    @Method(deprecated = INSTEAD + "offsetSet() instead")
    void attach(PhpObject object, @Default("null") @Nullable Object info) {
        offsetSet(object, info);
    }

    @Method(deprecated = INSTEAD + "offsetUnset() instead")
    void detach(PhpObject object) {
        offsetUnset(object);
    }

    @Method(deprecated = INSTEAD + "offsetExists() instead")
    boolean contains(PhpObject object) {
        return offsetExists(object);
    }

    @Method
    long addAll(ObjectStorage storage) {
        PhpArray objects = storage.entries.objects();
        PhpArray infos = storage.entries.infos();
        for (int at = objects.first(); at >= 0; at = objects.next(at)) {
            offsetSet((PhpObject) objects.valueAt(at), infos.valueAt(at));
        }
        index = 0;
        return entries.size();
    }

    @Method
    long removeAll(ObjectStorage storage) {
        PhpArray objects = storage.entries.objects();
        for (int at = objects.first(); at >= 0; at = objects.next(at)) {
            offsetUnset((PhpObject) objects.valueAt(at));
        }
        rewind();
        return entries.size();
    }

    @Method
    long removeAllExcept(ObjectStorage storage) {
        PhpArray objects = entries.objects();
        for (int at = objects.first(); at >= 0; at = objects.next(at)) {
            if (!storage.offsetExists((PhpObject) objects.valueAt(at))) {
                offsetUnset((PhpObject) objects.valueAt(at));
            }
        }
        rewind();
        return entries.size();
    }

    @Method
    @Nullable
    Object getInfo() {
        return valid() ? entries.infoAt(settled()) : null;
    }

    @Method
    void setInfo(@Nullable Object info) {
        if (valid()) {
            entries.setInfoAt(settled(), info);
        }
    }

    @Method("count")
    long countMethod(@Default("COUNT_NORMAL") long mode) {
        return entries.size();
    }

    private int settled() {
        return entries.next(position - 1);
    }

    @Method
    void rewind() {
        position = 0;
        index = 0;
    }

    @Method
    boolean valid() {
        return settled() >= 0;
    }

    @Method
    long key() {
        return index;
    }

    @Method
    PhpObject current() {
        if (!valid()) {
            throw SplExceptions.runtime("Called current() on invalid iterator");
        }
        return entries.objectAt(settled());
    }

    @Method
    void next() {
        position = valid() ? settled() + 1 : position;
        index++;
    }

    @Method(tentative = false)
    void seek(long offset) {
        if (offset < 0 || offset >= entries.size()) {
            throw SplExceptions.outOfBounds("Seek position " + offset + " is out of range");
        }
        if (offset < index) {
            rewind();
        }
        while (index < offset) {
            next();
        }
    }

    @Method
    void unserialize(PhpString data) {
        readPayload(data, input -> {
            input.expect('x');
            input.expect(':');
            long remaining = read(input, Long.class);
            if (remaining < 0) {
                throw new SerialScanner.Malformed();
            }
            input.position--;
            for (; remaining > 0; remaining--) {
                readEntry(input);
            }
            input.expect(';');
            input.expect('m');
            input.expect(':');
            StoredProperties.restore(this, read(input, PhpArray.class));
        });
    }

    private void readEntry(Unserializer input) throws SerialScanner.Malformed {
        input.expect(';');
        if (input.peek() != 'O' && input.peek() != 'C' && input.peek() != 'r') {
            throw new SerialScanner.Malformed();
        }
        PhpObject object = read(input, PhpObject.class);
        Object info = null;
        if (input.peek() == ',') {
            input.position++;
            info = input.next().get();
        }
        offsetSet(object, info);
    }

    @Method
    PhpString serialize() {
        PhpArray objects = entries.objects();
        PhpArray infos = entries.infos();
        try (Serializer serializer = new Serializer()) {
            serializer.out.append("x:");
            serializer.write((long) objects.size());
            for (int at = objects.first(); at >= 0; at = objects.next(at)) {
                serializer.write(objects.valueAt(at));
                serializer.out.append(',');
                serializer.write(infos.valueAt(at));
                serializer.out.append(';');
            }
            serializer.out.append("m:");
            serializer.write(Temporaries.hold(members()));
            return serializer.out.finish();
        }
    }

    @Method
    boolean offsetExists(@Type("") PhpObject object) {
        return entries.find(keyOf(object)) >= 0;
    }

    @Method
    @Nullable
    Object offsetGet(@Type("") PhpObject object) {
        int found = entries.find(keyOf(object));
        if (found < 0) {
            throw SplExceptions.unexpectedValue("Object not found");
        }
        return entries.infoAt(found);
    }

    @Method
    void offsetSet(@Type("") PhpObject object, @Default("null") @Nullable Object info) {
        entries.put(keyOf(object), object, info);
    }

    @Method
    void offsetUnset(@Type("") PhpObject object) {
        entries.remove(keyOf(object));
        rewind();
    }

    @Method
    PhpString getHash(PhpObject object) {
        return ClassRelations.objectHash(object);
    }

    @Method("__serialize")
    PhpArray toData() {
        PhpArray pairs = new PhpArray(2L * entries.size());
        for (int at = entries.next(-1); at >= 0; at = entries.next(at)) {
            pairs.append(entries.objectAt(at));
            pairs.append(entries.infoAt(at));
        }
        return PhpArray.of(pairs, members());
    }

    @Method("__unserialize")
    void fromData(PhpArray data) {
        if (!(data.get(0) instanceof PhpArray pairs && data.get(1) instanceof PhpArray members)) {
            throw illTypedData();
        } else if (pairs.size() % 2 != 0) {
            throw SplExceptions.unexpectedValue("Odd number of elements");
        }
        for (int at = pairs.first(); at >= 0; at = pairs.next(at)) {
            if (!(pairs.valueAt(at) instanceof PhpObject object)) {
                throw SplExceptions.unexpectedValue("Non-object key");
            }
            at = pairs.next(at);
            offsetSet(object, pairs.valueAt(at));
        }
        StoredProperties.restore(this, members);
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        return entries.addDebugInfo(members());
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (overrides(GET_HASH | OFFSET_GET | OFFSET_EXISTS) || !(key instanceof PhpObject object)) {
            return super.readDimension(key, quiet);
        }
        return quiet && !offsetExists(object) ? null : Counts.retain(offsetGet(object));
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        if (overrides(GET_HASH | OFFSET_GET | OFFSET_EXISTS) || !(key instanceof PhpObject object)) {
            return super.hasDimension(key, presence);
        }
        int found = entries.find(keyOf(object));
        return found >= 0 && (presence != Presence.NOT_EMPTY || Convert.toBool(entries.infoAt(found)));
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        if (overrides(GET_HASH | OFFSET_SET) || !(key instanceof PhpObject object)) {
            super.writeDimension(key, value);
        } else {
            offsetSet(object, value);
        }
    }

    @Override
    public void unsetDimension(@Nullable Object key) {
        if (overrides(GET_HASH | OFFSET_UNSET) || !(key instanceof PhpObject object)) {
            super.unsetDimension(key);
        } else {
            entries.remove(keyOf(object));
        }
    }

    @Override
    public int compare(Object left, Object right) {
        if (left instanceof ObjectStorage first
                && right instanceof ObjectStorage second
                && !first.entries.hasEqualInfos(second.entries)) {
            return Comparison.UNORDERED;
        }
        return super.compare(left, right);
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        entries.putAll(((ObjectStorage) original).entries);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        entries.visit(visitor);
    }
}
