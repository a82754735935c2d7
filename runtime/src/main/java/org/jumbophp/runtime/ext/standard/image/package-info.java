/** Reads the sizes and types of images from their headers. */
@NullMarked
package org.jumbophp.runtime.ext.standard.image;

import org.jspecify.annotations.NullMarked;
