package org.jumbophp.runtime.engine;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.jumbophp.runtime.declaration.UnitDeclaration;

/** The stored form of a {@link UnitDeclaration}. A jar is read only by the runtime that it carries, so it has no version. */
public final class UnitCodec {
    private UnitCodec() {}

    public static byte[] encode(UnitDeclaration unit) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new UnitWriter(new DataOutputStream(bytes)).write(unit);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** The root replaces {@link Origin#ROOT_MARKER}. */
    public static UnitDeclaration decode(byte[] bytes, String root) {
        return new UnitReader(ByteBuffer.wrap(bytes), root).read();
    }
}
