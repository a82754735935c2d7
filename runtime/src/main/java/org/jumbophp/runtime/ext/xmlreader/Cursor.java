package org.jumbophp.runtime.ext.xmlreader;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.DtdValidator;
import org.jumbophp.runtime.xml.Grammar;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlListener;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlOptions;
import org.jumbophp.runtime.xml.XmlParser;

/** Walks a tree that the parser builds just ahead of it, and drops what it has passed. */
final class Cursor {
    private static final int CHUNK = 1 << 16;

    final XmlDocument document = new XmlDocument();
    final XmlParser parser;
    final @Nullable Stream stream;
    int options;

    @Nullable
    Grammar grammar;

    @Nullable
    XmlNode node;

    boolean isAtEndTag;
    int depth;
    boolean isValid = true;
    boolean hasStarted;
    private long fed;

    Cursor(@Nullable Stream stream, int options) {
        this.stream = stream;
        this.options = options;
        parser = new XmlParser(document, PhpHost.VERBOSE, options, new XmlListener());
    }

    /** False when nothing more will come. */
    private boolean pull() {
        boolean progresses = parser.step();
        if (!progresses && !parser.isOver() && stream != null) {
            // A step that lacks input is done again, so one long token needs ever larger pieces.
            PhpString piece = stream.read(Math.max(CHUNK, fed - parser.offset()));
            fed += piece == null ? 0 : piece.length();
            parser.feed(piece == null ? "" : piece.toString(), piece == null || piece.isEmpty());
            return true;
        }
        return progresses;
    }

    /** Parses to the end of a node, and returns whether it was well formed. */
    boolean complete(XmlNode target) {
        boolean progresses = true;
        while (progresses && parser.isOpen(target)) {
            progresses = pull();
        }
        return parser.fatalError() == null;
    }

    /** A child that is whole, or whose start tag is. Text is whole once something follows it. */
    private @Nullable XmlNode childAfter(XmlNode parent, @Nullable XmlNode previous) {
        XmlNode child = previous == null ? parent.first : previous.next;
        while ((child == null || (child.type == XmlNode.TEXT && child.next == null))
                && parser.isOpen(parent)
                && pull()) {
            child = previous == null ? parent.first : previous.next;
        }
        return child;
    }

    private void start() {
        hasStarted = true;
        parser.setOptions(options);
        boolean validates = (options & XmlOptions.VALIDATE) != 0;
        XmlNode root = (validates || grammar != null) && complete(document) ? document.documentElement() : null;
        if (root != null) {
            isValid = grammar != null
                    ? grammar.validate(root, PhpHost.PLAIN, false)
                    : DtdValidator.validate(document, PhpHost.PLAIN);
        }
        node = childAfter(document, null);
    }

    /** Moves to the next node, inside this one or past it. */
    boolean advance(boolean entersElements) {
        XmlNode current = node;
        if (!hasStarted) {
            start();
        } else if (current != null
                && entersElements
                && current.type == XmlNode.ELEMENT
                && !isAtEndTag
                && !current.isBare) {
            XmlNode child = childAfter(current, null);
            isAtEndTag = child == null;
            depth += isAtEndTag ? 0 : 1;
            node = isAtEndTag ? current : child;
        } else if (current != null && current.parent != null) {
            XmlNode parent = current.parent;
            XmlNode sibling = childAfter(parent, current);
            isAtEndTag = sibling == null && parent != document;
            depth -= isAtEndTag ? 1 : 0;
            node = isAtEndTag ? parent : sibling;
            if (sibling != null && !(current instanceof Dtd)) {
                current.detach();
            }
        }
        if (parser.fatalError() != null && (options & XmlOptions.RECOVER) == 0) {
            node = null;
        }
        return node != null;
    }
}
