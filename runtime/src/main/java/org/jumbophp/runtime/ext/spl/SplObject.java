package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.SerialScanner;
import org.jumbophp.runtime.ext.standard.Unserializer;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** An SPL object whose operators run natively, unless a subclass overrides the method that stands behind one. */
public abstract class SplObject extends PhpObject {
    static final int OFFSET_GET = 1;
    static final int OFFSET_SET = 2;
    static final int OFFSET_EXISTS = 4;
    static final int OFFSET_UNSET = 8;
    static final int COUNT = 16;
    static final int COMPARE = 32;
    static final int GET_HASH = 64;
    static final int GET_ITERATOR = 128;

    /** Any of the methods of Iterator. */
    static final int ITERATION = 0x1F00;

    private static final String[] METHODS_BY_BIT = {
        "offsetget",
        "offsetset",
        "offsetexists",
        "offsetunset",
        "count",
        "compare",
        "gethash",
        "getiterator",
        "rewind",
        "valid",
        "current",
        "key",
        "next"
    };

    private final int overridden;

    protected SplObject(PhpClass phpClass) {
        super(phpClass);
        overridden = phpClass.isBuiltin() ? 0 : findOverridden(phpClass);
    }

    private static int findOverridden(PhpClass phpClass) {
        int bits = 0;
        for (int i = 0; i < METHODS_BY_BIT.length; i++) {
            if (overrides(phpClass, METHODS_BY_BIT[i])) {
                bits |= 1 << i;
            }
        }
        return bits;
    }

    static boolean overrides(PhpClass phpClass, String lowercaseName) {
        PhpFunction method = phpClass.methods.get(lowercaseName);
        return method != null && !method.isBuiltin();
    }

    final boolean overrides(int methods) {
        return (overridden & methods) != 0;
    }

    /** The declared and dynamic properties, whatever a cast of this object shows. */
    final PhpArray members() {
        return super.properties(Purpose.SERIALIZE);
    }

    /** The key under which debugging output shows native state as a private property. */
    static PhpString privateName(String owner, String name) {
        return PhpString.of("\0" + owner + "\0" + name);
    }

    static PhpException illTypedData() {
        return SplExceptions.unexpectedValue("Incomplete or ill-typed serialization data");
    }

    final PhpException invalidData() {
        return Errors.exception("Exception", "Invalid serialization data for " + phpClass + " object");
    }

    /** Reads the payload of {@code Serializable::unserialize()}, which may be empty. */
    static void readPayload(PhpString data, Unserializer.Job job) {
        Unserializer input = new Unserializer(data);
        if (!data.isEmpty() && !input.run(job)) {
            throw SplExceptions.unexpectedValue(input.describeFailure());
        }
    }

    /** Reads a value of one type. */
    static <T> T read(Unserializer input, Class<T> type) throws SerialScanner.Malformed {
        Object value = input.next().get();
        if (!type.isInstance(value)) {
            throw new SerialScanner.Malformed();
        }
        return type.cast(value);
    }

    static PhpException notByReference() {
        return Errors.error("An iterator cannot be used with foreach by reference");
    }

    /** Constructs another object of this one's class. */
    final PhpObject createSibling(@Nullable Object... arguments) {
        PhpObject sibling = Temporaries.hold(phpClass.instantiate());
        Methods.call(sibling, "__construct", arguments);
        return sibling;
    }
}
