package org.jumbophp.runtime.ext.dom;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;
import org.jumbophp.runtime.xml.XmlOptions;

/** What a script has chosen for a document. It outlives the document's object. */
final class DocumentSettings {
    /** The names of the switches that are on. */
    final Set<String> switches = new HashSet<>(Set.of("strictErrorChecking", "preserveWhiteSpace"));
    /** The classes that stand in for built-in ones, by the latter's names. */
    final Map<String, PhpClass> classes = new HashMap<>();

    static DocumentSettings of(XmlNode node) {
        XmlDocument document = node.document();
        if (document.settings == null) {
            document.settings = new DocumentSettings();
        }
        return (DocumentSettings) document.settings;
    }

    boolean has(String name) {
        return switches.contains(name);
    }

    void copyFrom(DocumentSettings original) {
        switches.clear();
        switches.addAll(original.switches);
        classes.putAll(original.classes);
    }

    int parserOptions() {
        return (has("validateOnParse") ? XmlOptions.VALIDATE : 0)
                | (has("resolveExternals") ? XmlOptions.DEFAULT_ATTRIBUTES : 0)
                | (has("substituteEntities") ? XmlOptions.SUBSTITUTE_ENTITIES : 0)
                | (has("preserveWhiteSpace") ? 0 : XmlOptions.NO_BLANKS)
                | (has("recover") ? XmlOptions.RECOVER : 0);
    }
}
