package org.jumbophp.runtime.xml.xpath;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlNode;

/** Evaluates expressions, and converts and compares their values. */
public final class XPath {
    private static final int SIGNIFICANT_DIGITS = 15;

    /** The functions that a caller adds. */
    public interface Extensions {
        /** Null when there is no such function. */
        @Nullable
        Object call(String namespace, String name, List<Object> arguments);
    }

    /** Where an expression is evaluated. */
    record Focus(XmlNode node, int position, int size) {}

    /** A parsed expression. */
    interface Expression {
        Object at(Focus focus);
    }

    private XPath() {}

    /**
     * Gives a NodeSet, String, Double or Boolean.
     *
     * @throws XPathException if the expression is wrong
     */
    public static Object evaluate(
            String expression, XmlNode node, Map<String, String> namespaces, @Nullable Extensions extensions) {
        return new XPathParser(expression, namespaces, extensions).parse().at(new Focus(node, 1, 1));
    }

    static List<XmlNode> nodes(Object value) {
        if (value instanceof NodeSet set) {
            return set.nodes();
        }
        throw new XPathException(1211, "Invalid type");
    }

    public static String string(Object value) {
        if (value instanceof NodeSet set) {
            return set.nodes().isEmpty() ? "" : set.nodes().get(0).text();
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number)
                    .round(new MathContext(SIGNIFICANT_DIGITS))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.toString();
    }

    static double number(Object value) {
        if (value instanceof Double number) {
            return number;
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        String text = string(value).trim();
        try {
            boolean isPlain = !text.isEmpty()
                    && text.charAt(0) != '+'
                    && text.charAt(text.length() - 1) <= '9'
                    && text.indexOf('x') < 0;
            return isPlain ? Double.parseDouble(text) : Double.NaN;
        } catch (NumberFormatException malformed) {
            return Double.NaN;
        }
    }

    static boolean truth(Object value) {
        if (value instanceof NodeSet set) {
            return !set.nodes().isEmpty();
        } else if (value instanceof Double number) {
            return number != 0 && !number.isNaN();
        }
        return value instanceof Boolean truth ? truth : !value.toString().isEmpty();
    }

    static boolean compare(String operator, Object left, Object right) {
        boolean hasTruth = left instanceof Boolean || right instanceof Boolean;
        if (!hasTruth && (left instanceof NodeSet || right instanceof NodeSet)) {
            for (XmlNode node : nodes(left instanceof NodeSet ? left : right)) {
                if (left instanceof NodeSet
                        ? compare(operator, node.text(), right)
                        : compare(operator, left, node.text())) {
                    return true;
                }
            }
            return false;
        } else if (operator.equals("=") || operator.equals("!=")) {
            boolean isEqual = hasTruth
                    ? truth(left) == truth(right)
                    : left instanceof Double || right instanceof Double
                            ? number(left) == number(right)
                            : left.equals(right);
            return isEqual == operator.equals("=");
        }
        double first = number(left instanceof NodeSet ? truth(left) : left);
        double second = number(right instanceof NodeSet ? truth(right) : right);
        return (operator.endsWith("=") && first == second)
                || (operator.startsWith("<") ? first < second : first > second);
    }
}
