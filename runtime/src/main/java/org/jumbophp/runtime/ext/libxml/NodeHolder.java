package org.jumbophp.runtime.ext.libxml;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.xml.XmlNode;

/** An object that stands for a node, which another XML extension can import. */
public interface NodeHolder {
    @Nullable
    XmlNode heldNode();
}
