package org.jumbophp.runtime.packed;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.engine.UnitCodec;

/** A compiled file as bytes: its declarations and its class files, or why it did not compile. */
public final class StoredUnit implements Unit.ClassFiles {
    private static final int FAILED = -1;

    private final ByteBuffer stored;
    private final Map<String, Integer> offsets = new HashMap<>();

    private StoredUnit(byte[] bytes) {
        stored = ByteBuffer.wrap(bytes);
        for (int left = stored.getInt(); left > 0; left--) {
            offsets.put(LiteralCodec.readText(stored), stored.position());
            int length = stored.getInt();
            stored.position(stored.position() + length);
        }
    }

    public static void write(DataOutputStream out, UnitDeclaration declaration, Map<String, byte[]> classes)
            throws IOException {
        Map<String, byte[]> parts = new TreeMap<>(classes);
        parts.put("", UnitCodec.encode(declaration));
        out.writeInt(parts.size());
        for (Map.Entry<String, byte[]> part : parts.entrySet()) {
            LiteralCodec.writeText(out, part.getKey());
            out.writeInt(part.getValue().length);
            out.write(part.getValue());
        }
    }

    /** The root replaces {@link Origin#ROOT_MARKER}. */
    public static Unit load(byte[] bytes, String root) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (in.getInt() == FAILED) {
            throw new CompileFailure(
                    CompileFailure.Kind.values()[in.getInt()],
                    LiteralCodec.readText(in).replace(Origin.ROOT_MARKER, root),
                    in.getInt(),
                    List.of());
        }
        StoredUnit parts = new StoredUnit(bytes);
        return new Unit(UnitCodec.decode(parts.read(""), root), root, parts);
    }

    @Override
    public byte[] read(String className) {
        int start = offsets.get(className) + Integer.BYTES;
        return Arrays.copyOfRange(stored.array(), start, start + stored.getInt(start - Integer.BYTES));
    }

    /** Stores an error for {@link #load} to throw. */
    public static void writeFailure(DataOutputStream out, CompileFailure failure) throws IOException {
        out.writeInt(FAILED);
        out.writeInt(failure.kind().ordinal());
        LiteralCodec.writeText(out, failure.getMessage());
        out.writeInt(failure.line());
    }
}
