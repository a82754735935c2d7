/** APCu: a cache of values that the requests of one JVM share. */
@NullMarked
package org.jumbophp.runtime.ext.apcu;

import org.jspecify.annotations.NullMarked;
