package org.jumbophp.runtime.xml;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Writes a tree as XML. */
public final class XmlSerializer {
    private static final int MAX_INDENT = 30;

    private final StringBuilder out = new StringBuilder();
    private final boolean expandsEmpty;
    /** Whether what is not ASCII is written as references: in text, and in attributes. */
    private final boolean escapesText;

    private final boolean escapesAttributes;

    private XmlSerializer(boolean expandsEmpty, boolean escapesText, boolean escapesAttributes) {
        this.expandsEmpty = expandsEmpty;
        this.escapesText = escapesText;
        this.escapesAttributes = escapesAttributes;
    }

    public static String document(XmlDocument document, boolean indents, boolean expandsEmpty, boolean isDeclared) {
        XmlSerializer serializer =
                new XmlSerializer(expandsEmpty, document.encoding == null, document.encoding == null);
        StringBuilder out = serializer.out;
        if (isDeclared) {
            out.append("<?xml version=\"")
                    .append(Objects.requireNonNullElse(document.xmlVersion, "1.0"))
                    .append('"');
            out.append(document.encoding == null ? "" : " encoding=\"" + document.encoding + "\"");
            out.append(document.standalone == null ? "" : " standalone=\"" + document.standalone + "\"")
                    .append("?>\n");
        }
        for (XmlNode child = document.first; child != null; child = child.next) {
            serializer.write(child, indents ? 0 : -1);
            out.append('\n');
        }
        return document.encoding == null ? out.toString() : encode(out.toString(), document.encoding);
    }

    /** One node, in UTF-8. */
    public static String node(XmlNode node, boolean indents, boolean expandsEmpty) {
        if (node instanceof XmlDocument document) {
            return document(document, indents, expandsEmpty, true);
        }
        XmlSerializer serializer = new XmlSerializer(expandsEmpty, false, false);
        serializer.write(node, indents ? 0 : -1);
        return serializer.out.toString();
    }

    /** Converts from UTF-8, with references for the characters that the encoding lacks. */
    public static String encode(String text, String encoding) {
        Charset charset = XmlNames.charset(encoding);
        if (charset == null || charset.equals(StandardCharsets.UTF_8)) {
            return text;
        }
        CharsetEncoder encoder = charset.newEncoder();
        StringBuilder known = new StringBuilder(charset.equals(StandardCharsets.UTF_16) ? "\uFEFF" : "");
        XmlNames.toJava(text)
                .codePoints()
                .forEach(c -> known.append(
                        c < 0x80 || encoder.canEncode(Character.toString(c)) ? Character.toString(c) : "&#" + c + ";"));
        return new String(
                known.toString()
                        .getBytes(charset.equals(StandardCharsets.UTF_16) ? StandardCharsets.UTF_16LE : charset),
                StandardCharsets.ISO_8859_1);
    }

    public static StringBuilder escape(StringBuilder out, String text, boolean isAttribute, boolean toAscii) {
        if (isPlain(text, toAscii)) {
            return out.append(text);
        }
        String source = toAscii ? XmlNames.toJava(text) : text;
        for (int at = 0; at < source.length(); at += Character.charCount(source.codePointAt(at))) {
            int c = source.codePointAt(at);
            if (c == '<' || c == '>' || c == '&') {
                out.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
            } else if (c == '\r' || (isAttribute && (c == '"' || c == '\n' || c == '\t'))) {
                out.append(c == '"' ? "&quot;" : "&#" + c + ";");
            } else if (c >= 0x80 && toAscii) {
                out.append("&#x")
                        .append(Integer.toHexString(c).toUpperCase(Locale.ROOT))
                        .append(';');
            } else if (c == 0) {
                break;
            } else {
                out.append((char) c);
            }
        }
        return out;
    }

    private static boolean isPlain(String text, boolean toAscii) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c > '>' ? c >= 0x80 && toAscii : c < ' ' || c == '"' || c == '&' || c == '<' || c == '>') {
                return false;
            }
        }
        return true;
    }

    /** The level is negative where nothing is indented. */
    private void write(XmlNode node, int level) {
        switch (node.type) {
            case XmlNode.ELEMENT -> element(node, level);
            case XmlNode.ATTRIBUTE -> attribute(node.qualifiedName(), node);
            case XmlNode.TEXT -> escape(out, node.value, false, escapesText);
            case XmlNode.CDATA ->
                out.append("<![CDATA[")
                        .append(node.value.replace("]]>", "]]]]><![CDATA[>"))
                        .append("]]>");
            case XmlNode.ENTITY_REFERENCE -> out.append('&').append(node.name).append(';');
            case XmlNode.COMMENT -> out.append("<!--").append(node.value).append("-->");
            case XmlNode.INSTRUCTION ->
                out.append("<?")
                        .append(node.name)
                        .append(node.value.isEmpty() ? "" : " ")
                        .append(node.value)
                        .append("?>");
            case XmlNode.NAMESPACE -> namespace(node.name, node.value);
            case XmlNode.FRAGMENT -> {
                for (XmlNode child = node.first; child != null; child = child.next) {
                    write(child, level);
                }
            }
            default -> declaration((Declaration) node);
        }
    }

    private void namespace(String prefix, String uri) {
        escape(
                        out.append(prefix.isEmpty() ? " xmlns" : " xmlns:")
                                .append(prefix)
                                .append("=\""),
                        uri,
                        true,
                        escapesAttributes)
                .append('"');
    }

    private void attribute(String name, XmlNode attribute) {
        escape(out.append(' ').append(name).append("=\""), attribute.value, true, escapesAttributes);
        for (XmlNode child = attribute.first; child != null; child = child.next) {
            if (child.isText()) {
                escape(out, child.value, true, escapesAttributes);
            } else {
                write(child, -1);
            }
        }
        out.append('"');
    }

    /** What an element declares, and what it must declare since a move took it from where its prefixes were bound. */
    public static Map<String, String> declarations(XmlNode element) {
        Map<String, String> declared = withBinding(element.namespaces, element, element);
        for (XmlNode attribute : element.attributes) {
            declared = withBinding(declared, element, attribute);
        }
        return declared;
    }

    private static Map<String, String> withBinding(Map<String, String> declared, XmlNode element, XmlNode user) {
        if (user.uri.isEmpty()
                || declared.containsKey(user.prefix)
                || user.uri.equals(
                        element.parent != null
                                ? element.parent.lookUp(user.prefix)
                                : user.prefix.equals("xml") ? user.uri : "")) {
            return declared;
        }
        Map<String, String> more = new LinkedHashMap<>(declared);
        more.put(user.prefix, user.uri);
        return more;
    }

    private void element(XmlNode element, int level) {
        String name = element.qualifiedName();
        out.append('<').append(name);
        for (Map.Entry<String, String> declared : declarations(element).entrySet()) {
            namespace(declared.getKey(), declared.getValue());
        }
        for (XmlNode attribute : element.attributes) {
            write(attribute, -1);
        }
        if (element.first == null && !expandsEmpty) {
            out.append("/>");
            return;
        }
        boolean indents = level >= 0 && element.first != null;
        for (XmlNode child = element.first; indents && child != null; child = child.next) {
            indents = !child.isText() && child.type != XmlNode.ENTITY_REFERENCE;
        }
        out.append('>');
        for (XmlNode child = element.first; child != null; child = child.next) {
            breakLine(indents ? level + 1 : -1);
            write(child, indents ? level + 1 : -1);
        }
        breakLine(indents ? level : -1);
        out.append("</").append(name).append('>');
    }

    private void breakLine(int level) {
        if (level >= 0) {
            out.append('\n').append("  ".repeat(Math.min(level, MAX_INDENT)));
        }
    }

    static String quote(String text) {
        return !text.contains("\"")
                ? "\"" + text + "\""
                : !text.contains("'") ? "'" + text + "'" : "\"" + text.replace("\"", "&quot;") + "\"";
    }

    static String identifiers(Declaration declared) {
        String system = declared.systemId == null ? "" : " " + quote(declared.systemId);
        return declared.publicId != null
                ? " PUBLIC " + quote(declared.publicId) + system
                : system.isEmpty() ? "" : " SYSTEM" + system;
    }

    private void declaration(Declaration declared) {
        out.append(
                switch (declared.type) {
                    case XmlNode.ELEMENT_DECLARATION -> "<!ELEMENT " + declared.name + " " + declared.model + ">\n";
                    case XmlNode.ATTRIBUTE_DECLARATION ->
                        "<!ATTLIST " + declared.subject + " " + declared.name + " "
                                + (declared.model + " " + declared.usage).trim()
                                + (declared.hasDefault() ? " " + quote(declared.value) : "") + ">\n";
                    case XmlNode.ENTITY_DECLARATION ->
                        "<!ENTITY " + (declared.subject + " " + declared.name).trim()
                                + (declared.systemId == null ? " " + quote(declared.usage) : identifiers(declared))
                                + (declared.model.isEmpty() ? "" : " NDATA " + declared.model) + ">\n";
                    case XmlNode.NOTATION -> "<!NOTATION " + declared.name + identifiers(declared) + " >\n";
                    default -> "<!DOCTYPE " + declared.name + identifiers(declared);
                });
        if (declared instanceof Dtd dtd) {
            List<XmlNode> subset = new ArrayList<>(dtd.hasExternalSubset ? List.of() : dtd.all(XmlNode.NOTATION, ""));
            subset.addAll(dtd.children());
            out.append(subset.isEmpty() ? "" : " [\n");
            for (XmlNode member : subset) {
                write(member, -1);
            }
            out.append(subset.isEmpty() ? ">" : "]>");
        }
    }
}
