/** Linked classes, objects and their layouts, property and method lookup, closures and generators. */
@NullMarked
package org.jumbophp.runtime.object;

import org.jspecify.annotations.NullMarked;
