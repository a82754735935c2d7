package org.jumbophp.runtime.xml;

import org.jspecify.annotations.Nullable;

/**
 * A problem in a document, with libxml2's level, code and message.
 *
 * @param context the line of the source, up to the column and then after a line break the rest, or empty
 */
public record XmlError(
        int level, int code, String message, @Nullable String file, int line, int column, String context) {
    public static final int WARNING = 1;
    public static final int ERROR = 2;
    public static final int FATAL = 3;

    public static XmlError at(@Nullable XmlNode node, int code, String message) {
        return new XmlError(
                ERROR, code, message, node == null ? null : node.document().url, node == null ? 0 : node.line, 0, "");
    }
}
