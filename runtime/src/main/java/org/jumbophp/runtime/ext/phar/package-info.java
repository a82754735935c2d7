/** Phar archives, in their own format and as tar or zip, and the phar wrapper. */
@NullMarked
package org.jumbophp.runtime.ext.phar;

import org.jspecify.annotations.NullMarked;
