package org.jumbophp.runtime.ext.dom;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.xml.XmlNode;

/** {@code DOMNodeList}. */
@BuiltinClass(
        value = "DOMNodeList",
        interfaces = {"IteratorAggregate", "Countable"},
        properties = "public virtual int $length")
public class NodeList extends NodeCollection {
    public NodeList(PhpClass phpClass) {
        super(phpClass);
    }

    static NodeList over(NodeSequence nodes) {
        NodeList list = (NodeList) Classes.builtin("DOMNodeList").instantiate();
        list.nodes = nodes;
        return list;
    }

    @Override
    @Nullable
    XmlNode find(@Nullable Object key) {
        Long index = index(key);
        return index == null ? null : nodes.item(index);
    }

    @Override
    Object keyOf(XmlNode node, long index) {
        return index;
    }

    @Method(returns = "-")
    @Nullable
    Object item(long index) {
        return NodeObject.wrap(nodes.item(index));
    }
}
