package org.jumbophp.runtime.ext.calendar;

/** A date in any calendar. There is no year 0, except in {@link #NONE}. */
record CalendarDate(long year, int month, int day) {
    static final CalendarDate NONE = new CalendarDate(0, 0, 0);

    @Override
    public String toString() {
        return month + "/" + day + "/" + year;
    }
}
