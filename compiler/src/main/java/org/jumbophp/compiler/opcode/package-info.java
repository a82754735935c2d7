/** Zend op arrays: what lowering produces and the only thing that analysis and code generation read. */
@NullMarked
package org.jumbophp.compiler.opcode;

import org.jspecify.annotations.NullMarked;
