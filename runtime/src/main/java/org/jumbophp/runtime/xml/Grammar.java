package org.jumbophp.runtime.xml;

/** A schema of any language. */
public interface Grammar {
    /** Reports each fault of a tree, and returns whether it has none. */
    boolean validate(XmlNode root, XmlHost host, boolean addsDefaults);
}
