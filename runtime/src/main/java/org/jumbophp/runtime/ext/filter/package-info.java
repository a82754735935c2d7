/** Validates and sanitises input. */
@NullMarked
package org.jumbophp.runtime.ext.filter;

import org.jspecify.annotations.NullMarked;
