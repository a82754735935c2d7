/**
 * The request and its globals, frames, calls, errors, settings, output and loaded units. It knows extensions only
 * through Builtins, and the compiler only through CompilerService.
 */
@NullMarked
package org.jumbophp.runtime.engine;

import org.jspecify.annotations.NullMarked;
