package org.jumbophp.runtime.ext.date;

import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** The format of {@code date}. */
final class DateFormatter {
    private final ByteBuilder out = new ByteBuilder();
    private final Moment moment;
    private final int offset;
    private final WallClock clock;

    private DateFormatter(Moment moment) {
        this.moment = moment;
        offset = moment.offset();
        clock = WallClock.of(moment.seconds() + offset);
    }

    static PhpString format(String format, Moment moment) {
        DateFormatter formatter = new DateFormatter(moment);
        formatter.write(format);
        return formatter.out.finish();
    }

    private void write(String format) {
        for (int i = 0; i < format.length(); i++) {
            if (format.charAt(i) == '\\') {
                out.append(++i < format.length() ? format.charAt(i) : 0);
            } else {
                write(format.charAt(i));
            }
        }
    }

    private void twoDigits(int number) {
        out.append('0' + number / 10).append('0' + number % 10);
    }

    private void year(String plus) {
        out.append(clock.year() < 0 ? "-" : plus).append(Digits.padded(Math.abs(clock.year()), 4));
    }

    private void write(char letter) {
        switch (letter) {
            case 'd' -> twoDigits(clock.day());
            case 'D' -> out.append(clock.weekdayName().substring(0, 3));
            case 'j' -> out.appendNumber(clock.day());
            case 'l' -> out.append(clock.weekdayName());
            case 'S' -> out.append(suffix(clock.day()));
            case 'w' -> out.appendNumber(clock.weekday());
            case 'N' -> out.appendNumber(clock.isoWeekday());
            case 'z' -> out.appendNumber(clock.dayOfYear());
            case 'W' -> twoDigits(clock.isoWeek());
            case 'o' -> out.appendNumber(clock.thursday().year());
            case 'F' -> out.append(clock.monthName());
            case 'm' -> twoDigits(clock.month());
            case 'M' -> out.append(clock.monthName().substring(0, 3));
            case 'n' -> out.appendNumber(clock.month());
            case 't' -> out.appendNumber(WallClock.lengthOfMonth(clock.year(), clock.month()));
            case 'L' -> out.append(WallClock.isValid(clock.year(), 2, 29) ? '1' : '0');
            case 'y' -> out.append(Digits.padded(clock.year() % 100, 2));
            case 'Y' -> year("");
            case 'x' -> year(clock.year() > 9999 ? "+" : "");
            case 'X' -> year("+");
            case 'a' -> out.append(clock.hour() < 12 ? "am" : "pm");
            case 'A' -> out.append(clock.hour() < 12 ? "AM" : "PM");
            case 'B' ->
                out.append(Digits.padded(
                        Math.floorMod(moment.seconds() + WallClock.HOUR, WallClock.DAY) * 1000L / WallClock.DAY, 3));
            case 'g' -> out.appendNumber(clock.hourOfHalfDay());
            case 'G' -> out.appendNumber(clock.hour());
            case 'h' -> twoDigits(clock.hourOfHalfDay());
            case 'H' -> twoDigits(clock.hour());
            case 'i' -> twoDigits(clock.minute());
            case 's' -> twoDigits(clock.second());
            case 'u' -> out.append(Digits.padded(moment.micros(), 6));
            case 'v' -> out.append(Digits.padded(moment.micros() / 1000, 3));
            case 'I' -> out.append(moment.isDst() ? '1' : '0');
            case 'p' -> out.append(isUtc() ? "Z" : Zone.formatOffset(offset, ":"));
            case 'P' -> out.append(Zone.formatOffset(offset, ":"));
            case 'O' -> out.append(Zone.formatOffset(offset, ""));
            case 'T' -> out.append(moment.zone().abbreviationAt(moment.seconds()));
            case 'e' -> out.append(moment.zone().name());
            case 'Z' -> out.appendNumber(offset);
            case 'c' -> {
                out.append(Digits.padded(clock.year(), 4));
                write("-m-d\\TH:i:sP");
            }
            case 'r' -> {
                write("D, d M ");
                out.append(Digits.padded(clock.year(), 4));
                write(" H:i:s O");
            }
            case 'U' -> out.appendNumber(moment.seconds());
            default -> out.append(letter);
        }
    }

    private boolean isUtc() {
        String abbreviation = moment.zone().abbreviationAt(moment.seconds());
        return abbreviation.equals("UTC") || abbreviation.equals("Z") || abbreviation.endsWith("0000");
    }

    private static String suffix(int day) {
        return switch (day / 10 == 1 ? 0 : day % 10) {
            case 1 -> "st";
            case 2 -> "nd";
            case 3 -> "rd";
            default -> "th";
        };
    }
}
