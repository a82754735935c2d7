package org.jumbophp.runtime.ext.xml;

import org.jumbophp.runtime.builtin.Constant;

/** The extension's constants. */
@Constant
final class XmlConstants {
    static final int XML_ERROR_NONE = 0;
    static final int XML_ERROR_NO_MEMORY = 1;
    static final int XML_ERROR_SYNTAX = 2;
    static final int XML_ERROR_NO_ELEMENTS = 3;
    static final int XML_ERROR_INVALID_TOKEN = 4;
    static final int XML_ERROR_UNCLOSED_TOKEN = 5;
    static final int XML_ERROR_PARTIAL_CHAR = 6;
    static final int XML_ERROR_TAG_MISMATCH = 7;
    static final int XML_ERROR_DUPLICATE_ATTRIBUTE = 8;
    static final int XML_ERROR_JUNK_AFTER_DOC_ELEMENT = 9;
    static final int XML_ERROR_PARAM_ENTITY_REF = 10;
    static final int XML_ERROR_UNDEFINED_ENTITY = 11;
    static final int XML_ERROR_RECURSIVE_ENTITY_REF = 12;
    static final int XML_ERROR_ASYNC_ENTITY = 13;
    static final int XML_ERROR_BAD_CHAR_REF = 14;
    static final int XML_ERROR_BINARY_ENTITY_REF = 15;
    static final int XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF = 16;
    static final int XML_ERROR_MISPLACED_XML_PI = 17;
    static final int XML_ERROR_UNKNOWN_ENCODING = 18;
    static final int XML_ERROR_INCORRECT_ENCODING = 19;
    static final int XML_ERROR_UNCLOSED_CDATA_SECTION = 20;
    static final int XML_ERROR_EXTERNAL_ENTITY_HANDLING = 21;
    static final int XML_OPTION_CASE_FOLDING = 1;
    static final int XML_OPTION_TARGET_ENCODING = 2;
    static final int XML_OPTION_SKIP_TAGSTART = 3;
    static final int XML_OPTION_SKIP_WHITE = 4;
    static final int XML_OPTION_PARSE_HUGE = 5;
    static final String XML_SAX_IMPL = "libxml";

    private XmlConstants() {}
}
