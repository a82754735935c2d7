/** The gmp extension: integers of any size, on {@code BigInteger}. */
@NullMarked
package org.jumbophp.runtime.ext.gmp;

import org.jspecify.annotations.NullMarked;
