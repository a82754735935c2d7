/** Source bytes to syntax tree: the JFlex lexer, the CUP grammar, and the code that their actions call. */
@NullMarked
package org.jumbophp.compiler.syntax;

import org.jspecify.annotations.NullMarked;
