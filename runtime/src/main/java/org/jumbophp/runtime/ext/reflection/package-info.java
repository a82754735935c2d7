/** Reflection: PHP classes that show the engine's declarations. It reads the object model, and nothing depends on it. */
@NullMarked
package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.NullMarked;
