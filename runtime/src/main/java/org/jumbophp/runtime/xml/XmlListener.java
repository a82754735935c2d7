package org.jumbophp.runtime.xml;

/** Hears of each node that a parser has read. Unless it is overridden, it builds the tree. */
public class XmlListener {
    /** An element that has its attributes, and whose parent is set, or any other node. */
    public void add(XmlNode parent, XmlNode node) {
        if (node.type == XmlNode.TEXT && parent.last != null && parent.last.type == XmlNode.TEXT) {
            parent.last.value += node.value;
        } else {
            parent.append(node);
        }
    }

    /** An element has ended. */
    public void close(XmlNode element) {}
}
