package org.jumbophp.runtime.ext.xml;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.ext.standard.StringCase;
import org.jumbophp.runtime.ext.xml.ParserObject.Event;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.xml.Declaration;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.XmlListener;
import org.jumbophp.runtime.xml.XmlNames;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlSerializer;

/** Calls a parser's handlers, and fills the arrays of {@code xml_parse_into_struct}. It builds no tree. */
final class Events extends XmlListener {
    private final ParserObject owner;
    private final Deque<PhpString> openTags = new ArrayDeque<>();

    @Nullable
    PhpArray values;

    @Nullable
    PhpArray index;

    private @Nullable PhpArray lastEntry;

    Events(ParserObject owner) {
        this.owner = owner;
    }

    private @Nullable PhpString text(@Nullable String utf8) {
        return utf8 == null
                ? null
                : owner.targetEncoding.equals("UTF-8")
                        ? PhpString.of(utf8)
                        : PhpString.wrap(XmlNames.toJava(utf8).getBytes(Charset.forName(owner.targetEncoding)));
    }

    private Object textOrFalse(@Nullable String utf8) {
        return utf8 == null || utf8.isEmpty() ? false : Objects.requireNonNull(text(utf8));
    }

    private PhpString name(XmlNode node) {
        PhpString name =
                Objects.requireNonNull(text(node.uri.isEmpty() ? node.name : node.uri + owner.separator + node.name));
        return owner.foldsCase ? StringCase.upper(name) : name;
    }

    private PhpString tag(XmlNode element) {
        PhpString name = name(element);
        return name.substring((int) Math.min(owner.skippedTagStart, name.length()));
    }

    /** Whether there was a handler. */
    private boolean fire(Event event, @Nullable Object... arguments) {
        Callee handler = owner.handlers.get(event);
        if (handler != null) {
            @Nullable Object[] all = new Object[arguments.length + 1];
            all[0] = owner;
            System.arraycopy(arguments, 0, all, 1, arguments.length);
            handler.retain();
            try {
                if (event != Event.EXTERNAL_ENTITY) {
                    handler.run(all);
                } else if (!handler.test(all)) {
                    owner.refusal = XmlConstants.XML_ERROR_EXTERNAL_ENTITY_HANDLING;
                }
            } finally {
                handler.release();
            }
        }
        return handler != null;
    }

    private void fallBack(XmlNode node) {
        if (owner.handlers.containsKey(Event.DEFAULT)) {
            String markup = XmlSerializer.node(node, false, true);
            fire(
                    Event.DEFAULT,
                    text(node.type == XmlNode.ELEMENT ? markup.substring(0, markup.lastIndexOf('<')) : markup));
        }
    }

    @Override
    public void add(XmlNode parent, XmlNode node) {
        switch (node.type) {
            case XmlNode.ELEMENT -> start(node);
            case XmlNode.TEXT, XmlNode.CDATA -> characters(Objects.requireNonNull(text(node.value)));
            case XmlNode.ENTITY_REFERENCE -> entity(parent, node);
            case XmlNode.DOCUMENT_TYPE -> declarations((Dtd) parent.append(node));
            default -> {
                if (node.type == XmlNode.COMMENT
                        || !fire(Event.INSTRUCTION, text(node.name), textOrFalse(node.value))) {
                    fallBack(node);
                }
            }
        }
    }

    private void declarations(Dtd dtd) {
        for (Declaration notation : dtd.all(XmlNode.NOTATION, "")) {
            fire(
                    Event.NOTATION,
                    text(notation.name),
                    false,
                    textOrFalse(notation.systemId),
                    textOrFalse(notation.publicId));
        }
        for (Declaration entity : dtd.all(XmlNode.ENTITY_DECLARATION, "")) {
            if (!entity.model.isEmpty()) {
                fire(
                        Event.UNPARSED_ENTITY,
                        text(entity.name),
                        false,
                        textOrFalse(entity.systemId),
                        textOrFalse(entity.publicId),
                        text(entity.model));
            }
        }
    }

    private void entity(XmlNode parent, XmlNode reference) {
        Declaration entity = reference.document().entity(reference.name);
        if (entity != null && entity.systemId != null) {
            fire(
                    Event.EXTERNAL_ENTITY,
                    text(entity.name),
                    PhpString.EMPTY,
                    text(entity.systemId),
                    textOrFalse(entity.publicId));
        } else if (entity == null || owner.handlers.containsKey(Event.DEFAULT)) {
            fallBack(reference);
        } else {
            replay(parent, entity);
        }
    }

    private void replay(XmlNode parent, XmlNode content) {
        for (XmlNode child : content.children()) {
            add(parent, child);
            if (child.type == XmlNode.ELEMENT) {
                replay(child, child);
                close(child);
            }
        }
    }

    private void start(XmlNode element) {
        element.namespaces.forEach((prefix, uri) -> fire(Event.START_NAMESPACE, textOrFalse(prefix), text(uri)));
        PhpArray attributes = Counts.retain(new PhpArray());
        try {
            for (XmlNode attribute : element.attributes) {
                attributes.put(name(attribute), text(attribute.value));
            }
            if (!fire(Event.START, tag(element), attributes)) {
                fallBack(element);
            }
            if (values != null) {
                openTags.push(tag(element));
                record("open", null);
                if (!attributes.isEmpty()) {
                    Objects.requireNonNull(lastEntry).put("attributes", attributes);
                }
            }
        } finally {
            Counts.release(attributes);
        }
    }

    private boolean lastIs(String type) {
        return lastEntry != null && PhpString.of(type).equals(lastEntry.get("type"));
    }

    private void record(String type, @Nullable PhpString value) {
        PhpString tag = openTags.element();
        if (index != null) {
            PhpArray positions = index.get(tag) instanceof PhpArray known ? known : new PhpArray();
            positions.append((long) Objects.requireNonNull(values).size());
            index.put(tag, positions);
        }
        lastEntry = new PhpArray();
        lastEntry.put("tag", tag);
        if (value != null) {
            lastEntry.put("value", value);
        }
        lastEntry.put("type", PhpString.of(type));
        lastEntry.put("level", (long) openTags.size());
        Objects.requireNonNull(values).append(lastEntry);
    }

    private void characters(PhpString text) {
        if (!fire(Event.TEXT, text)) {
            fire(Event.DEFAULT, text);
        }
        boolean joins = values != null && lastEntry != null && (lastIs("open") || lastIs("cdata"));
        if (joins && lastEntry.get("value") instanceof PhpString earlier) {
            lastEntry.put("value", earlier.append(text));
        } else if (values == null || openTags.isEmpty() || (owner.skipsWhite && XmlNames.isBlank(text.toString()))) {
            return;
        } else if (joins) {
            lastEntry.put("value", text);
        } else {
            record("cdata", text);
        }
    }

    @Override
    public void close(XmlNode element) {
        if (!fire(Event.END, tag(element))) {
            fire(Event.DEFAULT, text("</" + element.qualifiedName() + ">"));
        }
        if (values != null && !openTags.isEmpty()) {
            if (lastIs("open")) {
                Objects.requireNonNull(lastEntry).put("type", PhpString.of("complete"));
            } else {
                record("close", null);
            }
            openTags.pop();
        }
    }
}
