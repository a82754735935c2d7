package org.jumbophp.runtime.ext.dom;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.xml.Canonicalizer;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.xpath.NodeSet;

/** {@code DOMNode}, which is also the Java class of every object that extends it. */
@BuiltinClass(
        value = "DOMNode",
        tentative = true,
        properties = {
            "public virtual string $nodeName",
            "public virtual ?string $nodeValue",
            "public virtual int $nodeType",
            "public virtual ?DOMNode $parentNode",
            "public virtual ?DOMElement $parentElement",
            "public virtual DOMNodeList $childNodes",
            "public virtual ?DOMNode $firstChild",
            "public virtual ?DOMNode $lastChild",
            "public virtual ?DOMNode $previousSibling",
            "public virtual ?DOMNode $nextSibling",
            "public virtual ?DOMNamedNodeMap $attributes",
            "public virtual bool $isConnected",
            "public virtual ?DOMDocument $ownerDocument",
            "public virtual ?string $namespaceURI",
            "public virtual string $prefix",
            "public virtual ?string $localName",
            "public virtual ?string $baseURI",
            "public virtual string $textContent"
        })
public class DomNode extends NodeObject {
    @Constant
    static final int DOCUMENT_POSITION_DISCONNECTED = 1;

    @Constant
    static final int DOCUMENT_POSITION_PRECEDING = 2;

    @Constant
    static final int DOCUMENT_POSITION_FOLLOWING = 4;

    @Constant
    static final int DOCUMENT_POSITION_CONTAINS = 8;

    @Constant
    static final int DOCUMENT_POSITION_CONTAINED_BY = 16;

    @Constant
    static final int DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC = 32;

    public DomNode(PhpClass phpClass) {
        super(phpClass);
    }

    /** For constructors: stands for a new node that is in no document. */
    void create(int type, String name, String value) {
        bind(new XmlNode(XmlDocument.placeholder(), type, name, value));
    }

    @Method(returns = "-")
    @Nullable
    Object appendChild(DomNode node) {
        return insertBefore(node, null);
    }

    @Method(returns = "-")
    @Nullable
    Object insertBefore(DomNode node, @Default("null") @Nullable DomNode child) {
        XmlNode added = node.node();
        if (node().isLeaf() || node() instanceof Dtd || !Mutations.mayInsert(node(), added)) {
            return false;
        } else if (added.type == XmlNode.FRAGMENT && added.first == null) {
            Errors.builtinWarning("Document Fragment is empty");
            return false;
        } else if (child != null && child.node().parent != node()) {
            return DomError.NOT_FOUND.raise(node());
        }
        return wrap(Mutations.insert(
                node(), added, child == null || child.node().type == XmlNode.ATTRIBUTE ? null : child.node()));
    }

    @Method(returns = "-")
    Object removeChild(DomNode child) {
        if (child.node().parent != node() || child.node().type == XmlNode.ATTRIBUTE) {
            return DomError.NOT_FOUND.raise(node());
        } else if (Mutations.isReadOnly(node())) {
            return DomError.READ_ONLY.raise(node());
        }
        child.node().detach();
        return child;
    }

    @Method(returns = "-")
    Object replaceChild(DomNode node, DomNode child) {
        XmlNode old = child.node();
        if (node().withChildren().first == null || !Mutations.mayInsert(node(), node.node())) {
            return false;
        } else if ((node.node().type == XmlNode.ATTRIBUTE) != (old.type == XmlNode.ATTRIBUTE)) {
            return DomError.HIERARCHY.raise(node());
        } else if (old.parent != node()) {
            return DomError.NOT_FOUND.raise(node());
        } else if (node != child) {
            Mutations.insert(node(), node.node(), old);
            old.detach();
        }
        return child;
    }

    @Method(value = "C14N", returns = "string|false")
    @Nullable
    String canonicalize(
            @Default("false") boolean exclusive,
            @Default("false") boolean withComments,
            @Default("null") @Nullable PhpArray xpath,
            @Default("null") @Nullable PhpArray nsPrefixes) {
        if (document().isPlaceholder) {
            throw Errors.error("Node must be associated with a document");
        }
        Set<String> prefixes = exclusive ? new HashSet<>(strings(nsPrefixes).values()) : null;
        if (!exclusive && nsPrefixes != null) {
            Errors.builtinNotice("Inclusive namespace prefixes only allowed in exclusive mode.");
        }
        if (xpath == null) {
            return node().root().isDocument()
                    ? new Canonicalizer(node -> true, withComments, prefixes).write(node())
                    : "";
        } else if (!(xpath.get("query") instanceof PhpString)) {
            int argument = Errors.activeFunction().endsWith("File") ? 4 : 3;
            throw xpath.get("query") == null
                    ? Errors.argumentError(argument, "must have a \"query\" key")
                    : Errors.argumentTypeError(
                            argument,
                            "\"query\" option must be a string, " + TypeNames.ofValue(xpath.get("query")) + " given");
        }
        if (!(PhpHost.evaluate(Convert.toName(xpath.get("query")), node(), strings(xpath.get("namespaces")), null)
                instanceof NodeSet visible)) {
            throw Errors.error("XPath query did not return a nodeset");
        }
        return new Canonicalizer(new HashSet<>(visible.nodes())::contains, withComments, prefixes).write(document());
    }

    private static Map<String, String> strings(@Nullable Object value) {
        Map<String, String> strings = new HashMap<>();
        PhpArray array = value instanceof PhpArray given ? given : PhpArray.EMPTY;
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            strings.put(array.keyAt(at).toString(), Convert.toName(array.valueAt(at)));
        }
        return strings;
    }

    @Method(value = "C14NFile", returns = "int|false")
    @Nullable
    Long canonicalizeToFile(
            @NoNulBytes String uri,
            @Default("false") boolean exclusive,
            @Default("false") boolean withComments,
            @Default("null") @Nullable PhpArray xpath,
            @Default("null") @Nullable PhpArray nsPrefixes) {
        return PhpHost.write(uri, Objects.requireNonNull(canonicalize(exclusive, withComments, xpath, nsPrefixes)));
    }

    @Method(returns = "-")
    @Nullable
    Object cloneNode(@Default("false") boolean deep) {
        return wrap(copy(node(), deep));
    }

    @Method
    long getLineNo() {
        return node().line;
    }

    @Method
    @Nullable
    String getNodePath() {
        StringBuilder path = new StringBuilder();
        for (XmlNode node = node(); node != null && !node.isDocument(); node = node.parent) {
            String step = step(node);
            int position = 0;
            int count = 0;
            for (XmlNode sibling = node.parent == null ? null : node.parent.first;
                    sibling != null;
                    sibling = sibling.next) {
                count += step.equals("*")
                        ? (sibling.type == XmlNode.ELEMENT ? 1 : 0)
                        : step.equals(step(sibling)) ? 1 : 0;
                position = sibling == node ? count : position;
            }
            path.insert(0, "/" + step + (count > 1 ? "[" + position + "]" : ""));
        }
        return path.isEmpty() ? "/" : path.toString();
    }

    private static String step(XmlNode node) {
        return switch (node.type) {
            case XmlNode.ELEMENT -> node.prefix.isEmpty() && !node.uri.isEmpty() ? "*" : node.qualifiedName();
            case XmlNode.ATTRIBUTE -> "@" + node.qualifiedName();
            case XmlNode.COMMENT -> "comment()";
            case XmlNode.INSTRUCTION -> "processing-instruction('" + node.name + "')";
            default -> node.isText() ? "text()" : "";
        };
    }

    @Method
    boolean hasAttributes() {
        return !node().attributes.isEmpty();
    }

    @Method
    boolean hasChildNodes() {
        return node().withChildren().first != null;
    }

    private XmlNode scopeHolder() {
        return node() instanceof XmlDocument document
                ? Objects.requireNonNullElse(document.documentElement(), document)
                : node();
    }

    @Method
    boolean isDefaultNamespace(String namespace) {
        return !namespace.isEmpty() && scopeHolder().lookUp("").equals(namespace);
    }

    @Method
    @Nullable
    String lookupNamespaceURI(@Nullable String prefix) {
        String uri = scopeHolder().lookUp(Objects.requireNonNullElse(prefix, ""));
        return uri.isEmpty() ? null : uri;
    }

    @Method
    @Nullable
    String lookupPrefix(String namespace) {
        String prefix = scopeHolder().prefixOf(namespace, true);
        return prefix == null || prefix.isEmpty() ? null : prefix;
    }

    @Method
    boolean isSameNode(DomNode otherNode) {
        return node() == otherNode.node();
    }

    @Method(tentative = false)
    boolean isEqualNode(@Nullable DomNode otherNode) {
        return otherNode != null && areEqual(node(), otherNode.node());
    }

    private static boolean areEqual(XmlNode left, @Nullable XmlNode right) {
        if (right == null
                || left.type != right.type
                || !left.qualifiedName().equals(right.qualifiedName())
                || !left.uri.equals(right.uri)
                || !left.namespaces.equals(right.namespaces)
                || left.attributes.size() != right.attributes.size()) {
            return false;
        } else if (left.isLeaf() || left.type == XmlNode.ATTRIBUTE) {
            return left.text().equals(right.text());
        } else if (left instanceof Declaration first && right instanceof Declaration second) {
            return Objects.equals(first.publicId, second.publicId)
                    && Objects.equals(first.systemId, second.systemId)
                    && first.value.equals(second.value);
        }
        XmlNode other = right.first;
        for (XmlNode child = left.first; child != null; child = child.next) {
            if (other == null || !areEqual(child, other)) {
                return false;
            }
            other = other.next;
        }
        return other == null
                && left.attributes.stream()
                        .allMatch(attribute -> areEqual(attribute, right.attribute(attribute.uri, attribute.name)));
    }

    @Method
    boolean isSupported(String feature, String version) {
        return Implementation.supports(feature, version);
    }

    @Method
    void normalize() {
        Mutations.normalize(node());
    }

    @Method(tentative = false)
    boolean contains(@Type("DOMNode|DOMNameSpaceNode|null") @Nullable Object other) {
        return other instanceof NodeObject object && node().contains(object.node());
    }

    @Method(returns = "DOMNode", tentative = false)
    @Nullable
    Object getRootNode(@Default("null") @Nullable PhpArray options) {
        return wrap(node().root());
    }

    @Method(tentative = false)
    long compareDocumentPosition(DomNode other) {
        if (other == this) {
            return 0;
        } else if (node().root() != other.node().root()) {
            return DOCUMENT_POSITION_DISCONNECTED
                    | DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC
                    | (other.id < id ? DOCUMENT_POSITION_PRECEDING : DOCUMENT_POSITION_FOLLOWING);
        }
        boolean isFirst = XmlDocument.inOrder(new ArrayList<>(List.of(node(), other.node())))
                        .get(0)
                == node();
        boolean areAttributes = node().type == XmlNode.ATTRIBUTE
                && other.node().type == XmlNode.ATTRIBUTE
                && node().parent == other.node().parent;
        int nesting = node().contains(other.node())
                ? DOCUMENT_POSITION_CONTAINED_BY
                : other.node().contains(node()) ? DOCUMENT_POSITION_CONTAINS : 0;
        return nesting
                | (areAttributes ? DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC : 0)
                | (isFirst ? DOCUMENT_POSITION_FOLLOWING : DOCUMENT_POSITION_PRECEDING);
    }
}
