<?php

mt_srand(3);
$towns = ['Leeds', 'Lyon', 'Porto', 'Graz', 'Turku', 'Ghent'];
$csv = '';
for ($i = 0; $i < 100_000; $i++) {
    $csv .= sprintf("%d;%s;2024-%02d-%02d;%.2f\n", $i, $towns[mt_rand(0, 5)], mt_rand(1, 12), mt_rand(1, 28), mt_rand(100, 99_999) / 100);
}
for ($round = 0; $round < 80; $round++) {
    $totals = [];
    foreach (explode("\n", trim($csv)) as $line) {
        [, $town, $date, $price] = explode(';', $line);
        $key = strtoupper($town) . ' ' . substr($date, 0, 7);
        $totals[$key] = ($totals[$key] ?? 0) + (float) $price;
    }
    arsort($totals);
}
foreach (array_slice($totals, 0, 3) as $key => $total) {
    echo str_pad($key, 16), number_format($total, 2), "\n";
}
