/**
 * The syntax tree of PHP 8.5, in the shape of Zend's. It holds what the grammar accepts; lowering reports the rest.
 * Names and strings hold one byte per char, and modifiers are the bits of the runtime's {@code Modifiers}.
 */
@NullMarked
package org.jumbophp.compiler.syntax.ast;

import org.jspecify.annotations.NullMarked;
