/**
 * Regular expressions with PCRE2's syntax, on bytes. It knows nothing of PHP, and uses only ASM,
 * {@code value.Utf8} and {@code value.ByteWords}.
 *
 * <pre>
 *   PatternParser → Node → ProgramBuilder → Instruction[] → FirstBytes → Interpreter, and BytecodeCompiler once hot
 * </pre>
 *
 * Both engines run the same instructions forwards, and leave all backtracking to {@code Machine}.
 */
@NullMarked
package org.jumbophp.runtime.regex;

import org.jspecify.annotations.NullMarked;
