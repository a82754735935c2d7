/** PHP on the command line: {@code jumbo run}, and the {@code main} of a jar. Nothing else in the runtime depends on it. */
@NullMarked
package org.jumbophp.runtime.sapi.cli;

import org.jspecify.annotations.NullMarked;
