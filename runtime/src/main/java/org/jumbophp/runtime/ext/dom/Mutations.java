package org.jumbophp.runtime.ext.dom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.XmlNode;

/** Changes the shape of a tree, with DOM's checks. */
final class Mutations {
    private Mutations() {}

    static boolean isReadOnly(XmlNode node) {
        return node instanceof Declaration || node.type == XmlNode.ENTITY_REFERENCE || node.document().isPlaceholder;
    }

    /** Whether a node may go into another. If not, that has been raised. */
    static boolean mayInsert(XmlNode parent, XmlNode child) {
        if (isReadOnly(parent) || (child.parent != null && isReadOnly(child.parent))) {
            return DomError.READ_ONLY.raise(parent);
        } else if (child.document() != parent.document() && !child.document().isPlaceholder) {
            return DomError.WRONG_DOCUMENT.raise(parent);
        }
        boolean isMisplaced = child.isDocument()
                || (child.type == XmlNode.ATTRIBUTE && parent.type != XmlNode.ELEMENT)
                || (parent.type == XmlNode.ATTRIBUTE
                        && child.type != XmlNode.TEXT
                        && child.type != XmlNode.ENTITY_REFERENCE);
        return !(isMisplaced || child.contains(parent)) || DomError.HIERARCHY.raise(parent);
    }

    /** Inserts a node, or the children of a fragment, and returns the first. */
    static XmlNode insert(XmlNode parent, XmlNode child, @Nullable XmlNode before) {
        if (child.type == XmlNode.ATTRIBUTE) {
            Elements.attach(parent, child);
            return child;
        }
        List<XmlNode> nodes = child.type == XmlNode.FRAGMENT ? child.children() : List.of(child);
        for (XmlNode node : nodes) {
            Names.dropRepeated(parent.withChildren().insert(node, before == node ? node.next : before));
        }
        return nodes.isEmpty() ? child : nodes.get(0);
    }

    /** Takes nodes and strings out of where they are, into one fragment. Null after an error. */
    static @Nullable XmlNode gather(XmlNode parent, @Nullable Object[] values) {
        List<XmlNode> nodes = new ArrayList<>();
        for (Object value : values) {
            XmlNode node = value instanceof DomNode object
                    ? object.node()
                    : value instanceof PhpString text
                            ? new XmlNode(parent.document(), XmlNode.TEXT, "", text.toString())
                            : null;
            if (node == null) {
                throw Errors.typeError(Errors.activeFunction() + "(): Argument #" + (nodes.size() + 1)
                        + " must be of type DOMNode|string, " + TypeNames.of(value) + " given");
            } else if (node.document() != parent.document()) {
                DomError.WRONG_DOCUMENT.raise(parent);
                return null;
            } else if (node.type == XmlNode.ATTRIBUTE || node.isDocument() || node.contains(parent)) {
                DomError.HIERARCHY.raise(parent);
                return null;
            }
            nodes.add(node);
        }
        XmlNode fragment = new XmlNode(parent.document(), XmlNode.FRAGMENT, "", "");
        for (XmlNode node : nodes) {
            insert(fragment, node, null);
        }
        return fragment;
    }

    /** Puts nodes and strings beside a node, or in its place. */
    static void placeBeside(XmlNode node, @Nullable Object[] values, boolean isAfter, boolean replaces) {
        XmlNode parent = node.parent;
        if (parent == null) {
            DomError.HIERARCHY.raise(node);
            return;
        }
        List<@Nullable Object> moved = Arrays.asList(values);
        XmlNode anchor = isAfter ? node.next : node.previous;
        while (anchor != null && anchor.wrapper != null && moved.contains(anchor.wrapper)) {
            anchor = isAfter ? anchor.next : anchor.previous;
        }
        XmlNode fragment = gather(parent, values);
        if (fragment != null) {
            if (replaces && node.parent == parent) {
                node.detach();
            }
            insert(parent, fragment, isAfter ? anchor : anchor == null ? parent.first : anchor.next);
        }
    }

    static void remove(XmlNode node) {
        if (node.parent == null || isReadOnly(node.parent)) {
            (node.parent == null && !isReadOnly(node) ? DomError.NOT_FOUND : DomError.READ_ONLY).raise(node);
        } else {
            node.detach();
        }
    }

    static void normalize(XmlNode parent) {
        for (XmlNode child : parent.children()) {
            XmlNode previous = child.previous;
            if (child.type == XmlNode.ELEMENT) {
                normalize(child);
            } else if (child.type == XmlNode.TEXT && previous != null && previous.type == XmlNode.TEXT) {
                previous.value += child.value;
                child.detach();
            } else if (child.type == XmlNode.TEXT && child.value.isEmpty()) {
                child.detach();
            }
        }
    }
}
