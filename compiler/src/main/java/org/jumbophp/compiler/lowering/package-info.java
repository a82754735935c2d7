/**
 * Turns a syntax tree into Zend op arrays and declarations, and raises PHP's compile-time diagnostics. The entry is
 * {@link org.jumbophp.compiler.lowering.UnitLowering}. It may depend on the syntax tree, the op array model and the
 * runtime.
 */
@NullMarked
package org.jumbophp.compiler.lowering;

import org.jspecify.annotations.NullMarked;
