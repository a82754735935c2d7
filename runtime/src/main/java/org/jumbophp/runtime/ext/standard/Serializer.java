package org.jumbophp.runtime.ext.standard;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyAccess;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/**
 * Writes PHP's serialization format. Values are numbered as they are written, so that a second sight of an object or a
 * reference can point back to the first. What {@code Serializable::serialize()} writes shares that numbering.
 */
public final class Serializer implements AutoCloseable {
    private static final int MAX_DEPTH = 100_000;

    /** Stands for the number of an object that chose to be written as null. */
    private static final int OMITTED = -1;

    private static final RequestLocal<Enclosing> ENCLOSING = new RequestLocal<>() {
        @Override
        protected Enclosing create(Request request) {
            return new Enclosing();
        }
    };

    private static final class Enclosing {
        /** Set while a Serializable writes its payload. */
        @Nullable
        Numbering numbering;
    }

    private static final class Numbering {
        final Map<Counted, Integer> numbers = new IdentityHashMap<>(4);
        int count;
        int depth;
    }

    public final ByteBuilder out = new ByteBuilder();

    private final Enclosing enclosing = ENCLOSING.get();
    private final @Nullable Numbering inherited = enclosing.numbering;
    private final Numbering numbering = inherited != null ? inherited : new Numbering();

    public Serializer() {
        enclosing.numbering = null;
    }

    @Builtin("serialize")
    public static PhpString serialize(@Nullable Object value) {
        try (Serializer serializer = new Serializer()) {
            serializer.write(value);
            return serializer.out.finish();
        }
    }

    @Override
    public void close() {
        enclosing.numbering = inherited;
    }

    /** Writes a value or a Reference. */
    public void write(@Nullable Object raw) {
        numbering.count++;
        if (raw instanceof PhpString string) {
            writeString(string);
        } else if (raw instanceof Long integer) {
            out.append('i').append(':').appendNumber(integer).append(';');
        } else if (raw instanceof Counted counted) {
            writeCounted(counted);
        } else if (raw instanceof Double real) {
            DoubleText.append(out.append("d:"), real, Request.current().core.serializePrecision);
            out.append(';');
        } else {
            out.append(raw == null ? "N;" : Boolean.TRUE.equals(raw) ? "b:1;" : "b:0;");
        }
    }

    private void writeString(PhpString string) {
        writeQuoted('s', string).append(';');
    }

    private ByteBuilder writeQuoted(char kind, PhpString text) {
        out.append(kind).append(':').appendNumber(text.length());
        return out.append(':').append('"').append(text).append('"');
    }

    private void writeCounted(Counted raw) {
        Object value = Reference.unwrap(raw);
        boolean isReference = raw instanceof Reference;
        if (isReference || value instanceof PhpObject) {
            Integer earlier =
                    numbering.numbers.putIfAbsent(value instanceof PhpObject object ? object : raw, numbering.count);
            if (earlier != null) {
                writeBackReference(earlier, isReference);
                return;
            }
        }
        if (value instanceof PhpResource) {
            out.append("i:0;");
        } else if (value instanceof Counted container) {
            writeContainer(container);
        } else {
            numbering.count--;
            write(value);
        }
    }

    private void writeBackReference(int number, boolean isReference) {
        if (number == OMITTED) {
            out.append("N;");
            return;
        }
        out.append(isReference ? "R:" : "r:").appendNumber(number).append(';');
        if (isReference) {
            numbering.count--;
        }
    }

    private void writeContainer(Counted container) {
        if (++numbering.depth > MAX_DEPTH) {
            throw Errors.error("Maximum call stack size reached. Infinite recursion?");
        }
        // A magic method may let go of the container, or write to it.
        container.retain();
        try {
            if (container instanceof PhpObject object) {
                writeObject(object);
            } else {
                out.append('a').append(':');
                writeElements((PhpArray) container, false);
            }
        } finally {
            numbering.depth--;
            Counts.releaseTemporary(container);
        }
    }

    private void writeElements(PhpArray table, boolean keysAreNames) {
        out.appendNumber(table.size()).append(':').append('{');
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            PhpString name = table.nameAt(at);
            if (name != null) {
                writeString(name);
            } else if (keysAreNames) {
                writeString(PhpString.of(table.numberAt(at)));
            } else {
                out.append('i').append(':').appendNumber(table.numberAt(at)).append(';');
            }
            write(table.elementAt(at));
        }
        out.append('}');
    }

    private void writeObject(PhpObject object) {
        PhpClass phpClass = object.phpClass;
        if (phpClass.isEnum()) {
            writeQuoted('E', PhpString.of(phpClass.name + ":" + object.getDeclared("name")))
                    .append(';');
        } else if (phpClass.has(Modifiers.NOT_SERIALIZABLE)) {
            throw Errors.exception("Exception", "Serialization of '" + phpClass + "' is not allowed");
        } else if (phpClass.methods.containsKey("__serialize")) {
            if (!(Methods.call(object, "__serialize") instanceof PhpArray data)) {
                throw Errors.typeError(phpClass + "::__serialize() must return an array");
            }
            writeQuoted('O', phpClass.nameString).append(':');
            writeElements(data, false);
        } else if (object.isInstanceOf("Serializable")) {
            writePayload(object);
        } else if (!phpClass.methods.containsKey("__sleep")) {
            writeProperties(object, object.properties(PhpObject.Purpose.SERIALIZE));
        } else if (Methods.call(object, "__sleep") instanceof PhpArray names) {
            writeProperties(object, chosenProperties(object, names));
        } else {
            warnOfBadNames(object);
            out.append("N;");
        }
    }

    private void writeProperties(PhpObject object, PhpArray properties) {
        PhpArray table = Counts.retain(properties);
        try {
            PhpString name = object.phpClass.nameString;
            if (object instanceof IncompleteObject incomplete) {
                name = Objects.requireNonNullElse(incomplete.originalName(), name);
                table.remove(IncompleteObject.NAME_PROPERTY);
            }
            writeQuoted('O', name).append(':');
            writeElements(table, true);
        } finally {
            Counts.release(table);
        }
    }

    private void writePayload(PhpObject object) {
        Object payload;
        enclosing.numbering = numbering;
        try {
            payload = Methods.call(object, "serialize");
        } finally {
            enclosing.numbering = null;
        }
        if (payload instanceof PhpString text) {
            writeQuoted('C', object.phpClass.nameString).append(':').appendNumber(text.length());
            out.append(":{").append(text).append('}');
        } else if (payload == null) {
            numbering.numbers.put(object, OMITTED);
            out.append("N;");
        } else {
            throw Errors.exception("Exception", object.phpClass + "::serialize() must return a string or NULL");
        }
    }

    private static void warnOfBadNames(PhpObject object) {
        Errors.builtinWarning(object.phpClass
                + "::__sleep() should return an array only containing the names of instance-variables to serialize");
    }

    /** The properties that {@code __sleep} named, under their mangled names. */
    private static PhpArray chosenProperties(PhpObject object, PhpArray names) {
        PhpArray all = Temporaries.hold(object.properties(PhpObject.Purpose.SERIALIZE));
        PhpArray chosen = Temporaries.hold(new PhpArray());
        for (int at = names.first(); at >= 0; at = names.next(at)) {
            if (!(names.valueAt(at) instanceof PhpString)) {
                warnOfBadNames(object);
            }
            PhpString name = Convert.toPhpString(names.valueAt(at));
            int position = all.find(name);
            if (position < 0) {
                position = all.find(PhpString.of("\0" + object.phpClass.name + "\0" + name));
            }
            if (position < 0) {
                position = all.find(PhpString.of("\0*\0" + name));
            }
            String shown = "\"" + Names.printable(name.toString()) + "\"";
            if (position >= 0 && chosen.containsKey(all.keyAt(position))) {
                Errors.builtinWarning(shown + " is returned from __sleep() multiple times");
            } else if (position >= 0) {
                chosen.put(all.keyAt(position), all.rawAt(position));
            } else if (!isUninitialized(object, name.toString())) {
                Errors.builtinWarning(shown + " returned as member variable from __sleep() but does not exist");
            }
        }
        return chosen;
    }

    private static boolean isUninitialized(PhpObject object, String name) {
        PropertyInfo property = PropertyAccess.seenFrom(object.phpClass, name, object.phpClass);
        return property != null && property.type != null && property.slot >= 0;
    }
}
