package org.jumbophp.runtime.xml;

/** The options of the parsers, with libxml2's values. */
public final class XmlOptions {
    public static final int RECOVER = 1;
    public static final int SUBSTITUTE_ENTITIES = 2;
    public static final int LOAD_DTD = 4;
    public static final int DEFAULT_ATTRIBUTES = 8;
    public static final int VALIDATE = 16;
    public static final int NO_ERRORS = 32;
    public static final int NO_WARNINGS = 64;
    public static final int NO_BLANKS = 256;
    public static final int XINCLUDE = 1024;
    public static final int NO_NETWORK = 2048;
    public static final int CLEAN_NAMESPACES = 8192;
    public static final int NO_CDATA = 16_384;
    public static final int HUGE = 1 << 19;
    public static final int NO_EXTERNAL_ENTITIES = 1 << 23;
    /** Colons in names mean nothing. This one is not libxml2's. */
    public static final int NO_NAMESPACES = 1 << 30;

    public static final int HTML_NO_DEFAULT_DTD = 4;
    public static final int HTML_NO_IMPLIED = 8192;

    private XmlOptions() {}
}
