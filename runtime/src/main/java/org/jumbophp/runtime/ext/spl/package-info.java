/** The Standard PHP Library: data structures, iterators, exceptions and autoloading. */
@NullMarked
package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.NullMarked;
