package org.jumbophp.runtime.ext.simplexml;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.libxml.NodeHolder;
import org.jumbophp.runtime.ext.simplexml.Selection.Kind;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.xml.XmlNode;

/** Makes a selection's children act as properties, and its attributes as elements of an array. */
public abstract class SelectionObject extends PhpObject implements NodeHolder {
    @Nullable
    Selection selection;

    SelectionObject(PhpClass phpClass) {
        super(phpClass);
    }

    static SelectionObject create(PhpClass phpClass, Selection selection) {
        SelectionObject object = (SelectionObject) phpClass.instantiate();
        object.selection = selection;
        return object;
    }

    final Selection selection() {
        if (selection == null) {
            throw Errors.error("SimpleXMLElement is not properly initialized");
        }
        return selection;
    }

    /** An object of the same class for one node. */
    final @Nullable SelectionObject wrap(@Nullable XmlNode node) {
        return node == null ? null : create(phpClass, selection().to(node, Kind.SELF, null));
    }

    @Override
    public final @Nullable XmlNode heldNode() {
        return selection().first();
    }

    @Override
    protected final void copyNativeState(PhpObject original) {
        Selection source = ((SelectionObject) original).selection;
        if (source != null) {
            XmlNode node = source.node();
            boolean isRoot = node.parent != null && node.parent.isDocument();
            XmlNode copy = (isRoot ? node.document() : node).copy(node.document(), true);
            selection = source.to(
                    isRoot ? Objects.requireNonNull(copy.document().documentElement()) : copy,
                    source.kind(),
                    source.name());
        }
    }

    private List<XmlNode> find(@Nullable Object key, boolean asElements) {
        if (key instanceof Long index) {
            XmlNode member = selection().at(index);
            return member == null ? List.of() : List.of(member);
        }
        Selection named = selection().named(Convert.toName(key), asElements);
        return named == null ? List.of() : named.members();
    }

    @Override
    public final @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        Selection named = selection().named(name.name(), true);
        if (named == null || (quiet && named.first() == null)) {
            return null;
        }
        return Counts.retain(named.kind() == Kind.ATTRIBUTES ? wrap(named.first()) : create(phpClass, named));
    }

    @Override
    public final @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        if (key == Reference.UNDEFINED) {
            return Counts.retain(wrap(addMember(null)));
        }
        List<XmlNode> found = find(key, false);
        return found.isEmpty() ? null : Counts.retain(wrap(found.get(0)));
    }

    @Override
    public final @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        if (mode != WriteMode.UNSET && selection().holder() == null) {
            addMember(null);
        }
        return null;
    }

    @Override
    public final @Nullable Place dimensionPlace(@Nullable Object key, WriteMode mode) {
        if (mode != WriteMode.UNSET
                && key instanceof Long index
                && selection().kind() != Kind.ATTRIBUTES
                && selection().at(index) == null) {
            addMember(index);
        }
        return null;
    }

    @Override
    public final @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        write(PhpString.of(name.name()), text(value, selection().kind() == Kind.ATTRIBUTES), true);
        return value;
    }

    @Override
    public final void writeDimension(@Nullable Object key, @Nullable Object value) {
        write(
                key,
                text(
                        value,
                        selection().kind() == Kind.ATTRIBUTES || !(key instanceof Long || key == Reference.UNDEFINED)),
                false);
    }

    private static String text(@Nullable Object value, boolean isAttribute) {
        if (value instanceof Counted && !(value instanceof SelectionObject)) {
            throw Errors.typeError("It's not possible to assign a complex type to "
                    + (isAttribute ? "attributes" : "properties") + ", " + TypeNames.of(value) + " given");
        }
        return Convert.toName(value);
    }

    private void write(@Nullable Object key, String text, boolean asElements) {
        if (key instanceof Long || key == Reference.UNDEFINED) {
            Long index = key instanceof Long number ? number : null;
            XmlNode member = index == null ? null : selection().at(index);
            if (member == null && index != null && selection().kind() == Kind.ATTRIBUTES) {
                Errors.builtinWarning("Cannot change attribute number " + index + " when only "
                        + selection().members().size() + " attributes exist");
            } else {
                (member != null ? member : addMember(index)).setText(text);
            }
            return;
        }
        String name = Convert.toName(key).trim();
        if (name.isEmpty()) {
            throw Errors.valueError("Cannot create " + (asElements ? "element" : "attribute") + " with an empty name");
        } else if (selection().holder() == null) {
            addMember(null);
        }
        Selection named = Objects.requireNonNull(selection().named(name, asElements));
        List<XmlNode> found = named.members();
        if (found.size() > 1) {
            Errors.builtinWarning("Cannot assign to an array of nodes (duplicate subnodes or attr detected)");
        } else if (named.node().type == XmlNode.ELEMENT) {
            (found.isEmpty() ? add(named) : found.get(0)).setText(text);
        }
    }

    /** Adds a node with a selection's name. An element takes the namespace of its parent. */
    private static XmlNode add(Selection named) {
        XmlNode parent = named.node();
        XmlNode node = new XmlNode(
                parent.document(),
                named.kind() == Kind.ATTRIBUTES ? XmlNode.ATTRIBUTE : XmlNode.ELEMENT,
                Objects.requireNonNull(named.name()),
                "");
        if (node.type == XmlNode.ATTRIBUTE) {
            return parent.addAttribute(node);
        }
        node.prefix = parent.prefix;
        node.uri = parent.uri;
        return parent.append(node);
    }

    private XmlNode addMember(@Nullable Long index) {
        Selection current = selection();
        XmlNode model = current.kind() == Kind.CHILDREN ? current.node() : current.first();
        boolean isSelf = current.kind() == Kind.SELF;
        int count = isSelf ? 0 : current.members().size();
        if (current.kind() == Kind.ATTRIBUTES
                || (index == null && model != null && (model.parent == null || model.parent.isDocument()))) {
            throw Errors.error("Cannot create unnamed attribute");
        } else if (index != null && index > count) {
            Errors.builtinWarning("Cannot add element " + (model == null ? current.name() : model.name) + " number "
                    + index + " when only " + count + " such elements exist");
        }
        if (model == null) {
            return add(current);
        } else if (model.parent == null || (isSelf && index != null)) {
            return model;
        }
        XmlNode sibling = new XmlNode(model.document(), XmlNode.ELEMENT, model.qualifiedName(), "");
        return model.parent.append(sibling.inNamespace(model.uri));
    }

    private boolean has(@Nullable Object key, boolean asElements, Presence presence) {
        List<XmlNode> found = find(key, asElements);
        if (found.isEmpty() || presence != Presence.NOT_EMPTY) {
            return !found.isEmpty();
        }
        XmlNode node = found.get(0);
        return (node.first != null && (node.first != node.last || node.first.type != XmlNode.TEXT))
                || Convert.toBool(PhpString.of(node.text()));
    }

    @Override
    public final boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return has(PhpString.of(name.name()), true, presence);
    }

    @Override
    public final boolean hasDimension(@Nullable Object key, Presence presence) {
        return has(key, false, presence);
    }

    @Override
    public final void unsetProperty(Selector name, @Nullable PhpClass scope) {
        find(PhpString.of(name.name()), true).forEach(XmlNode::detach);
    }

    @Override
    public final void unsetDimension(@Nullable Object key) {
        find(key, false).forEach(XmlNode::detach);
    }

    @Override
    public final PhpArray properties(Purpose purpose) {
        return new PropertyView(this).build(purpose == Purpose.DEBUG);
    }

    @Override
    public final PhpArray visibleProperties(@Nullable PhpClass scope) {
        return properties(Purpose.OBJECT_VARS);
    }

    @Override
    public final boolean toBool() {
        if (selection().kind() != Kind.SELF && selection().first() != null) {
            return true;
        }
        PhpArray properties = Counts.retain(properties(Purpose.DEBUG));
        boolean hasAny = !properties.isEmpty();
        Counts.release(properties);
        return hasAny;
    }

    final PhpString ownText() {
        XmlNode node = selection().first();
        return node == null ? PhpString.EMPTY : PhpString.of(Selection.ownText(node));
    }

    @Override
    public final Number toNumber(int types) {
        if (types == TypeDeclaration.LONG || types == TypeDeclaration.DOUBLE) {
            return types == TypeDeclaration.LONG
                    ? (Number) Convert.toLong(ownText())
                    : (Number) Convert.toDouble(ownText());
        }
        return Convert.toNumber(ownText());
    }

    @Override
    public final int compare(Object left, Object right) {
        if (left instanceof SelectionObject first && right instanceof SelectionObject second) {
            return first.selection().node() == second.selection().node() ? 0 : 1;
        }
        return super.compare(left, right);
    }
}
