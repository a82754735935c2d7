package org.jumbophp.runtime.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The root of a tree, and the owner of the nodes that may join it. */
public final class XmlDocument extends XmlNode {
    public @Nullable String xmlVersion = "1.0";
    public @Nullable String encoding;
    /** {@code yes}, {@code no} or null. */
    public @Nullable String standalone;

    public @Nullable String url;
    /** Whether it only stands in, for a node that was made with no document. */
    public boolean isPlaceholder;
    /** What the extension that shows this tree keeps with it. */
    public @Nullable Object settings;
    /** Goes up with each change to one of its nodes. */
    public int version;

    private @Nullable XmlNode numberedRoot;
    private int numberedVersion;

    public XmlDocument() {
        super(null, DOCUMENT, "", "");
    }

    public static XmlDocument placeholder() {
        XmlDocument document = new XmlDocument();
        document.isPlaceholder = true;
        return document;
    }

    public @Nullable XmlNode documentElement() {
        return element(first, true);
    }

    public @Nullable Dtd dtd() {
        XmlNode child = first;
        while (child != null && !(child instanceof Dtd)) {
            child = child.next;
        }
        return (Dtd) child;
    }

    public @Nullable Declaration entity(String entityName) {
        Dtd dtd = dtd();
        return dtd == null ? null : dtd.find(ENTITY_DECLARATION, "", entityName);
    }

    boolean isIdAttribute(XmlNode element, XmlNode attribute) {
        if (attribute.name.equals("id") && (type == HTML_DOCUMENT || attribute.uri.equals(XML_URI))) {
            return true;
        }
        Dtd dtd = dtd();
        Declaration declared = dtd == null
                ? null
                : dtd.find(ATTRIBUTE_DECLARATION, element.qualifiedName(), attribute.qualifiedName());
        return declared != null && declared.model.equals("ID");
    }

    public @Nullable XmlNode elementById(String id) {
        for (XmlNode node = first; node != null; node = node.following(this)) {
            for (XmlNode attribute : node.attributes) {
                if (attribute.isId && attribute.text().equals(id)) {
                    return node;
                }
            }
        }
        return null;
    }

    /** Sorts nodes of one tree into document order, and drops those that repeat. */
    public static List<XmlNode> inOrder(List<XmlNode> nodes) {
        if (nodes.size() < 2) {
            return nodes;
        }
        XmlNode root = nodes.get(0).root();
        root.document().number(root);
        nodes.sort(Comparator.comparingInt(
                node -> node.type == NAMESPACE && node.parent != null ? node.parent.order + 1 : node.order));
        List<XmlNode> distinct = new ArrayList<>(nodes.size());
        for (XmlNode node : nodes) {
            if (distinct.isEmpty() || distinct.get(distinct.size() - 1) != node) {
                distinct.add(node);
            }
        }
        return distinct;
    }

    private void number(XmlNode root) {
        int count = 0;
        for (XmlNode node = root == numberedRoot && version == numberedVersion ? null : root;
                node != null;
                node = node.following(root)) {
            node.order = count;
            count += 2;
            for (XmlNode attribute : node.attributes) {
                attribute.order = count++;
            }
        }
        numberedRoot = root;
        numberedVersion = version;
    }

    @Override
    XmlNode blankCopy(XmlDocument target) {
        XmlDocument copy = new XmlDocument();
        copy.type = type;
        copy.xmlVersion = xmlVersion;
        copy.encoding = encoding;
        copy.standalone = standalone;
        copy.url = url;
        return copy;
    }
}
