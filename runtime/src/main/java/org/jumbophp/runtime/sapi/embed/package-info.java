/** Runs PHP inside a Java application. Start at {@link org.jumbophp.runtime.sapi.embed.PhpEngine}. */
@NullMarked
package org.jumbophp.runtime.sapi.embed;

import org.jspecify.annotations.NullMarked;
