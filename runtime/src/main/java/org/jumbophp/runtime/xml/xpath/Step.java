package org.jumbophp.runtime.xml.xpath;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;

/** One step of a path. The nodes of a reverse axis are found nearest first. */
record Step(Axis axis, Predicate<XmlNode> test, List<XPath.Expression> predicates) {
    /** The directions that a step can take. */
    enum Axis {
        SELF,
        CHILD,
        ATTRIBUTE,
        NAMESPACE,
        DESCENDANT,
        DESCENDANT_OR_SELF,
        FOLLOWING,
        FOLLOWING_SIBLING,
        PARENT,
        ANCESTOR,
        ANCESTOR_OR_SELF,
        PRECEDING,
        PRECEDING_SIBLING
    }

    List<XmlNode> from(List<XmlNode> origins) {
        List<XmlNode> all = new ArrayList<>();
        for (XmlNode origin : origins) {
            List<XmlNode> found = new ArrayList<>();
            walk(origin, found);
            all.addAll(filter(found, predicates));
        }
        if (origins.size() == 1 && axis.compareTo(Axis.PARENT) > 0) {
            Collections.reverse(all);
        }
        return origins.size() > 1 && axis.compareTo(Axis.SELF) > 0 && axis != Axis.ATTRIBUTE
                ? XmlDocument.inOrder(all)
                : all;
    }

    static List<XmlNode> filter(List<XmlNode> nodes, List<XPath.Expression> predicates) {
        List<XmlNode> remaining = nodes;
        for (XPath.Expression predicate : predicates) {
            List<XmlNode> kept = new ArrayList<>();
            for (int i = 0; i < remaining.size(); i++) {
                Object verdict = predicate.at(new XPath.Focus(remaining.get(i), i + 1, remaining.size()));
                if (verdict instanceof Double position ? position == i + 1 : XPath.truth(verdict)) {
                    kept.add(remaining.get(i));
                }
            }
            remaining = kept;
        }
        return remaining;
    }

    private void offer(XmlNode node, List<XmlNode> found) {
        if (node.type != XmlNode.DOCUMENT_TYPE && test.test(node)) {
            found.add(node);
        }
    }

    private void walk(XmlNode origin, List<XmlNode> found) {
        if (axis == Axis.ATTRIBUTE) {
            for (XmlNode attribute : origin.attributes) {
                offer(attribute, found);
            }
        } else if (axis == Axis.NAMESPACE) {
            List<Map.Entry<String, String>> scope =
                    new ArrayList<>(origin.scope().entrySet());
            scope.add(Map.entry("xml", XmlNode.XML_URI));
            for (int i = scope.size() - 1; origin.type == XmlNode.ELEMENT && i >= 0; i--) {
                offer(origin.namespaceNode(scope.get(i).getKey(), scope.get(i).getValue()), found);
            }
        } else {
            boolean includesSelf =
                    axis == Axis.SELF || axis == Axis.DESCENDANT_OR_SELF || axis == Axis.ANCESTOR_OR_SELF;
            for (XmlNode node = includesSelf ? origin : after(origin, origin);
                    node != null;
                    node = after(node, origin)) {
                if (axis != Axis.PRECEDING || !node.contains(origin)) {
                    offer(node, found);
                }
            }
        }
    }

    private @Nullable XmlNode after(XmlNode node, XmlNode origin) {
        return switch (axis) {
            case CHILD -> node != origin ? node.next : node.type == XmlNode.ATTRIBUTE ? null : node.first;
            case DESCENDANT, DESCENDANT_OR_SELF -> node.type == XmlNode.ATTRIBUTE ? null : node.following(origin);
            case FOLLOWING ->
                node != origin && node.first != null && node.type == XmlNode.ELEMENT
                        ? node.first
                        : node.followingSubtree(null);
            case FOLLOWING_SIBLING -> node.next;
            case PRECEDING_SIBLING -> node.previous;
            case PARENT -> node == origin ? node.parent : null;
            case ANCESTOR, ANCESTOR_OR_SELF -> node.parent;
            case PRECEDING -> {
                XmlNode before = node.previous;
                while (before != null && before.last != null && before.type == XmlNode.ELEMENT) {
                    before = before.last;
                }
                yield before != null ? before : node.parent;
            }
            default -> null;
        };
    }
}
