/** The zip format, for the jars that a build writes and for the archives that scripts open. */
@NullMarked
package org.jumbophp.runtime.archive;

import org.jspecify.annotations.NullMarked;
