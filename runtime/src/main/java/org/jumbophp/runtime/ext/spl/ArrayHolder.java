package org.jumbophp.runtime.ext.spl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.SlotPlace;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.ops.Keys;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Comparison;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** What ArrayObject and ArrayIterator stand on: an array, an object's properties or another holder, with array syntax. */
public abstract class ArrayHolder extends SplObject {
    static final int STANDARD_PROPERTIES = 1;
    static final int ARRAY_AS_PROPERTIES = 2;

    /** An array or an object, or null for this object's own properties. */
    @Nullable
    Object storage = PhpArray.EMPTY;

    int flags;
    boolean isSorting;

    ArrayHolder(PhpClass phpClass) {
        super(phpClass);
    }

    /** The last holder of a chain. */
    final ArrayHolder owner() {
        ArrayHolder holder = this;
        while (holder.storage instanceof ArrayHolder inner) {
            holder = inner;
        }
        return holder;
    }

    /** The object whose properties are the elements, if any. */
    final @Nullable PhpObject backingObject() {
        ArrayHolder owner = owner();
        return owner.storage == null ? owner : owner.storage instanceof PhpObject object ? object : null;
    }

    /** The elements, apart from those that are declared properties. */
    final PhpArray table() {
        return owner().storage instanceof PhpArray array
                ? array
                : backingObject().dynamicProperties();
    }

    PhpArray writableTable() {
        if (storage instanceof PhpArray array) {
            PhpArray writable = array.separate();
            storage = writable;
            return writable;
        }
        return storage instanceof ArrayHolder inner
                ? inner.writableTable()
                : backingObject().writableDynamicProperties();
    }

    void setStorage(@Nullable Object value) {
        Object old = storage;
        storage = Counts.retain(value);
        Counts.release(old);
    }

    /** Takes an array or an object from PHP code. */
    final void adopt(Object source, long addedFlags, boolean inheritsFlags) {
        long added = addedFlags;
        if (source instanceof PhpObject object) {
            Errors.builtinDeprecated("Using an object as a backing array for " + baseName()
                    + " is deprecated, as it allows violating class constraints and invariants");
            if (object instanceof ArrayHolder other) {
                added = inheritsFlags ? other.flags : added;
                for (Object link = other.storage; link instanceof ArrayHolder inner; link = inner.storage) {
                    if (inner == this) {
                        return;
                    }
                }
            } else if (object.phpClass.isEnum()) {
                throw SplExceptions.invalidArgument("Enums are not compatible with " + phpClass);
            } else if (object instanceof FixedArray || object.isInstanceOf("DateInterval")) {

                throw SplExceptions.invalidArgument(
                        "Overloaded object of type " + object.phpClass + " is not compatible with " + phpClass);
            }
        }
        flags |= (int) added & 0xFFFF;
        setStorage(source == this ? null : source);
    }

    abstract String baseName();

    final PhpArray copyElements() {
        PhpObject object = backingObject();
        return object == null ? table().copy() : PropertyTables.all(object, Purpose.ARRAY_CAST);
    }

    final long size() {
        PhpObject object = backingObject();
        long size = table().size();
        for (int slot = 0; object != null && slot < object.phpClass.slots.size(); slot++) {
            size += showsSlot(object, slot) ? 1 : 0;
        }
        return size;
    }

    static boolean showsSlot(PhpObject object, int slot) {
        return object.slot(slot) != Reference.UNDEFINED
                && object.phpClass.slots.get(slot).has(Modifiers.PUBLIC);
    }

    final void checkNotSorting() {
        if (isSorting) {
            throw Errors.error("Modification of ArrayObject during sorting is prohibited");
        }
    }

    private static Object toKey(@Nullable Object key, String illegal) {
        if (key instanceof PhpArray || key instanceof PhpObject) {
            throw Errors.typeError(illegal.replace("%", TypeNames.of(key)));
        }
        return Keys.of(key);
    }

    private static Object toKey(@Nullable Object key) {
        return toKey(key, "Cannot access offset of type % on ArrayObject");
    }

    private @Nullable PropertyInfo declared(Object key) {
        PhpObject object = storage instanceof PhpArray ? null : backingObject();
        if (object != null && key instanceof PhpString name) {
            for (PropertyInfo property : object.phpClass.slots) {
                if (property.mangledName.contentEquals(name)) {
                    return property;
                }
            }
        }
        return null;
    }

    /** A value, a Reference or Reference.UNDEFINED. */
    private @Nullable Object find(Object key) {
        PropertyInfo property = declared(key);
        if (property != null) {
            return backingObject().slot(property.slot);
        }
        PhpArray table = table();
        int position = table.find(key);
        return position < 0 ? Reference.UNDEFINED : table.rawAt(position);
    }

    private void store(Object key, @Nullable Object raw) {
        PropertyInfo property = declared(key);
        if (property != null) {
            TypeConstraints.remove(backingObject().slot(property.slot), property);
            Counts.release(backingObject().exchangeSlot(property.slot, Counts.retain(raw)));
        } else if (raw == Reference.UNDEFINED) {
            writableTable().remove(key);
        } else {
            writableTable().put(key, raw);
        }
    }

    private void warnUndefined(Object key) {
        Keys.warnUndefined(key instanceof PhpString text ? ArrayKeys.normalize(text) : key);
    }

    final @Nullable Object get(@Nullable Object offset) {
        if (offset == Reference.UNDEFINED) {
            return null;
        }
        Object key = toKey(offset);
        Object raw = find(key);
        if (raw == Reference.UNDEFINED) {
            warnUndefined(key);
        }
        return Reference.unwrap(raw);
    }

    final void set(@Nullable Object offset, @Nullable Object value) {
        checkNotSorting();
        if (offset == null || offset == Reference.UNDEFINED) {
            writableTable().append(value);
        } else {
            store(toKey(offset), value);
        }
    }

    final void remove(@Nullable Object offset) {
        checkNotSorting();
        store(toKey(offset, "Cannot unset offset of type % on ArrayObject"), Reference.UNDEFINED);
    }

    final boolean has(@Nullable Object offset, Presence presence) {
        Object raw = find(toKey(offset, "Cannot access offset of type % in isset or empty"));
        if (raw == Reference.UNDEFINED) {
            return false;
        }
        return presence == Presence.NOT_EMPTY && overrides(OFFSET_GET)
                ? Methods.test(this, "offsetget", offset)
                : presence.accepts(Reference.unwrap(raw));
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (quiet && !hasDimension(key, Presence.NOT_NULL)) {
            return null;
        } else if (overrides(OFFSET_GET)) {
            return super.readDimension(key, false);
        }
        return Counts.retain(quiet ? Reference.unwrap(find(toKey(key))) : get(key));
    }

    @Override
    public boolean hasDimensionPlaces() {
        return !overrides(OFFSET_GET);
    }

    @Override
    public @Nullable Place dimensionPlace(@Nullable Object offset, WriteMode mode) {
        if (overrides(OFFSET_GET) || offset == Reference.UNDEFINED) {
            return null;
        }
        if (mode != WriteMode.UNSET) {
            checkNotSorting();
        }
        Object key = toKey(offset);
        if (find(key) == Reference.UNDEFINED) {
            if (mode == WriteMode.UNSET) {
                return new Variable();
            } else if (mode == WriteMode.UPDATE) {
                warnUndefined(key);
            }
            store(key, null);
        }
        PropertyInfo property = declared(key);
        if (property != null) {
            return new SlotPlace(backingObject(), property);
        }
        PhpArray table = writableTable();
        return new ElementPlace(table, table.find(key));
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        if (overrides(OFFSET_SET)) {
            super.writeDimension(key, value);
        } else {
            set(key, value);
        }
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        if (overrides(OFFSET_EXISTS)) {
            if (!Methods.test(this, "offsetexists", key)) {
                return false;
            } else if (presence != Presence.NOT_EMPTY) {
                return true;
            } else if (overrides(OFFSET_GET)) {
                return Methods.test(this, "offsetget", key);
            }
        }
        return has(key, presence);
    }

    @Override
    public void unsetDimension(@Nullable Object key) {
        if (overrides(OFFSET_UNSET)) {
            super.unsetDimension(key);
        } else {
            remove(key);
        }
    }

    private boolean meansElement(Selector name, @Nullable PhpClass scope) {
        return (flags & ARRAY_AS_PROPERTIES) != 0 && !super.hasProperty(name, scope, Presence.EXISTS);
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return meansElement(name, scope) ? readDimension(name.key(), quiet) : super.readProperty(name, scope, quiet);
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        if (!meansElement(name, scope)) {
            return super.writeProperty(name, value, scope);
        }
        writeDimension(name.key(), value);
        return value;
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return meansElement(name, scope) ? dimensionPlace(name.key(), mode) : super.propertyPlace(name, scope, mode);
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return meansElement(name, scope)
                ? hasDimension(name.key(), presence)
                : super.hasProperty(name, scope, presence);
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        if (meansElement(name, scope)) {
            unsetDimension(name.key());
        } else {
            super.unsetProperty(name, scope);
        }
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        boolean showsElements =
                purpose == Purpose.ARRAY_CAST || purpose == Purpose.VAR_EXPORT || purpose == Purpose.JSON;
        return showsElements && (flags & STANDARD_PROPERTIES) == 0 ? copyElements() : super.properties(purpose);
    }

    @Override
    public long countElements() {
        return overrides(COUNT) ? super.countElements() : size();
    }

    @Override
    public int compare(Object left, Object right) {
        if (left instanceof ArrayHolder first && right instanceof ArrayHolder second) {
            PhpArray firstElements =
                    Counts.retain(first.backingObject() == null ? first.table() : first.copyElements());
            PhpArray secondElements =
                    Counts.retain(second.backingObject() == null ? second.table() : second.copyElements());
            try {
                int order = Comparison.compare(firstElements, secondElements);
                if (order != 0) {
                    return order;
                }
            } finally {
                Counts.release(firstElements);
                Counts.release(secondElements);
            }
        }
        return super.compare(left, right);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(storage);
    }
}
