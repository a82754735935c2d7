/** The random extension, which gives the same sequences as PHP for the same seeds. */
@NullMarked
package org.jumbophp.runtime.ext.random;

import org.jspecify.annotations.NullMarked;
