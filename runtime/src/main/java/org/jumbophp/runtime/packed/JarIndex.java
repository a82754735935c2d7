package org.jumbophp.runtime.packed;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.engine.LiteralCodec;

/**
 * What a jar says of its program. A jar is read only by the runtime that it carries, so the format has no version. Text
 * holds one byte per char, and paths in the packed tree start with {@link Origin#ROOT_MARKER}.
 *
 * @param name names the folder that the packed tree appears in
 * @param main the entry script, or the document root of a site
 * @param definitions the baked-in settings, each as {@code name=value}
 * @param computes whether the program may run for long, so that a JVM tuned for it repays its start
 */
public record JarIndex(String name, String main, boolean isSite, List<String> definitions, boolean computes) {
    public static final String ENTRY = "php/index";
    /** Each {@link PackedFile}, in the order of their paths. */
    public static final String FILES = "php/files";
    /** The contents and units of all files. One entry keeps the jar's directory short, which every start reads. */
    public static final String DATA = "php/data";

    public void write(DataOutputStream out) throws IOException {
        LiteralCodec.writeText(out, name);
        LiteralCodec.writeText(out, main);
        out.writeBoolean(isSite);
        out.writeBoolean(computes);
        for (String definition : definitions) {
            LiteralCodec.writeText(out, definition);
        }
    }

    static JarIndex read(ByteBuffer in) {
        String name = LiteralCodec.readText(in);
        String main = LiteralCodec.readText(in);
        boolean isSite = in.get() != 0;
        boolean computes = in.get() != 0;
        List<String> definitions = new ArrayList<>();
        while (in.hasRemaining()) {
            definitions.add(LiteralCodec.readText(in));
        }
        return new JarIndex(name, main, isSite, definitions, computes);
    }
}
