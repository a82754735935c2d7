/** Sockets, TLS, Internet addresses and the http wrapper. */
@NullMarked
package org.jumbophp.runtime.ext.standard.net;

import org.jspecify.annotations.NullMarked;
