/** The json extension. */
@NullMarked
package org.jumbophp.runtime.ext.json;

import org.jspecify.annotations.NullMarked;
