package org.jumbophp.runtime.ext.hash;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** An incremental hash. The JDK's digests hide their state, so a context is serialized as the input it has had. */
@BuiltinClass(value = "HashContext", modifiers = Modifiers.FINAL)
public class HashContext extends PhpObject {
    private static final int MAX_SERIALIZED_INPUT = 1 << 16;
    private static final long FORMAT = 100;

    private @Nullable Algorithm algorithm;
    private @Nullable Hasher hasher;
    private long seed;
    /** Null once there is too much to serialize. */
    private @Nullable PhpString input = PhpString.EMPTY;

    public HashContext(PhpClass phpClass) {
        super(phpClass);
    }

    void begin(Algorithm chosen, Hasher started, PhpArray options) {
        algorithm = chosen;
        hasher = started;
        seed = options.get("seed") instanceof Long given ? given : 0;
    }

    Hasher hasher() {
        if (hasher == null) {
            throw Errors.argumentTypeError(1, "must be a valid, non-finalized HashContext");
        }
        return hasher;
    }

    void update(PhpString data) {
        hasher().update(data);
        input = input == null || data.length() > MAX_SERIALIZED_INPUT - input.length() ? null : input.append(data);
    }

    byte[] finish() {
        byte[] digest = hasher().finish();
        hasher = null;
        input = null;
        return digest;
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        HashContext source = (HashContext) original;
        if (source.hasher == null) {
            throw Errors.error("Cannot clone a finalized HashContext");
        }
        algorithm = source.algorithm;
        hasher = source.hasher.copy();
        seed = source.seed;
        input = source.input;
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw Errors.exception("Exception", "Illegal call to private/final constructor");
    }

    @Method("__serialize")
    PhpArray serialize() {
        String name = algorithm == null ? "" : algorithm.name();
        if (hasher instanceof Hmac) {
            throw Errors.exception("Exception", "HashContext with HASH_HMAC option cannot be serialized");
        } else if (algorithm == null || input == null || algorithm.takesSecret()) {
            throw Errors.exception("Exception", "HashContext for algorithm \"" + name + "\" cannot be serialized");
        }
        return PhpArray.of(PhpString.of(name), 0L, PhpArray.of(seed, input), FORMAT, PhpArray.EMPTY);
    }

    @Method("__unserialize")
    void unserialize(PhpArray data) {
        if (algorithm != null) {
            throw Errors.exception("Exception", "HashContext::__unserialize called on initialized object");
        }
        if (!(data.get(0) instanceof PhpString name
                && data.get(1) instanceof Long flags
                && data.get(3) instanceof Long format
                && data.get(4) instanceof PhpArray)) {
            throw Errors.exception("Exception", "Incomplete or ill-formed serialization data");
        }
        Algorithm found = Algorithm.find(name.toString());
        if ((flags & HashFunctions.HASH_HMAC) != 0) {
            throw Errors.exception("Exception", "HashContext with HASH_HMAC option cannot be serialized");
        } else if (found == null) {
            throw Errors.exception("Exception", "Unknown hash algorithm");
        }
        if (!(format == FORMAT
                && data.get(2) instanceof PhpArray state
                && state.get(0) instanceof Long given
                && state.get(1) instanceof PhpString text)) {
            throw Errors.exception(
                    "Exception", "Incomplete or ill-formed serialization data (\"" + name + "\" code -2000)");
        }
        PhpArray options = new PhpArray();
        options.put("seed", given);
        begin(found, found.start(options), options);
        update(text);
    }

    @Method("__debugInfo")
    PhpArray debugInfo() {
        PhpArray info = new PhpArray();
        info.put("algo", PhpString.of(algorithm == null ? "" : algorithm.name()));
        return info;
    }
}
