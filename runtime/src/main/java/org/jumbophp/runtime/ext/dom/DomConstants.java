package org.jumbophp.runtime.ext.dom;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's constants. */
@Constant
final class DomConstants {
    static final int XML_ELEMENT_NODE = 1;
    static final int XML_ATTRIBUTE_NODE = 2;
    static final int XML_TEXT_NODE = 3;
    static final int XML_CDATA_SECTION_NODE = 4;
    static final int XML_ENTITY_REF_NODE = 5;
    static final int XML_ENTITY_NODE = 6;
    static final int XML_PI_NODE = 7;
    static final int XML_COMMENT_NODE = 8;
    static final int XML_DOCUMENT_NODE = 9;
    static final int XML_DOCUMENT_TYPE_NODE = 10;
    static final int XML_DOCUMENT_FRAG_NODE = 11;
    static final int XML_NOTATION_NODE = 12;
    static final int XML_HTML_DOCUMENT_NODE = 13;
    static final int XML_DTD_NODE = 14;
    static final int XML_ELEMENT_DECL_NODE = 15;
    static final int XML_ATTRIBUTE_DECL_NODE = 16;
    static final int XML_ENTITY_DECL_NODE = 17;
    static final int XML_NAMESPACE_DECL_NODE = 18;
    static final int XML_LOCAL_NAMESPACE = 18;
    static final int XML_ATTRIBUTE_CDATA = 1;
    static final int XML_ATTRIBUTE_ID = 2;
    static final int XML_ATTRIBUTE_IDREF = 3;
    static final int XML_ATTRIBUTE_IDREFS = 4;
    static final int XML_ATTRIBUTE_ENTITY = 6;
    static final int XML_ATTRIBUTE_NMTOKEN = 7;
    static final int XML_ATTRIBUTE_NMTOKENS = 8;
    static final int XML_ATTRIBUTE_ENUMERATION = 9;
    static final int XML_ATTRIBUTE_NOTATION = 10;
    static final int DOM_PHP_ERR = 0;
    static final int DOM_INDEX_SIZE_ERR = 1;
    static final int DOMSTRING_SIZE_ERR = 2;
    static final int DOM_HIERARCHY_REQUEST_ERR = 3;
    static final int DOM_WRONG_DOCUMENT_ERR = 4;
    static final int DOM_INVALID_CHARACTER_ERR = 5;
    static final int DOM_NO_DATA_ALLOWED_ERR = 6;
    static final int DOM_NO_MODIFICATION_ALLOWED_ERR = 7;
    static final int DOM_NOT_FOUND_ERR = 8;
    static final int DOM_NOT_SUPPORTED_ERR = 9;
    static final int DOM_INUSE_ATTRIBUTE_ERR = 10;
    static final int DOM_INVALID_STATE_ERR = 11;
    static final int DOM_SYNTAX_ERR = 12;
    static final int DOM_INVALID_MODIFICATION_ERR = 13;
    static final int DOM_NAMESPACE_ERR = 14;
    static final int DOM_INVALID_ACCESS_ERR = 15;
    static final int DOM_VALIDATION_ERR = 16;

    private DomConstants() {}
}
