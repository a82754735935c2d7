/** The signals of the pcntl extension. A JVM cannot fork, so the rest of it does not exist. */
@NullMarked
package org.jumbophp.runtime.ext.pcntl;

import org.jspecify.annotations.NullMarked;
