package org.jumbophp.runtime.ext.dom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlNode;

/** {@code DOMNamedNodeMap}. */
@BuiltinClass(
        value = "DOMNamedNodeMap",
        interfaces = {"IteratorAggregate", "Countable"},
        properties = "public virtual int $length")
public class NodeMap extends NodeCollection {
    private static final String RANGE = "must be between 0 and " + Integer.MAX_VALUE;

    public NodeMap(PhpClass phpClass) {
        super(phpClass);
    }

    static NodeMap over(NodeSequence nodes) {
        NodeMap map = (NodeMap) Classes.builtin("DOMNamedNodeMap").instantiate();
        map.nodes = nodes;
        return map;
    }

    /** Any namespace will do for null. */
    private @Nullable XmlNode named(@Nullable String namespace, String name) {
        for (int i = 0; i < nodes.size(); i++) {
            XmlNode node = Objects.requireNonNull(nodes.item(i));
            if (node.name.equals(name)
                    && (namespace == null || node.type != XmlNode.ATTRIBUTE || node.uri.equals(namespace))) {
                return node;
            }
        }
        return null;
    }

    @Override
    @Nullable
    XmlNode find(@Nullable Object key) {
        Long index = index(key);
        if (index != null && (index < 0 || index > Integer.MAX_VALUE)) {
            throw Errors.valueError(RANGE);
        }
        return index == null ? named(null, Convert.toName(key)) : nodes.item(index);
    }

    @Override
    Object keyOf(XmlNode node, long index) {
        return PhpString.of(node.name);
    }

    @Method(returns = "?DOMNode", tentative = true)
    @Nullable
    Object getNamedItem(String qualifiedName) {
        return NodeObject.wrap(named(null, qualifiedName));
    }

    @Method(value = "getNamedItemNS", returns = "?DOMNode", tentative = true)
    @Nullable
    Object getNamedItemIn(@Nullable String namespace, String localName) {
        return NodeObject.wrap(named(Objects.requireNonNullElse(namespace, ""), localName));
    }

    @Method(returns = "?DOMNode", tentative = true)
    @Nullable
    Object item(long index) {
        if (index < 0 || index > Integer.MAX_VALUE) {
            throw Errors.argumentError(1, RANGE);
        }
        return NodeObject.wrap(nodes.item(index));
    }
}
