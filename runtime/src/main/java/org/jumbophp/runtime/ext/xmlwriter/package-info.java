/** {@code XMLWriter}, which writes a document as it goes. */
@NullMarked
package org.jumbophp.runtime.ext.xmlwriter;

import org.jspecify.annotations.NullMarked;
