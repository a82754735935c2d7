/** The posix extension: identities, limits and signals, through the C library. */
@NullMarked
package org.jumbophp.runtime.ext.posix;

import org.jspecify.annotations.NullMarked;
