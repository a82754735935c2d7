package org.jumbophp.runtime.ext.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.xml.Dtd;
import org.jumbophp.runtime.xml.XmlDocument;
import org.jumbophp.runtime.xml.XmlNode;

/** {@code DOMImplementation}. */
@BuiltinClass(value = "DOMImplementation", tentative = true)
final class Implementation {
    private Implementation() {}

    static boolean supports(String feature, String version) {
        return (feature.equalsIgnoreCase("XML") && List.of("1.0", "2.0", "").contains(version))
                || (feature.equalsIgnoreCase("Core") && version.equals("1.0"));
    }

    @Method
    static boolean hasFeature(@Self PhpObject self, String feature, String version) {
        return supports(feature, version);
    }

    @Method(returns = "-")
    static @Nullable Object createDocumentType(
            @Self PhpObject self,
            String qualifiedName,
            @Default("\"\"") String publicId,
            @Default("\"\"") String systemId) {
        if (qualifiedName.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        } else if (qualifiedName.contains("%00")) {
            Errors.builtinWarning("URI must not contain percent-encoded NUL bytes");
            return false;
        }
        Dtd dtd = new Dtd(XmlDocument.placeholder(), qualifiedName);
        dtd.publicId = publicId.isEmpty() ? null : publicId;
        dtd.systemId = systemId.isEmpty() ? null : systemId;
        return NodeObject.wrap(dtd);
    }

    @Method(returns = "DOMDocument")
    static @Nullable Object createDocument(
            @Self PhpObject self,
            @Default("null") @Nullable String namespace,
            @Default("\"\"") String qualifiedName,
            @Type("?DOMDocumentType") @Default("null") @Nullable DomNode doctype) {
        XmlDocument document = new XmlDocument();
        XmlNode root = Names.create(document, XmlNode.ELEMENT, namespace, qualifiedName);
        if (doctype != null && !doctype.document().isPlaceholder) {
            throw DomError.WRONG_DOCUMENT.exception();
        } else if (root == null && !qualifiedName.isEmpty()) {
            throw DomError.NAMESPACE.exception();
        }
        if (doctype != null) {
            document.append(doctype.node());
        }
        if (root != null) {
            document.append(root);
        }
        return NodeObject.wrap(document);
    }
}
