/** SimpleXML, on the trees of {@code xml}. */
@NullMarked
package org.jumbophp.runtime.ext.simplexml;

import org.jspecify.annotations.NullMarked;
