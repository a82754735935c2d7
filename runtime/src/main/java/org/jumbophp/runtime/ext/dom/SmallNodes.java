package org.jumbophp.runtime.ext.dom;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.NodeHolder;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlParser;

/** The node classes that add little to {@code DOMNode}, and the import from SimpleXML. */
final class SmallNodes {
    private SmallNodes() {}

    @Builtin(value = "dom_import_simplexml", returns = "DOMAttr|DOMElement")
    static @Nullable Object importNode(PhpObject node) {
        XmlNode held = node instanceof NodeHolder holder ? holder.heldNode() : null;
        if (held == null || (held.type != XmlNode.ELEMENT && held.type != XmlNode.ATTRIBUTE)) {
            throw Errors.argumentTypeError(1, "is not a valid node type");
        }
        return NodeObject.wrap(held);
    }

    @BuiltinClass(
            value = "DOMAttr",
            parent = "DOMNode",
            tentative = true,
            properties = {
                "public virtual string $name",
                "public virtual bool $specified",
                "public virtual string $value",
                "public virtual ?DOMElement $ownerElement",
                "public virtual mixed $schemaTypeInfo"
            })
    static final class Attribute {
        private Attribute() {}

        @Method("__construct")
        static void construct(@Self DomNode self, String name, @Default("\"\"") String value) {
            self.create(XmlNode.ATTRIBUTE, Names.require(name), value);
        }

        @Method
        static boolean isId(@Self DomNode self) {
            return self.node().isId;
        }
    }

    @BuiltinClass(
            value = "DOMDocumentFragment",
            parent = "DOMNode",
            interfaces = "DOMParentNode",
            tentative = true,
            properties = {ParentNodes.FIRST_CHILD, ParentNodes.LAST_CHILD, ParentNodes.CHILD_COUNT})
    static final class Fragment extends ParentNodes {
        private Fragment() {}

        @Method("__construct")
        static void construct(@Self DomNode self) {
            self.create(XmlNode.FRAGMENT, "", "");
        }

        @Method("appendXML")
        static boolean appendXml(@Self DomNode self, String data) {
            XmlNode parsed = new XmlNode(self.document(), XmlNode.FRAGMENT, "", "");
            if (Mutations.isReadOnly(self.node())) {
                return DomError.READ_ONLY.raise(self.node());
            } else if (!XmlParser.parse(parsed, data, PhpHost.VERBOSE, 0)) {
                return false;
            }
            Mutations.insert(self.node(), parsed, null);
            return true;
        }
    }

    @BuiltinClass(
            value = "DOMDocumentType",
            parent = "DOMNode",
            properties = {
                "public virtual string $name",
                "public virtual DOMNamedNodeMap $entities",
                "public virtual DOMNamedNodeMap $notations",
                "public virtual string $publicId",
                "public virtual string $systemId",
                "public virtual ?string $internalSubset"
            })
    static final class DocumentType {}

    @BuiltinClass(
            value = "DOMNotation",
            parent = "DOMNode",
            properties = {"public virtual string $publicId", "public virtual string $systemId"})
    static final class Notation {}

    @BuiltinClass(
            value = "DOMEntity",
            parent = "DOMNode",
            properties = {
                "public virtual ?string $publicId",
                "public virtual ?string $systemId",
                "public virtual ?string $notationName",
                "public virtual ?string $actualEncoding",
                "public virtual ?string $encoding",
                "public virtual ?string $version"
            })
    static final class Entity {}

    @BuiltinClass(value = "DOMEntityReference", parent = "DOMNode")
    static final class EntityReference {
        private EntityReference() {}

        @Method("__construct")
        static void construct(@Self DomNode self, String name) {
            self.create(XmlNode.ENTITY_REFERENCE, Names.require(name), "");
        }
    }

    @BuiltinClass(
            value = "DOMProcessingInstruction",
            parent = "DOMNode",
            properties = {"public virtual string $target", "public virtual string $data"})
    static final class ProcessingInstruction {
        private ProcessingInstruction() {}

        @Method("__construct")
        static void construct(@Self DomNode self, String name, @Default("\"\"") String value) {
            self.create(XmlNode.INSTRUCTION, Names.require(name), value);
        }
    }
}
