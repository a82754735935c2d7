package org.jumbophp.runtime.xml;

import org.jspecify.annotations.Nullable;

/** What parsing and validation need from outside. */
public interface XmlHost {
    void report(XmlError error);

    /** The bytes of an external entity, one per char, or null after reporting why not. */
    @Nullable
    String load(@Nullable String publicId, String location, XmlDocument document);
}
