package org.jumbophp.compiler.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.util.TraceClassVisitor;

/** Prints a generated class, with each PHP line above its instructions. */
final class BytecodeListing {
    private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^ *LINENUMBER (\\d+) .*$");

    private BytecodeListing() {}

    static String of(byte[] classFile, List<String> sourceLines) {
        StringWriter listing = new StringWriter();
        new ClassReader(classFile).accept(new TraceClassVisitor(new PrintWriter(listing)), ClassReader.SKIP_FRAMES);
        String brief = listing.toString()
                .replaceAll("(?m)^ *(//|MAXSTACK|MAXLOCALS).*\\n|(org/jumbophp|java/lang)/([a-z]+/)*", "");
        return LINE_NUMBER
                .matcher(brief)
                .replaceAll(found -> {
                    int line = Integer.parseInt(found.group(1));
                    return Matcher.quoteReplacement("  // " + line + ": "
                            + (line >= 1 && line <= sourceLines.size()
                                    ? sourceLines.get(line - 1).strip()
                                    : ""));
                })
                .replaceAll("\n\n+", "\n")
                .indent(2);
    }
}
