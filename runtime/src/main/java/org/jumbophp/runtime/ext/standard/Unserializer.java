package org.jumbophp.runtime.ext.standard;

import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.object.SlotPlace;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeConstraints;

/** Reads PHP's serialization format. Everything that it returns stays alive until the running built-in returns. */
public final class Unserializer extends SerialScanner {
    private static final int MAX_DEPTH = 100_000;
    private static final int SMALL_ARRAY = 16;
    private static final PhpString REFERENCE_MARK = PhpString.of("R:");

    private static final RequestLocal<Enclosing> ENCLOSING = new RequestLocal<>() {
        @Override
        protected Enclosing create(Request request) {
            return new Enclosing();
        }
    };

    private static final class Enclosing {
        /** Set while a Serializable reads its payload. */
        @Nullable
        Unserialization state;

        final @Nullable PhpString[] recentKeys = new PhpString[128];
    }

    /** Reads one or more values. */
    public interface Job {
        void run(Unserializer input) throws Malformed;
    }

    private final Enclosing enclosing = ENCLOSING.get();
    private final @Nullable Unserialization inherited = enclosing.state;
    private final Unserialization state = inherited != null ? inherited : new Unserialization();

    public Unserializer(PhpString input) {
        super(input);
        state.needsPlaces |= ByteSearch.indexOf(input, REFERENCE_MARK, 0) >= 0;
    }

    @Builtin("unserialize")
    public static @Nullable Object unserialize(PhpString data, @Default("[]") PhpArray options) {
        Unserializer input = new Unserializer(data);
        Unserialization state = input.state;
        Set<String> outerClasses = state.allowedClasses;
        long outerLimit = state.maxDepth;
        long outerDepth = state.depth;
        WholeInput job = new WholeInput();
        try {
            if (!options.isEmpty()) {
                state.applyOptions(options);
            }
            return input.run(job) ? job.result.get() : Boolean.FALSE;
        } finally {
            state.allowedClasses = outerClasses;
            state.maxDepth = outerLimit;
            state.depth = outerDepth;
        }
    }

    private static final class WholeInput implements Job {
        private @Nullable Place result;

        @Override
        public void run(Unserializer input) throws Malformed {
            try {
                result = input.next();
            } catch (Malformed failure) {
                Errors.builtinWarning(input.describeFailure());
                throw failure;
            }
            if (input.position < input.end) {
                Errors.builtinWarning(
                        "Extra data starting at offset " + input.position + " of " + input.end + " bytes");
            }
        }
    }

    public String describeFailure() {
        return "Error at offset " + position + " of " + end + " bytes";
    }

    /** Runs a job and then the magic calls that it made due. False when the input is malformed. */
    public boolean run(Job job) {
        int known = state.values.size();
        boolean ended = false;
        enclosing.state = null;
        try {
            job.run(this);
            ended = true;
            return true;
        } catch (Malformed failure) {
            Collections.fill(state.values.subList(known, state.values.size()), Reference.UNDEFINED);
            ended = true;
            return false;
        } finally {
            enclosing.state = inherited;
            if (inherited == null) {
                state.finish(ended);
            }
        }
    }

    /** The next value. A later {@code R:} may still turn its place into a reference. */
    public Place next() throws Malformed {
        PhpArray holder = Temporaries.hold(state.keep(new PhpArray()));
        holder.append(null);
        Place place = new ElementPlace(holder, 0);
        if (state.needsPlaces) {
            read(place);
        } else {
            holder.setAt(0, read(null));
        }
        return place;
    }

    /** Reads a value, and stores it if there is a place. Otherwise the result is like a new value. */
    private @Nullable Object read(@Nullable Place place) throws Malformed {
        start = position;
        int kind = peek();
        if (kind == '}') {
            Errors.builtinWarning("Unexpected end of serialized data");
            throw failAt(start);
        }
        if (place == null && (kind == 's' || kind == 'i' || kind == 'd')) {
            position++;
            match(':');
            Object scalar = readScalar(kind);
            state.values.add(scalar);
            return scalar;
        }
        int number = state.values.size();
        if (kind != 'R') {
            state.values.add(place != null ? place : Reference.UNDEFINED);
        }
        position++;
        match(kind == 'N' ? ';' : ':');
        return switch (kind) {
            case 'a' -> readArray(place, number);
            case 'O', 'C' -> readObject(kind == 'C', place, number);
            case 'R' -> store(readReference(place), place, -1);
            case 'r' -> store(readRepeatedObject(place), place, number);
            case 'E' -> store(readEnumCase(), place, number);
            default -> store(readScalar(kind), place, number);
        };
    }

    private <T extends @Nullable Object> T store(T value, @Nullable Place place, int number) {
        if (place != null) {
            Object old = place.exchange(Counts.retain(value));
            Counts.release(state.keep(old));
        } else if (number >= 0) {
            state.values.set(number, value);
        }
        return value;
    }

    private @Nullable Object readScalar(int kind) throws Malformed {
        Object value;
        switch (kind) {
            case 'N' -> {
                return null;
            }
            case 's', 'S' -> {
                PhpString string = quoted(kind == 'S', 0);
                expect(';');
                if (kind == 'S') {
                    Errors.builtinDeprecated("Unserializing the 'S' format is deprecated");
                }
                return string;
            }
            case 'i' -> value = integer();
            case 'd' -> value = real();
            case 'b' -> {
                value = peek() == '1';
                match(peek() == '1' ? '1' : '0');
            }
            default -> throw failAt(start);
        }
        match(';');
        return value;
    }

    private Object readKey() throws Malformed {
        start = position;
        PhpString known = shortKey(enclosing.recentKeys);
        if (known != null) {
            return known;
        }
        int kind = peek();
        if (kind != 's' && kind != 'i' && kind != 'S') {
            throw rejectKey(kind);
        }
        position++;
        match(':');
        return Objects.requireNonNull(readScalar(kind));
    }

    /** PHP scans a scalar, or the head of an array or a back reference, before it refuses it as a key. */
    private Malformed rejectKey(int kind) throws Malformed {
        if (kind == 'a' || kind == 'R' || kind == 'r') {
            position++;
            match(':');
            unsigned();
            match(kind == 'a' ? ':' : ';');
            if (kind == 'a') {
                match('{');
            }
        } else if (kind != 'O' && kind != 'C' && kind != 'E') {
            read(null);
        }
        return new Malformed();
    }

    /** What a back reference names: a Place or a value. */
    private @Nullable Object readTarget(@Nullable Place place) throws Malformed {
        int index = unsigned() - 1;
        match(';');
        Object target = index >= 0 && index < state.values.size() ? state.values.get(index) : Reference.UNDEFINED;
        if (target == Reference.UNDEFINED
                || (target instanceof Place earlier
                        && (earlier.equals(place) || earlier.raw() == Reference.UNDEFINED))) {
            throw new Malformed();
        }
        return target;
    }

    private Reference readReference(@Nullable Place place) throws Malformed {
        Object target = readTarget(place);
        return target instanceof Place earlier ? earlier.reference() : Reference.to(target);
    }

    private PhpObject readRepeatedObject(@Nullable Place place) throws Malformed {
        Object target = readTarget(place);
        if ((target instanceof Place earlier ? earlier.get() : target) instanceof PhpObject object) {
            return object;
        }
        throw new Malformed();
    }

    private PhpArray readArray(@Nullable Place place, int number) throws Malformed {
        int size = unsigned();
        match(':');
        match('{');
        if (size >= end - position) {
            throw new Malformed();
        }
        if (size == 0) {
            expect('}');
            return store(PhpArray.EMPTY, place, number);
        }
        PhpArray array = store(size <= SMALL_ARRAY ? new PhpArray(size) : new PhpArray(), place, number);
        boolean complete = false;
        try {
            readElements(array, size);
            complete = true;
        } finally {
            if (!complete) {
                state.keep(array);
            }
        }
        return array;
    }

    private void enterNesting() throws Malformed {
        long limit = state.maxDepth > 0 ? Math.min(state.maxDepth, MAX_DEPTH) : MAX_DEPTH;
        if (state.depth >= limit) {
            Errors.builtinWarning("Maximum depth of " + limit + " exceeded. The depth limit can be changed using the"
                    + " max_depth unserialize() option or the unserialize_max_depth ini setting");
            throw new Malformed();
        }
        state.depth++;
    }

    private void readElements(PhpArray array, long size) throws Malformed {
        enterNesting();
        for (long i = 0; i < size; i++) {
            Object key = readKey();
            if (state.needsPlaces) {
                state.keep(array.get(key));
                array.put(key, null);
                read(new KeyPlace(array, key));
            } else {
                array.put(key, read(null));
            }
        }
        state.depth--;
        expect('}');
    }

    /** An element of an array that is still growing. */
    private static final class KeyPlace extends Place {
        private final PhpArray array;
        private final Object key;

        KeyPlace(PhpArray array, Object key) {
            this.array = array;
            this.key = key;
        }

        @Override
        public @Nullable Object raw() {
            int at = array.isImmortal() ? -1 : array.find(key);
            return at < 0 ? Reference.UNDEFINED : array.rawAt(at);
        }

        @Override
        public @Nullable Object exchange(@Nullable Object raw) {
            return array.exchangeAt(array.find(key), raw);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof KeyPlace place && place.array == array && place.key.equals(key);
        }

        @Override
        public int hashCode() {
            return key.hashCode();
        }
    }

    private PhpObject readEnumCase() throws Malformed {
        String text = quoted(false, 1).toString();
        expect(';');
        int after = position;
        position = start;
        int colon = text.indexOf(':');
        if (colon < 0) {
            throw refuse("Invalid enum name '" + text + "' (missing colon)");
        }
        String className = text.substring(0, colon);
        String caseName = text.substring(colon + 1);
        if (!Unserialization.isClassName(className)) {
            throw new Malformed();
        }
        PhpClass phpClass = Classes.find(className);
        if (phpClass == null || !phpClass.isEnum()) {
            throw refuse("Class '" + className + (phpClass == null ? "' not found" : "' is not an enum"));
        }
        position = after;
        ClassConstant constant = phpClass.constants.get(caseName);
        if (constant == null) {
            throw refuse("Undefined constant " + className + "::" + caseName);
        } else if (!constant.declaration.enumCase()) {
            throw refuse(className + "::" + caseName + " is not an enum case");
        }
        return (PhpObject) constant.value(Request.current());
    }

    private static Malformed refuse(String problem) {
        Errors.builtinWarning(problem);
        return new Malformed();
    }

    private PhpObject readObject(boolean hasPayload, @Nullable Place place, int number) throws Malformed {
        PhpString name = quoted(false, 1);
        if (peek() != ':') {
            throw new Malformed();
        } else if (name.byteAt(0) == 0 || name.byteAt(0) == '\\') {
            throw failAt(start + 2);
        } else if (!Unserialization.isClassName(name.toString())) {
            throw failAt(start);
        }
        PhpClass known = state.findClass(name.toString());
        PhpClass phpClass = known != null ? known : Classes.builtin(IncompleteObject.CLASS_NAME);
        if (phpClass.has(Modifiers.NOT_SERIALIZABLE)) {
            throw Errors.exception("Exception", "Unserialization of '" + phpClass + "' is not allowed");
        } else if (!hasPayload && position >= end - 1) {
            Errors.warning("Bad unserialize data");
            throw failAt(position - 1);
        }
        position++;
        long size = lenientInteger();
        if (!hasPayload && (size < 0 || size > end - position)) {
            throw new Malformed();
        }
        expect(':');
        expect('{');
        checkFormat(phpClass, hasPayload, size);
        PhpObject object = store(state.keep(phpClass.instantiate()), place, number);
        if (known == null) {
            object.writableDynamicProperties().put(IncompleteObject.NAME_PROPERTY, name);
        }
        if (hasPayload) {
            readPayload(object, (int) size);
        } else {
            readMembers(object, size);
        }
        return object;
    }

    private void checkFormat(PhpClass phpClass, boolean hasPayload, long size) throws Malformed {
        boolean serializable = phpClass.hasSupertypeNamed("Serializable");
        if (!hasPayload) {
            if (serializable && !phpClass.methods.containsKey("__unserialize")) {
                Errors.warning("Erroneous data format for unserializing '" + phpClass + "'");
                throw new Malformed();
            }
        } else if (size < 0 || size >= end - position) {
            Errors.warning(
                    "Insufficient data for unserializing - " + size + " required, " + (end - position) + " present");
            throw new Malformed();
        } else if (bytes[position + (int) size] != '}') {
            throw failAt(position + (int) size);
        } else if (!serializable && !PayloadReader.class.isAssignableFrom(phpClass.nativeType)) {
            Errors.warning("Class " + phpClass + " has no unserializer");
        }
    }

    private void readPayload(PhpObject object, int length) {
        if (object.isInstanceOf("Serializable") || object instanceof PayloadReader) {
            enclosing.state = state;
            try {
                PhpString payload = PhpString.copyOf(bytes, position, position + length);
                if (object instanceof PayloadReader reader) {
                    new Unserializer(payload).run(reader::readPayload);
                } else {
                    Methods.call(object, "unserialize", payload);
                }
            } finally {
                enclosing.state = null;
            }
        }
        position += length + 1;
    }

    private void readMembers(PhpObject object, long size) throws Malformed {
        boolean takesArray = object.phpClass.methods.containsKey("__unserialize");
        boolean awakens = takesArray || object.phpClass.methods.containsKey("__wakeup");
        PhpArray data = takesArray ? state.keep(new PhpArray()) : null;
        boolean complete = false;
        try {
            if (data != null) {
                readElements(data, size);
            } else {
                enterNesting();
                for (long i = 0; i < size; i++) {
                    readProperty(object, Convert.toPhpString(readKey()));
                }
                state.depth--;
            }
            complete = true;
        } finally {
            if (awakens && !complete) {
                object.skipDestructor();
            }
        }
        if (awakens) {
            state.awakenLater(object, data);
        }
        if (data == null) {
            expect('}');
        }
    }

    private void readProperty(PhpObject object, PhpString key) throws Malformed {
        PropertyInfo property = StoredProperties.declared(object.phpClass, key);
        if (property == null) {
            readDynamicProperty(object, key);
            return;
        } else if (property.slot < 0) {
            throw refuse("Cannot unserialize value for virtual property " + object.phpClass + "::$" + property.name);
        }
        TypeConstraints.remove(object.slot(property.slot), property);
        Counts.release(state.keep(object.exchangeSlot(property.slot, Reference.UNDEFINED)));
        Object raw;
        if (state.needsPlaces) {
            read(new SlotPlace(object, property));
            raw = object.exchangeSlot(property.slot, Reference.UNDEFINED);
            TypeConstraints.remove(raw, property);
        } else {
            raw = Counts.retain(read(null));
        }
        try {
            StoredProperties.initialize(object, property, raw);
        } finally {
            Counts.releaseTemporary(raw);
        }
    }

    private void readDynamicProperty(PhpObject object, PhpString key) throws Malformed {
        if (key.length() > 0 && key.byteAt(0) == 0 && (key.length() < 3 || key.byteAt(1) == 0)) {
            Errors.notice("Illegal member variable name");
            throw new Malformed();
        } else if (key.length() > 0
                && key.byteAt(0) == 0
                && PropertyTables.unmangle(key).length() == key.length()) {
            Errors.notice("Corrupt member variable name");
            throw new Malformed();
        }
        StoredProperties.admitDynamic(object, key);
        if (state.needsPlaces) {
            PhpArray table = object.writableDynamicProperties();
            state.keep(table.get(key));
            table.put(key, null);
            read(new KeyPlace(table, key));
        } else {
            Object value = read(null);
            object.writableDynamicProperties().put(key, value);
        }
    }

    /** A built-in class that reads the {@code C:} form without being Serializable. */
    public interface PayloadReader {
        void readPayload(Unserializer input) throws Malformed;
    }
}
