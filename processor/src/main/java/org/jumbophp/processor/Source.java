package org.jumbophp.processor;

import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** Indented Java source. */
final class Source {
    private final StringBuilder text = new StringBuilder();
    private int depth;

    void line(String line) {
        text.append("    ".repeat(depth)).append(line).append('\n');
    }

    void open(String header) {
        line(header + " {");
        depth++;
    }

    void close() {
        depth--;
        line("}");
    }

    /** Writes a method that picks an expression by number, unless there is none. */
    void table(String header, String selector, Map<Integer, String> cases) {
        if (!cases.isEmpty()) {
            open("@Override protected " + header);
            open("switch (" + selector + ")");
            cases.forEach((number, expression) -> line("case " + number + ": return " + expression + ";"));
            line("default: throw new IllegalArgumentException();");
            close();
            close();
        }
    }

    void save(Filer filer, String className, Element... origins) throws IOException {
        try (Writer writer = filer.createSourceFile(className, origins).openWriter()) {
            writer.write(text.toString());
        }
    }
}
