package org.jumbophp.runtime.xml;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses HTML as libxml2 does: with HTML5's tokens, and simpler rules for the tree. */
public final class HtmlParser {
    private static final Pattern CHARSET = Pattern.compile(
            "(?i)^<\\?xml[^>]*?encoding\\s*=\\s*[\"']?([\\w-]+)|<meta\\s[^>]*?charset\\s*=\\s*[\"']?([\\w-]+)");

    private final XmlDocument document;
    private final XmlHost host;
    private final int options;
    private final UnaryOperator<String> entities;
    private final XmlListener builder = new XmlListener();
    private final Set<String> opened = new HashSet<>();
    private final Set<String> ids = new HashSet<>();
    private String source = "";
    private XmlNode current;
    private int at;
    private int line = 1;
    private int countedUntil;

    /** The function replaces the character references in a text. */
    public HtmlParser(XmlDocument document, XmlHost host, int options, UnaryOperator<String> entities) {
        this.document = document;
        this.host = host;
        this.options = options;
        this.entities = entities;
        current = document;
    }

    public void parse(String bytes) {
        document.type = XmlNode.HTML_DOCUMENT;
        document.xmlVersion = null;
        document.standalone = "yes";
        source = decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
        while (at < source.length()) {
            token();
        }
        if (document.dtd() == null && (options & XmlOptions.HTML_NO_DEFAULT_DTD) == 0) {
            Dtd dtd = new Dtd(document, "html");
            dtd.publicId = "-//W3C//DTD HTML 4.0 Transitional//EN";
            dtd.systemId = "http://www.w3.org/TR/REC-html40/loose.dtd";
            document.insert(dtd, document.first);
        }
    }

    private String decode(String bytes) {
        Matcher declared = CHARSET.matcher(bytes);
        if (bytes.startsWith("\u00EF\u00BB\u00BF")) {
            document.encoding = "UTF-8";
            return bytes.substring(3);
        } else if (declared.find()) {
            document.encoding = declared.group(1) != null ? "UTF-8" : declared.group(2);
        }
        Charset charset = document.encoding == null
                        || document.encoding.toUpperCase(Locale.ROOT).startsWith("UTF-16")
                ? null
                : XmlNames.charset(document.encoding);
        if (charset == null && bytes.chars().anyMatch(c -> c >= 0x80)) {
            document.encoding = "windows-1252";
            charset = Charset.forName(document.encoding);
        }
        return charset == null
                ? bytes
                : XmlNames.fromJava(new String(bytes.getBytes(StandardCharsets.ISO_8859_1), charset));
    }

    private int line() {
        for (; countedUntil < Math.min(at, source.length()); countedUntil++) {
            line += source.charAt(countedUntil) == '\n' ? 1 : 0;
        }
        return line;
    }

    private void report(int code, String message) {
        if ((options & XmlOptions.NO_ERRORS) == 0) {
            host.report(new XmlError(
                    XmlError.ERROR, code, message, document.url, line(), at - source.lastIndexOf('\n', at - 1), "\n"));
        }
    }

    private XmlNode node(int type, String name, String value) {
        XmlNode node = new XmlNode(document, type, name, value);
        node.line = line();
        return node;
    }

    private int peek(int ahead) {
        return at + ahead < source.length() ? source.charAt(at + ahead) : -1;
    }

    private static boolean isLetter(int c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    private boolean seesMarkup() {
        return peek(0) == '<' && (isLetter(peek(1)) || peek(1) == '/' || peek(1) == '!' || peek(1) == '?');
    }

    /** The text before a terminator, which is taken too, or all that is left. */
    private String until(String terminator) {
        int start = Math.min(at, source.length());
        int end = source.indexOf(terminator, start);
        at = end < 0 ? source.length() : end + terminator.length();
        return source.substring(start, end < 0 ? at : end);
    }

    private String word(String enders) {
        int start = at;
        while (peek(0) >= 0 && !XmlNames.isSpace(peek(0)) && enders.indexOf(peek(0)) < 0) {
            at++;
        }
        return source.substring(start, at);
    }

    private static String lower(String name) {
        return XmlNames.fromJava(XmlNames.toJava(name).toLowerCase(Locale.ROOT));
    }

    private void skipSpace() {
        while (XmlNames.isSpace(peek(0))) {
            at++;
        }
    }

    private void token() {
        if (!seesMarkup()) {
            int start = at;
            while (peek(0) >= 0 && !seesMarkup()) {
                at++;
            }
            text(entities.apply(source.substring(start, at)));
        } else if (isLetter(peek(1))) {
            at++;
            startTag();
        } else if (peek(1) == '/' && isLetter(peek(2))) {
            at += 2;
            String name = lower(word("/>"));
            until(">");
            endTag(name);
        } else if (source.regionMatches(true, at, "<!DOCTYPE", 0, "<!DOCTYPE".length())) {
            at += "<!DOCTYPE".length();
            documentType(until(">").trim());
        } else {
            boolean isProper = source.startsWith("<!--", at);
            at += isProper ? 4 : peek(1) == '?' ? 1 : 2;
            current.append(node(XmlNode.COMMENT, "", until(isProper && peek(0) != '>' ? "-->" : ">")));
        }
    }

    private void documentType(String text) {
        if (document.dtd() == null && document.documentElement() == null) {
            Dtd dtd = new Dtd(document, text.split("\\s", 2)[0]);
            Matcher literals = Pattern.compile("\"[^\"]*\"|'[^']*'").matcher(text);
            List<String> values = literals.results()
                    .map(found -> found.group().substring(1, found.group().length() - 1))
                    .toList();
            int system = text.toUpperCase(Locale.ROOT).contains(" PUBLIC") ? 1 : 0;
            dtd.publicId = system == 1 && !values.isEmpty() ? values.get(0) : null;
            dtd.systemId = values.size() > system ? values.get(system) : null;
            document.append(dtd);
        }
    }

    private void text(String text) {
        boolean isBlank = XmlNames.isBlank(text);
        if (isBlank
                && (current == document || (options & XmlOptions.NO_BLANKS) != 0)
                && (current == document || HtmlRules.BLOCKS.contains(current.name))) {
            return;
        } else if (!isBlank) {
            prepareFor("");
        }
        builder.add(
                current,
                node(
                        XmlNode.TEXT,
                        "",
                        current.name.equals("body") && current.first == null && !isBlank && !opened.contains("<body")
                                ? text.stripLeading()
                                : text));
    }

    private void pop() {
        current = Objects.requireNonNullElse(current.parent, document);
    }

    private void open(XmlNode element) {
        current = current.append(element);
        opened.add(element.name);
    }

    /** Closes what a tag ends, and opens what it implies. Text has no tag. */
    private void prepareFor(String tag) {
        while (HtmlRules.ends(tag, current.name)) {
            pop();
        }
        if ((options & XmlOptions.HTML_NO_IMPLIED) != 0 || tag.equals("html")) {
            return;
        } else if (current == document) {
            current = Objects.requireNonNullElse(document.documentElement(), document);
        }
        if (current == document) {
            open(node(XmlNode.ELEMENT, "html", ""));
        }
        boolean isTop =
                current.parent == document && !tag.equals("body") && !tag.equals("head") && !tag.contains("frame");
        String implied = HtmlRules.HEAD_CONTENT.contains(tag) ? "head" : "body";
        if (isTop && !opened.contains(implied) && !opened.contains("body")) {
            open(node(XmlNode.ELEMENT, implied, ""));
        }
    }

    private void startTag() {
        XmlNode element = node(XmlNode.ELEMENT, lower(word("/>")), "");
        boolean closesItself = false;
        for (skipSpace(); peek(0) >= 0 && peek(0) != '>'; skipSpace()) {
            closesItself = peek(0) == '/';
            if (closesItself) {
                at++;
            } else {
                attribute(element);
            }
        }
        at++;
        String tag = element.name;
        prepareFor(tag);
        if ((tag.equals("html") || tag.equals("head") || tag.equals("body")) && opened.contains(tag)) {
            report(800, "htmlParseStartTag: misplaced <" + tag + "> tag");
            return;
        }
        open(element);
        opened.add("<" + tag);
        if (closesItself || HtmlRules.VOID.contains(tag)) {
            pop();
        } else if (HtmlRules.RAW_TEXT.contains(tag) || tag.equals("title") || tag.equals("textarea")) {
            rawText(tag);
        }
    }

    private void rawText(String tag) {
        int start = Math.min(at, source.length());
        while (peek(0) >= 0 && !(peek(0) == '<' && source.regionMatches(true, at, "</" + tag, 0, tag.length() + 2))) {
            at++;
        }
        if (at > start && start < source.length()) {
            String text = source.substring(start, at);
            current.append(node(
                    tag.equals("script") || tag.equals("style") ? XmlNode.CDATA : XmlNode.TEXT,
                    "",
                    HtmlRules.RAW_TEXT.contains(tag) ? text : entities.apply(text)));
        }
    }

    private void attribute(XmlNode element) {
        XmlNode attribute = node(XmlNode.ATTRIBUTE, lower(source.charAt(at++) + word("/>=")), "");
        skipSpace();
        attribute.isBare = peek(0) != '=';
        if (attribute.isBare) {
            attribute.value = HtmlRules.BOOLEAN_ATTRIBUTES.contains(attribute.name) ? attribute.name : "";
        } else {
            at++;
            skipSpace();
            attribute.value =
                    entities.apply(peek(0) == '"' || peek(0) == '\'' ? until(source.substring(at, ++at)) : word(">"));
        }
        if (element.attribute(attribute.name) == null
                && element.addAttribute(attribute).isId
                && !ids.add(attribute.value)) {
            report(513, "ID " + attribute.value + " already defined");
        }
    }

    private void endTag(String tag) {
        XmlNode element = current;
        while (element != null
                && !element.name.equals(tag)
                && HtmlRules.strength(element.name) <= HtmlRules.strength(tag)) {
            element = element.parent;
        }
        if (element == null || !element.name.equals(tag)) {
            report(76, "Unexpected end tag : " + tag);
            return;
        }
        while (current != element) {
            if (!HtmlRules.BLOCKS.contains(current.name) || current.name.equals("div")) {
                report(76, "Opening and ending tag mismatch: " + tag + " and " + current.name);
            }
            pop();
        }
        pop();
    }
}
