/** The {@code jumbo} command. */
@NullMarked
package org.jumbophp.compiler.cli;

import org.jspecify.annotations.NullMarked;
