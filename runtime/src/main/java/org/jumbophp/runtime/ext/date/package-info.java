/** Dates, time zones, intervals and periods. Offsets come from java.time, and PHP's calendar rules are written on top. */
@NullMarked
package org.jumbophp.runtime.ext.date;

import org.jspecify.annotations.NullMarked;
