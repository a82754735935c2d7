package org.jumbophp.runtime.xml;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Writes a tree as HTML. */
public final class HtmlSerializer {
    private final StringBuilder out = new StringBuilder();
    private final boolean formats;

    private HtmlSerializer(boolean formats) {
        this.formats = formats;
    }

    /** Writes UTF-8. */
    public static String write(XmlNode node, boolean formats) {
        HtmlSerializer serializer = new HtmlSerializer(formats);
        serializer.node(node);
        return serializer.out.toString();
    }

    private void node(XmlNode node) {
        switch (node.type) {
            case XmlNode.ELEMENT -> element(node);
            case XmlNode.ATTRIBUTE -> attribute(node);
            case XmlNode.TEXT ->
                out.append(
                        node.parent != null && HtmlRules.RAW_TEXT.contains(node.parent.name)
                                ? node.value
                                : escape(node.value));
            case XmlNode.CDATA -> out.append(node.value);
            case XmlNode.INSTRUCTION ->
                out.append("<?")
                        .append(node.name)
                        .append(node.value.isEmpty() ? "" : " ")
                        .append(node.value)
                        .append('>');
            case XmlNode.DOCUMENT_TYPE ->
                out.append("<!DOCTYPE ")
                        .append(node.name)
                        .append(XmlSerializer.identifiers((Dtd) node))
                        .append(">\n");
            case XmlNode.DOCUMENT, XmlNode.HTML_DOCUMENT, XmlNode.FRAGMENT -> {
                children(node);
                out.append(node.isDocument() ? "\n" : "");
            }
            default -> out.append(XmlSerializer.node(node, false, false));
        }
    }

    private void children(XmlNode parent) {
        for (XmlNode child = parent.first; child != null; child = child.next) {
            node(child);
        }
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private void attribute(XmlNode attribute) {
        out.append(' ').append(attribute.qualifiedName());
        if (attribute.isBare || HtmlRules.BOOLEAN_ATTRIBUTES.contains(attribute.name)) {
            return;
        }
        String value = escape(attribute.text()).replace("\"", "&quot;");
        boolean isLink =
                attribute.name.equals("href") || attribute.name.equals("src") || attribute.name.equals("action");
        out.append("=\"");
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            out.append(
                    isLink && (c <= ' ' || c >= 0x7F) && !XmlNames.isBlank(value.substring(0, i + 1))
                            ? "%" + HexFormat.of().withUpperCase().toHexDigits((byte) c)
                            : String.valueOf(c));
        }
        out.append('"');
    }

    private static boolean isMarkup(@Nullable XmlNode node) {
        return node != null && node.type != XmlNode.TEXT && node.type != XmlNode.ENTITY_REFERENCE;
    }

    private void element(XmlNode element) {
        boolean isBlock = formats && element.uri.isEmpty() && HtmlRules.BLOCKS.contains(element.name);
        boolean spreads = isBlock && element.first != element.last && !element.name.startsWith("p");
        out.append('<').append(element.qualifiedName());
        XmlSerializer.declarations(element)
                .forEach((prefix, uri) ->
                        out.append(XmlSerializer.node(element.namespaceNode(prefix, uri), false, false)));
        for (XmlNode attribute : element.attributes) {
            attribute(attribute);
        }
        out.append('>');
        if (!element.uri.isEmpty() || !HtmlRules.VOID.contains(element.name)) {
            out.append(spreads && isMarkup(element.first) ? "\n" : "");
            children(element);
            out.append(spreads && isMarkup(element.last) ? "\n" : "")
                    .append("</")
                    .append(element.qualifiedName())
                    .append('>');
        }
        if (isBlock
                && isMarkup(element.next)
                && element.parent != null
                && element.parent.type == XmlNode.ELEMENT
                && !element.parent.name.startsWith("p")) {
            out.append('\n');
        }
    }
}
