/** PHP's streams: the buffered stream itself, contexts, and the wrappers that turn a path or URL into one. */
@NullMarked
package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.NullMarked;
