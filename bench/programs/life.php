<?php

const SIZE = 200;

function advance(array $grid): array
{
    $next = [];
    foreach ($grid as $y => $row) {
        $above = $grid[($y + SIZE - 1) % SIZE];
        $below = $grid[($y + 1) % SIZE];
        foreach ($row as $x => $alive) {
            $left = ($x + SIZE - 1) % SIZE;
            $right = ($x + 1) % SIZE;
            $around = $above[$left] + $above[$x] + $above[$right] + $row[$left] + $row[$right] + $below[$left] + $below[$x] + $below[$right];
            $next[$y][$x] = (int) ($around === 3 || ($alive && $around === 2));
        }
    }
    return $next;
}

mt_srand(2);
$grid = array_map(fn () => array_map(fn () => mt_rand(0, 1), range(1, SIZE)), range(1, SIZE));
for ($generation = 0; $generation < 1500; $generation++) {
    $grid = advance($grid);
}
echo array_sum(array_map('array_sum', $grid)), "\n";
