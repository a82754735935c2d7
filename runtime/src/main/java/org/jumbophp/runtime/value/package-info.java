/**
 * PHP's values and the rules for converting, comparing and computing with them. A value is an {@code Object}: null,
 * Boolean, Long, Double, PhpString, PhpArray, PhpObject or PhpResource. A variable or an element may instead hold a
 * Reference.
 */
@NullMarked
package org.jumbophp.runtime.value;

import org.jspecify.annotations.NullMarked;
