/** PHP's tokens for programs to read. The compiler's lexer makes them, through CompilerService. */
@NullMarked
package org.jumbophp.runtime.ext.tokenizer;

import org.jspecify.annotations.NullMarked;
