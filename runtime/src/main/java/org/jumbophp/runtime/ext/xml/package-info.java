/** The event-driven parser: {@code xml_parse} and its handlers. */
@NullMarked
package org.jumbophp.runtime.ext.xml;

import org.jspecify.annotations.NullMarked;
