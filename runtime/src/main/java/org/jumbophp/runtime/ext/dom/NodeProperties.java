package org.jumbophp.runtime.ext.dom;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlSerializer;

/** Reads and writes the properties of every kind of node. Each class declares those that apply to it. */
final class NodeProperties {
    private static final Set<String> WRITABLE =
            Set.of("nodeValue", "prefix", "textContent", "data", "value", "className", "id");
    private static final Set<String> SWITCHES = Set.of(
            "strictErrorChecking",
            "formatOutput",
            "validateOnParse",
            "resolveExternals",
            "preserveWhiteSpace",
            "recover",
            "substituteEntities");
    private static final Set<String> WRITABLE_IN_DOCUMENT =
            Set.of("encoding", "standalone", "xmlStandalone", "version", "xmlVersion", "documentURI");

    private NodeProperties() {}

    static @Nullable Object get(XmlNode node, String name) {
        Object value = find(node, name);
        return value instanceof XmlNode other
                ? NodeObject.wrap(other)
                : value instanceof String text ? PhpString.of(text) : value;
    }

    private static @Nullable Object find(XmlNode node, String name) {
        boolean isNamed = node.type == XmlNode.ELEMENT || node.type == XmlNode.ATTRIBUTE;
        boolean isNamespace = node.type == XmlNode.NAMESPACE;
        return switch (name) {
            case "nodeName", "tagName", "target" -> nodeName(node);
            case "name" -> node.name;
            case "nodeValue" -> isNamed || node.isLeaf() ? node.text() : null;
            case "textContent", "data", "value" -> node instanceof Dtd ? "" : node.text();
            case "nodeType" -> (long) node.type;
            case "parentNode", "ownerElement" -> node.parent;
            case "parentElement" -> node.parent != null && node.parent.type == XmlNode.ELEMENT ? node.parent : null;
            case "childNodes" -> NodeList.over(new NodeSequence.Children(node.withChildren()));
            case "firstChild" -> node.withChildren().first;
            case "lastChild" -> node.withChildren().last;
            case "previousSibling" -> node.type == XmlNode.ATTRIBUTE ? neighbour(node, -1) : node.previous;
            case "nextSibling" -> node.type == XmlNode.ATTRIBUTE ? neighbour(node, 1) : node.next;
            case "attributes" -> node.type == XmlNode.ELEMENT ? NodeMap.over(new NodeSequence.Attributes(node)) : null;
            case "isConnected" -> node.root().isDocument();
            case "ownerDocument" -> node.isDocument() || node.document().isPlaceholder ? null : node.document();
            case "namespaceURI" -> isNamespace ? node.value : node.uri.isEmpty() ? null : node.uri;
            case "prefix" -> isNamespace ? node.name : node.prefix;
            case "localName" ->
                isNamespace && node.name.isEmpty() ? "xmlns" : isNamed || isNamespace ? node.name : null;
            case "baseURI" ->
                node.inherited("base") == null
                        ? node.document().url
                        : XmlNames.resolve(node.document().url, Objects.requireNonNull(node.inherited("base")));
            case "firstElementChild" -> XmlNode.element(node.first, true);
            case "lastElementChild" -> XmlNode.element(node.last, false);
            case "previousElementSibling" -> XmlNode.element(node.previous, false);
            case "nextElementSibling" -> XmlNode.element(node.next, true);
            case "childElementCount" ->
                node.children().stream()
                        .filter(child -> child.type == XmlNode.ELEMENT)
                        .count();
            case "className", "id" ->
                Optional.ofNullable(node.attribute("", name.equals("id") ? name : "class"))
                        .map(XmlNode::text)
                        .orElse("");
            case "length" -> (long) CharacterData.length(node.value);
            case "wholeText" -> wholeText(node);
            case "specified" -> true;
            default ->
                node instanceof XmlDocument document
                        ? ofDocument(document, name)
                        : node instanceof Declaration declared ? ofDeclaration(declared, name) : null;
        };
    }

    private static @Nullable XmlNode neighbour(XmlNode attribute, int step) {
        List<XmlNode> all = attribute.parent == null ? List.of(attribute) : attribute.parent.attributes;
        int index = all.indexOf(attribute) + step;
        return index >= 0 && index < all.size() ? all.get(index) : null;
    }

    static String nodeName(XmlNode node) {
        return switch (node.type) {
            case XmlNode.TEXT -> "#text";
            case XmlNode.CDATA -> "#cdata-section";
            case XmlNode.COMMENT -> "#comment";
            case XmlNode.DOCUMENT, XmlNode.HTML_DOCUMENT -> "#document";
            case XmlNode.FRAGMENT -> "#document-fragment";
            case XmlNode.NAMESPACE -> node.name.isEmpty() ? "xmlns" : "xmlns:" + node.name;
            default -> node.qualifiedName();
        };
    }

    private static String wholeText(XmlNode text) {
        XmlNode node = text;
        while (node.previous != null && node.previous.isText()) {
            node = node.previous;
        }
        StringBuilder whole = new StringBuilder();
        for (; node != null && node.isText(); node = node.next) {
            whole.append(node.value);
        }
        return whole.toString();
    }

    private static @Nullable Object ofDocument(XmlDocument document, String name) {
        return switch (name) {
            case "doctype" -> document.dtd();
            case "implementation" -> Classes.builtin("DOMImplementation").instantiate();
            case "documentElement" -> document.documentElement();
            case "actualEncoding", "encoding", "xmlEncoding" -> document.encoding;
            case "standalone", "xmlStandalone" -> "yes".equals(document.standalone);
            case "version", "xmlVersion" -> document.xmlVersion;
            case "documentURI" -> document.url;
            case "config" -> null;
            default -> DocumentSettings.of(document).has(name);
        };
    }

    private static @Nullable Object ofDeclaration(Declaration declared, String name) {
        String absent = declared.type == XmlNode.ENTITY_DECLARATION ? null : "";
        boolean isHidden = absent == null && declared.model.isEmpty();
        return switch (name) {
            case "publicId" -> declared.publicId == null || isHidden ? absent : declared.publicId;
            case "systemId" -> declared.systemId == null || isHidden ? absent : declared.systemId;
            case "notationName" -> isHidden ? null : declared.model;
            case "entities", "notations" ->
                NodeMap.over(new NodeSequence.Fixed(List.copyOf(((Dtd) declared)
                        .all(name.equals("entities") ? XmlNode.ENTITY_DECLARATION : XmlNode.NOTATION, ""))));
            case "internalSubset" ->
                declared.first == null
                        ? null
                        : String.join(
                                "",
                                declared.children().stream()
                                        .map(child -> XmlSerializer.node(child, false, false))
                                        .toList());
            default -> null;
        };
    }

    static boolean isWritable(XmlNode node, String name) {
        return node.type != XmlNode.NAMESPACE
                && (WRITABLE.contains(name)
                        || SWITCHES.contains(name)
                        || (node.isDocument() && WRITABLE_IN_DOCUMENT.contains(name)));
    }

    static void set(XmlNode node, String name, @Nullable Object value) {
        String text = Convert.toName(value);
        boolean hasText = node.isLeaf() || node.type == XmlNode.ELEMENT || node.type == XmlNode.ATTRIBUTE;
        switch (name) {
            case "nodeValue", "value" -> {
                if (hasText) {
                    PhpHost.setMarkedUpText(node, text);
                }
            }
            case "textContent", "data" -> {
                if (hasText || node.type == XmlNode.FRAGMENT) {
                    node.setText(text);
                }
            }
            case "prefix" -> setPrefix(node, text);
            case "className", "id" -> Elements.set(node, name.equals("id") ? name : "class", text);
            default -> setInDocument(node.document(), name, value);
        }
    }

    private static void setPrefix(XmlNode node, String prefix) {
        XmlNode element = node.type == XmlNode.ATTRIBUTE && node.parent != null ? node.parent : node;
        if (node.uri.isEmpty() || prefix.equals(node.prefix)) {
            return;
        } else if (!Names.isConsistent(prefix, node.name, node.uri)
                || !element.namespaces.getOrDefault(prefix, node.uri).equals(node.uri)) {
            DomError.NAMESPACE.raise(node);
            return;
        }
        node.prefix = prefix;
        element.declare(prefix, node.uri);
    }

    private static void setInDocument(XmlDocument document, String name, @Nullable Object value) {
        switch (name) {
            case "encoding" -> {
                if (value == null || XmlNames.charset(value.toString()) == null) {
                    throw Errors.valueError("Invalid document encoding");
                }
                document.encoding = value.toString();
            }
            case "standalone", "xmlStandalone" -> document.standalone = Convert.toBool(value) ? "yes" : "no";
            case "version", "xmlVersion" -> document.xmlVersion = Convert.toName(value);
            case "documentURI" -> document.url = Convert.toName(value);
            default -> {
                DocumentSettings.of(document).switches.remove(name);
                DocumentSettings.of(document).switches.addAll(Convert.toBool(value) ? Set.of(name) : Set.of());
            }
        }
    }
}
