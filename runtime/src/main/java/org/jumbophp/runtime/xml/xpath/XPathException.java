package org.jumbophp.runtime.xml.xpath;

/** An expression that is malformed, or cannot be evaluated. */
public final class XPathException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The number that libxml2 has for it. */
    public final int code;

    XPathException(int code, String message) {
        super(message, null, false, false);
        this.code = code;
    }
}
