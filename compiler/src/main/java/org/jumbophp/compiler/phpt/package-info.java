/** Runs tests in PHP's .phpt format inside this JVM, for the Maven plugin and for Jumbo's own suites. */
@NullMarked
package org.jumbophp.compiler.phpt;

import org.jspecify.annotations.NullMarked;
