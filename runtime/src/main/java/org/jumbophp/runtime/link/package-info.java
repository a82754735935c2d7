/**
 * Turns class declarations into linked classes: inheritance, traits, interfaces and their checks. It runs at start-up,
 * so it uses no lambdas or streams. It depends on {@code declaration}, {@code object} and {@code engine}.
 */
@NullMarked
package org.jumbophp.runtime.link;

import org.jspecify.annotations.NullMarked;
