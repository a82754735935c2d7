package org.jumbophp.runtime.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node of any kind. An absent prefix or namespace is empty. Each node names its own namespace, and a declaration
 * that is missing is added when the tree is written, so moving a node never changes its meaning.
 */
public class XmlNode {
    public static final int ELEMENT = 1;
    public static final int ATTRIBUTE = 2;
    public static final int TEXT = 3;
    public static final int CDATA = 4;
    public static final int ENTITY_REFERENCE = 5;
    public static final int INSTRUCTION = 7;
    public static final int COMMENT = 8;
    public static final int DOCUMENT = 9;
    public static final int DOCUMENT_TYPE = 10;
    public static final int FRAGMENT = 11;
    public static final int NOTATION = 12;
    public static final int HTML_DOCUMENT = 13;
    public static final int ELEMENT_DECLARATION = 15;
    public static final int ATTRIBUTE_DECLARATION = 16;
    public static final int ENTITY_DECLARATION = 17;
    public static final int NAMESPACE = 18;
    public static final String XML_URI = "http://www.w3.org/XML/1998/namespace";
    public static final String XMLNS_URI = "http://www.w3.org/2000/xmlns/";

    public int type;
    /** The local name. */
    public String name;

    public String prefix = "";
    public String uri = "";
    /** The text of a leaf, and of an attribute until it has children. */
    public String value = "";

    public int line;
    public boolean isId;
    /** An HTML attribute that was written with no value, or an element that was written as one tag. */
    public boolean isBare;

    public @Nullable XmlNode parent;
    public @Nullable XmlNode first;
    public @Nullable XmlNode last;
    public @Nullable XmlNode previous;
    public @Nullable XmlNode next;
    /** Change these only through the methods here. */
    public List<XmlNode> attributes = List.of();
    /** What an element declares, by prefix. */
    public Map<String, String> namespaces = Map.of();
    /** The object that stands for this node in a script, while there is one. */
    public @Nullable Object wrapper;

    @Nullable
    XmlDocument owner;

    int order;

    public XmlNode(@Nullable XmlDocument owner, int type, String name, String value) {
        this.owner = owner;
        this.type = type;
        this.name = name;
        this.value = value;
    }

    public final XmlDocument document() {
        return owner != null ? owner : (XmlDocument) this;
    }

    public final String qualifiedName() {
        return prefix.isEmpty() ? name : prefix + ":" + name;
    }

    /** Splits a name that may have a prefix. */
    public final XmlNode inNamespace(String namespace) {
        int colon = name.indexOf(':');
        if (colon > 0 && colon < name.length() - 1) {
            prefix = name.substring(0, colon);
            name = name.substring(colon + 1);
        }
        uri = namespace;
        return this;
    }

    public final boolean isText() {
        return type == TEXT || type == CDATA;
    }

    public final boolean isBlank() {
        return isText() && XmlNames.isBlank(value);
    }

    public final boolean isDocument() {
        return type == DOCUMENT || type == HTML_DOCUMENT;
    }

    /** Whether its text is its own value, rather than that of its children. */
    public final boolean isLeaf() {
        return isText() || type == COMMENT || type == INSTRUCTION || type == NAMESPACE;
    }

    public final XmlNode root() {
        XmlNode root = this;
        while (root.parent != null) {
            root = root.parent;
        }
        return root;
    }

    public final boolean contains(XmlNode other) {
        XmlNode ancestor = other;
        while (ancestor != null && ancestor != this) {
            ancestor = ancestor.parent;
        }
        return ancestor != null;
    }

    /** The next node in document order within a subtree, or null. */
    public final @Nullable XmlNode following(XmlNode top) {
        return first != null && type != DOCUMENT_TYPE ? first : followingSubtree(top);
    }

    public final @Nullable XmlNode followingSubtree(@Nullable XmlNode top) {
        XmlNode node = this;
        while (node != top && node != null && node.next == null) {
            node = node.parent;
        }
        return node == top || node == null ? null : node.next;
    }

    /** The nearest element from a node on, among its siblings. */
    public static @Nullable XmlNode element(@Nullable XmlNode from, boolean forwards) {
        XmlNode node = from;
        while (node != null && node.type != ELEMENT) {
            node = forwards ? node.next : node.previous;
        }
        return node;
    }

    public final List<XmlNode> children() {
        List<XmlNode> children = new ArrayList<>();
        for (XmlNode child = first; child != null; child = child.next) {
            children.add(child);
        }
        return children;
    }

    public final String text() {
        if (type == ENTITY_REFERENCE) {
            XmlNode entity = document().entity(name);
            return entity != null ? entity.text() : Objects.requireNonNullElse(XmlNames.predefined(name), "");
        } else if (first == null || (first == last && first.isText())) {
            return first == null ? value : first.value;
        }
        StringBuilder text = new StringBuilder();
        for (XmlNode node = first; node != null; node = node.following(this)) {
            text.append(node.isText() || node.type == ENTITY_REFERENCE ? node.text() : "");
        }
        return text.toString();
    }

    public final void setText(String text) {
        while (first != null) {
            first.detach();
        }
        if (isLeaf() || type == ATTRIBUTE) {
            value = text;
            isBare = false;
            document().version++;
        } else if (!text.isEmpty()) {
            append(new XmlNode(document(), TEXT, "", text));
        }
    }

    /** Turns an attribute's value into a child, for callers that look at children. */
    public final XmlNode withChildren() {
        if (type == ATTRIBUTE && first == null && !value.isEmpty()) {
            append(new XmlNode(document(), TEXT, "", value));
            value = "";
        }
        return this;
    }

    public final XmlNode append(XmlNode child) {
        return insert(child, null);
    }

    /** Moves a node here, before a child or else at the end. Returns it. */
    public final XmlNode insert(XmlNode child, @Nullable XmlNode before) {
        child.detach();
        child.adopt(document());
        child.parent = this;
        child.next = before;
        child.previous = before == null ? last : before.previous;
        if (child.previous == null) {
            first = child;
        } else {
            child.previous.next = child;
        }
        if (before == null) {
            last = child;
        } else {
            before.previous = child;
        }
        document().version++;
        return child;
    }

    public final void detach() {
        if (parent == null) {
            return;
        } else if (type == ATTRIBUTE) {
            parent.attributes.remove(this);
        } else {
            if (previous != null) {
                previous.next = next;
            } else if (parent.first == this) {
                parent.first = next;
            }
            if (next != null) {
                next.previous = previous;
            } else if (parent.last == this) {
                parent.last = previous;
            }
        }
        parent = null;
        previous = null;
        next = null;
        document().version++;
    }

    public final void adopt(XmlDocument document) {
        for (XmlNode node = owner == document ? null : this;
                node != null;
                node = node.first != null ? node.first : node.followingSubtree(this)) {
            node.owner = document;
            for (XmlNode attribute : node.attributes) {
                attribute.adopt(document);
            }
        }
    }

    public final XmlNode addAttribute(XmlNode attribute) {
        attribute.detach();
        attribute.adopt(document());
        attributes = attributes.isEmpty() ? new ArrayList<>(2) : attributes;
        attributes.add(attribute);
        attribute.parent = this;
        attribute.isId |= document().isIdAttribute(this, attribute);
        document().version++;
        return attribute;
    }

    public final @Nullable XmlNode attribute(String qualifiedName) {
        for (XmlNode attribute : attributes) {
            if (attribute.qualifiedName().equals(qualifiedName)) {
                return attribute;
            }
        }
        return null;
    }

    public final @Nullable XmlNode attribute(String namespace, String localName) {
        for (XmlNode attribute : attributes) {
            if (attribute.name.equals(localName) && attribute.uri.equals(namespace)) {
                return attribute;
            }
        }
        return null;
    }

    /** The value of the nearest attribute such as {@code xml:lang}, or null. */
    public final @Nullable String inherited(String localName) {
        for (XmlNode node = this; node != null; node = node.parent) {
            XmlNode attribute = node.attribute(XML_URI, localName);
            if (attribute != null) {
                return attribute.text();
            }
        }
        return null;
    }

    public final void declare(String declaredPrefix, String namespace) {
        namespaces = namespaces.isEmpty() ? new LinkedHashMap<>(4) : namespaces;
        namespaces.put(declaredPrefix, namespace);
    }

    /** The namespace that a prefix stands for here, which is empty if none. */
    public final String lookUp(String wanted) {
        for (XmlNode node = this; node != null; node = node.parent) {
            String namespace = node.namespaces.get(wanted);
            if (namespace != null || (node.type == ELEMENT && !node.uri.isEmpty() && node.prefix.equals(wanted))) {
                return namespace != null ? namespace : node.uri;
            }
        }
        return wanted.equals("xml") ? XML_URI : "";
    }

    /** Every namespace in scope by prefix, nearest first. */
    public final Map<String, String> scope() {
        Map<String, String> scope = new LinkedHashMap<>();
        for (XmlNode node = this; node != null; node = node.parent) {
            for (Map.Entry<String, String> declared : node.namespaces.entrySet()) {
                scope.putIfAbsent(declared.getKey(), declared.getValue());
            }
            if (node.type == ELEMENT && !node.uri.isEmpty()) {
                scope.putIfAbsent(node.prefix, node.uri);
            }
        }
        return scope;
    }

    /** A prefix that stands for a namespace here, or null. */
    public final @Nullable String prefixOf(String namespace, boolean mayBeDefault) {
        for (Map.Entry<String, String> declared : scope().entrySet()) {
            if (declared.getValue().equals(namespace)
                    && (mayBeDefault || !declared.getKey().isEmpty())) {
                return declared.getKey();
            }
        }
        return namespace.equals(XML_URI) ? "xml" : null;
    }

    /** A node that stands for one of this element's namespaces. */
    public final XmlNode namespaceNode(String declaredPrefix, String namespace) {
        XmlNode node = new XmlNode(document(), NAMESPACE, declaredPrefix, namespace);
        node.parent = this;
        return node;
    }

    XmlNode blankCopy(XmlDocument target) {
        return new XmlNode(target, type, name, value);
    }

    public final XmlNode copy(XmlDocument target, boolean deep) {
        XmlNode copy = blankCopy(target);
        copy.prefix = prefix;
        copy.uri = uri;
        copy.line = line;
        copy.isBare = isBare;
        copy.isId = isId;
        copy.namespaces = namespaces.isEmpty() ? Map.of() : new LinkedHashMap<>(namespaces);
        for (XmlNode attribute : attributes) {
            copy.addAttribute(attribute.copy(target, true));
        }
        for (XmlNode child = deep || type == ATTRIBUTE ? first : null; child != null; child = child.next) {
            copy.append(child.copy(copy.document(), true));
        }
        return copy;
    }
}
