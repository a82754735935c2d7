/**
 * What a source file or an extension declares, as immutable data: signatures, classes, types and attributes. Names are
 * Java strings with one byte per char. Nothing here belongs to a request.
 */
@NullMarked
package org.jumbophp.runtime.declaration;

import org.jspecify.annotations.NullMarked;
