/** Turns analysed op arrays into JVM classes, one for each PHP function. It never sees the syntax tree. */
@NullMarked
package org.jumbophp.compiler.codegen;

import org.jspecify.annotations.NullMarked;
