/** Child processes, and the facts of this one: its environment, clocks and identity. */
@NullMarked
package org.jumbophp.runtime.ext.standard.process;

import org.jspecify.annotations.NullMarked;
