package org.jumbophp.runtime.xml.xpath;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.xpath.XPath.Expression;

/** Parses an expression into functions that evaluate it. */
final class XPathParser {
    private static final int MAX_NESTING = 500;
    /** From the loosest to the tightest. Within one level, a longer operator comes before its prefix. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("or"),
            List.of("and"),
            List.of("=", "!="),
            List.of("<=", ">=", "<", ">"),
            List.of("+", "-"),
            List.of("*", "div", "mod"));

    private static final Set<String> NODE_TYPES = Set.of("node", "text", "comment", "processing-instruction");

    private final String source;
    private final Map<String, String> namespaces;
    private final XPath.@Nullable Extensions extensions;
    private int at;
    private int nesting;

    XPathParser(String source, Map<String, String> namespaces, XPath.@Nullable Extensions extensions) {
        this.source = source;
        this.namespaces = namespaces;
        this.extensions = extensions;
    }

    Expression parse() {
        Expression expression = binary(0);
        if (peek() >= 0) {
            throw malformed();
        }
        return expression;
    }

    private static XPathException malformed() {
        return new XPathException(1207, "Invalid expression");
    }

    private int peek() {
        while (at < source.length() && XmlNames.isSpace(source.charAt(at))) {
            at++;
        }
        return at < source.length() ? source.charAt(at) : -1;
    }

    private boolean take(String token) {
        boolean found = peek() >= 0 && source.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw token.equals("]") ? new XPathException(1206, "Invalid predicate") : malformed();
        }
    }

    /** A name with no colon, or nothing. */
    private String name() {
        int start = XmlNames.isNameStart(peek()) ? at : -1;
        while (start >= 0
                && at < source.length()
                && source.charAt(at) != ':'
                && XmlNames.isNamePart(source.charAt(at))) {
            at++;
        }
        return start < 0 ? "" : source.substring(start, at);
    }

    private @Nullable String operator(int level) {
        for (String operator : OPERATORS.get(level)) {
            if (take(operator)) {
                return operator;
            }
        }
        return null;
    }

    private Expression binary(int level) {
        if (level == OPERATORS.size()) {
            return unary();
        }
        Expression result = binary(level + 1);
        for (String operator = operator(level); operator != null; operator = operator(level)) {
            result = combine(operator, result, binary(level + 1));
        }
        return result;
    }

    private static Expression combine(String operator, Expression left, Expression right) {
        return focus -> switch (operator) {
            case "or" -> XPath.truth(left.at(focus)) || XPath.truth(right.at(focus));
            case "and" -> XPath.truth(left.at(focus)) && XPath.truth(right.at(focus));
            case "+" -> XPath.number(left.at(focus)) + XPath.number(right.at(focus));
            case "-" -> XPath.number(left.at(focus)) - XPath.number(right.at(focus));
            case "*" -> XPath.number(left.at(focus)) * XPath.number(right.at(focus));
            case "div" -> XPath.number(left.at(focus)) / XPath.number(right.at(focus));
            case "mod" -> XPath.number(left.at(focus)) % XPath.number(right.at(focus));
            case "|" -> {
                List<XmlNode> union = new ArrayList<>(XPath.nodes(left.at(focus)));
                union.addAll(XPath.nodes(right.at(focus)));
                yield new NodeSet(XmlDocument.inOrder(union));
            }
            default -> XPath.compare(operator, left.at(focus), right.at(focus));
        };
    }

    private Expression unary() {
        if (++nesting > MAX_NESTING) {
            throw new XPathException(1226, "Recursion limit exceeded");
        }
        Expression result = take("-") ? combine("*", focus -> -1.0, unary()) : path();
        while (take("|")) {
            result = combine("|", result, path());
        }
        nesting--;
        return result;
    }

    private Expression path() {
        Expression origin = primary();
        List<Expression> predicates = origin == null ? List.of() : predicates();
        List<Step> steps = new ArrayList<>();
        boolean isAbsolute = origin == null && peek() == '/';
        if (origin == null && !isAbsolute) {
            steps.add(step());
        }
        while (peek() == '/') {
            if (take("//")) {
                addDescendants(steps, step());
            } else if (take("/")
                    && !(isAbsolute && steps.isEmpty() && !XmlNames.isNameStart(peek()) && ".@*".indexOf(peek()) < 0)) {
                steps.add(step());
            }
        }
        if (origin != null && predicates.isEmpty() && steps.isEmpty()) {
            return origin;
        }
        return focus -> {
            XmlNode node = focus.node();
            List<XmlNode> nodes = origin != null
                    ? Step.filter(XPath.nodes(origin.at(focus)), predicates)
                    : List.of(isAbsolute ? node.document() : node);
            for (Step step : steps) {
                nodes = step.from(nodes);
            }
            return new NodeSet(nodes);
        };
    }

    private static void addDescendants(List<Step> steps, Step step) {
        if (step.axis() == Step.Axis.CHILD && step.predicates().isEmpty()) {
            steps.add(new Step(Step.Axis.DESCENDANT, step.test(), List.of()));
        } else {
            steps.add(new Step(Step.Axis.DESCENDANT_OR_SELF, node -> true, List.of()));
            steps.add(step);
        }
    }

    private List<Expression> predicates() {
        List<Expression> predicates = new ArrayList<>();
        while (take("[")) {
            predicates.add(binary(0));
            expect("]");
        }
        return predicates;
    }

    private @Nullable String literal() {
        int quote = peek();
        if (quote != '"' && quote != '\'') {
            return null;
        }
        int start = at + 1;
        at = source.indexOf(quote, start) + 1;
        if (at == 0) {
            throw new XPathException(1202, "Unfinished literal");
        }
        return source.substring(start, at - 1);
    }

    private boolean isDigitAt(int index) {
        return index < source.length() && source.charAt(index) >= '0' && source.charAt(index) <= '9';
    }

    /** Null where a path starts. */
    private @Nullable Expression primary() {
        String literal = literal();
        int start = at;
        if (literal != null) {
            return focus -> literal;
        } else if (isDigitAt(at) || (peek() == '.' && isDigitAt(at + 1))) {
            while (isDigitAt(at) || source.startsWith(".", at)) {
                at++;
            }
            Double number = XPath.number(source.substring(start, at));
            return focus -> number;
        } else if (take("$")) {
            throw new XPathException(1205, "Undefined variable: " + name());
        } else if (take("(")) {
            Expression inner = binary(0);
            expect(")");
            return inner;
        }
        String first = name();
        String second = !source.startsWith("::", at) && take(":") ? name() : null;
        if (!first.isEmpty() && (second != null || !NODE_TYPES.contains(first)) && take("(")) {
            return call(second == null ? "" : namespace(first), second == null ? first : second);
        }
        at = start;
        return null;
    }

    private String namespace(String prefix) {
        String uri = prefix.equals("xml") ? XmlNode.XML_URI : namespaces.get(prefix);
        if (uri == null) {
            throw new XPathException(1219, "Undefined namespace prefix: " + prefix);
        }
        return uri;
    }

    private Expression call(String uri, String name) {
        List<Expression> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(binary(0));
            } while (take(","));
            expect(")");
        }
        return focus -> {
            List<Object> values = new ArrayList<>(arguments.size());
            for (Expression argument : arguments) {
                values.add(argument.at(focus));
            }
            Object result = uri.isEmpty()
                    ? new CoreFunctions(focus, values).call(name)
                    : extensions == null ? null : extensions.call(uri, name, values);
            if (result == null) {
                throw new XPathException(1209, "Unregistered function: " + name);
            }
            return result;
        };
    }

    private Step step() {
        if (peek() == '.') {
            return new Step(take("..") || !take(".") ? Step.Axis.PARENT : Step.Axis.SELF, node -> true, List.of());
        }
        Step.Axis axis = take("@") ? Step.Axis.ATTRIBUTE : Step.Axis.CHILD;
        int start = at;
        String name = name();
        if (take("::")) {
            try {
                axis = Step.Axis.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
            } catch (IllegalArgumentException unknown) {
                throw malformed();
            }
        } else {
            at = start;
        }
        return new Step(
                axis,
                test(
                        axis == Step.Axis.ATTRIBUTE
                                ? XmlNode.ATTRIBUTE
                                : axis == Step.Axis.NAMESPACE ? XmlNode.NAMESPACE : XmlNode.ELEMENT),
                predicates());
    }

    private Predicate<XmlNode> test(int type) {
        if (take("*")) {
            return node -> node.type == type;
        }
        String first = name();
        if (NODE_TYPES.contains(first) && take("(")) {
            String target = literal();
            expect(")");
            return node -> switch (first) {
                case "text" -> node.isText();
                case "comment" -> node.type == XmlNode.COMMENT;
                case "node" -> true;
                default -> node.type == XmlNode.INSTRUCTION && (target == null || node.name.equals(target));
            };
        }
        boolean hasPrefix = source.startsWith(":", at) && take(":");
        String local = !hasPrefix ? first : take("*") ? null : name();
        if (first.isEmpty() || "".equals(local)) {
            throw malformed();
        }
        String uri = hasPrefix ? namespace(first) : "";
        return node -> node.type == type && (local == null || node.name.equals(local)) && node.uri.equals(uri);
    }
}
