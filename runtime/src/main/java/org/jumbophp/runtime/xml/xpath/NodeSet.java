package org.jumbophp.runtime.xml.xpath;

import java.util.List;
import org.jumbophp.runtime.xml.XmlNode;

/** Nodes in document order. The other values of XPath are strings, doubles and booleans. */
public record NodeSet(List<XmlNode> nodes) {}
