package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** A way to write text as bytes. Instances are immutable. */
abstract class Encoding {
    final String name;
    /** Empty if it has none. */
    final String mimeName;

    final List<String> aliases;

    /** Takes the name, the MIME name or a hyphen, and then any aliases, with spaces between. */
    Encoding(String names) {
        List<String> all = List.of(names.split(" ", -1));
        name = all.get(0);
        mimeName = all.get(1).equals("-") ? "" : all.get(1);
        aliases = all.subList(2, all.size());
    }

    /** Writes one text. */
    interface Writer {
        /** False, with nothing written, for a character that the encoding lacks. */
        boolean write(int codePoint);

        default void finish() {}
    }

    abstract void decode(byte[] bytes, int end, CodePoints text);

    abstract Writer writer(ByteBuilder output);

    final CodePoints decode(PhpString string) {
        CodePoints text = new CodePoints(string.length());
        decode(string.bytes(), string.length(), text);
        return text;
    }

    boolean isValid(PhpString string) {
        return !decode(string).contains(CodePoints.BAD);
    }

    /** The bytes in each character, or 0 if that varies. */
    int width() {
        return 0;
    }

    /** The length of a character by its first byte, or 0 if the text must be decoded to tell. */
    int lengthOf(int lead) {
        return width();
    }

    /** Whether what a byte means depends on those before it, so that no character has bytes of its own. */
    boolean isStateful() {
        return false;
    }

    /** Whether each byte below 128 is its ASCII character, wherever it stands. */
    boolean extendsAscii() {
        return false;
    }

    /** For what is no character set at all: why using it is deprecated. */
    @Nullable
    String deprecation() {
        return null;
    }

    /** Encodes a range, with the request's substitute for what cannot be. */
    final PhpString encode(CodePoints text, int from, int to) {
        ByteBuilder output = new ByteBuilder(to - from);
        Writer writer = writer(output);
        write(text, from, to, writer);
        writer.finish();
        return output.finish();
    }

    private static void write(CodePoints text, int from, int to, Writer writer) {
        for (int i = from; i < to; i++) {
            int c = text.get(i);
            if (c == CodePoints.BAD || !writer.write(c)) {
                MbState.CURRENT.get().substitute(c, writer);
            }
        }
    }

    /** Copies the runs of ASCII, and converts only what is between them. */
    private PhpString convertBetweenRuns(Encoding source, PhpString string) {
        byte[] bytes = string.bytes();
        int end = string.length();
        ByteBuilder output = new ByteBuilder(end);
        Writer writer = writer(output);
        CodePoints between = new CodePoints(0);
        int at = 0;
        while (at < end) {
            int runEnd = Utf8.asciiUntil(bytes, at, end);
            output.append(bytes, at, runEnd);
            at = runEnd;
            while (at < end && bytes[at] < 0) {
                at++;
            }
            between.clear();
            source.decode(PhpString.copyOf(bytes, runEnd, at).bytes(), at - runEnd, between);
            write(between, 0, between.size(), writer);
        }
        return output.finish();
    }

    final PhpString encode(CodePoints text) {
        return encode(text, 0, text.size());
    }

    final PhpString convertFrom(Encoding source, PhpString string) {
        if (source == Encodings.UTF_8 && this == source && string.isUtf8()) {
            return string;
        }
        if (extendsAscii() && source.extendsAscii()) {
            return string.isAscii() ? string : convertBetweenRuns(source, string);
        }
        return encode(
                this instanceof TransferEncoding transfer && transfer.takesBytes()
                        ? Encodings.BYTES.decode(string)
                        : source.decode(string));
    }
}
