package org.jumbophp.runtime.xml;

import com.thaiopensource.util.PropertyMap;
import com.thaiopensource.util.PropertyMapBuilder;
import com.thaiopensource.validate.IncorrectSchemaException;
import com.thaiopensource.validate.Schema;
import com.thaiopensource.validate.ValidateProperty;
import com.thaiopensource.validate.rng.SAXSchemaReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** A RELAX NG schema, on Jing. */
public final class RelaxNgGrammar implements Grammar {
    private static final String BASE = "location:/";

    private final Schema schema;

    private RelaxNgGrammar(Schema schema) {
        this.schema = schema;
    }

    /** Null after reporting why the schema is unusable. What it includes is read through the host. */
    public static @Nullable Grammar compile(XmlDocument source, XmlHost host) {
        DefaultHandler handler = new DefaultHandler() {
            @Override
            public InputSource resolveEntity(@Nullable String publicId, String systemId) {
                String location = XmlNames.resolve(
                        source.url, systemId.startsWith(BASE) ? systemId.substring(BASE.length()) : systemId);
                return input(XsdGrammar.read(location, host), systemId);
            }

            @Override
            public void error(SAXParseException problem) {
                host.report(XmlError.at(null, 1000, XmlNames.fromJava(String.valueOf(problem.getMessage()))));
            }
        };
        try {
            return new RelaxNgGrammar(
                    SAXSchemaReader.getInstance().createSchema(input(source, BASE), properties(handler)));
        } catch (IOException | SAXException | IncorrectSchemaException malformed) {
            return null;
        }
    }

    private static InputSource input(XmlDocument document, String systemId) {
        InputSource input = new InputSource(XsdGrammar.reader(document));
        input.setSystemId(systemId);
        return input;
    }

    private static PropertyMap properties(DefaultHandler handler) {
        PropertyMapBuilder properties = new PropertyMapBuilder();
        properties.put(ValidateProperty.ERROR_HANDLER, handler);
        properties.put(ValidateProperty.ENTITY_RESOLVER, handler);
        return properties.toPropertyMap();
    }

    @Override
    public boolean validate(XmlNode root, XmlHost host, boolean addsDefaults) {
        SaxEvents events = new SaxEvents(root);
        DefaultHandler handler = new DefaultHandler() {
            @Override
            public void error(SAXParseException problem) throws SAXException {
                throw problem;
            }
        };
        try {
            events.play(schema.createValidator(properties(handler)).getContentHandler());
            return true;
        } catch (SAXException invalid) {
            String message = XmlNames.fromJava(String.valueOf(invalid.getMessage()));
            boolean isMisplaced = message.startsWith("element") && message.contains("not allowed");
            host.report(XmlError.at(
                    events.current,
                    38,
                    isMisplaced ? "Did not expect element " + events.current.name + " there" : message));
            return false;
        }
    }
}
