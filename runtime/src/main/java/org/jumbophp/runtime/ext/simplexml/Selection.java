package org.jumbophp.runtime.ext.simplexml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlNode;

/**
 * What a SimpleXML object stands for: one node, or some of its children or attributes.
 *
 * @param name the name that they must have, or null
 * @param namespace their prefix or namespace, or null for those with no prefix
 */
record Selection(
        XmlNode node,
        Kind kind,
        @Nullable String name,
        @Nullable String namespace,
        boolean isPrefix) {
    /** Which nodes are selected. */
    enum Kind {
        SELF,
        NAMED_CHILDREN,
        CHILDREN,
        ATTRIBUTES
    }

    /** Another selection in the same namespace. */
    Selection to(XmlNode other, Kind otherKind, @Nullable String otherName) {
        return new Selection(other, otherKind, otherName, namespace, isPrefix);
    }

    boolean isInNamespace(XmlNode other) {
        return namespace == null
                ? other.prefix.isEmpty()
                : !other.uri.isEmpty() && namespace.equals(isPrefix ? other.prefix : other.uri);
    }

    private boolean accepts(XmlNode other) {
        return (other.type == XmlNode.ELEMENT || other.type == XmlNode.ATTRIBUTE)
                && isInNamespace(other)
                && (name == null || name.equals(other.name));
    }

    /** The member after one, or the first for null. One node's members are its child elements. */
    @Nullable
    XmlNode after(@Nullable XmlNode member) {
        if (kind == Kind.ATTRIBUTES) {
            List<XmlNode> all = node.attributes;
            for (int i = member == null ? 0 : all.indexOf(member) + 1; i < all.size(); i++) {
                if (accepts(all.get(i))) {
                    return all.get(i);
                }
            }
            return null;
        }
        XmlNode child = member == null ? node.first : member.next;
        while (child != null && !accepts(child)) {
            child = child.next;
        }
        return child;
    }

    List<XmlNode> members() {
        List<XmlNode> members = new ArrayList<>();
        for (XmlNode member = after(null); member != null; member = after(member)) {
            members.add(member);
        }
        return members;
    }

    /** The node that it acts as. */
    @Nullable
    XmlNode first() {
        return kind == Kind.SELF ? node : after(null);
    }

    @Nullable
    XmlNode at(long index) {
        XmlNode member = kind == Kind.SELF && index != 0 ? null : first();
        for (long i = 0; i < index && member != null; i++) {
            member = after(member);
        }
        return index < 0 ? null : member;
    }

    /** The element whose children and attributes it gives by name. */
    @Nullable
    XmlNode holder() {
        return kind == Kind.NAMED_CHILDREN ? first() : node;
    }

    /** The attributes or child elements with a name, or null if it stands for no element. */
    @Nullable
    Selection named(String wanted, boolean asElements) {
        XmlNode holder = holder();
        return holder == null
                ? null
                : to(holder, asElements && kind != Kind.ATTRIBUTES ? Kind.NAMED_CHILDREN : Kind.ATTRIBUTES, wanted);
    }

    /** A node's own text, without that of the elements inside it. */
    static String ownText(XmlNode node) {
        if (node.type != XmlNode.ELEMENT) {
            return node.text();
        }
        StringBuilder text = new StringBuilder();
        for (XmlNode child = node.first; child != null; child = child.next) {
            text.append(child.isText() || child.type == XmlNode.ENTITY_REFERENCE ? child.text() : "");
        }
        return text.toString();
    }
}
