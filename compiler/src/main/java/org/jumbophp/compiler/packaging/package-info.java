/** Builds jars. This is the API that the command line and the Maven plugin share. */
@NullMarked
package org.jumbophp.compiler.packaging;

import org.jspecify.annotations.NullMarked;
