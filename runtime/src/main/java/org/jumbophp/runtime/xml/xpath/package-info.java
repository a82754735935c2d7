/** XPath 1.0 on the trees of {@code xml}. */
@NullMarked
package org.jumbophp.runtime.xml.xpath;

import org.jspecify.annotations.NullMarked;
