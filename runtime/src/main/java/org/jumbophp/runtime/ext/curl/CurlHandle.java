package org.jumbophp.runtime.ext.curl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;

/** {@code CurlHandle}: a set of options, and the last transfer made with them. */
@BuiltinClass(value = "CurlHandle", modifiers = Modifiers.OPAQUE)
public class CurlHandle extends PhpObject {
    /** Options that change where a request goes or whom it trusts, and which the JDK's client has no way to honour. */
    private static final Set<Integer> UNSUPPORTED = Set.of(
            CurlOptions.CURLOPT_PINNEDPUBLICKEY,
            CurlOptions.CURLOPT_UNIX_SOCKET_PATH,
            CurlOptions.CURLOPT_RESOLVE,
            CurlOptions.CURLOPT_CONNECT_TO,
            CurlOptions.CURLOPT_INTERFACE,
            CurlOptions.CURLOPT_CRLFILE,
            CurlOptions.CURLOPT_CAINFO_BLOB,
            CurlOptions.CURLOPT_PREREQFUNCTION);

    private final Map<Integer, @Nullable Object> options = new HashMap<>();
    final java.net.CookieManager cookies = new java.net.CookieManager();
    String method = "GET";
    /** Which of the options that say where the body goes was set last, or 0 for the output. */
    int sink;

    @Nullable
    Transfer transfer;

    public CurlHandle(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void checkConstructible() {
        throw Errors.error("Cannot directly construct CurlHandle, use curl_init() instead");
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Object value : options.values()) {
            visitor.accept(value instanceof Callee callee ? callee.self() : value);
        }
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        CurlHandle source = (CurlHandle) original;
        source.options.forEach(this::store);
        method = source.method;
        sink = source.sink;
    }

    private void store(int option, @Nullable Object value) {
        Object previous = options.put(option, value instanceof Callee callee ? callee.retain() : Counts.retain(value));
        if (previous instanceof Callee callee) {
            callee.release();
        } else {
            Counts.release(previous);
        }
    }

    void reset() {
        for (int option : List.copyOf(options.keySet())) {
            store(option, null);
        }
        method = "GET";
        sink = 0;
        transfer = null;
    }

    @Nullable
    Object get(int option) {
        return options.get(option);
    }

    String text(int option) {
        return Convert.toName(get(option));
    }

    long number(int option, long standard) {
        return get(option) == null ? standard : Convert.toLong(get(option));
    }

    boolean flag(int option) {
        return number(option, 0) != 0;
    }

    /** The limit that a pair of options sets, in seconds or in milliseconds. */
    long milliseconds(int inSeconds, int exact) {
        return number(exact, 1000 * number(inSeconds, 0));
    }

    boolean set(long number, @Nullable Object given) {
        int option = (int) number;
        Object value = given;
        if (option != number || option < -1 || option == 0 || option >= 50_000) {
            throw Errors.argumentError(2, "is not a valid cURL option");
        } else if (UNSUPPORTED.contains(option) && Convert.toBool(value)) {
            Errors.builtinWarning("cURL option " + option + " is not supported");
            return false;
        } else if (option / 10_000 == 2 && value != null) {
            value = Callables.resolve(value);
            if (value instanceof String problem) {
                throw Errors.argumentTypeError(3, problem);
            }
        }
        boolean isOn = value instanceof Callee || Convert.toBool(value);
        switch (option) {
            case CurlOptions.CURLOPT_POSTFIELDS -> method = "POST";
            case CurlOptions.CURLOPT_POST -> method = isOn ? "POST" : "GET";
            case CurlOptions.CURLOPT_UPLOAD, CurlOptions.CURLOPT_PUT -> method = isOn ? "PUT" : "GET";
            case CurlOptions.CURLOPT_NOBODY -> method = isOn ? "HEAD" : method.replace("HEAD", "GET");
            case CurlOptions.CURLOPT_HTTPGET -> method = isOn ? "GET" : method;
            case CurlOptions.CURLOPT_RETURNTRANSFER, CurlOptions.CURLOPT_FILE, CurlOptions.CURLOPT_WRITEFUNCTION ->
                sink = isOn ? option : 0;
            default -> {}
        }
        store(option, value);
        return true;
    }
}
