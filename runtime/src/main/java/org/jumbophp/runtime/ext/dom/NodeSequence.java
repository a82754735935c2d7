package org.jumbophp.runtime.ext.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlNode;

/** The nodes of a list or map. Most follow changes to the tree. */
abstract class NodeSequence {
    abstract @Nullable XmlNode item(long index);

    abstract int size();

    /** Where a loop goes next, having been at a node. */
    @Nullable
    XmlNode after(XmlNode node, long index) {
        return item(index + 1);
    }

    /** Nodes that were found once. */
    static class Fixed extends NodeSequence {
        private final List<XmlNode> nodes;

        Fixed(List<XmlNode> nodes) {
            this.nodes = nodes;
        }

        List<XmlNode> nodes() {
            return nodes;
        }

        @Override
        @Nullable
        XmlNode item(long index) {
            return index >= 0 && index < size() ? nodes().get((int) index) : null;
        }

        @Override
        int size() {
            return nodes().size();
        }
    }

    static final class Attributes extends Fixed {
        private final XmlNode element;

        Attributes(XmlNode element) {
            super(List.of());
            this.element = element;
        }

        @Override
        List<XmlNode> nodes() {
            return element.attributes;
        }
    }

    /** Nodes that are found by walking. It keeps its place and size until the document changes. */
    abstract static class Walk extends NodeSequence {
        final XmlNode top;
        private int version = -1;
        private int size;
        private long position;
        private @Nullable XmlNode cursor;

        Walk(XmlNode top) {
            this.top = top;
        }

        /** The node after one, or the first for null. */
        abstract @Nullable XmlNode step(@Nullable XmlNode node);

        private void refresh() {
            if (version != top.document().version) {
                version = top.document().version;
                size = -1;
                position = Long.MAX_VALUE;
            }
        }

        @Override
        @Nullable
        XmlNode item(long index) {
            refresh();
            if (index < position) {
                position = 0;
                cursor = step(null);
            }
            for (; position < index && cursor != null; position++) {
                cursor = step(cursor);
            }
            return position == index ? cursor : null;
        }

        @Override
        int size() {
            refresh();
            if (size < 0) {
                size = 0;
                for (XmlNode node = step(null); node != null; node = step(node)) {
                    size++;
                }
            }
            return size;
        }
    }

    static final class Children extends Walk {
        Children(XmlNode parent) {
            super(parent);
        }

        @Override
        @Nullable
        XmlNode step(@Nullable XmlNode node) {
            return node == null ? top.first : node.next;
        }

        @Override
        @Nullable
        XmlNode after(XmlNode node, long index) {
            return node.next;
        }
    }

    /** The elements below a node with a namespace and a local name, either of which may be a star. */
    static final class Named extends Walk {
        private final String uri;
        private final String name;

        Named(XmlNode top, String uri, String name) {
            super(top);
            this.uri = uri;
            this.name = name;
        }

        @Override
        @Nullable
        XmlNode step(@Nullable XmlNode from) {
            XmlNode node = (from == null ? top : from).following(top);
            while (node != null
                    && !(node.type == XmlNode.ELEMENT
                            && (name.equals("*") || name.equals(node.name))
                            && (uri.equals("*") || uri.equals(node.uri)))) {
                node = node.following(top);
            }
            return node;
        }
    }
}
