package org.jumbophp.runtime.xml;

import org.jspecify.annotations.Nullable;

/** A declaration in a DTD. An entity's value is its replacement text, and an attribute's is its default. */
public class Declaration extends XmlNode {
    public @Nullable String publicId;
    public @Nullable String systemId;
    /** An element's content model, an attribute's type, or an unparsed entity's notation. */
    public String model = "";
    /** For an attribute: its element. For a parameter entity: {@code %}. */
    public String subject = "";
    /** For an attribute: {@code #REQUIRED}, {@code #IMPLIED}, {@code #FIXED} or nothing. For an entity: its literal. */
    String usage = "";
    /** For an entity: how long it is with all that it refers to, or -1 until it is parsed. */
    long expandedLength = -1;

    boolean isExpanding;

    Declaration(XmlDocument owner, int type, String name) {
        super(owner, type, name, "");
    }

    boolean hasDefault() {
        return usage.isEmpty() || usage.equals("#FIXED");
    }

    @Override
    XmlNode blankCopy(XmlDocument target) {
        Declaration copy = new Declaration(target, type, name);
        copy.value = value;
        copy.publicId = publicId;
        copy.systemId = systemId;
        copy.model = model;
        copy.subject = subject;
        copy.usage = usage;
        copy.expandedLength = expandedLength;
        return copy;
    }
}
