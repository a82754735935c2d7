package org.jumbophp.runtime.ext.dom;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.NativeProperties;
import org.jumbophp.runtime.ext.libxml.NodeHolder;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;

/** The object that stands for a node. A node has at most one at a time, and lives on without it. */
public abstract class NodeObject extends NativeProperties implements NodeHolder {
    private @Nullable XmlNode node;

    NodeObject(PhpClass phpClass) {
        super(phpClass);
    }

    /** The node's object, new or borrowed. */
    public static @Nullable PhpObject wrap(@Nullable XmlNode node) {
        if (node == null || node.wrapper != null) {
            return node == null ? null : (PhpObject) node.wrapper;
        }
        String name =
                switch (node.type) {
                    case XmlNode.ELEMENT -> "DOMElement";
                    case XmlNode.ATTRIBUTE -> "DOMAttr";
                    case XmlNode.TEXT -> "DOMText";
                    case XmlNode.CDATA -> "DOMCdataSection";
                    case XmlNode.ENTITY_REFERENCE -> "DOMEntityReference";
                    case XmlNode.INSTRUCTION -> "DOMProcessingInstruction";
                    case XmlNode.COMMENT -> "DOMComment";
                    case XmlNode.DOCUMENT, XmlNode.HTML_DOCUMENT -> "DOMDocument";
                    case XmlNode.DOCUMENT_TYPE -> "DOMDocumentType";
                    case XmlNode.FRAGMENT -> "DOMDocumentFragment";
                    case XmlNode.NOTATION -> "DOMNotation";
                    case XmlNode.NAMESPACE -> "DOMNameSpaceNode";
                    default -> "DOMEntity";
                };
        PhpClass registered = DocumentSettings.of(node).classes.get(name);
        NodeObject object = (NodeObject) (registered != null ? registered : Classes.builtin(name)).instantiate();
        object.bind(node);
        return object;
    }

    final void bind(@Nullable XmlNode target) {
        if (node != null) {
            node.wrapper = null;
        }
        node = target;
        if (target != null) {
            target.wrapper = this;
        }
    }

    @Override
    public final @Nullable XmlNode heldNode() {
        return node;
    }

    public final XmlNode node() {
        if (node == null) {
            throw Errors.error("Couldn't fetch " + phpClass.name);
        }
        return node;
    }

    final XmlDocument document() {
        return node().document();
    }

    private XmlNode nodeForProperty() {
        if (node == null) {
            throw DomError.INVALID_STATE.exception();
        }
        return node;
    }

    @Override
    protected final @Nullable Object get(String name) {
        if (name.equals("config")
                || name.equals("actualEncoding")
                || (nodeForProperty() instanceof Declaration && (name.equals("encoding") || name.equals("version")))) {
            Errors.deprecated("Property " + (nodeForProperty().isDocument() ? "DOMDocument" : "DOMEntity") + "::$"
                    + name + " is deprecated");
        }
        return inspect(name);
    }

    @Override
    protected final @Nullable Object inspect(String name) {
        return NodeProperties.get(nodeForProperty(), name);
    }

    @Override
    protected final boolean isWritable(String name) {
        return NodeProperties.isWritable(nodeForProperty(), name);
    }

    @Override
    protected final void set(String name, @Nullable Object value) {
        NodeProperties.set(nodeForProperty(), name, value);
    }

    @Override
    protected final void dropNativeState(int depth) {
        bind(null);
    }

    @Override
    protected final void copyNativeState(PhpObject original) {
        XmlNode source = ((NodeObject) original).node;
        bind(source == null ? null : copy(source, true));
    }

    static XmlNode copy(XmlNode source, boolean deep) {
        XmlNode copy = source.copy(source.document(), deep);
        if (source.isDocument()) {
            DocumentSettings.of(copy).copyFrom(DocumentSettings.of(source));
        }
        copy.parent = source.type == XmlNode.NAMESPACE ? source.parent : null;
        return copy;
    }

    @Method(value = "__sleep", tentative = false)
    PhpArray sleep() {
        throw Errors.exception(
                "Exception",
                "Serialization of '" + phpClass.name
                        + "' is not allowed, unless serialization methods are implemented in a subclass");
    }

    @Method(value = "__wakeup", tentative = false)
    void wakeUp() {
        throw Errors.exception(
                "Exception",
                "Unserialization of '" + phpClass.name
                        + "' is not allowed, unless unserialization methods are implemented in a subclass");
    }

    /** A namespace that is in scope on an element. */
    @BuiltinClass(
            value = "DOMNameSpaceNode",
            properties = {
                "public virtual string $nodeName",
                "public virtual ?string $nodeValue",
                "public virtual int $nodeType",
                "public virtual string $prefix",
                "public virtual ?string $localName",
                "public virtual ?string $namespaceURI",
                "public virtual bool $isConnected",
                "public virtual ?DOMDocument $ownerDocument",
                "public virtual ?DOMNode $parentNode",
                "public virtual ?DOMElement $parentElement"
            })
    public static class Namespace extends NodeObject {
        public Namespace(PhpClass phpClass) {
            super(phpClass);
        }
    }
}
