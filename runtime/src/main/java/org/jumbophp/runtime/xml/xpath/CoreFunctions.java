package org.jumbophp.runtime.xml.xpath;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;

/** One call of a function of XPath's own library. */
record CoreFunctions(XPath.Focus focus, List<Object> arguments) {
    /** Null when there is no such function. */
    @Nullable
    Object call(String name) {
        return switch (name) {
            case "last" -> (double) taking(0, 0).focus.size();
            case "position" -> (double) taking(0, 0).focus.position();
            case "count" -> (double) XPath.nodes(taking(1, 1).value(0)).size();
            case "id" -> taking(1, 1).byId();
            case "local-name" -> taking(0, 1).ofFirst(node -> node.name);
            case "namespace-uri" -> taking(0, 1).ofFirst(node -> node.uri);
            case "name" -> taking(0, 1).ofFirst(XmlNode::qualifiedName);
            case "string" -> taking(0, 1).string(0);
            case "concat" ->
                String.join(
                        "",
                        taking(2, Integer.MAX_VALUE).arguments.stream()
                                .map(XPath::string)
                                .toList());
            case "starts-with" -> taking(2, 2).string(0).startsWith(string(1));
            case "contains" -> taking(2, 2).string(0).contains(string(1));
            case "substring-before" ->
                taking(2, 2).string(0).substring(0, Math.max(0, string(0).indexOf(string(1))));
            case "substring-after" ->
                taking(2, 2).string(0).contains(string(1))
                        ? string(0)
                                .substring(
                                        string(0).indexOf(string(1)) + string(1).length())
                        : "";
            case "substring" -> taking(2, 3).substring();
            case "string-length" -> (double) taking(0, 1).characters(0).length;
            case "normalize-space" -> XmlNames.collapse(taking(0, 1).string(0));
            case "translate" -> taking(3, 3).translate();
            case "boolean" -> XPath.truth(taking(1, 1).value(0));
            case "not" -> !XPath.truth(taking(1, 1).value(0));
            case "true", "false" -> taking(0, 0).arguments.isEmpty() && name.equals("true");
            case "lang" ->
                (focus.node().inherited("lang") + "-")
                        .toLowerCase(Locale.ROOT)
                        .startsWith(taking(1, 1).string(0).toLowerCase(Locale.ROOT) + "-");
            case "number" -> taking(0, 1).number(0);
            case "sum" ->
                XPath.nodes(taking(1, 1).value(0)).stream()
                        .mapToDouble(node -> XPath.number(node.text()))
                        .reduce(0, Double::sum);
            case "floor" -> Math.floor(taking(1, 1).number(0));
            case "ceiling" -> Math.ceil(taking(1, 1).number(0));
            case "round" -> taking(1, 1).rounded(0);
            default -> null;
        };
    }

    private CoreFunctions taking(int least, int most) {
        if (arguments.size() < least || arguments.size() > most) {
            throw new XPathException(1212, "Invalid number of arguments");
        }
        return this;
    }

    /** An argument that is left out is the node in focus. */
    private Object value(int index) {
        return index < arguments.size() ? arguments.get(index) : new NodeSet(List.of(focus.node()));
    }

    private String string(int index) {
        return XPath.string(value(index));
    }

    private double number(int index) {
        return XPath.number(value(index));
    }

    private double rounded(int index) {
        return Math.floor(number(index) + 0.5);
    }

    private int[] characters(int index) {
        return XmlNames.toJava(string(index)).codePoints().toArray();
    }

    private String ofFirst(Function<XmlNode, String> part) {
        List<XmlNode> nodes = XPath.nodes(value(0));
        return nodes.isEmpty() ? "" : part.apply(nodes.get(0));
    }

    private NodeSet byId() {
        List<String> texts = value(0) instanceof NodeSet set
                ? set.nodes().stream().map(XmlNode::text).toList()
                : List.of(string(0));
        List<XmlNode> found = new ArrayList<>();
        for (String id : XmlNames.collapse(String.join(" ", texts)).split(" ", -1)) {
            Optional.ofNullable(focus.node().document().elementById(id)).ifPresent(found::add);
        }
        return new NodeSet(XmlDocument.inOrder(found));
    }

    private String substring() {
        int[] characters = characters(0);
        double first = rounded(1);
        double end = arguments.size() > 2 ? first + rounded(2) : Double.POSITIVE_INFINITY;
        StringBuilder part = new StringBuilder();
        for (int position = 1; position <= characters.length; position++) {
            if (position >= first && position < end) {
                part.appendCodePoint(characters[position - 1]);
            }
        }
        return XmlNames.fromJava(part.toString());
    }

    private String translate() {
        List<Integer> from = Arrays.stream(characters(1)).boxed().toList();
        int[] to = characters(2);
        StringBuilder result = new StringBuilder();
        for (int c : characters(0)) {
            int index = from.indexOf(c);
            if (index < to.length) {
                result.appendCodePoint(index < 0 ? c : to[index]);
            }
        }
        return XmlNames.fromJava(result.toString());
    }
}
