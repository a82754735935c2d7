package org.jumbophp.runtime.ext.xml;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlError;
import org.jumbophp.runtime.xml.XmlOptions;
import org.jumbophp.runtime.xml.XmlParser;

/** {@code XMLParser}: a parse in progress, with its handlers and options. */
@BuiltinClass(value = "XMLParser", modifiers = Modifiers.OPAQUE)
public class ParserObject extends PhpObject {
    /** What a handler can be set for. */
    enum Event {
        START,
        END,
        TEXT,
        INSTRUCTION,
        DEFAULT,
        UNPARSED_ENTITY,
        NOTATION,
        EXTERNAL_ENTITY,
        START_NAMESPACE,
        END_NAMESPACE
    }

    final Map<Event, Callee> handlers = new EnumMap<>(Event.class);
    final Events events = new Events(this);
    final XmlParser parser = new XmlParser(new XmlDocument(), PhpHost.SILENT, 0, events);
    /** What joins a namespace to a name, or null if namespaces are not understood. */
    @Nullable
    String separator;
    /** The object whose methods handlers may name. */
    @Nullable
    PhpObject target;

    String targetEncoding = "UTF-8";
    boolean foldsCase = true;
    boolean skipsWhite;
    boolean allowsHuge;
    boolean isParsing;
    long skippedTagStart;
    int refusal;

    public ParserObject(PhpClass phpClass) {
        super(phpClass);
    }

    @Override
    protected void checkConstructible() {
        throw Errors.error(
                "Cannot directly construct XMLParser, use xml_parser_create() or xml_parser_create_ns() instead");
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(target);
        for (Callee handler : handlers.values()) {
            visitor.accept(handler.self());
        }
    }

    int errorCode() {
        XmlError error = parser.fatalError();
        return refusal != 0 || error == null ? refusal : error.code();
    }

    boolean parse(String data, boolean isLast) {
        if (isParsing) {
            throw Errors.error("Parser must not be called recursively");
        }
        isParsing = true;
        try {
            parser.setOptions(XmlOptions.DEFAULT_ATTRIBUTES
                    | XmlOptions.NO_EXTERNAL_ENTITIES
                    | (separator == null ? XmlOptions.NO_NAMESPACES : 0)
                    | (allowsHuge ? XmlOptions.HUGE : 0));
            parser.feed(data, isLast);
            boolean progresses = true;
            while (progresses && refusal == 0) {
                progresses = parser.step();
            }
        } finally {
            isParsing = false;
        }
        return errorCode() == 0;
    }
}
