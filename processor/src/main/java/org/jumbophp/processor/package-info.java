/**
 * The annotation processor that derives adapters, declarations and a registry from annotated built-ins. It knows the
 * runtime by name only, since the runtime is compiled with it.
 */
@NullMarked
package org.jumbophp.processor;

import org.jspecify.annotations.NullMarked;
