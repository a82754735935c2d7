/** The {@code DOM*} classes, on the trees of {@code xml}. */
@NullMarked
package org.jumbophp.runtime.ext.dom;

import org.jspecify.annotations.NullMarked;
