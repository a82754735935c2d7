/** The ctype extension: classes of bytes in the C locale. */
@NullMarked
package org.jumbophp.runtime.ext.ctype;

import org.jspecify.annotations.NullMarked;
