--TEST--
The calendars agree with PHP over many days
--FILE--
<?php
foreach ([CAL_GREGORIAN, CAL_JULIAN, CAL_JEWISH, CAL_FRENCH] as $calendar) {
    $results = '';
    foreach ([...range(-5, 3_000_000, 1499), ...range(2_375_830, 2_381_000, 7)] as $day) {
        $date = cal_from_jd($day, $calendar);
        $results .= json_encode($date);
        if ($date['year'] !== 0) {
            $results .= cal_to_jd($calendar, $date['month'], $date['day'], $date['year']) . cal_days_in_month($calendar, $date['month'], $date['year']);
        }
    }
    echo md5($results), "\n";
}
echo md5(json_encode(array_map(fn ($year) => array_map(fn ($mode) => easter_days($year, $mode), range(0, 3)), range(1, 2600)))), "\n";
echo md5(implode(array_map(fn ($day) => jdtojewish($day, true, $day % 16), range(2_400_000, 2_460_000, 37)))), "\n";
echo jewishtojd(6, 1, 5783), ' ', jewishtojd(7, 1, 5783), ' ', cal_days_in_month(CAL_JEWISH, 6, 5783), ' ', jdtounix(2_460_000), "\n";
--EXPECT--
2e3b8e4662ef6308cc9b6aad7e4863eb
6b17605e86d66fdf8572a44ab310d2d3
e76a70fc49063f3af18657a9fbc2619d
b718a3df0c9ee685ee87eb3da37dc61b
36432f87fad2069ff95653db654dcd4e
5f33c1d2b6e88838c6db9f0e6ef18231
2459998 2459998 0 1677196800
