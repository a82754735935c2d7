package org.jumbophp.runtime.packed;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jumbophp.runtime.engine.LiteralCodec;

/**
 * The table of contents of a jar. A jar is read only by the runtime that it carries, so the format has no version. Text
 * holds one byte per char, and paths in the packed tree start with {@link Origin#ROOT_MARKER}.
 *
 * @param name names the folder that the packed tree appears in
 * @param definitions the baked-in settings, each as {@code name=value}
 * @param computes whether the program may run for long, so that a JVM tuned for it repays its start
 * @param files the position of a file here numbers its entries in the jar
 */
public record JarIndex(String name, String main, List<String> definitions, boolean computes, List<File> files) {
    public static final String ENTRY = "php/index";

    /** One packed file. */
    public record File(String path, boolean compiled) {}

    public static String unitEntry(int file) {
        return "php/" + file + ".unit";
    }

    public static String contentEntry(int file) {
        return "php/" + file;
    }

    public void write(DataOutputStream out) throws IOException {
        LiteralCodec.writeText(out, name);
        LiteralCodec.writeText(out, main);
        out.writeInt(definitions.size());
        for (String definition : definitions) {
            LiteralCodec.writeText(out, definition);
        }
        out.writeBoolean(computes);
        out.writeInt(files.size());
        for (File file : files) {
            LiteralCodec.writeText(out, file.path);
            out.writeBoolean(file.compiled);
        }
    }

    static JarIndex read(ByteBuffer in) {
        String name = LiteralCodec.readText(in);
        String main = LiteralCodec.readText(in);
        List<String> definitions = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            definitions.add(LiteralCodec.readText(in));
        }
        boolean computes = in.get() != 0;
        List<File> files = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            files.add(new File(LiteralCodec.readText(in), in.get() != 0));
        }
        return new JarIndex(name, main, definitions, computes, files);
    }
}
