package org.jumbophp.runtime.xml;

import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses a document type and its subsets, and expands references in the values of attributes. */
class DtdParser extends XmlScanner {
    static final int MAX_ENTITY_DEPTH = 40;
    private static final int FREE_EXPANSION = 1_000_000;
    private static final int MAX_AMPLIFICATION = 5;
    private static final int REFERENCE_COST = 20;

    /** The parser of the document itself, which keeps the account of all expansion. */
    DtdParser outermost = this;

    int entityDepth;
    long expanded;

    @Nullable
    Dtd dtd;

    private boolean isExternal;

    DtdParser(XmlDocument document, XmlHost host, int options) {
        super(document, host, options);
    }

    /** Parses the external subset of a type that was read without it. */
    static void loadExternalSubset(Dtd dtd, XmlHost host) {
        DtdParser parser = new DtdParser(dtd.document(), host, XmlOptions.LOAD_DTD);
        parser.dtd = dtd;
        try {
            parser.externalSubset(dtd);
        } catch (Stop malformed) {
            dtd.hasExternalSubset = false;
        }
    }

    /** Readies a parser for the text of an entity. */
    final <T extends DtdParser> T enter(T inner, String text, boolean isExternalText) {
        if (entityDepth >= MAX_ENTITY_DEPTH) {
            throw fail(89, "Maximum entity nesting depth exceeded");
        }
        inner.outermost = outermost;
        inner.entityDepth = entityDepth + 1;
        inner.dtd = dtd;
        if (!isExternalText) {
            inner.useEncoding(StandardCharsets.UTF_8);
        }
        inner.feed(text, true);
        return inner;
    }

    /** Refuses a document whose entities make it grow out of all proportion. */
    final void charge(long length) {
        outermost.expanded += length + REFERENCE_COST;
        if (outermost.expanded > FREE_EXPANSION
                && outermost.expanded > MAX_AMPLIFICATION * (outermost.dropped + outermost.end)) {
            throw fail(89, "Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.");
        }
    }

    final @Nullable String load(Declaration entity) {
        String location = XmlNames.resolve(document.url, Objects.requireNonNullElse(entity.systemId, ""));
        if (has(XmlOptions.NO_NETWORK) && (location.startsWith("http") || location.startsWith("ftp:"))) {
            report(XmlError.ERROR, 1543, "failed to load \"" + location + "\": Attempt to load network entity");
            return null;
        }
        return has(XmlOptions.NO_EXTERNAL_ENTITIES) ? null : host.load(entity.publicId, location, document);
    }

    /** Reads from just after {@code <!DOCTYPE}. */
    final Dtd documentType() {
        skipSpace();
        Dtd type = new Dtd(document, name());
        dtd = type;
        identifiers(type);
        if (take("[")) {
            subset(type);
            take("]");
            skipSpace();
        }
        if (!take(">")) {
            throw fail(61, "DOCTYPE improperly terminated");
        }
        return type;
    }

    final void externalSubset(Dtd type) {
        String text = type.systemId == null || type.hasExternalSubset ? null : load(type);
        if (text != null) {
            type.hasExternalSubset = true;
            include(type, text, true);
        }
    }

    private void include(Dtd type, String text, boolean isExternalText) {
        DtdParser inner = enter(new DtdParser(document, host, options), text, isExternalText);
        inner.isExternal = isExternal || isExternalText;
        try {
            inner.declaration(false);
            inner.subset(type);
        } finally {
            fatalError = inner.fatalError != null ? inner.fatalError : fatalError;
        }
    }

    private void identifiers(Declaration declaration) {
        skipSpace();
        if (take("PUBLIC")) {
            skipSpace();
            declaration.publicId = quoted();
        } else if (!take("SYSTEM")) {
            return;
        }
        skipSpace();
        declaration.systemId = quoted();
        skipSpace();
    }

    private void subset(Dtd type) {
        for (skipSpace(); peek(0) != END && peek(0) != ']'; skipSpace()) {
            if (sees("<!--") || sees("<?")) {
                XmlNode remark = take("<?") ? instruction() : take("<!--") ? comment() : null;
                if (!isExternal && remark != null) {
                    type.append(remark);
                }
            } else if (take("%")) {
                Declaration entity =
                        type.find(XmlNode.ENTITY_DECLARATION, "%", until(";", 25, "PEReference: expecting ';'"));
                include(type, entity == null ? "" : parameterText(entity), entity != null && entity.systemId != null);
            } else if (isExternal && take("<![")) {
                boolean isIncluded = withParameters(until("[", 83, "XML conditional section '[' expected"))
                        .contains("INCLUDE");
                if (isIncluded) {
                    subset(type);
                }
                until("]]>", 59, "XML conditional section not closed");
            } else if (take("<!")) {
                markup(type);
            } else {
                throw fail(118, "Content error in the internal subset");
            }
        }
    }

    private String parameterText(Declaration entity) {
        boolean mayLoad = has(XmlOptions.SUBSTITUTE_ENTITIES
                | XmlOptions.LOAD_DTD
                | XmlOptions.VALIDATE
                | XmlOptions.DEFAULT_ATTRIBUTES);
        String text =
                entity.systemId == null ? entity.value : mayLoad ? Objects.requireNonNullElse(load(entity), "") : "";
        charge(text.length());
        return text;
    }

    private String withParameters(String text) {
        if (!isExternal || text.indexOf('%') < 0) {
            return text;
        }
        return Pattern.compile("%([\\w.:-]+);").matcher(text).replaceAll(reference -> {
            Declaration entity = Objects.requireNonNull(dtd).find(XmlNode.ENTITY_DECLARATION, "%", reference.group(1));
            return Matcher.quoteReplacement(entity == null ? "" : parameterText(entity));
        });
    }

    private void markup(Dtd type) {
        String keyword = name();
        int start = at;
        while (!take(">")) {
            if (peek(0) == END) {
                throw fail(118, "Content error in the internal subset");
            }
            if (quoted() == null) {
                at++;
            }
        }
        String text = text(start, at - 1);
        DtdParser body = enter(
                new DtdParser(document, host, options), keyword.equals("ENTITY") ? text : withParameters(text), false);
        body.isExternal = isExternal;
        try {
            body.markupBody(type, keyword);
        } finally {
            fatalError = body.fatalError != null ? body.fatalError : fatalError;
        }
    }

    private void markupBody(Dtd type, String keyword) {
        skipSpace();
        boolean isParameter = take("%") && skipSpace();
        String name = name();
        switch (name.isEmpty() ? "" : keyword) {
            case "ELEMENT" -> {
                Declaration element = new Declaration(document, XmlNode.ELEMENT_DECLARATION, name);
                element.model = spaced(text(at, end));
                type.add(element, !isExternal);
            }
            case "ATTLIST" -> attributeList(type, name);
            case "ENTITY", "NOTATION" -> {
                Declaration declared = new Declaration(
                        document, keyword.equals("ENTITY") ? XmlNode.ENTITY_DECLARATION : XmlNode.NOTATION, name);
                declared.subject = isParameter ? "%" : "";
                identifiers(declared);
                declared.usage = Objects.requireNonNullElse(quoted(), "");
                declared.value = expand(withParameters(declared.usage), false);
                declared.model = take("NDATA") && skipSpace() ? name() : "";
                type.add(declared, !isExternal);
            }
            default -> throw fail(118, "Content error in the internal subset");
        }
    }

    private static String spaced(String model) {
        return XmlNames.collapse(model).replace(" ", "").replace("|", " | ").replace(",", " , ");
    }

    private void attributeList(Dtd type, String element) {
        for (skipSpace(); peek(0) != END; skipSpace()) {
            Declaration attribute = new Declaration(document, XmlNode.ATTRIBUTE_DECLARATION, name());
            if (attribute.name.isEmpty()) {
                throw fail(68, "ATTLIST: no name for Attribute");
            }
            attribute.subject = element;
            skipSpace();
            attribute.model = name();
            skipSpace();
            if (sees("(")) {
                attribute.model = (attribute.model + " "
                                + spaced(until(")", 51, "')' required to finish ATTLIST enumeration")) + ")")
                        .trim();
                skipSpace();
            }
            attribute.usage = take("#") ? "#" + name() : "";
            skipSpace();
            attribute.value = expand(Objects.requireNonNullElse(quoted(), ""), true);
            type.add(attribute, !isExternal);
        }
    }

    /** The text of a reference to a character or a predefined entity, or null for any other. */
    final @Nullable String simpleReference(String reference) {
        if (!reference.startsWith("#")) {
            return XmlNames.predefined(reference);
        }
        int c = XmlNames.referenced(reference);
        if (c < 0) {
            failUnlessRecovering(
                    reference.startsWith("#x") ? 6 : 7,
                    "CharRef: invalid " + (reference.startsWith("#x") ? "hexadecimal" : "decimal") + " value");
        } else if (!XmlNames.isCharacter(c)) {
            failUnlessRecovering(9, "xmlParseCharRef: invalid xmlChar value " + c);
        }
        return XmlNames.isCharacter(c) ? XmlNames.character(c) : "";
    }

    /** Null, after an error or warning, for one that is not declared. */
    final @Nullable Declaration entity(String name) {
        Declaration entity = dtd == null ? null : dtd.find(XmlNode.ENTITY_DECLARATION, "", name);
        if (entity == null && dtd != null && dtd.systemId != null) {
            report(
                    has(XmlOptions.SUBSTITUTE_ENTITIES | XmlOptions.LOAD_DTD) ? XmlError.ERROR : XmlError.WARNING,
                    27,
                    "Entity '" + name + "' not defined");
        } else if (entity == null) {
            failUnlessRecovering(26, "Entity '" + name + "' not defined");
        } else if (entity.isExpanding) {
            throw fail(89, "Detected an entity reference loop");
        }
        return entity;
    }

    /** Replaces references to characters, and in an attribute's value also those to entities, and white space. */
    final String expand(String literal, boolean isAttribute) {
        StringBuilder value = new StringBuilder();
        int index = 0;
        while (index < literal.length()) {
            char c = literal.charAt(index++);
            if (c != '&' || !(isAttribute || literal.startsWith("#", index))) {
                value.append(isAttribute && XmlNames.isSpace(c) ? ' ' : c);
                continue;
            }
            int close = literal.startsWith("#", index) ? index + 1 : index;
            while (close < literal.length() && XmlNames.isNamePart(literal.charAt(close))) {
                close++;
            }
            if (close == index || !literal.startsWith(";", close)) {
                failUnlessRecovering(
                        close == index ? 68 : 23,
                        close == index ? "xmlParseEntityRef: no name" : "EntityRef: expecting ';'");
                continue;
            }
            String simple = simpleReference(literal.substring(index, close));
            value.append(simple != null ? simple : expandInAttribute(entity(literal.substring(index, close))));
            index = close + 1;
        }
        return value.toString();
    }

    private String expandInAttribute(@Nullable Declaration entity) {
        if (entity == null) {
            return "";
        } else if (entity.systemId != null) {
            throw fail(29, "Attribute references external entity '" + entity.name + "'");
        }
        charge(entity.value.length());
        entity.isExpanding = true;
        String text = expand(entity.value, true);
        entity.isExpanding = false;
        return text;
    }
}
