package org.jumbophp.runtime.ext.dom;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.xml.XmlNode;

/** What a {@code DOMException} can say. */
enum DomError {
    INDEX_SIZE(DomConstants.DOM_INDEX_SIZE_ERR, "Index Size"),
    HIERARCHY(DomConstants.DOM_HIERARCHY_REQUEST_ERR, "Hierarchy Request"),
    WRONG_DOCUMENT(DomConstants.DOM_WRONG_DOCUMENT_ERR, "Wrong Document"),
    INVALID_CHARACTER(DomConstants.DOM_INVALID_CHARACTER_ERR, "Invalid Character"),
    READ_ONLY(DomConstants.DOM_NO_MODIFICATION_ALLOWED_ERR, "No Modification Allowed"),
    NOT_FOUND(DomConstants.DOM_NOT_FOUND_ERR, "Not Found"),
    NOT_SUPPORTED(DomConstants.DOM_NOT_SUPPORTED_ERR, "Not Supported"),
    INVALID_STATE(DomConstants.DOM_INVALID_STATE_ERR, "Invalid State"),
    SYNTAX(DomConstants.DOM_SYNTAX_ERR, "Syntax"),
    NAMESPACE(DomConstants.DOM_NAMESPACE_ERR, "Namespace");

    private final int code;
    private final String title;

    DomError(int code, String title) {
        this.code = code;
        this.title = title;
    }

    @BuiltinClass(
            value = "DOMException",
            parent = "Exception",
            modifiers = Modifiers.FINAL,
            properties = "public $code = 0")
    static final class DomException {}

    PhpException exception() {
        return Errors.exception("DOMException", title + " Error", code);
    }

    /** Throws, unless the node's document asks for a warning. Then it gives false. */
    boolean raise(XmlNode node) {
        if (DocumentSettings.of(node).has("strictErrorChecking")) {
            throw exception();
        }
        Errors.builtinWarning(title + " Error");
        return false;
    }
}
