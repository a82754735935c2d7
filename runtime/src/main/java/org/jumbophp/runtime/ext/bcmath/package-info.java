/** The bcmath extension: decimals of any size, on {@code BigDecimal}. */
@NullMarked
package org.jumbophp.runtime.ext.bcmath;

import org.jspecify.annotations.NullMarked;
