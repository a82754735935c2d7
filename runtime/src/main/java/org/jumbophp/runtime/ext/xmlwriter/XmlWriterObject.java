package org.jumbophp.runtime.ext.xmlwriter;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.xmlwriter.Markup.Kind;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlNames;

/** {@code XMLWriter}. Most of its methods are also functions, which take the writer first. */
@BuiltinClass(value = "XMLWriter", tentative = true)
public class XmlWriterObject extends PhpObject {
    private static final String ELEMENT = "element name";
    private static final String ATTRIBUTE = "attribute name";

    private @Nullable Markup markup;

    public XmlWriterObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(markup == null ? null : markup.stream);
    }

    @Override
    public void destruct() {
        if (phpClass.destructor != null) {
            super.destruct();
        }
        if (markup != null) {
            markup.flush();
        }
    }

    private Markup markup() {
        if (markup == null) {
            throw Errors.error("Invalid or uninitialized XMLWriter object");
        }
        return markup;
    }

    private XmlWriterObject open(@Nullable Stream stream) {
        Markup previous = markup;
        markup = new Markup(Counts.retain(stream));
        if (stream != null) {
            needDestructor();
        }
        if (previous != null) {
            previous.flush();
            Counts.release(previous.stream);
        }
        return this;
    }

    private static XmlWriterObject create(PhpClass calledClass) {
        XmlWriterObject writer = Temporaries.hold((XmlWriterObject) calledClass.instantiate());
        if (calledClass.constructor != null) {
            Methods.call(writer, "__construct");
        }
        return writer;
    }

    private static @Nullable Stream target(String uri) {
        if (uri.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        return uri.matches("file://(localhost)?/?") ? null : PhpHost.open(uri, "wb");
    }

    private static String valid(String name, int argument, String what) {
        if (!XmlNames.isName(name)) {
            throw Errors.argumentError(argument, "must be a valid " + what + ", \"" + name + "\" given");
        }
        return name;
    }

    private static String qualified(@Nullable String prefix, String name, String what) {
        return (prefix == null ? "" : prefix + ":") + valid(name, 3, what);
    }

    @Method
    boolean openUri(@NoNulBytes String uri) {
        Stream stream = target(uri);
        if (stream == null) {
            Errors.builtinWarning("Unable to resolve file path");
        } else {
            open(stream);
        }
        return stream != null;
    }

    @Builtin(value = "xmlwriter_open_uri", returns = "XMLWriter|false")
    static @Nullable XmlWriterObject createForUri(@NoNulBytes String uri) {
        XmlWriterObject writer = create(Classes.builtin("XMLWriter"));
        return writer.openUri(uri) ? writer : null;
    }

    @Method(returns = "static", tentative = false)
    static PhpObject toUri(@Self PhpClass calledClass, @NoNulBytes String uri) {
        Stream stream = target(uri);
        if (stream == null) {
            throw Errors.argumentError(1, "must resolve to a valid file path");
        }
        return toStream(calledClass, stream);
    }

    @Method
    boolean openMemory() {
        open(null);
        return true;
    }

    @Builtin(value = "xmlwriter_open_memory", returns = "XMLWriter|false")
    static PhpObject createForMemory() {
        return toMemory(Classes.builtin("XMLWriter"));
    }

    @Method(returns = "static", tentative = false)
    static PhpObject toMemory(@Self PhpClass calledClass) {
        return create(calledClass).open(null);
    }

    @Method(returns = "static", tentative = false)
    static PhpObject toStream(@Self PhpClass calledClass, Stream stream) {
        return create(calledClass).open(stream);
    }

    @Method
    @Builtin("xmlwriter_set_indent")
    static boolean setIndent(@Self XmlWriterObject writer, boolean enable) {
        writer.markup().indents = enable;
        return true;
    }

    @Method
    @Builtin("xmlwriter_set_indent_string")
    static boolean setIndentString(@Self XmlWriterObject writer, String indentation) {
        writer.markup().indentation = indentation;
        return true;
    }

    @Method
    @Builtin("xmlwriter_start_comment")
    static boolean startComment(@Self XmlWriterObject writer) {
        return writer.markup().start(Kind.COMMENT, "", "<!--");
    }

    @Method
    @Builtin("xmlwriter_end_comment")
    static boolean endComment(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.COMMENT);
    }

    @Method
    @Builtin("xmlwriter_start_attribute")
    static boolean startAttribute(@Self XmlWriterObject writer, String name) {
        return writer.markup().startAttribute(valid(name, 2, ATTRIBUTE));
    }

    @Method
    @Builtin("xmlwriter_end_attribute")
    static boolean endAttribute(@Self XmlWriterObject writer) {
        return writer.markup().endAttribute();
    }

    @Method
    @Builtin("xmlwriter_write_attribute")
    static boolean writeAttribute(@Self XmlWriterObject writer, String name, String value) {
        return startAttribute(writer, name) && text(writer, value) && endAttribute(writer);
    }

    @Method
    @Builtin("xmlwriter_start_attribute_ns")
    static boolean startAttributeNs(
            @Self XmlWriterObject writer, @Nullable String prefix, String name, @Nullable String namespace) {
        String qualified = qualified(prefix, name, ATTRIBUTE);
        return writer.markup().declare(prefix, namespace) && writer.markup().startAttribute(qualified);
    }

    @Method
    @Builtin("xmlwriter_write_attribute_ns")
    static boolean writeAttributeNs(
            @Self XmlWriterObject writer,
            @Nullable String prefix,
            String name,
            @Nullable String namespace,
            String value) {
        return startAttributeNs(writer, prefix, name, namespace) && text(writer, value) && endAttribute(writer);
    }

    @Method
    @Builtin("xmlwriter_start_element")
    static boolean startElement(@Self XmlWriterObject writer, String name) {
        return writer.markup().start(Kind.ELEMENT, valid(name, 2, ELEMENT), "<");
    }

    @Method
    @Builtin("xmlwriter_end_element")
    static boolean endElement(@Self XmlWriterObject writer) {
        return writer.markup().endElement(false);
    }

    @Method
    @Builtin("xmlwriter_full_end_element")
    static boolean fullEndElement(@Self XmlWriterObject writer) {
        return writer.markup().endElement(true);
    }

    @Method
    @Builtin("xmlwriter_start_element_ns")
    static boolean startElementNs(
            @Self XmlWriterObject writer, @Nullable String prefix, String name, @Nullable String namespace) {
        return writer.markup().start(Kind.ELEMENT, qualified(prefix, name, ELEMENT), "<")
                && writer.markup().declare(prefix, namespace);
    }

    @Method
    @Builtin("xmlwriter_write_element")
    static boolean writeElement(@Self XmlWriterObject writer, String name, @Default("null") @Nullable String content) {
        return startElement(writer, name) && (content == null || text(writer, content)) && endElement(writer);
    }

    @Method
    @Builtin("xmlwriter_write_element_ns")
    static boolean writeElementNs(
            @Self XmlWriterObject writer,
            @Nullable String prefix,
            String name,
            @Nullable String namespace,
            @Default("null") @Nullable String content) {
        return startElementNs(writer, prefix, name, namespace)
                && (content == null || text(writer, content))
                && endElement(writer);
    }

    @Method
    @Builtin("xmlwriter_start_pi")
    static boolean startPi(@Self XmlWriterObject writer, String target) {
        return !valid(target, 2, "PI target").equalsIgnoreCase("xml")
                && writer.markup().start(Kind.INSTRUCTION, target, "<?");
    }

    @Method
    @Builtin("xmlwriter_end_pi")
    static boolean endPi(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.INSTRUCTION);
    }

    @Method
    @Builtin("xmlwriter_write_pi")
    static boolean writePi(@Self XmlWriterObject writer, String target, String content) {
        return startPi(writer, target) && text(writer, content) && endPi(writer);
    }

    @Method
    @Builtin("xmlwriter_start_cdata")
    static boolean startCdata(@Self XmlWriterObject writer) {
        return writer.markup().start(Kind.CDATA, "", "<![CDATA[");
    }

    @Method
    @Builtin("xmlwriter_end_cdata")
    static boolean endCdata(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.CDATA);
    }

    @Method
    @Builtin("xmlwriter_write_cdata")
    static boolean writeCdata(@Self XmlWriterObject writer, String content) {
        return startCdata(writer) && text(writer, content) && endCdata(writer);
    }

    @Method
    @Builtin("xmlwriter_text")
    static boolean text(@Self XmlWriterObject writer, String content) {
        return writer.markup().text(content);
    }

    @Method
    @Builtin("xmlwriter_write_raw")
    static boolean writeRaw(@Self XmlWriterObject writer, String content) {
        return writer.markup().raw(content);
    }

    @Method
    @Builtin("xmlwriter_start_document")
    static boolean startDocument(
            @Self XmlWriterObject writer,
            @Default("\"1.0\"") @Nullable String version,
            @Default("null") @Nullable String encoding,
            @Default("null") @Nullable String standalone) {
        return writer.markup()
                .startDocument(
                        Objects.requireNonNullElse(version, "1.0"), "".equals(encoding) ? null : encoding, standalone);
    }

    @Method
    @Builtin("xmlwriter_end_document")
    static boolean endDocument(@Self XmlWriterObject writer) {
        return writer.markup().endDocument();
    }

    @Method
    @Builtin("xmlwriter_write_comment")
    static boolean writeComment(@Self XmlWriterObject writer, String content) {
        return startComment(writer) && text(writer, content) && endComment(writer);
    }

    @Method
    @Builtin("xmlwriter_start_dtd")
    static boolean startDtd(
            @Self XmlWriterObject writer,
            @Named("qualifiedName") String name,
            @Named("publicId") @Default("null") @Nullable String publicId,
            @Named("systemId") @Default("null") @Nullable String systemId) {
        return !name.isEmpty()
                && writer.markup().start(Kind.DTD, name, "<!DOCTYPE ")
                && writer.markup().identifiers(publicId, systemId);
    }

    @Method
    @Builtin("xmlwriter_end_dtd")
    static boolean endDtd(@Self XmlWriterObject writer) {
        writer.markup().endAllInside(Kind.DTD);
        return writer.markup().end(Kind.DTD);
    }

    @Method
    @Builtin("xmlwriter_write_dtd")
    static boolean writeDtd(
            @Self XmlWriterObject writer,
            String name,
            @Named("publicId") @Default("null") @Nullable String publicId,
            @Named("systemId") @Default("null") @Nullable String systemId,
            @Default("null") @Nullable String content) {
        return startDtd(writer, name, publicId, systemId)
                && (content == null || text(writer, content))
                && endDtd(writer);
    }

    @Method
    @Builtin("xmlwriter_start_dtd_element")
    static boolean startDtdElement(@Self XmlWriterObject writer, @Named("qualifiedName") String name) {
        return writer.markup().start(Kind.DTD_ELEMENT, valid(name, 2, ELEMENT), "<!ELEMENT ");
    }

    @Method
    @Builtin("xmlwriter_end_dtd_element")
    static boolean endDtdElement(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.DTD_ELEMENT);
    }

    @Method
    @Builtin("xmlwriter_write_dtd_element")
    static boolean writeDtdElement(@Self XmlWriterObject writer, String name, String content) {
        return startDtdElement(writer, name) && text(writer, content) && endDtdElement(writer);
    }

    @Method
    @Builtin("xmlwriter_start_dtd_attlist")
    static boolean startDtdAttlist(@Self XmlWriterObject writer, String name) {
        return writer.markup().start(Kind.DTD_ATTRIBUTES, valid(name, 2, ELEMENT), "<!ATTLIST ");
    }

    @Method
    @Builtin("xmlwriter_end_dtd_attlist")
    static boolean endDtdAttlist(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.DTD_ATTRIBUTES);
    }

    @Method
    @Builtin("xmlwriter_write_dtd_attlist")
    static boolean writeDtdAttlist(@Self XmlWriterObject writer, String name, String content) {
        return startDtdAttlist(writer, name) && text(writer, content) && endDtdAttlist(writer);
    }

    @Method
    @Builtin("xmlwriter_start_dtd_entity")
    static boolean startDtdEntity(@Self XmlWriterObject writer, String name, @Named("isParam") boolean isParameter) {
        return writer.markup()
                .start(Kind.DTD_ENTITY, valid(name, 2, ATTRIBUTE), isParameter ? "<!ENTITY % " : "<!ENTITY ");
    }

    @Method
    @Builtin("xmlwriter_end_dtd_entity")
    static boolean endDtdEntity(@Self XmlWriterObject writer) {
        return writer.markup().end(Kind.DTD_ENTITY);
    }

    @Method
    @Builtin("xmlwriter_write_dtd_entity")
    static boolean writeDtdEntity(
            @Self XmlWriterObject writer,
            String name,
            String content,
            @Named("isParam") @Default("false") boolean isParameter,
            @Named("publicId") @Default("null") @Nullable String publicId,
            @Named("systemId") @Default("null") @Nullable String systemId,
            @Named("notationData") @Default("null") @Nullable String notation) {
        Markup markup = writer.markup();
        return startDtdEntity(writer, name, isParameter)
                && (publicId == null && systemId == null
                        ? markup.text(content)
                        : markup.identifiers(publicId, systemId) && markup.notation(notation))
                && endDtdEntity(writer);
    }

    @Method
    @Builtin("xmlwriter_output_memory")
    static String outputMemory(@Self XmlWriterObject writer, @Default("true") boolean flush) {
        return writer.markup().stream == null ? writer.markup().take(flush) : "";
    }

    @Method(returns = "string|int")
    @Builtin(value = "xmlwriter_flush", returns = "string|int")
    static Object flush(@Self XmlWriterObject writer, @Default("true") boolean empty) {
        return writer.markup().stream == null
                ? PhpString.of(outputMemory(writer, empty))
                : (Object) writer.markup().flush();
    }
}
