/** The program inside a jar: how a build stores it, and how a run finds it. */
@NullMarked
package org.jumbophp.runtime.packed;

import org.jspecify.annotations.NullMarked;
