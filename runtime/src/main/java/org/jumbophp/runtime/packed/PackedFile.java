package org.jumbophp.runtime.packed;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.LiteralCodec;

/**
 * A file, directory or link in a jar. Its deflated contents lie at an offset in {@link JarIndex#DATA}, followed by its
 * deflated unit if it has one. A link's contents are the path that it leads to.
 */
public record PackedFile(String path, int flags, int offset, int storedSize, int size, int storedUnitSize, int unitSize)
        implements Comparable<PackedFile> {
    public static final int DIRECTORY = 1;
    public static final int LINK = 2;
    public static final int PHP = 4;
    public static final int EXECUTABLE = 8;
    public static final int STRIPPED = 16;
    /** Its contents are not deflated, since that would save little. Any part of them can be read at once. */
    public static final int RAW = 32;

    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    public void write(DataOutputStream out) throws IOException {
        LiteralCodec.writeText(out, path);
        for (int field : new int[] {flags, offset, storedSize, size, storedUnitSize, unitSize}) {
            out.writeInt(field);
        }
    }

    static PackedFile read(ByteBuffer in, String root) {
        return new PackedFile(
                placed(LiteralCodec.readText(in), root),
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getInt());
    }

    static String placed(String path, String root) {
        return path.startsWith(Origin.ROOT_MARKER) ? root.concat(path.substring(Origin.ROOT_MARKER.length())) : path;
    }

    @Override
    public int compareTo(PackedFile other) {
        return path.compareTo(other.path);
    }

    int permissions() {
        return (has(PHP) ? 0444 : 0644) | (has(DIRECTORY | EXECUTABLE) ? 0111 : 0);
    }
}
