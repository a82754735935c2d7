package org.jumbophp.runtime.engine;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * Stores literals as data, in class files and in a jar's index, so that their size is no concern of the bytecode. Reading
 * replaces {@link Origin#ROOT_MARKER}.
 */
public final class LiteralCodec {
    private static final int NULL = 0;
    private static final int FALSE = 1;
    private static final int TRUE = 2;
    private static final int LONG = 3;
    private static final int DOUBLE = 4;
    private static final int STRING = 5;
    private static final int ARRAY = 6;

    private static final int MAX_INTERNED = 200_000;
    private static final int MAX_INTERNED_LENGTH = 64;
    /** Equal short literals are one object, so that most key comparisons end at the pointers. */
    private static final Map<String, PhpString> INTERNED = new ConcurrentHashMap<>();

    private LiteralCodec() {}

    public static PhpString string(String bytes, String root) {
        return intern(bytes.replace(Origin.ROOT_MARKER, root));
    }

    /** The literal with the same bytes as a key that came from data, if there is one, and otherwise the key. */
    public static PhpString preferLiteral(PhpString key) {
        return key.length() > MAX_INTERNED_LENGTH ? key : INTERNED.getOrDefault(key.toString(), key);
    }

    public static PhpString intern(String text) {
        if (text.length() <= 1) {
            return text.isEmpty() ? PhpString.EMPTY : PhpString.ofByte(text.charAt(0));
        }
        PhpString known = INTERNED.get(text);
        if (known == null) {
            known = PhpString.of(text);
            if (text.length() <= MAX_INTERNED_LENGTH && INTERNED.size() < MAX_INTERNED) {
                INTERNED.putIfAbsent(text, known);
            }
        }
        return known;
    }

    public static void writeText(DataOutputStream out, String bytes) throws IOException {
        out.writeInt(bytes.length());
        out.writeBytes(bytes);
    }

    public static String readText(ByteBuffer in) {
        int length = in.getInt();
        String text = new String(in.array(), in.position(), length, StandardCharsets.ISO_8859_1);
        in.position(in.position() + length);
        return text;
    }

    public static void write(DataOutputStream out, @Nullable Object literal) throws IOException {
        if (literal instanceof Long integer) {
            out.write(LONG);
            out.writeLong(integer);
        } else if (literal instanceof Double real) {
            out.write(DOUBLE);
            out.writeLong(Double.doubleToRawLongBits(real));
        } else if (literal instanceof PhpString string) {
            out.write(STRING);
            writeText(out, string.toString());
        } else if (literal instanceof PhpArray array) {
            out.write(ARRAY);
            out.writeInt(array.size());
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                write(out, array.isPacked() ? null : array.keyAt(at));
                write(out, array.valueAt(at));
            }
        } else {
            out.write(literal == null ? NULL : Boolean.TRUE.equals(literal) ? TRUE : FALSE);
        }
    }

    public static @Nullable Object read(ByteBuffer in, String root) {
        return switch (in.get()) {
            case NULL -> null;
            case FALSE -> false;
            case TRUE -> true;
            case LONG -> in.getLong();
            case DOUBLE -> in.getDouble();
            case STRING -> string(readText(in), root);
            default -> readArray(in, root);
        };
    }

    private static PhpArray readArray(ByteBuffer in, String root) {
        int size = in.getInt();
        PhpArray array = size == 0 ? PhpArray.EMPTY : new PhpArray();
        for (int i = 0; i < size; i++) {
            Object key = read(in, root);
            Object value = read(in, root);
            array.put(key == null ? (Object) (long) i : key, value);
        }
        return array.makeImmortal();
    }

    /** A literal as a string constant for a class file. */
    public static String encode(Object literal) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(new DataOutputStream(bytes), literal);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }

    /** Decodes a literal that a class file holds as a string constant. */
    public static @Nullable Object decode(String encoded, Unit unit) {
        Request request = Request.bind(null);
        try {
            // With no request there is no memory limit to fail inside a class initialiser.
            return read(ByteBuffer.wrap(encoded.getBytes(StandardCharsets.ISO_8859_1)), unit.root);
        } finally {
            Request.bind(request);
        }
    }

    public static PhpString decodeString(String bytes, Unit unit) {
        return string(bytes, unit.root);
    }
}
