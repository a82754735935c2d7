/** XML and HTML trees with libxml2's behaviour and messages. It knows nothing of PHP. Text is UTF-8, one byte per char. */
@NullMarked
package org.jumbophp.runtime.xml;

import org.jspecify.annotations.NullMarked;
