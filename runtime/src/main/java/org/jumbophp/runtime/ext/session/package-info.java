/** Sessions: their life in a request, their encodings, and where they are stored. */
@NullMarked
package org.jumbophp.runtime.ext.session;

import org.jspecify.annotations.NullMarked;
