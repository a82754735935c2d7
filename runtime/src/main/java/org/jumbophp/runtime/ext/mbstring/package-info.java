/** Text in many encodings. The JDK has the tables of the East Asian and 8-bit ones. */
@NullMarked
package org.jumbophp.runtime.ext.mbstring;

import org.jspecify.annotations.NullMarked;
