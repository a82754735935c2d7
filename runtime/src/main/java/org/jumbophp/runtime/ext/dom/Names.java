package org.jumbophp.runtime.ext.dom;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;

/** Checks the names of new nodes, and finds prefixes for their namespaces. */
final class Names {
    private Names() {}

    static String require(String name) {
        if (!XmlNames.isName(name)) {
            throw DomError.INVALID_CHARACTER.exception();
        }
        return name;
    }

    static boolean isConsistent(String prefix, String localName, String uri) {
        boolean declares = prefix.equals("xmlns") || (prefix.isEmpty() && localName.equals("xmlns"));
        return (prefix.isEmpty() || !uri.isEmpty())
                && (!prefix.equals("xml") || uri.equals(XmlNode.XML_URI))
                && declares == uri.equals(XmlNode.XMLNS_URI);
    }

    /** A node in a namespace, which an element also declares; or null if the name does not suit the namespace. */
    static @Nullable XmlNode create(XmlDocument document, int type, @Nullable String uri, String qualifiedName) {
        XmlNode node = new XmlNode(document, type, qualifiedName, "").inNamespace(Objects.requireNonNullElse(uri, ""));
        if (!XmlNames.isQualifiedName(qualifiedName) || !isConsistent(node.prefix, node.name, node.uri)) {
            return null;
        } else if (type == XmlNode.ELEMENT && !node.uri.isEmpty() && !node.prefix.equals("xml")) {
            node.declare(node.prefix, node.uri);
        }
        return node;
    }

    /** Gives an attribute a prefix that stands for its namespace on an element, declaring one if need be. */
    static void bind(XmlNode attribute, XmlNode element) {
        if (attribute.uri.isEmpty()
                || (!attribute.prefix.isEmpty()
                        && element.lookUp(attribute.prefix).equals(attribute.uri))) {
            return;
        }
        String prefix = element.prefixOf(attribute.uri, false);
        if (prefix == null) {
            String base = attribute.prefix.isEmpty() || element.namespaces.containsKey(attribute.prefix)
                    ? "default"
                    : attribute.prefix;
            prefix = base;
            for (int number = 1;
                    base.equals("default") && !element.lookUp(prefix).isEmpty();
                    number++) {
                prefix = base + number;
            }
            element.declare(prefix, attribute.uri);
        }
        attribute.prefix = prefix;
    }

    /** Drops the declarations of an element that its new ancestors make too. */
    static void dropRepeated(XmlNode element) {
        XmlNode parent = element.parent;
        for (String prefix : parent == null ? List.<String>of() : List.copyOf(element.namespaces.keySet())) {
            String uri = element.namespaces.get(prefix);
            String inherited = prefix.isEmpty()
                            && !uri.isEmpty()
                            && element.first == null
                            && !parent.lookUp("").equals(uri)
                    ? parent.prefixOf(uri, false)
                    : null;
            if (inherited != null && element.prefix.isEmpty()) {
                element.prefix = inherited;
                element.namespaces.remove(prefix);
            } else if (!uri.isEmpty() && parent.lookUp(prefix).equals(uri)) {
                element.namespaces.remove(prefix);
            }
        }
    }
}
