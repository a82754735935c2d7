package org.jumbophp.runtime.xml;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes Canonical XML 1.0, inclusive or exclusive. */
public final class Canonicalizer {
    private final StringBuilder out = new StringBuilder();
    private final Predicate<XmlNode> isVisible;
    private final boolean withComments;
    private final @Nullable Set<String> inclusivePrefixes;

    /** The prefixes are those that the exclusive form treats as the inclusive one does, or null for the latter. */
    public Canonicalizer(Predicate<XmlNode> isVisible, boolean withComments, @Nullable Set<String> inclusivePrefixes) {
        this.isVisible = isVisible;
        this.withComments = withComments;
        this.inclusivePrefixes = inclusivePrefixes;
    }

    public String write(XmlNode top) {
        write(top, Map.of(), true);
        return out.toString();
    }

    private void write(XmlNode node, Map<String, String> rendered, boolean isApex) {
        boolean isShown = isVisible.test(node);
        Map<String, String> inner = rendered;
        if (node.type == XmlNode.ELEMENT && isShown) {
            inner = startTag(node, rendered, isApex);
        } else if (isShown && (node.isText() || node.type == XmlNode.ENTITY_REFERENCE)) {
            out.append(escape(node.text()).replace(">", "&gt;"));
        } else if (isShown && (node.type == XmlNode.INSTRUCTION || (node.type == XmlNode.COMMENT && withComments))) {
            boolean isOutside = node.parent != null && node.parent.isDocument();
            boolean isAfter = XmlNode.element(node, false) != null;
            out.append(isOutside && isAfter ? "\n" : "")
                    .append(XmlSerializer.node(node, false, false))
                    .append(isOutside && !isAfter ? "\n" : "");
        } else if (isShown && node.type == XmlNode.ATTRIBUTE) {
            attribute(node.qualifiedName(), node.text());
        }
        for (XmlNode child = node.type == XmlNode.ELEMENT || node.isDocument() ? node.first : null;
                child != null;
                child = child.next) {
            write(child, inner, !isShown);
        }
        if (node.type == XmlNode.ELEMENT && isShown) {
            out.append("</").append(node.qualifiedName()).append('>');
        }
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace("\r", "&#xD;");
    }

    private void attribute(String name, String value) {
        out.append(' ')
                .append(name)
                .append("=\"")
                .append(escape(value)
                        .replace("\"", "&quot;")
                        .replace("\t", "&#x9;")
                        .replace("\n", "&#xA;"))
                .append('"');
    }

    private Map<String, String> startTag(XmlNode element, Map<String, String> rendered, boolean isApex) {
        Map<String, XmlNode> attributes = new TreeMap<>();
        for (XmlNode holder = element;
                holder != null;
                holder = isApex && inclusivePrefixes == null ? holder.parent : null) {
            for (XmlNode attribute : holder.attributes) {
                if (holder == element ? isVisible.test(attribute) : attribute.uri.equals(XmlNode.XML_URI)) {
                    attributes.putIfAbsent(attribute.uri + "\0" + attribute.name, attribute);
                }
            }
        }
        Map<String, String> wanted = new TreeMap<>(element.scope());
        wanted.putIfAbsent("", "");
        wanted.keySet()
                .removeIf(prefix -> inclusivePrefixes != null
                        && !inclusivePrefixes.contains(prefix.isEmpty() ? "#default" : prefix));
        wanted.put(element.prefix, element.uri);
        for (XmlNode attribute : attributes.values()) {
            if (!attribute.prefix.isEmpty() && !attribute.prefix.equals("xml")) {
                wanted.put(attribute.prefix, attribute.uri);
            }
        }
        out.append('<').append(element.qualifiedName());
        Map<String, String> inner = new HashMap<>(rendered);
        wanted.forEach((prefix, uri) -> {
            if (!uri.equals(Objects.requireNonNullElse(inner.put(prefix, uri), ""))) {
                attribute(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, uri);
            }
        });
        for (XmlNode attribute : attributes.values()) {
            attribute(attribute.qualifiedName(), attribute.text());
        }
        out.append('>');
        return inner;
    }
}
