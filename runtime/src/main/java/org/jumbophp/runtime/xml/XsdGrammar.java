package org.jumbophp.runtime.xml;

import java.io.Reader;
import java.io.StringReader;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An XML Schema, on the JDK's validator. The common messages are put in libxml2's words. */
public final class XsdGrammar implements Grammar {
    private static final String LOCALE = "http://apache.org/xml/properties/locale";
    /** The JDK wants absolute URIs, and the host takes any path. This scheme carries one through. */
    private static final String SCHEME = "location:";

    private final Schema schema;

    private XsdGrammar(Schema schema) {
        this.schema = schema;
    }

    /** Null after reporting why the schema is unusable. What it imports is read through the host. */
    public static @Nullable Grammar compile(XmlDocument source, XmlHost host) {
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            DOMImplementationLS inputs = (DOMImplementationLS) DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .getDOMImplementation();
            factory.setProperty(LOCALE, Locale.ROOT);
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            factory.setResourceResolver((type, namespace, publicId, systemId, base) ->
                    systemId == null ? null : imported(inputs.createLSInput(), base, systemId, host));
            return new XsdGrammar(factory.newSchema(
                    new StreamSource(reader(source), identifier(Objects.requireNonNullElse(source.url, "")))));
        } catch (SAXException | ParserConfigurationException malformed) {
            host.report(XmlError.at(null, 3069, XmlNames.fromJava(String.valueOf(malformed.getMessage()))));
            return null;
        }
    }

    private static String identifier(String location) {
        return SCHEME + URLEncoder.encode("=" + location, StandardCharsets.ISO_8859_1);
    }

    static Reader reader(XmlDocument document) {
        XmlNode root = document.documentElement();
        return new StringReader(root == null ? "" : XmlNames.toJava(XmlSerializer.node(root, false, false)));
    }

    /** An empty document if it cannot be read. */
    static XmlDocument read(String location, XmlHost host) {
        XmlDocument document = new XmlDocument();
        document.url = location;
        String text = host.load(null, location, document);
        return text != null
                        && XmlParser.parse(
                                document, text, host, XmlOptions.SUBSTITUTE_ENTITIES | XmlOptions.NO_EXTERNAL_ENTITIES)
                ? document
                : new XmlDocument();
    }

    private static LSInput imported(LSInput input, @Nullable String base, String systemId, XmlHost host) {
        String from = base == null
                ? null
                : URLDecoder.decode(base.substring(SCHEME.length()), StandardCharsets.ISO_8859_1)
                        .substring(1);
        String location = XmlNames.resolve(from, XmlNames.fromJava(systemId));
        input.setSystemId(identifier(location));
        input.setCharacterStream(reader(read(location, host)));
        return input;
    }

    @Override
    public boolean validate(XmlNode root, XmlHost host, boolean addsDefaults) {
        Validation validation = new Validation(new SaxEvents(root), addsDefaults);
        try {
            ValidatorHandler handler = schema.newValidatorHandler();
            handler.setProperty(LOCALE, Locale.ROOT);
            handler.setErrorHandler(validation);
            handler.setContentHandler(validation);
            validation.events.play(handler);
        } catch (SAXException fatal) {
            validation.errors.add(XmlError.at(root, 1818, XmlNames.fromJava(String.valueOf(fatal.getMessage()))));
        }
        validation.errors.forEach(host::report);
        return validation.errors.isEmpty();
    }

    /** One run of the validator. */
    private static final class Validation extends DefaultHandler {
        final SaxEvents events;
        final List<XmlError> errors = new ArrayList<>();
        private final boolean addsDefaults;

        Validation(SaxEvents events, boolean addsDefaults) {
            this.events = events;
            this.addsDefaults = addsDefaults;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            XmlNode element = events.current;
            for (int i = element.attributes.size(); addsDefaults && i < attributes.getLength(); i++) {
                element.addAttribute(new XmlNode(
                                element.document(),
                                XmlNode.ATTRIBUTE,
                                XmlNames.fromJava(attributes.getQName(i)),
                                XmlNames.fromJava(attributes.getValue(i)))
                        .inNamespace(XmlNames.fromJava(attributes.getURI(i))));
            }
        }

        @Override
        public void error(SAXParseException problem) {
            String[] parts =
                    XmlNames.fromJava(String.valueOf(problem.getMessage())).split(": ", 2);
            List<String> quoted = Pattern.compile("'([^']*)'")
                    .matcher(parts[parts.length - 1])
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            String first = quoted.isEmpty() ? "" : quoted.get(0);
            String second = quoted.size() < 2 ? "" : quoted.get(1);
            switch (parts[0]) {
                case "cvc-elt.1", "cvc-elt.1.a" ->
                    add(1845, ": No matching global declaration available for the validation root.");
                case "cvc-complex-type.2.4.a" -> add(1871, ": This element is not expected." + expected(second));
                case "cvc-complex-type.2.4.d", "cvc-complex-type.2.4.f" -> add(1871, ": This element is not expected.");
                case "cvc-complex-type.2.4.b" -> add(1871, ": Missing child element(s)." + expected(second));
                case "cvc-complex-type.2.3" ->
                    add(
                            1843,
                            ": Character content other than whitespace is not allowed because the content type is 'element-only'.");
                case "cvc-complex-type.3.2.2" ->
                    add(1866, ", attribute '" + first + "': The attribute '" + first + "' is not allowed.");
                case "cvc-complex-type.4" -> add(1868, ": The attribute '" + first + "' is required but missing.");
                case "cvc-datatype-valid.1.2.1" ->
                    add(1824, ": '" + first + "' is not a valid value of the atomic type 'xs:" + second + "'.");
                case "cvc-enumeration-valid" ->
                    add(
                            1840,
                            ": [facet 'enumeration'] The value '" + first + "' is not an element of the set {'"
                                    + second.replaceAll("^\\[|]$", "").replace(", ", "', '") + "'}.");
                case "cvc-pattern-valid" ->
                    add(
                            1839,
                            ": [facet 'pattern'] The value '" + first + "' is not accepted by the pattern '" + second
                                    + "'.");
                case "cvc-attribute.3", "cvc-type.3.1.3", "cvc-complex-type.2.2" -> {
                    // The JDK follows each bad value with one of these, which says where it was.
                    if (parts[0].equals("cvc-attribute.3") && !errors.isEmpty()) {
                        XmlError last = errors.remove(errors.size() - 1);
                        add(
                                last.code(),
                                ", attribute '" + second + "'"
                                        + last.message()
                                                .substring(last.message().indexOf("': ") + 1));
                    } else if (errors.isEmpty()) {
                        add(1824, ": " + parts[1]);
                    }
                }
                default -> add(1824, ": " + parts[parts.length - 1]);
            }
        }

        private static String expected(String names) {
            String list = names.replaceAll("^\\{|}$", "").replaceAll("\"([^\"]*)\":", "{$1}");
            return " Expected is " + (list.contains(", ") ? "one of " : "") + "( " + list + " ).";
        }

        private void add(int code, String rest) {
            XmlNode element = events.current;
            errors.add(XmlError.at(
                    element,
                    code,
                    "Element '" + (element.uri.isEmpty() ? "" : "{" + element.uri + "}") + element.name + "'" + rest));
        }
    }
}
