package org.jumbophp.runtime.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Parses XML a step at a time, so that its input may come in pieces. A step that runs out of input is done again. */
public final class XmlParser extends DtdParser {
    private static final int MAX_DEPTH = 256;
    private static final int MAX_HUGE_DEPTH = 2048;
    private static final int MANY_ATTRIBUTES = 16;

    private final XmlListener listener;
    /** The document, or what takes the content of an entity or a fragment. */
    private final XmlNode top;

    private final Map<String, String> names = new HashMap<>();
    private XmlNode current;
    private int depth;
    private boolean hasStarted;
    private boolean hasRoot;
    private boolean isOver;

    public XmlParser(XmlNode top, XmlHost host, int options, XmlListener listener) {
        super(top.document(), host, options);
        this.top = top;
        this.listener = listener;
        current = top;
        dtd = top.isDocument() ? null : document.dtd();
    }

    /** Parses all of a document or fragment into a node, and returns whether the result can be used. */
    public static boolean parse(XmlNode top, String source, XmlHost host, int options) {
        XmlParser parser = new XmlParser(top, host, options, new XmlListener());
        parser.feed(source, true);
        parser.run();
        if (parser.fatalError == null && parser.has(XmlOptions.VALIDATE)) {
            DtdValidator.validate(top.document(), host);
        }
        return parser.fatalError == null || parser.has(XmlOptions.RECOVER);
    }

    public void setOptions(int options) {
        this.options = options;
    }

    /** Whether the document has ended, well or not. */
    public boolean isOver() {
        return isOver;
    }

    /** Whether an element's end is still to come. */
    public boolean isOpen(XmlNode element) {
        return element.contains(current);
    }

    /** Parses all that has come. */
    public void run() {
        boolean progresses = true;
        while (progresses) {
            progresses = step();
        }
    }

    /** Reads one piece of markup or text. False when the parse is over, or needs more input. */
    public boolean step() {
        int start = at;
        XmlError earlier = fatalError;
        try {
            if (!isOver) {
                read();
            }
            return !isOver;
        } catch (Stop stop) {
            isOver = isComplete || !Objects.equals(fatalError, earlier);
            at = isOver ? at : start;
            return false;
        }
    }

    private void read() {
        if (!hasStarted) {
            if (peek(0) == END && top.isDocument()) {
                throw fail(4, "Document is empty");
            }
            declaration(top.isDocument());
            hasStarted = true;
        } else if (current.isDocument()) {
            outsideRoot();
        } else if (peek(0) == END) {
            isOver = true;
            if (current != top) {
                throw fail(77, "Premature end of data in tag " + current.qualifiedName() + " line " + current.line);
            }
        } else if (peek(0) != '<') {
            characters();
        } else if (peek(1) == '/') {
            endTag();
        } else if (take("<![CDATA[")) {
            listener.add(
                    current,
                    node(
                            has(XmlOptions.NO_CDATA) ? XmlNode.TEXT : XmlNode.CDATA,
                            "",
                            until("]]>", 63, "CData section not finished")));
        } else if (!remark()) {
            startTag();
        }
    }

    private boolean remark() {
        XmlNode node = take("<?") ? instruction() : take("<!--") ? comment() : null;
        if (node != null) {
            listener.add(current, node);
        }
        return node != null;
    }

    private void outsideRoot() {
        if (XmlNames.isSpace(peek(0))) {
            at++;
        } else if (hasRoot && peek(0) == END) {
            isOver = true;
        } else if (!hasRoot && take("<!DOCTYPE")) {
            Dtd type = documentType();
            listener.add(current, type);
            if (has(XmlOptions.LOAD_DTD | XmlOptions.VALIDATE | XmlOptions.DEFAULT_ATTRIBUTES)) {
                externalSubset(type);
            }
        } else if (!remark()) {
            if (hasRoot || peek(0) != '<') {
                throw hasRoot
                        ? fail(5, "Extra content at the end of the document")
                        : fail(4, "Start tag expected, '<' not found");
            }
            startTag();
            hasRoot = true;
        }
    }

    private String sharedName() {
        String name = name();
        return Objects.requireNonNullElse(names.putIfAbsent(name, name), name);
    }

    private void startTag() {
        at++;
        XmlNode element = node(XmlNode.ELEMENT, sharedName(), "");
        if (element.name.isEmpty()) {
            throw fail(68, "StartTag: invalid element name");
        }
        List<XmlNode> attributes = new ArrayList<>();
        for (boolean spaced = skipSpace(); peek(0) != '>' && !sees("/>"); spaced = skipSpace()) {
            if (peek(0) == END) {
                throw fail(73, "Couldn't find end of Start Tag " + element.name + " line " + element.line);
            } else if (!spaced && !attributes.isEmpty()) {
                throw fail(65, "attributes construct error");
            }
            attributes.add(attribute());
        }
        if (depth >= (has(XmlOptions.HUGE) ? MAX_HUGE_DEPTH : MAX_DEPTH)) {
            throw fail(114, "Excessive depth in document: " + depth + ", use XML_PARSE_HUGE option");
        }
        element.line = line();
        element.parent = current;
        bind(element, attributes);
        element.isBare = take("/>");
        at += element.isBare ? 0 : 1;
        listener.add(current, element);
        if (element.isBare) {
            listener.close(element);
        } else {
            current = element;
            depth++;
        }
    }

    private XmlNode attribute() {
        String name = sharedName();
        if (name.isEmpty()) {
            throw fail(68, "error parsing attribute name");
        }
        skipSpace();
        if (!take("=")) {
            throw fail(41, "Specification mandates value for attribute " + name);
        }
        skipSpace();
        int quote = peek(0);
        if (quote != '"' && quote != '\'') {
            throw fail(39, "AttValue: \" or ' expected");
        }
        int start = ++at;
        boolean isPlain = true;
        for (int c = peek(0); c != quote; c = peek(0)) {
            if (c == END || c == '<') {
                throw c == END
                        ? fail(40, "AttValue: ' expected")
                        : fail(38, "Unescaped '<' not allowed in attributes values");
            }
            isPlain &= c >= ' ' && c != '&';
            skipCharacter("PCDATA");
        }
        String literal = text(start, at++);
        return node(XmlNode.ATTRIBUTE, name, isPlain ? literal : expand(literal, true));
    }

    /** Gives an element its namespaces and attributes. */
    private void bind(XmlNode element, List<XmlNode> attributes) {
        applyDeclarations(element, attributes);
        Set<String> seen = attributes.size() > MANY_ATTRIBUTES ? new HashSet<>() : null;
        List<XmlNode> plain = new ArrayList<>(attributes.size());
        for (int i = 0; i < attributes.size(); i++) {
            XmlNode attribute = attributes.get(i);
            if (seen != null ? !seen.add(attribute.name) : hasName(attributes.subList(0, i), attribute.name)) {
                failUnlessRecovering(42, "Attribute " + attribute.name + " redefined");
            } else if (has(XmlOptions.NO_NAMESPACES)
                    || !(attribute.name.equals("xmlns") || attribute.name.startsWith("xmlns:"))) {
                plain.add(attribute);
            } else {
                declare(
                        element,
                        attribute.name.substring(Math.min(attribute.name.length(), "xmlns:".length())),
                        attribute.value);
            }
        }
        for (XmlNode attribute : plain) {
            resolve(attribute, element);
        }
        resolve(element, element);
        for (XmlNode attribute : plain) {
            element.addAttribute(attribute);
        }
    }

    private static boolean hasName(List<XmlNode> attributes, String name) {
        for (XmlNode attribute : attributes) {
            if (attribute.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    private void applyDeclarations(XmlNode element, List<XmlNode> attributes) {
        for (Declaration declared :
                dtd == null ? List.<Declaration>of() : dtd.all(XmlNode.ATTRIBUTE_DECLARATION, element.name)) {
            for (XmlNode attribute : attributes) {
                attribute.value = attribute.name.equals(declared.name) && !declared.model.equals("CDATA")
                        ? XmlNames.collapse(attribute.value)
                        : attribute.value;
            }
            if (declared.hasDefault()
                    && (has(XmlOptions.DEFAULT_ATTRIBUTES) || declared.name.startsWith("xmlns"))
                    && !hasName(attributes, declared.name)) {
                charge(declared.value.length());
                attributes.add(node(XmlNode.ATTRIBUTE, declared.name, declared.value));
            }
        }
    }

    private void declare(XmlNode element, String prefix, String uri) {
        if (prefix.isEmpty() && !uri.isEmpty() && uri.indexOf(':') < 0) {
            report(XmlError.WARNING, 100, "xmlns: URI " + uri + " is not absolute");
        }
        if (uri.isEmpty() && !prefix.isEmpty()) {
            report(XmlError.ERROR, 200, "xmlns:" + prefix + ": Empty XML namespace is not allowed");
        } else if (!prefix.equals("xml")
                && !(has(XmlOptions.CLEAN_NAMESPACES) && current.lookUp(prefix).equals(uri))) {
            element.declare(prefix, uri);
        }
    }

    private void resolve(XmlNode node, XmlNode element) {
        int colon = node.name.indexOf(':');
        if (has(XmlOptions.NO_NAMESPACES) || (colon <= 0 && node != element)) {
            return;
        }
        String prefix = colon <= 0 ? "" : node.name.substring(0, colon);
        String uri = element.lookUp(prefix);
        if (!uri.isEmpty()) {
            node.inNamespace(uri);
        } else if (colon > 0) {
            String local = node.name.substring(colon + 1);
            report(
                    XmlError.ERROR,
                    201,
                    "Namespace prefix " + prefix
                            + (node == element ? " on " + local : " for " + local + " on " + element.name)
                            + " is not defined");
        }
    }

    private void endTag() {
        at += 2;
        String name = name();
        skipSpace();
        if (!take(">")) {
            throw fail(73, "expected '>'");
        } else if (current == top) {
            throw fail(85, "chunk is not well balanced");
        } else if (!name.equals(current.qualifiedName())) {
            failUnlessRecovering(
                    76,
                    "Opening and ending tag mismatch: " + current.qualifiedName() + " line " + current.line + " and "
                            + name);
        }
        XmlNode element = current;
        current = Objects.requireNonNullElse(element.parent, top);
        depth--;
        listener.close(element);
    }

    /** Reads text as far as markup, or a reference to an entity. */
    private void characters() {
        StringBuilder pieces = null;
        String entityName = null;
        int start = at;
        for (int c = peek(0); c != '<' && c != END && entityName == null; c = peek(0)) {
            if (c == '&') {
                pieces = (pieces == null ? new StringBuilder() : pieces).append(text(start, at));
                String reference = reference();
                String simple = reference.isEmpty() ? "" : simpleReference(reference);
                entityName = simple == null ? reference : null;
                pieces.append(simple == null ? "" : simple);
                start = at;
            } else if (c == ']' && sees("]]>")) {
                throw fail(62, "Sequence ']]>' not allowed in content");
            } else if (c >= ' ' && c < 0x80) {
                at++;
            } else {
                skipCharacter("PCDATA");
            }
        }
        String text = pieces == null
                ? text(start, at)
                : pieces.append(text(start, at)).toString();
        if (!text.isEmpty() && !(pieces == null && has(XmlOptions.NO_BLANKS) && isIgnorable(text))) {
            listener.add(current, node(XmlNode.TEXT, "", text));
        }
        if (entityName != null) {
            entityReference(entityName);
        }
    }

    private boolean isIgnorable(String text) {
        if (!XmlNames.isBlank(text) || "preserve".equals(current.inherited("space"))) {
            return false;
        }
        return current.first == null || current.last == null
                ? !sees("</")
                : current.first.type != XmlNode.TEXT && current.last.type != XmlNode.TEXT;
    }

    /** Reads what stands between an ampersand and a semicolon. Empty after an error. */
    private String reference() {
        int start = ++at;
        if (take("#")) {
            while (XmlNames.isNamePart(peek(0))) {
                at++;
            }
        } else if (name().isEmpty()) {
            failUnlessRecovering(68, "xmlParseEntityRef: no name");
            return "";
        }
        if (!take(";")) {
            failUnlessRecovering(23, "EntityRef: expecting ';'");
            return "";
        }
        return text(start, at - 1);
    }

    private void entityReference(String name) {
        Declaration entity = entity(name);
        boolean substitutes = has(XmlOptions.SUBSTITUTE_ENTITIES);
        if (entity != null && !entity.model.isEmpty()) {
            throw fail(28, "Entity reference to unparsed entity " + name);
        } else if (entity != null && entity.expandedLength >= 0) {
            charge(entity.expandedLength);
        } else if (entity != null && (entity.systemId == null || substitutes || has(XmlOptions.VALIDATE))) {
            parseEntity(entity);
        }
        if (entity != null && substitutes) {
            replay(current, entity);
        } else {
            listener.add(current, node(XmlNode.ENTITY_REFERENCE, name, ""));
        }
    }

    private void parseEntity(Declaration entity) {
        String text = entity.systemId == null ? entity.value : Objects.requireNonNullElse(load(entity), "");
        long before = outermost.expanded;
        XmlNode content = new XmlNode(document, XmlNode.FRAGMENT, "", "");
        content.namespaces = current.scope();
        XmlParser inner =
                enter(new XmlParser(content, host, options, new XmlListener()), text, entity.systemId != null);
        inner.depth = depth;
        entity.isExpanding = true;
        inner.run();
        entity.isExpanding = false;
        if (inner.fatalError != null) {
            fatalError = inner.fatalError;
            throw new Stop();
        }
        for (XmlNode child : content.children()) {
            entity.append(child);
        }
        entity.expandedLength = outermost.expanded - before + text.length();
    }

    /** Shows the listener a copy of a node's children, as if they had been read here. */
    private void replay(XmlNode parent, XmlNode original) {
        for (XmlNode child = original.first; child != null; child = child.next) {
            XmlNode copy = child.copy(document, false);
            listener.add(parent, copy);
            if (copy.type == XmlNode.ELEMENT) {
                replay(copy, child);
                listener.close(copy);
            }
        }
    }
}
