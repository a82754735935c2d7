/** The pcntl extension: signals and waiting. A JVM cannot fork. */
@NullMarked
package org.jumbophp.runtime.ext.pcntl;

import org.jspecify.annotations.NullMarked;
