package org.jumbophp.runtime.ext.simplexml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.ext.simplexml.Selection.Kind;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlSerializer;
import org.jumbophp.runtime.xml.xpath.NodeSet;

/** {@code SimpleXMLElement}. */
@BuiltinClass(
        value = "SimpleXMLElement",
        interfaces = {"Stringable", "Countable", "RecursiveIterator"},
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true)
public class SimpleXmlElement extends SelectionObject {
    private @Nullable Map<String, String> namespaces;
    private @Nullable XmlNode cursor;

    public SimpleXmlElement(PhpClass phpClass) {
        super(phpClass);
    }

    @BuiltinClass(value = "SimpleXMLIterator", parent = "SimpleXMLElement")
    static final class SimpleXmlIterator {}

    @Method("__construct")
    void construct(
            String data,
            @Default("0") long options,
            @Named("dataIsURL") @Default("false") boolean isUrl,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        selection = SimpleXmlFunctions.load(data, isUrl, options, namespaceOrPrefix, isPrefix);
        if (selection == null) {
            throw Errors.exception("Exception", "String could not be parsed as XML");
        }
    }

    @Method(returns = "array|false|null")
    @Nullable
    Object xpath(String expression) {
        XmlNode node =
                selection().kind() == Kind.ATTRIBUTES ? null : selection().first();
        if (node == null) {
            return null;
        }
        Map<String, String> visible = new HashMap<>(namespaces == null ? Map.of() : namespaces);
        visible.putAll(node.scope());
        Object result = PhpHost.evaluate(expression, node, visible, null);
        PhpArray objects = new PhpArray();
        for (XmlNode found : result instanceof NodeSet set ? set.nodes() : List.<XmlNode>of()) {
            XmlNode parent = Objects.requireNonNullElse(found.parent, found);
            if (found.type == XmlNode.ATTRIBUTE) {
                objects.append(create(
                        phpClass,
                        new Selection(
                                parent, Kind.ATTRIBUTES, found.name, found.uri.isEmpty() ? null : found.uri, false)));
            } else if (found.type != XmlNode.NAMESPACE && !found.isDocument()) {
                objects.append(
                        create(phpClass, new Selection(found.isText() ? parent : found, Kind.SELF, null, null, false)));
            }
        }
        return result == null ? false : objects;
    }

    @Method("registerXPathNamespace")
    boolean registerNamespace(String prefix, String namespace) {
        selection();
        namespaces = namespaces == null ? new HashMap<>() : namespaces;
        namespaces.put(prefix, namespace);
        return !prefix.isEmpty();
    }

    @Method(
            value = {"asXML", "saveXML"},
            returns = "string|bool")
    Object asXml(@Default("null") @Nullable @NoNulBytes String filename) {
        XmlNode node = selection().first();
        if (node == null) {
            return false;
        }
        String xml =
                XmlSerializer.node(node.parent != null && node.parent.isDocument() ? node.parent : node, false, false);
        return filename == null ? PhpString.of(xml) : (Object) (PhpHost.write(filename, xml) != null);
    }

    private static void addNamespace(PhpArray namespaces, String prefix, String uri) {
        if (namespaces.get(prefix) == null) {
            namespaces.put(prefix, PhpString.of(uri));
        }
    }

    @Method
    PhpArray getNamespaces(@Default("false") boolean recursive) {
        PhpArray used = new PhpArray();
        XmlNode top = selection().first();
        for (XmlNode node = top; node != null; node = recursive ? node.following(top) : null) {
            List<XmlNode> users = new ArrayList<>(node.attributes);
            users.add(0, node);
            users.stream()
                    .filter(user -> !user.uri.isEmpty())
                    .forEach(user -> addNamespace(used, user.prefix, user.uri));
        }
        return used;
    }

    @Method(returns = "array|false")
    @Nullable
    PhpArray getDocNamespaces(@Default("false") boolean recursive, @Default("true") boolean fromRoot) {
        PhpArray declared = new PhpArray();
        XmlNode top = fromRoot
                ? selection().node().document().documentElement()
                : selection().node();
        for (XmlNode node = top; node != null; node = recursive ? node.following(top) : null) {
            node.namespaces.forEach((prefix, uri) -> addNamespace(declared, prefix, uri));
        }
        return top == null ? null : declared;
    }

    private @Nullable PhpObject select(Kind kind, @Nullable String namespace, boolean isPrefix) {
        XmlNode node =
                selection().kind() == Kind.ATTRIBUTES ? null : selection().first();
        return node == null
                ? null
                : create(phpClass, new Selection(node, kind, null, "".equals(namespace) ? null : namespace, isPrefix));
    }

    @Method(returns = "?SimpleXMLElement")
    @Nullable
    PhpObject children(@Default("null") @Nullable String namespaceOrPrefix, @Default("false") boolean isPrefix) {
        return select(Kind.CHILDREN, namespaceOrPrefix, isPrefix);
    }

    @Method(returns = "?SimpleXMLElement")
    @Nullable
    PhpObject attributes(@Default("null") @Nullable String namespaceOrPrefix, @Default("false") boolean isPrefix) {
        return select(Kind.ATTRIBUTES, namespaceOrPrefix, isPrefix);
    }

    private XmlNode named(int type, String qualifiedName, @Nullable String namespace) {
        if (qualifiedName.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        return new XmlNode(selection().node().document(), type, qualifiedName, "")
                .inNamespace(Objects.requireNonNullElse(namespace, ""));
    }

    /** Gives a new node the prefix that its namespace has in a scope, or declares its own on an element. */
    private static void bind(XmlNode node, XmlNode scope, XmlNode declarer) {
        String known = node.uri.isEmpty() ? null : scope.prefixOf(node.uri, node.type == XmlNode.ELEMENT);
        if (known == null) {
            declarer.declare(node.prefix, node.uri);
        }
        node.prefix = known != null ? known : node.uri.isEmpty() ? "" : node.prefix;
    }

    @Method(returns = "?SimpleXMLElement")
    @Nullable
    PhpObject addChild(
            String qualifiedName,
            @Default("null") @Nullable String value,
            @Default("null") @Nullable String namespace) {
        XmlNode child = named(XmlNode.ELEMENT, qualifiedName, namespace);
        XmlNode parent = selection().first();
        if (selection().kind() == Kind.ATTRIBUTES || parent == null) {
            Errors.builtinWarning(
                    selection().kind() == Kind.ATTRIBUTES
                            ? "Cannot add element to attributes"
                            : "Cannot add child. Parent is not a permanent member of the XML tree");
            return null;
        }
        String prefix = child.prefix;
        if (namespace == null) {
            child.prefix = parent.prefix;
            child.uri = parent.uri;
        } else {
            bind(child, parent, child);
        }
        PhpHost.setMarkedUpText(parent.append(child), Objects.requireNonNullElse(value, ""));
        return create(phpClass, new Selection(child, Kind.SELF, null, prefix.isEmpty() ? null : prefix, true));
    }

    @Method
    void addAttribute(String qualifiedName, String value, @Default("null") @Nullable String namespace) {
        XmlNode attribute = named(XmlNode.ATTRIBUTE, qualifiedName, namespace);
        XmlNode node = selection().first();
        XmlNode element = node != null && node.type != XmlNode.ELEMENT ? node.parent : node;
        if (element == null) {
            Errors.builtinWarning("Unable to locate parent Element");
        } else if (attribute.prefix.isEmpty() && !attribute.uri.isEmpty()) {
            Errors.builtinWarning("Attribute requires prefix for namespace");
        } else if (element.attribute(attribute.uri, attribute.name) != null) {
            Errors.builtinWarning("Attribute already exists");
        } else {
            if (attribute.uri.isEmpty()) {
                attribute.prefix = "";
            } else {
                bind(attribute, element, element);
            }
            element.addAttribute(attribute).setText(value);
        }
    }

    @Method
    String getName() {
        XmlNode node = selection().first();
        return node == null ? "" : node.type == XmlNode.COMMENT ? "comment" : node.name;
    }

    @Method("__toString")
    PhpString asText() {
        return ownText();
    }

    @Method(value = "__debugInfo", returns = "?array", tentative = false)
    PhpArray debugInfo() {
        return properties(Purpose.DEBUG);
    }

    @Method
    long count() {
        return selection().members().size();
    }

    @Method
    void rewind() {
        cursor = selection().after(null);
    }

    @Method
    boolean valid() {
        return cursor != null;
    }

    private XmlNode cursor() {
        if (cursor == null) {
            throw Errors.error("Iterator not initialized or already consumed");
        }
        return cursor;
    }

    @Method(returns = "SimpleXMLElement")
    @Nullable
    Object current() {
        return wrap(cursor());
    }

    @Method
    String key() {
        return cursor().name;
    }

    @Method
    void next() {
        cursor = cursor == null ? null : selection().after(cursor);
    }

    @Method
    boolean hasChildren() {
        return cursor != null && XmlNode.element(cursor.first, true) != null;
    }

    @Method(returns = "?SimpleXMLElement")
    @Nullable
    PhpObject getChildren() {
        return selection().kind() == Kind.ATTRIBUTES ? null : wrap(cursor);
    }
}
