package org.jumbophp.runtime.ext.session;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.SerialScanner;
import org.jumbophp.runtime.ext.standard.Serializer;
import org.jumbophp.runtime.ext.standard.Unserializer;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** The ways that {@code $_SESSION} is written: the values of {@code session.serialize_handler}. */
enum SessionCodec {
    /** Each name, a bar, and its serialized value. */
    PHP,
    /** The same, with each name after its length. */
    PHP_BINARY,
    /** The whole array, serialized. */
    PHP_SERIALIZE;

    private static final int LONGEST_BINARY_NAME = 127;

    static @Nullable SessionCodec named(String name) {
        for (SessionCodec codec : values()) {
            if (codec.name().equalsIgnoreCase(name)) {
                return codec;
            }
        }
        return null;
    }

    /** Null when there is nothing to write, or a name cannot be written. */
    @Nullable
    PhpString encode(PhpArray variables) {
        try (Serializer serializer = new Serializer()) {
            if (this == PHP_SERIALIZE) {
                serializer.write(variables);
                return serializer.out.finish();
            }
            for (int at = variables.first(); at >= 0; at = variables.next(at)) {
                PhpString name = variables.nameAt(at);
                if (name == null) {
                    Errors.builtinWarning("Skipping numeric key " + variables.numberAt(at));
                } else if (this == PHP && name.indexOf('|', 0) >= 0) {
                    Errors.builtinWarning("Failed to write session data. Data contains invalid key \"" + name + "\"");
                    return null;
                } else if (this == PHP) {
                    serializer.out.append(name).append('|');
                    serializer.write(variables.rawAt(at));
                } else if (name.length() <= LONGEST_BINARY_NAME) {
                    serializer.out.append(name.length()).append(name);
                    serializer.write(variables.rawAt(at));
                }
            }
            return serializer.out.isEmpty() ? null : serializer.out.finish();
        }
    }

    /** Adds what the data holds to {@code $_SESSION}, and says whether it is well formed. */
    boolean decode(PhpString data, Reference variables) {
        List<PhpString> names = new ArrayList<>();
        List<Place> values = new ArrayList<>();
        boolean wellFormed = new Unserializer(data).run(input -> {
            while (input.position < data.length() && (this != PHP_SERIALIZE || values.isEmpty())) {
                names.add(readName(data, input));
                values.add(input.next());
            }
        });
        if (this == PHP_SERIALIZE) {
            variables.set(
                    values.isEmpty() || values.get(0).get() == null
                            ? PhpArray.EMPTY
                            : values.get(0).get());
            return wellFormed;
        }
        for (int i = 0; i < values.size() && variables.get() instanceof PhpArray; i++) {
            variables.writableArray().put(names.get(i), values.get(i).raw());
        }
        return wellFormed;
    }

    private PhpString readName(PhpString data, Unserializer input) throws SerialScanner.Malformed {
        if (this == PHP_SERIALIZE) {
            return PhpString.EMPTY;
        }
        int start = input.position + (this == PHP ? 0 : 1);
        int end = this == PHP ? data.indexOf('|', start) : start + (data.byteAt(input.position) & LONGEST_BINARY_NAME);
        if (end < 0 || end >= data.length()) {
            throw new SerialScanner.Malformed();
        }
        input.position = this == PHP ? end + 1 : end;
        return data.substring(start, end);
    }
}
