package org.jumbophp.runtime.xml;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jumbophp.runtime.regex.MatchLimitException;
import org.jumbophp.runtime.regex.Regex;
import org.jumbophp.runtime.regex.RegexOptions;
import org.jumbophp.runtime.regex.RegexSyntaxException;
import org.jumbophp.runtime.regex.Search;

/** Checks a document against its type. */
public final class DtdValidator {
    private final Dtd dtd;
    private final XmlHost host;
    private final Map<String, Search> models = new HashMap<>();
    private final Set<String> ids = new HashSet<>();
    private final List<XmlNode> references = new ArrayList<>();
    private boolean isValid = true;

    private DtdValidator(Dtd dtd, XmlHost host) {
        this.dtd = dtd;
        this.host = host;
    }

    public static boolean validate(XmlDocument document, XmlHost host) {
        Dtd dtd = document.dtd();
        XmlNode root = document.documentElement();
        if (dtd == null || root == null) {
            host.report(XmlError.at(null, 522, dtd == null ? "no DTD found!" : "no root element"));
            return false;
        }
        DtdParser.loadExternalSubset(dtd, host);
        DtdValidator validator = new DtdValidator(dtd, host);
        if (dtd.systemId != null && !dtd.hasExternalSubset) {
            validator.refuse(dtd, 517, "Could not load the external subset \"" + dtd.systemId + "\"");
        } else if (!root.qualifiedName().equals(dtd.name)) {
            validator.refuse(
                    root, 531, "root and DTD name do not match '" + root.qualifiedName() + "' and '" + dtd.name + "'");
        } else {
            validator.checkTree(root);
        }
        return validator.isValid;
    }

    private void refuse(XmlNode node, int code, String message) {
        isValid = false;
        host.report(XmlError.at(node, code, message));
    }

    private void checkTree(XmlNode root) {
        for (XmlNode node = root; node != null; node = node.following(root)) {
            if (node.type == XmlNode.ELEMENT) {
                checkContent(node);
                checkAttributes(node);
            }
        }
        for (XmlNode reference : references) {
            for (String id : XmlNames.collapse(reference.text()).split(" ", -1)) {
                if (!ids.contains(id)) {
                    refuse(
                            reference,
                            536,
                            "IDREF attribute " + reference.name + " references an unknown ID \"" + id + "\"");
                }
            }
        }
    }

    private void listContent(XmlNode parent, StringBuilder content) {
        for (XmlNode child = parent.first; child != null; child = child.next) {
            XmlNode entity =
                    child.type == XmlNode.ENTITY_REFERENCE ? child.document().entity(child.name) : null;
            if (entity != null) {
                listContent(entity, content);
            } else if (child.type == XmlNode.ELEMENT || (child.isText() && !child.isBlank())) {
                content.append(child.isText() ? "CDATA" : child.qualifiedName()).append(' ');
            }
        }
    }

    private void checkContent(XmlNode element) {
        String name = element.qualifiedName();
        Declaration declared = dtd.find(XmlNode.ELEMENT_DECLARATION, "", name);
        if (declared == null) {
            refuse(element, 534, "No declaration for element " + name);
        } else if (declared.model.equals("EMPTY") && element.first != null) {
            refuse(element, 528, "Element " + name + " was declared EMPTY this one has content");
        } else if (declared.model.equals("(#PCDATA)") && XmlNode.element(element.first, true) != null) {
            refuse(element, 529, "Element " + name + " was declared #PCDATA but contains non text nodes");
        } else if (declared.model.startsWith("(")) {
            StringBuilder content = new StringBuilder();
            listContent(element, content);
            if (!follows(content.toString(), declared.model)) {
                refuse(
                        element,
                        504,
                        "Element " + name + " content does not follow the DTD, expecting " + declared.model + ", got ("
                                + content + ")");
            }
        }
    }

    /** A content model is a regular expression over the names of the children. */
    private boolean follows(String content, String model) {
        try {
            Search search = models.computeIfAbsent(model, key -> {
                String pattern = model.replaceAll("[^\\s(),|?*+]+", "(?:\\\\Q$0\\\\E\\\\x20)")
                        .replace("(?:\\Q#PCDATA\\E\\x20)", "(?:CDATA\\x20)*+")
                        .replace(",", "");
                return new Search(new Regex(
                        (pattern + "\\z").getBytes(StandardCharsets.ISO_8859_1),
                        RegexOptions.EXTENDED | RegexOptions.NO_AUTO_CAPTURE));
            });
            search.reset(content.getBytes(StandardCharsets.ISO_8859_1), content.length());
            return search.matchAt(0, true);
        } catch (RegexSyntaxException | MatchLimitException unusable) {
            return false;
        }
    }

    private void checkAttributes(XmlNode element) {
        String name = element.qualifiedName();
        for (Declaration declared : dtd.all(XmlNode.ATTRIBUTE_DECLARATION, name)) {
            if (declared.usage.equals("#REQUIRED")
                    && !declared.name.startsWith("xmlns")
                    && element.attribute(declared.name) == null) {
                refuse(element, 518, "Element " + name + " does not carry attribute " + declared.name);
            }
        }
        for (XmlNode attribute : element.attributes) {
            Declaration declared = dtd.find(XmlNode.ATTRIBUTE_DECLARATION, name, attribute.qualifiedName());
            String value = attribute.text();
            if (declared == null) {
                refuse(element, 533, "No declaration for attribute " + attribute.name + " of element " + name);
            } else if (declared.usage.equals("#FIXED") && !value.equals(declared.value)) {
                refuse(
                        element,
                        500,
                        "Value for attribute " + attribute.name + " of " + name + " is different from default \""
                                + declared.value + "\"");
            } else if (declared.model.endsWith(")")
                    && !List.of(declared.model.split("[ (|)]+", -1)).contains(value)) {
                refuse(
                        element,
                        502,
                        "Value \"" + value + "\" for attribute " + attribute.name + " of " + name
                                + " is not among the enumerated set");
            } else if (declared.model.equals("ID")) {
                attribute.isId = true;
                if (!XmlNames.isName(value)) {
                    refuse(
                            element,
                            502,
                            "Syntax of value for attribute " + attribute.name + " of " + name + " is not valid");
                } else if (!ids.add(value)) {
                    refuse(element, 513, "ID " + value + " already defined");
                }
            } else if (declared.model.startsWith("IDREF")) {
                references.add(attribute);
            }
        }
    }
}
