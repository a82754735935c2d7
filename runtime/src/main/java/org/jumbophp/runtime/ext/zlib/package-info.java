/** The zlib extension, on the JDK's Deflater and Inflater. */
@NullMarked
package org.jumbophp.runtime.ext.zlib;

import org.jspecify.annotations.NullMarked;
