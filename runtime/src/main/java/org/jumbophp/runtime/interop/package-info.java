/**
 * Lets PHP use Java's classes, and Java hold PHP's objects. The engine comes here only for a class name that a
 * script's source spells like a Java one. It depends on the engine, and on no extension.
 */
@NullMarked
package org.jumbophp.runtime.interop;

import org.jspecify.annotations.NullMarked;
