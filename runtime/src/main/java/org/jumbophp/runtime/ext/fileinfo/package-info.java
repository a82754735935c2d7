/** Tells the type of a file from its contents. */
@NullMarked
package org.jumbophp.runtime.ext.fileinfo;

import org.jspecify.annotations.NullMarked;
