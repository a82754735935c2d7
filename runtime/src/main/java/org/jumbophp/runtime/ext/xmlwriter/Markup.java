package org.jumbophp.runtime.ext.xmlwriter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlSerializer;

/** Writes XML in order, and knows what is open. Each method returns whether what it was asked fits there. */
final class Markup {
    private static final int FLUSH_SIZE = 4000;

    /** What can be open: how it ends, and what comes before its content. */
    enum Kind {
        ELEMENT("", ">"),
        COMMENT("-->", ""),
        INSTRUCTION("?>", " "),
        CDATA("]]>", ""),
        DTD(">", " ["),
        DTD_ELEMENT(">", " "),
        DTD_ATTRIBUTES(">", " "),
        DTD_ENTITY(">", " \"");

        final String ending;
        final String beforeContent;

        Kind(String ending, String beforeContent) {
            this.ending = ending;
            this.beforeContent = beforeContent;
        }
    }

    /** Something that has started and not ended. */
    private static final class Open {
        final Kind kind;
        final String name;
        boolean hasContent;

        Open(Kind kind, String name) {
            this.kind = kind;
            this.name = name;
        }
    }

    final @Nullable Stream stream;
    boolean indents;
    String indentation = " ";
    private final StringBuilder out = new StringBuilder();
    private final Deque<Open> stack = new ArrayDeque<>();
    /** What the open start tag must still declare. */
    private final Map<String, String> namespaces = new LinkedHashMap<>();

    private @Nullable String encoding;
    private boolean inAttribute;
    private boolean indentsEndTag = true;

    Markup(@Nullable Stream stream) {
        this.stream = stream;
    }

    /** What has been written, in the document's encoding. */
    String take(boolean empties) {
        String text = out.toString();
        out.setLength(empties ? 0 : out.length());
        return encoding == null ? text : XmlSerializer.encode(text, encoding);
    }

    long flush() {
        return stream == null || out.isEmpty() || stream.isClosed() ? 0 : stream.write(PhpString.of(take(true)));
    }

    private boolean write(String text) {
        out.append(text);
        if (out.length() > FLUSH_SIZE) {
            flush();
        }
        return true;
    }

    private boolean isIn(Kind kind) {
        return !stack.isEmpty() && stack.element().kind == kind;
    }

    private boolean isInStartTag() {
        return isIn(Kind.ELEMENT) && !stack.element().hasContent;
    }

    private String lineBreak() {
        return indents ? "\n" : "";
    }

    private String indent(int level) {
        return indents ? indentation.repeat(level) : "";
    }

    private void endAttributes() {
        endAttribute();
        List<Map.Entry<String, String>> declared = new ArrayList<>(namespaces.entrySet());
        Collections.reverse(declared);
        for (Map.Entry<String, String> namespace : declared) {
            XmlSerializer.escape(
                            out.append(' ').append(namespace.getKey()).append("=\""),
                            namespace.getValue(),
                            true,
                            encoding == null)
                    .append('"');
        }
        namespaces.clear();
    }

    /** Readies what is open for content. */
    private void enter(boolean breaksLine) {
        Open open = stack.peek();
        if (open != null && !open.hasContent) {
            endAttributes();
            out.append(open.kind.beforeContent).append(breaksLine ? lineBreak() : "");
            open.hasContent = true;
        }
    }

    boolean start(Kind kind, String name, String opening) {
        boolean isDeclaration = kind.compareTo(Kind.DTD) > 0;
        boolean fits = stack.isEmpty()
                || (kind != Kind.DTD && (isIn(Kind.DTD) ? kind != Kind.CDATA : !isDeclaration && isIn(Kind.ELEMENT)));
        if (!fits) {
            return false;
        }
        boolean isInline = kind == Kind.CDATA || kind == Kind.INSTRUCTION;
        enter(!isInline);
        out.append(isInline ? "" : indent(stack.size()));
        stack.push(new Open(kind, name));
        return write(opening + name);
    }

    boolean end(Kind kind) {
        if (!isIn(kind)) {
            return false;
        }
        boolean hasContent = stack.pop().hasContent;
        return write((!hasContent ? "" : kind == Kind.DTD ? "]" : kind == Kind.DTD_ENTITY ? "\"" : "")
                + kind.ending
                + (kind == Kind.CDATA ? "" : lineBreak()));
    }

    boolean endElement(boolean isFull) {
        if (!isIn(Kind.ELEMENT)) {
            return false;
        }
        Open element = stack.pop();
        endAttributes();
        String before = !element.hasContent ? ">" : indentsEndTag ? indent(stack.size()) : "";
        indentsEndTag = true;
        return write((element.hasContent || isFull ? before + "</" + element.name + ">" : "/>") + lineBreak());
    }

    /** Has the open start tag declare a namespace, unless it gives the prefix another. */
    boolean declare(@Nullable String prefix, @Nullable String uri) {
        return uri == null
                || (isInStartTag()
                        && uri.equals(
                                namespaces.computeIfAbsent(prefix == null ? "xmlns" : "xmlns:" + prefix, name -> uri)));
    }

    boolean startAttribute(String name) {
        if (!isInStartTag()) {
            return false;
        }
        endAttribute();
        inAttribute = true;
        return write(" " + name + "=\"");
    }

    boolean endAttribute() {
        boolean wasOpen = inAttribute;
        inAttribute = false;
        return wasOpen && write("\"");
    }

    boolean text(String content) {
        if (!isIn(Kind.ELEMENT)) {
            return raw(content);
        }
        String escaped = XmlSerializer.escape(
                        new StringBuilder(), content, inAttribute, inAttribute && encoding == null)
                .toString();
        return inAttribute ? write(escaped) : raw(escaped.replace("\"", "&quot;"));
    }

    boolean raw(String content) {
        if (!inAttribute) {
            enter(false);
        }
        indentsEndTag &= !indents;
        return write(content);
    }

    boolean startDocument(String version, @Nullable String charset, @Nullable String standalone) {
        if (!stack.isEmpty() || (charset != null && XmlNames.charset(charset) == null)) {
            return false;
        }
        encoding = charset != null && charset.equalsIgnoreCase("UTF-8") ? "UTF-8" : charset;
        return write("<?xml version=\"" + version + "\"" + (encoding == null ? "" : " encoding=\"" + encoding + "\"")
                + (standalone == null ? "" : " standalone=\"" + standalone + "\"") + "?>\n");
    }

    /** Ends all that is open inside something of a kind, or all there is for null. */
    void endAllInside(@Nullable Kind kind) {
        while (!stack.isEmpty() && stack.element().kind != kind) {
            if (!endElement(false)) {
                end(stack.element().kind);
            }
        }
    }

    boolean endDocument() {
        endAllInside(null);
        out.append(indents ? "" : "\n");
        return flush() >= 0;
    }

    /** Writes the identifiers of a document type or an entity. */
    boolean identifiers(@Nullable String publicId, @Nullable String systemId) {
        boolean breaks = indents && isIn(Kind.DTD);
        String space = breaks ? "\n" : " ";
        if (systemId == null) {
            return publicId == null;
        }
        return write(space
                + (publicId == null ? "SYSTEM " : "PUBLIC \"" + publicId + "\"" + space + (breaks ? "       " : ""))
                + "\"" + systemId + "\"");
    }

    boolean notation(@Nullable String name) {
        return name == null || write(" NDATA " + name);
    }
}
