/** The curl functions for HTTP and HTTPS, on the JDK's client. */
@NullMarked
package org.jumbophp.runtime.ext.curl;

import org.jspecify.annotations.NullMarked;
