package org.jumbophp.runtime.ext.dom;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlSerializer;

/** {@code DOMElement}. */
@BuiltinClass(
        value = "DOMElement",
        parent = "DOMNode",
        interfaces = {"DOMParentNode", "DOMChildNode"},
        tentative = true,
        properties = {
            "public virtual string $tagName",
            "public virtual string $className",
            "public virtual string $id",
            "public virtual mixed $schemaTypeInfo",
            ParentNodes.FIRST_CHILD,
            ParentNodes.LAST_CHILD,
            ParentNodes.CHILD_COUNT,
            "public virtual ?DOMElement $previousElementSibling",
            "public virtual ?DOMElement $nextElementSibling"
        })
final class Elements extends ParentNodes {
    private static final String XMLNS = "xmlns";

    private Elements() {}

    @Method("__construct")
    static void construct(
            @Self DomNode self,
            String qualifiedName,
            @Default("null") @Nullable String value,
            @Default("\"\"") String namespace) {
        XmlNode element =
                Names.create(XmlDocument.placeholder(), XmlNode.ELEMENT, namespace, Names.require(qualifiedName));
        if (element == null) {
            throw DomError.NAMESPACE.exception();
        }
        PhpHost.setMarkedUpText(element, Objects.requireNonNullElse(value, ""));
        self.bind(element);
    }

    /** The prefix that a name such as {@code xmlns:a} declares, or null for any other name. */
    private static @Nullable String declaredPrefix(String name) {
        return name.equals(XMLNS) ? "" : name.startsWith("xmlns:") ? name.substring("xmlns:".length()) : null;
    }

    private static @Nullable XmlNode declaration(XmlNode element, String prefix) {
        String uri = XmlSerializer.declarations(element).get(prefix);
        return uri == null ? null : element.namespaceNode(prefix, uri);
    }

    /** An attribute, or a node for a namespace's declaration. */
    private static @Nullable XmlNode find(XmlNode element, String name) {
        String prefix = declaredPrefix(name);
        XmlNode declared = prefix == null ? null : declaration(element, prefix);
        return declared != null ? declared : element.attribute(name);
    }

    private static @Nullable XmlNode find(XmlNode element, @Nullable String namespace, String localName) {
        return XmlNode.XMLNS_URI.equals(namespace)
                ? declaration(element, localName.equals(XMLNS) ? "" : localName)
                : element.attribute(Objects.requireNonNullElse(namespace, ""), localName);
    }

    static XmlNode set(XmlNode element, String name, String value) {
        XmlNode attribute = element.attribute(name);
        if (attribute == null) {
            String uri = name.indexOf(':') > 0 ? element.lookUp(name.substring(0, name.indexOf(':'))) : "";
            attribute = new XmlNode(element.document(), XmlNode.ATTRIBUTE, name, "");
            element.addAttribute(uri.isEmpty() ? attribute : attribute.inNamespace(uri));
        }
        attribute.setText(value);
        return attribute;
    }

    /** Adds an attribute's node, and returns the one that it replaced. */
    static @Nullable XmlNode attach(XmlNode element, XmlNode attribute) {
        XmlNode old = element.attribute(attribute.uri, attribute.name);
        if (old != attribute) {
            if (old != null) {
                old.detach();
            }
            Names.bind(attribute, element);
            element.addAttribute(attribute);
        }
        return old == attribute ? null : old;
    }

    private static boolean discard(XmlNode element, @Nullable XmlNode attribute) {
        if (attribute != null && attribute.type != XmlNode.NAMESPACE) {
            attribute.detach();
        } else if (attribute != null && element.namespaces.containsKey(attribute.name)) {
            element.namespaces.remove(attribute.name);
        }
        return attribute != null;
    }

    @Method
    static String getAttribute(@Self DomNode self, String qualifiedName) {
        XmlNode attribute = find(self.node(), qualifiedName);
        return attribute == null ? "" : attribute.text();
    }

    @Method(tentative = false)
    static PhpArray getAttributeNames(@Self DomNode self) {
        PhpArray names = new PhpArray();
        for (String prefix : self.node().namespaces.keySet()) {
            names.append(PhpString.of(prefix.isEmpty() ? XMLNS : "xmlns:" + prefix));
        }
        for (XmlNode attribute : self.node().attributes) {
            names.append(PhpString.of(attribute.qualifiedName()));
        }
        return names;
    }

    @Method("getAttributeNS")
    static String getAttributeIn(@Self DomNode self, @Nullable String namespace, String localName) {
        XmlNode attribute = find(self.node(), namespace, localName);
        return attribute == null ? "" : attribute.text();
    }

    @Method(returns = "-")
    static Object getAttributeNode(@Self DomNode self, String qualifiedName) {
        return Objects.requireNonNullElse(NodeObject.wrap(find(self.node(), qualifiedName)), false);
    }

    @Method(value = "getAttributeNodeNS", returns = "-")
    static @Nullable Object getAttributeNodeIn(@Self DomNode self, @Nullable String namespace, String localName) {
        return NodeObject.wrap(find(self.node(), namespace, localName));
    }

    @Method
    static NodeList getElementsByTagName(@Self DomNode self, String qualifiedName) {
        return NodeList.over(new NodeSequence.Named(self.node(), "*", qualifiedName));
    }

    @Method("getElementsByTagNameNS")
    static NodeList getElementsIn(@Self DomNode self, @Nullable String namespace, String localName) {
        return NodeList.over(new NodeSequence.Named(self.node(), Objects.requireNonNullElse(namespace, ""), localName));
    }

    @Method
    static boolean hasAttribute(@Self DomNode self, String qualifiedName) {
        return find(self.node(), qualifiedName) != null;
    }

    @Method("hasAttributeNS")
    static boolean hasAttributeIn(@Self DomNode self, @Nullable String namespace, String localName) {
        return find(self.node(), namespace, localName) != null;
    }

    @Method
    static boolean removeAttribute(@Self DomNode self, String qualifiedName) {
        return discard(self.node(), find(self.node(), qualifiedName));
    }

    @Method("removeAttributeNS")
    static void removeAttributeIn(@Self DomNode self, @Nullable String namespace, String localName) {
        XmlNode element = self.node();
        discard(element, element.attribute(Objects.requireNonNullElse(namespace, ""), localName));
        if (namespace != null && namespace.equals(element.namespaces.get(localName))) {
            // PHP takes this to mean the declaration of that prefix, and all that uses it leaves the namespace.
            element.namespaces.remove(localName);
            for (XmlNode node = element; node != null; node = node.following(element)) {
                leave(node, localName, namespace);
            }
        }
    }

    private static void leave(XmlNode node, String prefix, String namespace) {
        if (node.prefix.equals(prefix) && node.uri.equals(namespace)) {
            node.prefix = "";
            node.uri = "";
        }
        for (XmlNode attribute : node.attributes) {
            leave(attribute, prefix, namespace);
        }
    }

    @Method(returns = "-")
    static Object removeAttributeNode(@Self DomNode self, @Type("DOMAttr") DomNode attr) {
        if (attr.node().parent != self.node()) {
            return DomError.NOT_FOUND.raise(self.node());
        }
        attr.node().detach();
        return attr;
    }

    @Method(returns = "-")
    static @Nullable Object setAttribute(@Self DomNode self, String qualifiedName, String value) {
        if (qualifiedName.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        XmlNode old = find(self.node(), Names.require(qualifiedName));
        if (old != null && old.type == XmlNode.NAMESPACE) {
            return false;
        } else if (qualifiedName.equals(XMLNS)) {
            self.node().declare("", value);
            return true;
        }
        return NodeObject.wrap(set(self.node(), qualifiedName, value));
    }

    @Method("setAttributeNS")
    static void setAttributeIn(@Self DomNode self, @Nullable String namespace, String qualifiedName, String value) {
        if (qualifiedName.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        }
        XmlNode element = self.node();
        XmlNode attribute = Names.create(self.document(), XmlNode.ATTRIBUTE, namespace, qualifiedName);
        if (attribute == null) {
            (XmlNames.isName(qualifiedName) || namespace != null ? DomError.NAMESPACE : DomError.INVALID_CHARACTER)
                    .raise(element);
        } else if (attribute.uri.equals(XmlNode.XMLNS_URI)) {
            element.declare(attribute.prefix.isEmpty() ? "" : attribute.name, value);
        } else {
            if (element.attribute(attribute.uri, attribute.name) == null) {
                attach(element, attribute);
            }
            Objects.requireNonNull(element.attribute(attribute.uri, attribute.name))
                    .setText(value);
        }
    }

    @Method(
            value = {"setAttributeNode", "setAttributeNodeNS"},
            returns = "-")
    static @Nullable Object setAttributeNode(@Self DomNode self, @Type("DOMAttr") DomNode attr) {
        if (attr.document() != self.document() && !attr.document().isPlaceholder) {
            return DomError.WRONG_DOCUMENT.raise(self.node());
        }
        return NodeObject.wrap(attach(self.node(), attr.node()));
    }

    private static void markId(XmlNode element, @Nullable XmlNode attribute, boolean isId) {
        if (attribute == null || attribute.parent != element) {
            DomError.NOT_FOUND.raise(element);
        } else {
            attribute.isId = isId;
        }
    }

    @Method
    static void setIdAttribute(@Self DomNode self, String qualifiedName, boolean isId) {
        markId(self.node(), self.node().attribute("", qualifiedName), isId);
    }

    @Method("setIdAttributeNS")
    static void setIdAttributeIn(@Self DomNode self, String namespace, String qualifiedName, boolean isId) {
        markId(self.node(), self.node().attribute(namespace, qualifiedName), isId);
    }

    @Method
    static void setIdAttributeNode(@Self DomNode self, @Type("DOMAttr") DomNode attr, boolean isId) {
        markId(self.node(), attr.node(), isId);
    }

    @Method(tentative = false)
    static boolean toggleAttribute(@Self DomNode self, String qualifiedName, @Default("null") @Nullable Boolean force) {
        XmlNode attribute = find(self.node(), Names.require(qualifiedName));
        boolean isWanted = force != null ? force : attribute == null;
        if (isWanted && attribute == null) {
            set(self.node(), qualifiedName, "");
        } else if (!isWanted) {
            discard(self.node(), attribute);
        }
        return isWanted;
    }

    @Method(tentative = false)
    static void remove(@Self DomNode self) {
        Mutations.remove(self.node());
    }

    @Method(tentative = false)
    static void before(@Self DomNode self, @Type("") Object... nodes) {
        Mutations.placeBeside(self.node(), nodes, false, false);
    }

    @Method(tentative = false)
    static void after(@Self DomNode self, @Type("") Object... nodes) {
        Mutations.placeBeside(self.node(), nodes, true, false);
    }

    @Method(tentative = false)
    static void replaceWith(@Self DomNode self, @Type("") Object... nodes) {
        Mutations.placeBeside(self.node(), nodes, true, true);
    }

    private static boolean insertAdjacent(XmlNode element, String where, XmlNode node) {
        String place = where.toLowerCase(Locale.ROOT);
        XmlNode parent = place.equals("beforebegin") || place.equals("afterend") ? element.parent : element;
        XmlNode before =
                switch (place) {
                    case "beforebegin" -> element;
                    case "afterbegin" -> element.first;
                    case "beforeend" -> null;
                    case "afterend" -> element.next;
                    default -> throw DomError.SYNTAX.exception();
                };
        if (parent == null || (node.contains(parent) && !DomError.HIERARCHY.raise(element))) {
            return false;
        }
        Mutations.insert(parent, node, before);
        return true;
    }

    @Method(returns = "?DOMElement", tentative = false)
    static @Nullable Object insertAdjacentElement(
            @Self DomNode self, String where, @Type("DOMElement") DomNode element) {
        return insertAdjacent(self.node(), where, element.node()) ? element : null;
    }

    @Method(tentative = false)
    static void insertAdjacentText(@Self DomNode self, String where, String data) {
        insertAdjacent(self.node(), where, new XmlNode(self.document(), XmlNode.TEXT, "", data));
    }
}
