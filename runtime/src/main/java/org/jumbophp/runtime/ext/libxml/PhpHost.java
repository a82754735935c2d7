package org.jumbophp.runtime.ext.libxml;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.Grammar;
import org.jumbophp.runtime.xml.RelaxNgGrammar;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlError;
import org.jumbophp.runtime.xml.XmlHost;
import org.jumbophp.runtime.xml.XmlListener;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlOptions;
import org.jumbophp.runtime.xml.XmlParser;
import org.jumbophp.runtime.xml.XsdGrammar;
import org.jumbophp.runtime.xml.xpath.XPath;
import org.jumbophp.runtime.xml.xpath.XPathException;

/** Gives the parsers PHP's streams, and turns their errors into warnings, in one of libxml2's styles. */
public enum PhpHost implements XmlHost {
    /** The message alone. */
    PLAIN,
    /** The message, and then where. */
    LOCATED,
    /** Where, the message, and two more warnings that point into the source. */
    VERBOSE,
    /** Nothing, unless errors are collected. */
    SILENT;

    private static final int IO_ERROR = 1549;
    private static final int FIRST_NAMESPACE_ERROR = 200;

    @Override
    public void report(XmlError error) {
        Libxml state = Libxml.CURRENT.get();
        state.lastError = error;
        if (state.errors != null) {
            state.errors.add(error);
        } else if (this == SILENT) {
            return;
        } else if (error.code() == IO_ERROR && error.file() == null) {
            Errors.builtinWarning("I/O warning : " + error.message());
        } else if (this == PLAIN
                || error.line() == 0
                || (this == VERBOSE && error.context().isEmpty())) {
            Errors.builtinWarning(error.message());
        } else if (this == LOCATED) {
            Errors.builtinWarning(error.message() + " in " + Objects.requireNonNullElse(error.file(), "Entity")
                    + ", line: " + error.line());
        } else {
            boolean isNamespace = error.code() / 100 == FIRST_NAMESPACE_ERROR / 100;
            String place = error.file() != null
                    ? error.file() + ":" + error.line() + ": "
                    : isNamespace ? "" : "Entity: line " + error.line() + ": ";
            Errors.builtinWarning(place
                    + (isNamespace ? "namespace" : "parser")
                    + (error.level() == XmlError.WARNING ? " warning : " : " error : ")
                    + error.message());
            Errors.builtinWarning(error.context().replace("\n", ""));
            Errors.builtinWarning(
                    error.context().substring(0, error.context().indexOf('\n')).replaceAll("[^\t]", " ") + "^");
        }
    }

    @Override
    public @Nullable String load(@Nullable String publicId, String location, XmlDocument document) {
        Callee loader = Libxml.CURRENT.get().loaderCallee;
        if (loader == null) {
            return read(location);
        }
        Dtd dtd = document.documentElement() == null ? document.dtd() : null;
        PhpArray context = Temporaries.hold(new PhpArray());
        context.put(
                "directory",
                NativeProperties.string(
                        dtd == null || document.url == null ? null : XmlNames.resolve(document.url, "")));
        context.put("intSubName", NativeProperties.string(dtd == null ? null : dtd.name));
        context.put("extSubURI", NativeProperties.string(dtd == null ? null : dtd.systemId));
        context.put("extSubSystem", NativeProperties.string(dtd == null ? null : dtd.publicId));
        Object source = loader.call(NativeProperties.string(publicId), PhpString.of(location), context);
        if (source == null) {
            report(XmlError.at(
                    null,
                    1,
                    publicId == null
                            ? "Failed to load external entity because the resolver function returned null"
                            : "Failed to load external entity \"" + publicId + "\""));
            return null;
        }
        return source instanceof Stream stream ? stream.readAll(-1).toString() : read(Convert.toName(source));
    }

    /** The whole of a file or URL, or null after reporting why not. */
    public @Nullable String read(String location) {
        Stream stream = Libxml.CURRENT.get().refusesEntities ? null : open(location, "rb");
        if (stream == null) {
            report(new XmlError(
                    XmlError.WARNING,
                    IO_ERROR,
                    "failed to load \"" + location + "\": No such file or directory",
                    null,
                    0,
                    0,
                    ""));
            return null;
        }
        return stream.readAll(-1).toString();
    }

    /** A stream that closes when the built-in returns. A local file that is absent gives no warning. */
    public static @Nullable Stream open(String location, String mode) {
        if (location.contains("%00")) {
            Errors.builtinWarning("URI must not contain percent-encoded NUL bytes");
            return null;
        }
        String path = location.replaceFirst("^file:(//(localhost)?)?(?=/)", "");
        boolean isLocal = !path.contains("://");
        path = isLocal && path.length() < location.length()
                ? UrlEncoding.decodeRaw(PhpString.of(path)).toString()
                : path;
        StreamContext context = Libxml.CURRENT.get().context.get() instanceof StreamContext chosen ? chosen : null;
        return isLocal && mode.startsWith("r")
                ? Temporaries.hold(Streams.openWith(path, mode, 0, context))
                : Streams.open(path, mode, false, context);
    }

    /** How many bytes went to a file or URL, or null. */
    public static @Nullable Long write(String location, String bytes) {
        Stream stream = open(location, "wb");
        return stream == null ? null : Long.valueOf(stream.write(PhpString.of(bytes)));
    }

    /** The absolute form of a location, for a document to resolve others against. */
    public static String absolute(String location) {
        String directory = Request.current().os.workingDirectory();
        return XmlNames.resolve(directory.endsWith("/") ? directory : directory + "/", location);
    }

    /** Parses a document, from a file if it has a location and no source. Null after reporting why not. */
    public @Nullable XmlDocument parse(@Nullable String source, @Nullable String location, int options) {
        XmlDocument document = new XmlDocument();
        document.url = location;
        String text = source != null ? source : read(Objects.requireNonNull(location));
        return text != null && XmlParser.parse(document, text, this, options) ? document : null;
    }

    /** Reads an XML Schema from text, or else from a file. Null after reporting why not. */
    public static @Nullable Grammar schema(@Nullable String source, @Nullable String location) {
        String text = source != null ? source : VERBOSE.load(null, Objects.requireNonNull(location), new XmlDocument());
        XmlDocument document = text == null
                ? null
                : VERBOSE.parse(text, location, XmlOptions.SUBSTITUTE_ENTITIES | XmlOptions.NO_EXTERNAL_ENTITIES);
        if (document == null) {
            String name = Objects.requireNonNullElse(location, "in_memory_buffer");
            PLAIN.report(XmlError.at(
                    null,
                    text == null ? 1757 : 3067,
                    (text == null
                                    ? "Failed to locate the main schema resource at '"
                                    : "Failed to parse the XML resource '")
                            + name + "'."));
            return null;
        }
        return XsdGrammar.compile(document, PLAIN);
    }

    /** The same for RELAX NG. */
    public static @Nullable Grammar relaxNg(@Nullable String source, @Nullable String location) {
        XmlDocument document = VERBOSE.parse(source, location, 0);
        if (document == null) {
            PLAIN.report(XmlError.at(
                    null,
                    1065,
                    "xmlRelaxNGParse: could not " + (source == null ? "load " + location : "parse schemas")));
            return null;
        }
        return RelaxNgGrammar.compile(document, PLAIN);
    }

    /** Evaluates XPath, or reports why not and gives null. */
    public static @Nullable Object evaluate(
            String expression, XmlNode node, Map<String, String> namespaces, XPath.@Nullable Extensions extensions) {
        try {
            return XPath.evaluate(expression, node, namespaces, extensions);
        } catch (XPathException wrong) {
            PLAIN.report(XmlError.at(null, wrong.code, String.valueOf(wrong.getMessage())));
            return null;
        }
    }

    /** Sets a node's content from text in which references to characters and entities are markup. */
    public static void setMarkedUpText(XmlNode node, String text) {
        node.setText(text.indexOf('&') < 0 || node.isLeaf() ? text : "");
        XmlListener builder = new XmlListener();
        for (int at = text.indexOf('&') < 0 || node.isLeaf() ? text.length() : 0; at < text.length(); ) {
            int close = text.charAt(at) == '&' ? text.indexOf(';', at) : -1;
            int end =
                    close >= 0 ? close + 1 : text.indexOf('&', at + 1) < 0 ? text.length() : text.indexOf('&', at + 1);
            String name = close < 0 ? "" : text.substring(at + 1, close);
            int code = name.startsWith("#") ? XmlNames.referenced(name) : 0;
            String plain = close < 0
                    ? text.substring(text.charAt(at) == '&' ? at + 1 : at, end)
                    : code > 0 && Utf8.isScalar(code) ? XmlNames.character(code) : XmlNames.predefined(name);
            builder.add(
                    node,
                    new XmlNode(
                            node.document(),
                            plain == null ? XmlNode.ENTITY_REFERENCE : XmlNode.TEXT,
                            plain == null ? name : "",
                            plain == null ? "" : plain));
            at = end;
        }
    }
}
