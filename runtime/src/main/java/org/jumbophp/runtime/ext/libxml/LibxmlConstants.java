package org.jumbophp.runtime.ext.libxml;

import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.xml.XmlError;
import org.jumbophp.runtime.xml.XmlOptions;

/** The extension's constants. The version is that of the libxml2 whose behaviour and messages the parsers follow. */
@Constant
public final class LibxmlConstants {
    static final int LIBXML_VERSION = 21_406;
    static final String LIBXML_DOTTED_VERSION = "2.14.6";
    static final String LIBXML_LOADED_VERSION = "21406";
    static final int LIBXML_RECOVER = XmlOptions.RECOVER;
    static final int LIBXML_NOENT = XmlOptions.SUBSTITUTE_ENTITIES;
    static final int LIBXML_NO_XXE = XmlOptions.NO_EXTERNAL_ENTITIES;
    static final int LIBXML_DTDLOAD = XmlOptions.LOAD_DTD;
    static final int LIBXML_DTDATTR = XmlOptions.DEFAULT_ATTRIBUTES;
    static final int LIBXML_DTDVALID = XmlOptions.VALIDATE;
    static final int LIBXML_NOERROR = XmlOptions.NO_ERRORS;
    static final int LIBXML_NOWARNING = XmlOptions.NO_WARNINGS;
    static final int LIBXML_NOBLANKS = XmlOptions.NO_BLANKS;
    static final int LIBXML_XINCLUDE = XmlOptions.XINCLUDE;
    static final int LIBXML_NSCLEAN = XmlOptions.CLEAN_NAMESPACES;
    static final int LIBXML_NOCDATA = XmlOptions.NO_CDATA;
    static final int LIBXML_NONET = XmlOptions.NO_NETWORK;
    static final int LIBXML_PEDANTIC = 128;
    static final int LIBXML_COMPACT = 65_536;
    public static final int LIBXML_NOXMLDECL = 2;
    static final int LIBXML_PARSEHUGE = XmlOptions.HUGE;
    static final int LIBXML_BIGLINES = 1 << 22;
    public static final int LIBXML_NOEMPTYTAG = 4;
    public static final int LIBXML_SCHEMA_CREATE = 1;
    static final int LIBXML_HTML_NOIMPLIED = XmlOptions.HTML_NO_IMPLIED;
    static final int LIBXML_HTML_NODEFDTD = XmlOptions.HTML_NO_DEFAULT_DTD;
    static final int LIBXML_ERR_NONE = 0;
    static final int LIBXML_ERR_WARNING = XmlError.WARNING;
    static final int LIBXML_ERR_ERROR = XmlError.ERROR;
    static final int LIBXML_ERR_FATAL = XmlError.FATAL;

    private LibxmlConstants() {}
}
