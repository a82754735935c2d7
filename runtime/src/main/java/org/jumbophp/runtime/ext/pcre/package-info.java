/** The {@code preg_*} functions, on the engine in {@code regex}. */
@NullMarked
package org.jumbophp.runtime.ext.pcre;

import org.jspecify.annotations.NullMarked;
