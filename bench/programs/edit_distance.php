<?php

function distance(string $from, string $to): int
{
    $previous = range(0, strlen($to));
    for ($i = 0; $i < strlen($from); $i++) {
        $row = [$i + 1];
        for ($j = 0; $j < strlen($to); $j++) {
            $row[] = min($row[$j] + 1, $previous[$j + 1] + 1, $previous[$j] + ($from[$i] === $to[$j] ? 0 : 1));
        }
        $previous = $row;
    }
    return end($previous);
}

$words = array_map(fn ($seed) => md5("a$seed") . sha1("b$seed"), range(1, 160));
$total = 0;
foreach ($words as $from) {
    foreach ($words as $to) {
        $total += distance($from, $to);
    }
}
echo $total, "\n";
