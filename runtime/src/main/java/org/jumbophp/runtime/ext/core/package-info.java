/** The classes, functions and constants of the language itself. */
@NullMarked
package org.jumbophp.runtime.ext.core;

import org.jspecify.annotations.NullMarked;
