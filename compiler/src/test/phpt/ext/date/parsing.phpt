--TEST--
Free-form dates and formats
--FILE--
<?php
date_default_timezone_set('Europe/Berlin');
$base = mktime(13, 14, 15, 7, 15, 2015);
foreach (['next week', '10:00 monday', 'last day of feb 2024', 'third friday of next month', '-3 weekdays', '2 days ago noon', 'back of 7pm', '14 III 1979', '2008-W28-3',
    '10/Oct/2000:13:55:36 -0700', 'Dec 17 2004 4pm EST', '2015-03-29 02:30', '2015-10-25 02:30', '@-1.5', '13/1/2020', '', "\xff", '+9999999999999 years x y z'] as $text) {
    $time = strtotime($text, $base);
    echo $time === false ? 'false' : date('D c T I W z', $time), "\n";
}
echo json_encode(date_parse('foo 25:00 2006-02-30')), "\n";
echo DateTime::createFromFormat('!d/m/y g:i a e', '03/02/01 4:05 pm Asia/Kolkata')->format(DATE_COOKIE), "\n";
var_dump(DateTime::createFromFormat('Y-m', '2020x'), DateTime::getLastErrors()['errors']);
--EXPECT--
Mon 2015-07-20T13:14:15+02:00 CEST 1 30 200
Mon 2015-07-20T00:00:00+02:00 CEST 1 30 200
Thu 2024-02-29T00:00:00+01:00 CET 0 09 59
Fri 2015-08-21T00:00:00+02:00 CEST 1 34 232
Fri 2015-07-10T13:14:15+02:00 CEST 1 28 190
Mon 2015-07-13T12:00:00+02:00 CEST 1 29 193
Wed 2015-07-15T19:15:00+02:00 CEST 1 29 195
Wed 1979-03-14T00:00:00+01:00 CET 0 11 72
Wed 2008-07-09T00:00:00+02:00 CEST 1 28 190
Tue 2000-10-10T22:55:36+02:00 CEST 1 41 283
Fri 2004-12-17T22:00:00+01:00 CET 0 51 351
Sun 2015-03-29T03:30:00+02:00 CEST 1 13 87
Sun 2015-10-25T02:30:00+01:00 CET 0 43 297
Thu 1970-01-01T00:59:58+01:00 CET 0 01 0
false
false
false
false
{"year":2006,"month":2,"day":30,"hour":5,"minute":0,"second":0,"fraction":0,"warning_count":1,"warnings":{"21":"The parsed date was invalid"},"error_count":2,"errors":{"0":"The timezone could not be found in the database","4":"Unexpected character"},"is_localtime":true,"zone_type":0}
Saturday, 03-Feb-2001 16:05:00 IST
bool(false)
array(1) {
  [4]=>
  string(36) "A two digit month could not be found"
}
