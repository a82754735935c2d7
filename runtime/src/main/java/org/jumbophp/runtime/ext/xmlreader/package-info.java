/** {@code XMLReader}, a cursor over a document that is parsed as it is read. */
@NullMarked
package org.jumbophp.runtime.ext.xmlreader;

import org.jspecify.annotations.NullMarked;
