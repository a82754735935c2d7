package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.Constant;

/** The flags of the HTML functions, and the characters that each type of document allows. */
@Constant
final class HtmlFlags {
    static final int HTML_SPECIALCHARS = 0;
    static final int HTML_ENTITIES = 1;
    static final int ENT_COMPAT = 2;
    static final int ENT_QUOTES = 3;
    static final int ENT_NOQUOTES = 0;
    static final int ENT_IGNORE = 4;
    static final int ENT_SUBSTITUTE = 8;
    static final int ENT_DISALLOWED = 128;
    static final int ENT_HTML401 = 0;
    static final int ENT_XML1 = 16;
    static final int ENT_XHTML = 32;
    static final int ENT_HTML5 = 48;

    private HtmlFlags() {}

    static int doctype(long flags) {
        return (int) flags & ENT_HTML5;
    }

    /** Whether the character is a quote that the flags leave alone. */
    static boolean spares(long flags, int code) {
        return code == '"' ? (flags & 2) == 0 : code == '\'' && (flags & 1) == 0;
    }

    static boolean allows(int doctype, int code) {
        if (code < ' ') {
            return code == '\n' || code == '\t' || code == '\r' || (code == '\f' && doctype == ENT_HTML5);
        } else if ((code >= 0xD800 && code < 0xE000) || code > Character.MAX_CODE_POINT) {
            return false;
        } else if (doctype == ENT_XML1 || doctype == ENT_XHTML) {
            return code != 0xFFFE && code != 0xFFFF;
        }
        return (code < 0x7F || code >= 0xA0) && (doctype == ENT_HTML401 || !isNonCharacter(code));
    }

    static boolean allowsReference(int doctype, int code) {
        if (doctype == ENT_HTML5) {
            return allows(doctype, code) ? code != '\r' : code >= 0xD800 && code < 0xE000;
        }
        return doctype == ENT_HTML401 || allows(doctype, code);
    }

    private static boolean isNonCharacter(int code) {
        return (code & 0xFFFF) >= 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF);
    }
}
