/** What the compiler works out about op arrays before it generates code: calls, types, lifetimes and representations. */
@NullMarked
package org.jumbophp.compiler.analysis;

import org.jspecify.annotations.NullMarked;
