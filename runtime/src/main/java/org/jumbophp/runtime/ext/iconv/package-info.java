/** Conversions between the JDK's charsets, under the names and rules of GNU iconv. */
@NullMarked
package org.jumbophp.runtime.ext.iconv;

import org.jspecify.annotations.NullMarked;
