package org.jumbophp.runtime.ext.dom;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.LibxmlConstants;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.ext.standard.HtmlDecoding;
import org.jumbophp.runtime.ext.standard.HtmlEncoding;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.DtdValidator;
import org.jumbophp.runtime.xml.Grammar;
import org.jumbophp.runtime.xml.HtmlParser;
import org.jumbophp.runtime.xml.HtmlSerializer;
import org.jumbophp.runtime.xml.XInclude;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlError;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlSerializer;

/** {@code DOMDocument}. */
@BuiltinClass(
        value = "DOMDocument",
        parent = "DOMNode",
        interfaces = "DOMParentNode",
        tentative = true,
        properties = {
            "public virtual ?DOMDocumentType $doctype",
            "public virtual DOMImplementation $implementation",
            "public virtual ?DOMElement $documentElement",
            "public virtual ?string $actualEncoding",
            "public virtual ?string $encoding",
            "public virtual ?string $xmlEncoding",
            "public virtual bool $standalone",
            "public virtual bool $xmlStandalone",
            "public virtual ?string $version",
            "public virtual ?string $xmlVersion",
            "public virtual bool $strictErrorChecking",
            "public virtual ?string $documentURI",
            "public virtual mixed $config",
            "public virtual bool $formatOutput",
            "public virtual bool $validateOnParse",
            "public virtual bool $resolveExternals",
            "public virtual bool $preserveWhiteSpace",
            "public virtual bool $recover",
            "public virtual bool $substituteEntities",
            ParentNodes.FIRST_CHILD,
            ParentNodes.LAST_CHILD,
            ParentNodes.CHILD_COUNT
        })
final class Documents extends ParentNodes {
    private static final int HTML5_ENTITIES = 3 | 48;

    private Documents() {}

    @Method("__construct")
    static void construct(@Self DomNode self, @Default("\"1.0\"") String version, @Default("\"\"") String encoding) {
        XmlDocument document = new XmlDocument();
        document.xmlVersion = version;
        document.encoding = encoding.isEmpty() ? null : encoding;
        self.bind(document);
    }

    private static @Nullable Object create(DomNode self, int type, String value) {
        return NodeObject.wrap(new XmlNode(self.document(), type, "", value));
    }

    private static @Nullable Object createNamed(DomNode self, int type, String name, String value) {
        if (!XmlNames.isName(name)) {
            return DomError.INVALID_CHARACTER.raise(self.node());
        }
        XmlNode node = new XmlNode(self.document(), type, name, "");
        PhpHost.setMarkedUpText(node, value);
        return NodeObject.wrap(node);
    }

    @Method(returns = "-")
    static @Nullable Object createAttribute(@Self DomNode self, String localName) {
        return createNamed(self, XmlNode.ATTRIBUTE, localName, "");
    }

    @Method(value = "createAttributeNS", returns = "-")
    static @Nullable Object createAttributeIn(@Self DomNode self, @Nullable String namespace, String qualifiedName) {
        XmlNode root = self.document().documentElement();
        XmlNode attribute = Names.create(self.document(), XmlNode.ATTRIBUTE, namespace, qualifiedName);
        if (root == null) {
            Errors.builtinWarning("Document Missing Root Element");
            return false;
        } else if (attribute == null) {
            return DomError.NAMESPACE.raise(root);
        }
        Names.bind(attribute, root);
        return NodeObject.wrap(attribute);
    }

    @Method(value = "createCDATASection", returns = "-")
    static @Nullable Object createSection(@Self DomNode self, String data) {
        return create(self, XmlNode.CDATA, data);
    }

    @Method(returns = "DOMComment")
    static @Nullable Object createComment(@Self DomNode self, String data) {
        return create(self, XmlNode.COMMENT, data);
    }

    @Method(returns = "DOMDocumentFragment")
    static @Nullable Object createDocumentFragment(@Self DomNode self) {
        return create(self, XmlNode.FRAGMENT, "");
    }

    @Method(returns = "-")
    static @Nullable Object createElement(@Self DomNode self, String localName, @Default("\"\"") String value) {
        return createNamed(self, XmlNode.ELEMENT, localName, value);
    }

    @Method(value = "createElementNS", returns = "-")
    static @Nullable Object createElementIn(
            @Self DomNode self, @Nullable String namespace, String qualifiedName, @Default("\"\"") String value) {
        XmlNode element = Names.create(self.document(), XmlNode.ELEMENT, namespace, qualifiedName);
        if (element == null) {
            return DomError.NAMESPACE.raise(self.node());
        }
        PhpHost.setMarkedUpText(element, value);
        return NodeObject.wrap(element);
    }

    @Method(returns = "-")
    static @Nullable Object createEntityReference(@Self DomNode self, String name) {
        return createNamed(self, XmlNode.ENTITY_REFERENCE, name, "");
    }

    @Method(returns = "-")
    static @Nullable Object createProcessingInstruction(
            @Self DomNode self, String target, @Default("\"\"") String data) {
        return createNamed(self, XmlNode.INSTRUCTION, target, data);
    }

    @Method(returns = "DOMText")
    static @Nullable Object createTextNode(@Self DomNode self, String data) {
        return create(self, XmlNode.TEXT, data);
    }

    @Method(returns = "?DOMElement")
    static @Nullable Object getElementById(@Self DomNode self, String elementId) {
        return NodeObject.wrap(self.document().elementById(elementId));
    }

    @Method
    static NodeList getElementsByTagName(@Self DomNode self, String qualifiedName) {
        return Elements.getElementsByTagName(self, qualifiedName);
    }

    @Method("getElementsByTagNameNS")
    static NodeList getElementsIn(@Self DomNode self, @Nullable String namespace, String localName) {
        return Elements.getElementsIn(self, namespace, localName);
    }

    @Method(returns = "-")
    static @Nullable Object importNode(@Self DomNode self, DomNode node, @Default("false") boolean deep) {
        if (node.node().isDocument() || node.node() instanceof Dtd) {
            Errors.builtinWarning("Cannot import: Node Type Not Supported");
            return false;
        }
        return node.document() == self.document()
                ? node
                : NodeObject.wrap(node.node().copy(self.document(), deep));
    }

    @Method(returns = "DOMNode|false")
    static Object adoptNode(@Self DomNode self, DomNode node) {
        if (node.node().isDocument() || node.node() instanceof Declaration) {
            return DomError.NOT_SUPPORTED.raise(self.node());
        }
        node.node().detach();
        node.node().adopt(self.document());
        return node;
    }

    private static String required(String text) {
        if (text.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        return text;
    }

    private static DocumentSettings settings(DomNode self) {
        return self.heldNode() == null ? new DocumentSettings() : DocumentSettings.of(self.node());
    }

    private static boolean replace(DomNode self, @Nullable XmlDocument document) {
        if (document != null) {
            DocumentSettings.of(document).copyFrom(settings(self));
            self.bind(document);
        }
        return document != null;
    }

    @Method
    static boolean load(@Self DomNode self, @NoNulBytes String filename, @Default("0") long options) {
        return replace(
                self,
                PhpHost.LOCATED.parse(
                        null,
                        PhpHost.absolute(required(filename)),
                        (int) options | settings(self).parserOptions()));
    }

    @Method("loadXML")
    static boolean loadXml(@Self DomNode self, String source, @Default("0") long options) {
        XmlDocument document = PhpHost.LOCATED.parse(
                required(source), null, (int) options | settings(self).parserOptions());
        if (document != null) {
            document.url = PhpHost.absolute("");
        }
        return replace(self, document);
    }

    private static boolean parseHtml(DomNode self, String source, @Nullable String url, long options) {
        XmlDocument document = new XmlDocument();
        document.url = url;
        new HtmlParser(document, PhpHost.LOCATED, (int) options, Documents::decodeEntities).parse(source);
        return replace(self, document);
    }

    private static String decodeEntities(String text) {
        if (text.indexOf('&') < 0) {
            return text;
        }
        String terminated =
                text.replaceAll("&(?:#\\d++|#[xX]\\p{XDigit}++|amp|lt|gt|quot|nbsp|copy|reg)(?![;=\\w])", "$0;");
        return HtmlDecoding.decodeAll(PhpString.of(terminated), HTML5_ENTITIES, "UTF-8")
                .toString();
    }

    @Method("loadHTML")
    static boolean loadHtml(@Self DomNode self, String source, @Default("0") long options) {
        return parseHtml(self, required(source), null, options);
    }

    @Method("loadHTMLFile")
    static boolean loadHtmlFile(@Self DomNode self, @NoNulBytes String filename, @Default("0") long options) {
        String source = PhpHost.LOCATED.read(required(filename));
        return source != null && parseHtml(self, source, filename, options);
    }

    @Method
    static void normalizeDocument(@Self DomNode self) {
        self.normalize();
    }

    @Method(returns = "true")
    static void registerNodeClass(@Self DomNode self, String baseClass, @Nullable String extendedClass) {
        PhpClass base = Classes.find(baseClass);
        PhpClass extended = extendedClass == null ? null : Classes.find(extendedClass);
        if (base == null || !base.hasSupertypeNamed("DOMNode")) {
            throw Errors.argumentTypeError(1, "must be a class name derived from DOMNode, " + baseClass + " given");
        } else if (extendedClass == null) {
            settings(self).classes.remove(base.name);
        } else if (extended == null) {
            throw Errors.argumentTypeError(2, "must be a valid class name or null, " + extendedClass + " given");
        } else if (!extended.isSubtypeOf(base)) {
            throw Errors.error(Errors.describeArgument(2) + " must be a class name derived from " + base.name
                    + " or null, " + extended.name + " given");
        } else if (extended.has(Modifiers.ABSTRACT)) {
            throw Errors.argumentError(2, "must not be an abstract class");
        } else {
            settings(self).classes.put(base.name, extended);
        }
    }

    @Method(value = "saveXML", returns = "string|false")
    static @Nullable String saveXml(
            @Self DomNode self, @Default("null") @Nullable DomNode node, @Default("0") long options) {
        boolean indents = settings(self).has("formatOutput");
        boolean expandsEmpty = (options & LibxmlConstants.LIBXML_NOEMPTYTAG) != 0;
        if (node == null) {
            return XmlSerializer.document(
                    self.document(), indents, expandsEmpty, (options & LibxmlConstants.LIBXML_NOXMLDECL) == 0);
        }
        return node.document() == self.document() || DomError.WRONG_DOCUMENT.raise(self.node())
                ? XmlSerializer.node(node.node(), indents, expandsEmpty)
                : null;
    }

    @Method(returns = "int|false")
    static @Nullable Long save(@Self DomNode self, @NoNulBytes String filename, @Default("0") long options) {
        return PhpHost.write(required(filename), Objects.requireNonNull(saveXml(self, null, options)));
    }

    @Method(value = "saveHTML", returns = "string|false")
    static @Nullable String saveHtml(@Self DomNode self, @Default("null") @Nullable DomNode node) {
        if (node != null && node.document() != self.document() && !DomError.WRONG_DOCUMENT.raise(self.node())) {
            return null;
        }
        String html = HtmlSerializer.write(
                (node == null ? self : node).node(), settings(self).has("formatOutput"));
        String encoding = self.document().encoding;
        return node != null ? html : encoding != null ? XmlSerializer.encode(html, encoding) : withEntities(html);
    }

    /** Writes what is not ASCII as references, by name where HTML 4 has one. */
    private static String withEntities(String html) {
        String named = Pattern.compile("[\\x80-\\xFF]+")
                .matcher(html)
                .replaceAll(found -> HtmlEncoding.encodeAll(PhpString.of(found.group()), 8, "UTF-8", true)
                        .toString());
        return XmlSerializer.encode(named, "US-ASCII");
    }

    @Method(value = "saveHTMLFile", returns = "int|false")
    static @Nullable Long saveHtmlFile(@Self DomNode self, @NoNulBytes String filename) {
        return PhpHost.write(required(filename), Objects.requireNonNull(saveHtml(self, null)));
    }

    private static boolean validateWith(DomNode self, @Nullable Grammar grammar, String language, long flags) {
        XmlNode root = self.document().documentElement();
        if (grammar == null) {
            Errors.builtinWarning("Invalid " + language);
        } else if (root == null) {
            PhpHost.PLAIN.report(XmlError.at(null, 1872, "The document has no document element."));
        }
        return grammar != null
                && root != null
                && grammar.validate(root, PhpHost.PLAIN, (flags & LibxmlConstants.LIBXML_SCHEMA_CREATE) != 0);
    }

    @Method
    static boolean schemaValidate(@Self DomNode self, @NoNulBytes String filename, @Default("0") long flags) {
        return validateWith(self, PhpHost.schema(null, PhpHost.absolute(required(filename))), "Schema", flags);
    }

    @Method
    static boolean schemaValidateSource(@Self DomNode self, String source, @Default("0") long flags) {
        return validateWith(self, PhpHost.schema(required(source), null), "Schema", flags);
    }

    @Method("relaxNGValidate")
    static boolean validateRelaxNg(@Self DomNode self, @NoNulBytes String filename) {
        return validateWith(self, PhpHost.relaxNg(null, PhpHost.absolute(required(filename))), "RelaxNG", 0);
    }

    @Method("relaxNGValidateSource")
    static boolean validateRelaxNgSource(@Self DomNode self, String source) {
        return validateWith(self, PhpHost.relaxNg(required(source), null), "RelaxNG", 0);
    }

    @Method
    static boolean validate(@Self DomNode self) {
        return DtdValidator.validate(self.document(), PhpHost.PLAIN);
    }

    @Method(returns = "int|false")
    static @Nullable Long xinclude(@Self DomNode self, @Default("0") long options) {
        long count = XInclude.process(self.document(), PhpHost.VERBOSE, (int) options);
        return count == 0 ? null : count;
    }
}
