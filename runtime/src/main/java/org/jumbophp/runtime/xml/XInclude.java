package org.jumbophp.runtime.xml;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.xpath.NodeSet;
import org.jumbophp.runtime.xml.xpath.XPath;
import org.jumbophp.runtime.xml.xpath.XPathException;

/** Replaces {@code xi:include} elements with what they name. */
public final class XInclude {
    private static final int MAX_DEPTH = 40;
    private static final int MAX_INCLUSIONS = 100_000;

    private final XmlHost host;
    private final int options;
    private final Deque<String> open = new ArrayDeque<>();
    private int count;
    private boolean failed;

    private XInclude(XmlHost host, int options) {
        this.host = host;
        this.options = options;
    }

    /** How many were replaced, or -1 after an error. */
    public static int process(XmlDocument document, XmlHost host, int options) {
        XInclude inclusion = new XInclude(host, options);
        inclusion.expand(document);
        return inclusion.failed ? -1 : inclusion.count;
    }

    private static boolean is(XmlNode node, String name) {
        return node.name.equals(name)
                && (node.uri.equals("http://www.w3.org/2001/XInclude")
                        || node.uri.equals("http://www.w3.org/2003/XInclude"));
    }

    private static String attribute(XmlNode element, String name) {
        XmlNode attribute = element.attribute("", name);
        return attribute == null ? "" : attribute.text();
    }

    private void expand(XmlNode parent) {
        for (XmlNode child : parent.children()) {
            List<XmlNode> included = is(child, "include") ? include(child) : null;
            if (included != null) {
                for (XmlNode node : included) {
                    keepBase(parent.insert(node.copy(parent.document(), true), child), node.document().url);
                }
                child.detach();
                count++;
            } else if (child.type == XmlNode.ELEMENT) {
                expand(child);
            }
        }
    }

    /** An element from another folder says where it came from, so that its relative links still hold. */
    private static void keepBase(XmlNode node, @Nullable String source) {
        String folder = XmlNames.resolve(node.document().url, "");
        String relative = source == null ? "" : source.substring(source.startsWith(folder) ? folder.length() : 0);
        if (node.type == XmlNode.ELEMENT && relative.contains("/") && node.attribute("xml:base") == null) {
            node.addAttribute(
                    new XmlNode(node.document(), XmlNode.ATTRIBUTE, "xml:base", relative).inNamespace(XmlNode.XML_URI));
        }
    }

    private @Nullable List<XmlNode> include(XmlNode element) {
        String href = attribute(element, "href").split("#", -1)[0];
        String location = XmlNames.resolve(element.document().url, href);
        boolean isSafe = !open.contains(location) && open.size() < MAX_DEPTH && count < MAX_INCLUSIONS;
        List<XmlNode> nodes =
                !isSafe ? null : href.isEmpty() ? select(element.document(), element) : read(location, element);
        for (XmlNode child = element.first; nodes == null && child != null; child = child.next) {
            if (is(child, "fallback")) {
                expand(child);
                nodes = child.children();
            }
        }
        if (nodes == null) {
            failed = true;
            host.report(XmlError.at(element, 1604, "could not load " + location + ", and no fallback was found"));
        }
        return nodes;
    }

    private @Nullable List<XmlNode> read(String location, XmlNode element) {
        String source = host.load(null, location, element.document());
        XmlDocument document = new XmlDocument();
        document.url = location;
        if (source != null && attribute(element, "parse").equals("text")) {
            return List.of(new XmlNode(document, XmlNode.TEXT, "", source));
        } else if (source == null || !XmlParser.parse(document, source, host, options)) {
            return null;
        }
        open.push(location);
        expand(document);
        open.pop();
        return select(document, element);
    }

    private static @Nullable List<XmlNode> select(XmlDocument document, XmlNode element) {
        String pointer =
                attribute(element, "xpointer") + attribute(element, "href").replaceFirst("[^#]*#?", "");
        if (pointer.isEmpty()) {
            return document == element.document()
                    ? null
                    : document.children().stream()
                            .filter(node -> !(node instanceof Dtd))
                            .toList();
        }
        Map<String, String> namespaces = new HashMap<>();
        Pattern.compile("xmlns\\(([^=]+)=([^)]*)\\)")
                .matcher(pointer)
                .results()
                .forEach(found -> namespaces.put(found.group(1), found.group(2)));
        int start = pointer.indexOf("xpointer(");
        try {
            String path = start < 0 ? "id('" + pointer + "')" : pointer.substring(start + "xpointer".length());
            return XPath.evaluate(path, document, namespaces, null) instanceof NodeSet set ? set.nodes() : null;
        } catch (XPathException malformed) {
            return null;
        }
    }
}
