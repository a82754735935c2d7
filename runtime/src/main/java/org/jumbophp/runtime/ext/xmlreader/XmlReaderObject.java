package org.jumbophp.runtime.ext.xmlreader;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.dom.DomNode;
import org.jumbophp.runtime.ext.dom.NodeObject;
import org.jumbophp.runtime.ext.libxml.NativeProperties;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.Grammar;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlOptions;
import org.jumbophp.runtime.xml.XmlSerializer;

/** {@code XMLReader}. */
@BuiltinClass(
        value = "XMLReader",
        tentative = true,
        properties = {
            "public virtual int $attributeCount",
            "public virtual string $baseURI",
            "public virtual int $depth",
            "public virtual bool $hasAttributes",
            "public virtual bool $hasValue",
            "public virtual bool $isDefault",
            "public virtual bool $isEmptyElement",
            "public virtual string $localName",
            "public virtual string $name",
            "public virtual string $namespaceURI",
            "public virtual int $nodeType",
            "public virtual string $prefix",
            "public virtual string $value",
            "public virtual string $xmlLang"
        })
public class XmlReaderObject extends NativeProperties {
    @Constant
    static final int NONE = 0;

    @Constant
    static final int ELEMENT = 1;

    @Constant
    static final int ATTRIBUTE = 2;

    @Constant
    static final int TEXT = 3;

    @Constant
    static final int CDATA = 4;

    @Constant
    static final int ENTITY_REF = 5;

    @Constant
    static final int ENTITY = 6;

    @Constant
    static final int PI = 7;

    @Constant
    static final int COMMENT = 8;

    @Constant
    static final int DOC = 9;

    @Constant
    static final int DOC_TYPE = 10;

    @Constant
    static final int DOC_FRAGMENT = 11;

    @Constant
    static final int NOTATION = 12;

    @Constant
    static final int WHITESPACE = 13;

    @Constant
    static final int SIGNIFICANT_WHITESPACE = 14;

    @Constant
    static final int END_ELEMENT = 15;

    @Constant
    static final int END_ENTITY = 16;

    @Constant
    static final int XML_DECLARATION = 17;

    @Constant
    static final int LOADDTD = 1;

    @Constant
    static final int DEFAULTATTRS = 2;

    @Constant
    static final int VALIDATE = 3;

    @Constant
    static final int SUBST_ENTITIES = 4;

    private static final int[] PARSER_OPTIONS = {
        XmlOptions.LOAD_DTD, XmlOptions.DEFAULT_ATTRIBUTES, XmlOptions.VALIDATE, XmlOptions.SUBSTITUTE_ENTITIES
    };
    private static final XmlNode NOTHING = new XmlNode(new XmlDocument(), NONE, "", "");

    private @Nullable Cursor cursor;
    /** Which of the element's attributes the reader is on, or -1. */
    private int attributeIndex = -1;

    public XmlReaderObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(cursor == null ? null : cursor.stream);
    }

    private XmlNode node() {
        return cursor == null || cursor.node == null ? NOTHING : cursor.node;
    }

    /** The declarations of namespaces count as attributes, and come first. */
    private List<XmlNode> attributes() {
        XmlNode element = node();
        if (element.namespaces.isEmpty()) {
            return element.attributes;
        }
        List<XmlNode> all = new ArrayList<>();
        element.namespaces.forEach((prefix, uri) ->
                all.add(new XmlNode(element.document(), ATTRIBUTE, prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, uri)
                        .inNamespace(XmlNode.XMLNS_URI)));
        all.addAll(element.attributes);
        return all;
    }

    private XmlNode current() {
        return attributeIndex < 0 ? node() : attributes().get(attributeIndex);
    }

    private static String nameOr(XmlNode node, String name) {
        return node.type == TEXT
                ? "#text"
                : node.type == CDATA ? "#cdata-section" : node.type == COMMENT ? "#comment" : name;
    }

    @Override
    protected Object get(String name) {
        XmlNode node = current();
        boolean isAtEndTag = cursor != null && cursor.isAtEndTag && node.type == ELEMENT;
        return switch (name) {
            case "attributeCount" ->
                isAtEndTag || node.type != ELEMENT ? 0L : (long) attributes().size();
            case "baseURI" -> PhpString.of(Objects.requireNonNullElse(node.document().url, ""));
            case "depth" -> cursor == null ? 0L : cursor.depth + (attributeIndex < 0 ? 0L : 1L);
            case "hasAttributes" -> node.type == ELEMENT && !attributes().isEmpty();
            case "hasValue" -> node.isLeaf() || node.type == ATTRIBUTE;
            case "isDefault" -> false;
            case "isEmptyElement" -> node.type == ELEMENT && node.isBare;
            case "localName" -> PhpString.of(nameOr(node, node.name));
            case "name" -> PhpString.of(nameOr(node, node.qualifiedName()));
            case "namespaceURI" -> PhpString.of(node.uri);
            case "nodeType" ->
                (long)
                        (isAtEndTag
                                ? END_ELEMENT
                                : node.type == TEXT && node.isBlank() ? SIGNIFICANT_WHITESPACE : node.type);
            case "prefix" -> PhpString.of(node.prefix);
            case "value" -> PhpString.of(node.value);
            default -> PhpString.of(Objects.requireNonNullElse(node().inherited("lang"), ""));
        };
    }

    @Method(returns = "true")
    void close() {
        use(null);
    }

    private void use(@Nullable Cursor replacement) {
        Stream previous = cursor == null ? null : cursor.stream;
        cursor = replacement;
        attributeIndex = -1;
        Counts.retain(replacement == null ? null : replacement.stream);
        Counts.release(previous);
    }

    private static String required(String text, int argument) {
        if (text.isEmpty()) {
            throw Errors.argumentError(argument, "must not be empty");
        }
        return text;
    }

    /** By qualified name, when there is no namespace. */
    private int indexOf(String name, @Nullable String namespace) {
        required(name, 1);
        String uri = namespace == null ? null : required(namespace, 2);
        List<XmlNode> all = attributes();
        for (int i = 0; i < all.size(); i++) {
            if (uri == null
                    ? all.get(i).qualifiedName().equals(name)
                    : all.get(i).name.equals(name) && all.get(i).uri.equals(uri)) {
                return i;
            }
        }
        return -1;
    }

    @Method
    @Nullable
    String getAttribute(String name) {
        return getAttributeNo(indexOf(name, null));
    }

    @Method
    @Nullable
    String getAttributeNo(long index) {
        return attributeIndex >= 0 || index < 0 || index >= attributes().size()
                ? null
                : attributes().get((int) index).value;
    }

    @Method
    @Nullable
    String getAttributeNs(String name, String namespace) {
        return getAttributeNo(indexOf(name, namespace));
    }

    private static int parserOption(long property) {
        if (property < LOADDTD || property > SUBST_ENTITIES) {
            throw Errors.argumentError(1, "must be a valid parser property");
        }
        return PARSER_OPTIONS[(int) property - 1];
    }

    private Cursor loaded(String problem) {
        if (cursor == null) {
            throw Errors.error(problem);
        }
        return cursor;
    }

    @Method
    boolean getParserProperty(long property) {
        return (loaded("Cannot access parser properties before loading data").options & parserOption(property)) != 0;
    }

    @Method
    boolean setParserProperty(long property, boolean value) {
        Cursor source = loaded("Cannot access parser properties before loading data");
        source.options = value ? source.options | parserOption(property) : source.options & ~parserOption(property);
        source.parser.setOptions(source.options);
        return true;
    }

    @Method
    boolean isValid() {
        return cursor != null
                && cursor.isValid
                && (cursor.grammar != null || (cursor.options & XmlOptions.VALIDATE) != 0);
    }

    @Method
    @Nullable
    String lookupNamespace(String prefix) {
        String uri = node().lookUp(prefix);
        return uri.isEmpty() ? null : uri;
    }

    @Method
    boolean moveToAttribute(String name) {
        return moveToAttributeNo(indexOf(name, null));
    }

    @Method
    boolean moveToAttributeNo(long index) {
        boolean exists = index >= 0 && index < attributes().size();
        attributeIndex = exists ? (int) index : attributeIndex;
        return exists;
    }

    @Method
    boolean moveToAttributeNs(String name, String namespace) {
        return moveToAttributeNo(indexOf(name, namespace));
    }

    @Method
    boolean moveToElement() {
        boolean moves = attributeIndex >= 0;
        attributeIndex = -1;
        return moves;
    }

    @Method
    boolean moveToFirstAttribute() {
        return moveToAttributeNo(0);
    }

    @Method
    boolean moveToNextAttribute() {
        return moveToAttributeNo(attributeIndex + 1L);
    }

    private boolean advance(boolean entersElements) {
        attributeIndex = -1;
        return loaded("Data must be loaded before reading").advance(entersElements);
    }

    @Method
    boolean read() {
        return advance(true);
    }

    @Method
    boolean next(@Default("null") @Nullable String name) {
        boolean found = advance(false);
        while (found && name != null && !nameOr(node(), node().name).equals(name)) {
            found = advance(false);
        }
        return found;
    }

    private static Cursor cursor(@Nullable Stream stream, @Nullable String url, @Nullable String encoding, long flags) {
        Cursor created = new Cursor(stream, (int) flags);
        created.document.url = url;
        if (encoding != null) {
            Charset charset = XmlNames.charset(encoding);
            if (charset == null) {
                throw Errors.argumentError(2, "must be a valid character encoding");
            }
            created.parser.useEncoding(charset);
        }
        return created;
    }

    private static @Nullable Cursor overFile(String uri, @Nullable String encoding, long flags) {
        Stream stream = PhpHost.open(required(uri, 1), "rb");
        return stream == null ? null : cursor(stream, PhpHost.absolute(uri), encoding, flags);
    }

    private static Cursor overText(String source, @Nullable String encoding, long flags) {
        Cursor created = cursor(null, PhpHost.absolute(""), encoding, flags);
        created.parser.feed(required(source, 1), true);
        return created;
    }

    private static PhpObject create(PhpClass calledClass, Cursor source, boolean constructs) {
        XmlReaderObject reader = Temporaries.hold((XmlReaderObject) calledClass.instantiate());
        if (constructs && calledClass.constructor != null) {
            Methods.call(reader, "__construct");
        }
        reader.use(source);
        return reader;
    }

    /** {@code open} and {@code XML} are static, yet act on the object when they are called on one. */
    private static Object load(Object receiver, Cursor source) {
        if (receiver instanceof XmlReaderObject reader) {
            reader.use(source);
            return true;
        }
        return create(Classes.builtin("XMLReader"), source, false);
    }

    @Method(returns = "-", modifiers = Modifiers.STATIC | Modifiers.TAKES_RECEIVER)
    static Object open(
            @Self Object receiver,
            @NoNulBytes String uri,
            @Default("null") @Nullable @NoNulBytes String encoding,
            @Default("0") long flags) {
        Cursor source = overFile(uri, encoding, flags);
        if (source == null) {
            Errors.builtinWarning("Unable to open source data");
            return false;
        }
        return load(receiver, source);
    }

    @Method(value = "XML", returns = "-", modifiers = Modifiers.STATIC | Modifiers.TAKES_RECEIVER)
    static Object openText(
            @Self Object receiver,
            String source,
            @Default("null") @Nullable @NoNulBytes String encoding,
            @Default("0") long flags) {
        return load(receiver, overText(source, encoding, flags));
    }

    @Method(returns = "static", tentative = false)
    static PhpObject fromUri(
            @Self PhpClass calledClass,
            @NoNulBytes String uri,
            @Default("null") @Nullable @NoNulBytes String encoding,
            @Default("0") long flags) {
        Cursor source = overFile(uri, encoding, flags);
        if (source == null) {
            throw Errors.error("Unable to open source data");
        }
        return create(calledClass, source, true);
    }

    @Method(returns = "static", tentative = false)
    static PhpObject fromStream(
            @Self PhpClass calledClass,
            Stream stream,
            @Default("null") @Nullable @NoNulBytes String encoding,
            @Default("0") long flags,
            @Default("null") @Nullable @NoNulBytes String documentUri) {
        return create(calledClass, cursor(stream, documentUri, encoding, flags), true);
    }

    @Method(returns = "static", tentative = false)
    static PhpObject fromString(
            @Self PhpClass calledClass,
            String source,
            @Default("null") @Nullable @NoNulBytes String encoding,
            @Default("0") long flags) {
        return create(calledClass, overText(source, encoding, flags), true);
    }

    /** The current node with all that is inside it, or null if there is none or it is malformed. */
    private @Nullable XmlNode whole() {
        return cursor != null && cursor.node != null && cursor.complete(cursor.node) ? cursor.node : null;
    }

    private static String markup(XmlNode node) {
        return XmlSerializer.node(node.copy(node.document(), true), false, false);
    }

    @Method
    String readInnerXml() {
        return whole() == null
                ? ""
                : String.join(
                        "",
                        node().children().stream().map(XmlReaderObject::markup).toList());
    }

    @Method
    String readOuterXml() {
        return whole() == null ? "" : markup(node());
    }

    @Method
    String readString() {
        return whole() == null || node() instanceof Dtd ? "" : current().text();
    }

    private boolean useGrammar(@Nullable String name, Function<String, @Nullable Grammar> compiler) {
        if (name != null) {
            required(name, 1);
        }
        Cursor source = loaded("Schema must be set prior to reading");
        source.grammar = name == null || source.hasStarted ? null : compiler.apply(name);
        if (name != null && source.grammar == null) {
            Errors.builtinWarning("Schema contains errors");
        }
        return name == null || source.grammar != null;
    }

    @Method
    boolean setSchema(@Nullable @NoNulBytes String filename) {
        return useGrammar(filename, path -> PhpHost.schema(null, path));
    }

    @Method("setRelaxNGSchema")
    boolean setRelaxNg(@Nullable @NoNulBytes String filename) {
        return useGrammar(filename, path -> PhpHost.relaxNg(null, PhpHost.absolute(path)));
    }

    @Method("setRelaxNGSchemaSource")
    boolean setRelaxNgSource(@Nullable String source) {
        return useGrammar(source, text -> PhpHost.relaxNg(text, null));
    }

    @Method(returns = "DOMNode|false")
    @Nullable
    PhpObject expand(@Default("null") @Nullable DomNode baseNode) {
        XmlDocument target =
                baseNode == null ? XmlDocument.placeholder() : baseNode.node().document();
        loaded("Data must be loaded before expanding");
        if (whole() == null) {
            Errors.builtinWarning("An Error Occurred while expanding");
            return null;
        }
        return NodeObject.wrap(node().copy(target, true));
    }
}
