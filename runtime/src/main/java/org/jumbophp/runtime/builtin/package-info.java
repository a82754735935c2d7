/**
 * The annotations that declare built-ins, and what the code generated from them calls. It may use the engine, and no
 * extension.
 */
@NullMarked
package org.jumbophp.runtime.builtin;

import org.jspecify.annotations.NullMarked;
