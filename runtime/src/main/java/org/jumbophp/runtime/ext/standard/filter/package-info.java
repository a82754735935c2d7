/** The standard stream filters, and those that scripts define. */
@NullMarked
package org.jumbophp.runtime.ext.standard.filter;

import org.jspecify.annotations.NullMarked;
