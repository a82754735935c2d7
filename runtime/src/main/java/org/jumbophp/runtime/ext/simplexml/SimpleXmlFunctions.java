package org.jumbophp.runtime.ext.simplexml;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.ext.libxml.NodeHolder;
import org.jumbophp.runtime.ext.libxml.PhpHost;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;

/** The functions that make SimpleXML objects. */
@BuiltinExtension("SimpleXML")
public final class SimpleXmlFunctions implements Extension {
    private static final String BASE = "SimpleXMLElement";

    static @Nullable Selection load(String data, boolean isUrl, long options, String namespace, boolean isPrefix) {
        if (options != (int) options) {
            throw Errors.argumentError(3, "is too large");
        }
        XmlDocument document = PhpHost.VERBOSE.parse(isUrl ? null : data, isUrl ? data : null, (int) options);
        XmlNode root = document == null ? null : document.documentElement();
        return root == null
                ? null
                : new Selection(root, Selection.Kind.SELF, null, namespace.isEmpty() ? null : namespace, isPrefix);
    }

    private static PhpClass chosenClass(@Nullable String name) {
        PhpClass chosen = Classes.find(Objects.requireNonNullElse(name, BASE));
        if (chosen == null || !chosen.hasSupertypeNamed(BASE)) {
            throw Errors.argumentTypeError(
                    2, "must be a class name derived from " + BASE + " or null, " + name + " given");
        }
        return chosen;
    }

    private static @Nullable PhpObject create(PhpClass phpClass, @Nullable Selection selection) {
        return selection == null ? null : SelectionObject.create(phpClass, selection);
    }

    @Builtin(value = "simplexml_load_file", returns = "SimpleXMLElement|false")
    static @Nullable PhpObject loadFile(
            @NoNulBytes String filename,
            @Default("\"SimpleXMLElement\"") @Nullable String className,
            @Default("0") long options,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        return create(chosenClass(className), load(filename, true, options, namespaceOrPrefix, isPrefix));
    }

    @Builtin(value = "simplexml_load_string", returns = "SimpleXMLElement|false")
    static @Nullable PhpObject loadString(
            String data,
            @Default("\"SimpleXMLElement\"") @Nullable String className,
            @Default("0") long options,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        return create(chosenClass(className), load(data, false, options, namespaceOrPrefix, isPrefix));
    }

    @Builtin(value = "simplexml_import_dom", returns = "?SimpleXMLElement")
    static @Nullable PhpObject importNode(PhpObject node, @Default("\"SimpleXMLElement\"") @Nullable String className) {
        PhpClass chosen = chosenClass(className);
        XmlNode held = node instanceof NodeHolder holder ? holder.heldNode() : null;
        if (held == null) {
            throw Errors.argumentTypeError(1, "must be a valid XML node");
        }
        XmlNode element = held instanceof XmlDocument document ? document.documentElement() : held;
        if (held.document().isPlaceholder || element == null || element.type != XmlNode.ELEMENT) {
            Errors.builtinWarning(
                    held.document().isPlaceholder
                            ? "Imported Node must have associated Document"
                            : "Invalid Nodetype to import");
            return null;
        }
        return create(chosen, new Selection(element, Selection.Kind.SELF, null, null, false));
    }
}
