--TEST--
Intervals, differences and periods across clock changes
--FILE--
<?php
$start = new DateTimeImmutable('2015-10-24 12:00 America/New_York');
foreach (['P8D', 'PT192H', 'P1M1W', 'P0001-00-04T05:06:00'] as $duration) {
    $end = $start->add(new DateInterval($duration));
    echo $end->format('c '), $start->diff($end)->format('%R %y %m %d %h %i %a'), "\n";
}
foreach (new DatePeriod($start, DateInterval::createFromDateString('last friday of next month'), 2, DatePeriod::EXCLUDE_START_DATE) as $key => $date) {
    echo $key, $date->format(' r'), "\n";
}
echo $saved = serialize([$start, $start->getTimezone(), new DateInterval('P1D')]), "\n";
var_dump(unserialize($saved)[0] == $start, count($start->getTimezone()->getTransitions(1420070400, 1451606400)));
--EXPECT--
2015-11-01T12:00:00-05:00 + 0 0 8 0 0 8
2015-11-01T11:00:00-05:00 + 0 0 7 23 0 7
2015-12-01T12:00:00-05:00 + 0 1 7 0 0 38
2016-10-28T17:06:00-04:00 + 1 0 4 5 6 370
0 Fri, 27 Nov 2015 12:00:00 -0500
1 Fri, 25 Dec 2015 12:00:00 -0500
a:3:{i:0;O:17:"DateTimeImmutable":3:{s:4:"date";s:26:"2015-10-24 12:00:00.000000";s:13:"timezone_type";i:3;s:8:"timezone";s:16:"America/New_York";}i:1;O:12:"DateTimeZone":2:{s:13:"timezone_type";i:3;s:8:"timezone";s:16:"America/New_York";}i:2;O:12:"DateInterval":10:{s:1:"y";i:0;s:1:"m";i:0;s:1:"d";i:1;s:1:"h";i:0;s:1:"i";i:0;s:1:"s";i:0;s:1:"f";d:0;s:6:"invert";i:0;s:4:"days";b:0;s:11:"from_string";b:0;}}
bool(true)
int(3)
