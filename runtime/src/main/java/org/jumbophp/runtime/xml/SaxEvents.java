package org.jumbophp.runtime.xml;

import java.util.Map;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Plays a tree to a validator, and knows which element it has reached. */
final class SaxEvents {
    XmlNode current;

    SaxEvents(XmlNode start) {
        current = start;
    }

    void play(ContentHandler handler) throws SAXException {
        handler.startDocument();
        play(current, handler);
        handler.endDocument();
    }

    private void play(XmlNode node, ContentHandler handler) throws SAXException {
        if (node.isText() || node.type == XmlNode.ENTITY_REFERENCE) {
            char[] text = XmlNames.toJava(node.text()).toCharArray();
            handler.characters(text, 0, text.length);
        } else if (node.type == XmlNode.ELEMENT) {
            current = node;
            Map<String, String> declared = XmlSerializer.declarations(node);
            for (Map.Entry<String, String> namespace : declared.entrySet()) {
                handler.startPrefixMapping(XmlNames.toJava(namespace.getKey()), XmlNames.toJava(namespace.getValue()));
            }
            AttributesImpl attributes = new AttributesImpl();
            for (XmlNode attribute : node.attributes) {
                attributes.addAttribute(
                        XmlNames.toJava(attribute.uri),
                        XmlNames.toJava(attribute.name),
                        XmlNames.toJava(attribute.qualifiedName()),
                        "CDATA",
                        XmlNames.toJava(attribute.text()));
            }
            handler.startElement(
                    XmlNames.toJava(node.uri),
                    XmlNames.toJava(node.name),
                    XmlNames.toJava(node.qualifiedName()),
                    attributes);
            for (XmlNode child : node.children()) {
                play(child, handler);
            }
            current = node;
            handler.endElement(
                    XmlNames.toJava(node.uri), XmlNames.toJava(node.name), XmlNames.toJava(node.qualifiedName()));
            for (String prefix : declared.keySet()) {
                handler.endPrefixMapping(XmlNames.toJava(prefix));
            }
        }
    }
}
