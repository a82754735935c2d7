package org.jumbophp.runtime.xml;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A document type. Its children are the internal subset. */
public final class Dtd extends Declaration {
    /** Those of both subsets, by kind and subject, and then by name. */
    private final Map<String, Map<String, Declaration>> declarations = new HashMap<>();

    boolean hasExternalSubset;

    public Dtd(XmlDocument owner, String name) {
        super(owner, DOCUMENT_TYPE, name);
    }

    /** The first declaration of a name stands. */
    void add(Declaration declaration, boolean isInternal) {
        Map<String, Declaration> named =
                declarations.computeIfAbsent(declaration.type + declaration.subject, key -> new LinkedHashMap<>());
        if (named.putIfAbsent(declaration.name, declaration) == null && isInternal && declaration.type != NOTATION) {
            append(declaration);
        }
    }

    public Collection<Declaration> all(int kind, String about) {
        return declarations.getOrDefault(kind + about, Map.of()).values();
    }

    @Nullable
    Declaration find(int kind, String about, String declaredName) {
        return declarations.isEmpty()
                ? null
                : declarations.getOrDefault(kind + about, Map.of()).get(declaredName);
    }

    @Override
    XmlNode blankCopy(XmlDocument target) {
        Dtd copy = new Dtd(target, name);
        copy.publicId = publicId;
        copy.systemId = systemId;
        copy.hasExternalSubset = hasExternalSubset;
        copy.declarations.putAll(declarations);
        return copy;
    }
}
