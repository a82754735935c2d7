/** Runs .phpt files inside this JVM, a request each. */
@NullMarked
package org.jumbophp.compiler.phpt;

import org.jspecify.annotations.NullMarked;
