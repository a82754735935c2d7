/** The Maven goals. They gather a project's configuration and call the compiler's public API. */
@NullMarked
package org.jumbophp.maven;

import org.jspecify.annotations.NullMarked;
