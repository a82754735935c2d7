/** The calendar extension: four calendars, converted through Julian day numbers. */
@NullMarked
package org.jumbophp.runtime.ext.calendar;

import org.jspecify.annotations.NullMarked;
