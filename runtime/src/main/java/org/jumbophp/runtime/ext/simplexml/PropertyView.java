package org.jumbophp.runtime.ext.simplexml;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.simplexml.Selection.Kind;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.XmlNode;

/** The array that casts and dumps make of a SimpleXML object. */
final class PropertyView {
    private final SelectionObject object;
    private final Selection selection;
    private final PhpArray properties = new PhpArray();

    PropertyView(SelectionObject object) {
        this.object = object;
        selection = object.selection();
    }

    PhpArray build(boolean isDump) {
        XmlNode holder = selection.holder();
        if (holder != null && (isDump || selection.kind() != Kind.CHILDREN)) {
            addAttributes(holder);
        }
        XmlNode first = selection.first();
        if (first == null || selection.kind() == Kind.ATTRIBUTES) {
            return properties;
        } else if (first.type == XmlNode.ATTRIBUTE) {
            properties.append(PhpString.of(first.text()));
        } else if (selection.kind() == Kind.NAMED_CHILDREN && isListOfTexts(first)) {
            for (XmlNode member : selection.members()) {
                properties.append(valueOf(member));
            }
        } else {
            for (XmlNode child = selection.kind() == Kind.CHILDREN ? first : first.first;
                    child != null;
                    child = child.next) {
                addChild(child);
            }
        }
        return properties;
    }

    private static boolean isListOfTexts(XmlNode first) {
        return first.first != null
                && first.first == first.last
                && first.first.first == null
                && (first.previous != null || first.next != null)
                && first.first.type != XmlNode.ELEMENT;
    }

    private void addAttributes(XmlNode element) {
        PhpArray attributes = new PhpArray();
        for (XmlNode attribute : selection
                .to(element, Kind.ATTRIBUTES, selection.kind() == Kind.ATTRIBUTES ? selection.name() : null)
                .members()) {
            attributes.put(attribute.name, PhpString.of(attribute.text()));
        }
        if (!attributes.isEmpty()) {
            properties.put("@attributes", attributes);
        }
    }

    private void addChild(XmlNode child) {
        String name = child.type == XmlNode.COMMENT ? "comment" : child.name;
        if (child.type == XmlNode.TEXT && child.previous == null && child.next == null && !child.isBlank()) {
            properties.append(PhpString.of(child.value));
        } else if (!name.isEmpty() && (child.type != XmlNode.ELEMENT || selection.isInNamespace(child))) {
            Object earlier = properties.get(name);
            if (earlier instanceof PhpArray values) {
                values.append(valueOf(child));
            } else {
                properties.put(name, earlier == null ? valueOf(child) : PhpArray.of(earlier, valueOf(child)));
            }
        }
    }

    private @Nullable Object valueOf(XmlNode node) {
        return node.first != null && node.first.type == XmlNode.TEXT && !node.first.isBlank()
                ? PhpString.of(Selection.ownText(node))
                : object.wrap(node);
    }
}
