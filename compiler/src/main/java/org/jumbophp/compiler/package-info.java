/** The compiler's entry points. The stages are the packages below, each of which depends only on earlier ones. */
@NullMarked
package org.jumbophp.compiler;

import org.jspecify.annotations.NullMarked;
