<?php

function compose(Closure $first, Closure $second): Closure
{
    return fn ($value) => $second($first($value));
}

$sum = 0;
$count = function (int $amount) use (&$sum): void {
    $sum = ($sum + $amount) % 1_000_003;
};
for ($i = 0; $i < 10_000_000; $i++) {
    $step = compose(fn ($value) => $value + $i, static fn ($value) => $value * 3);
    $count($step(7));
}
for ($i = 0; $i < 20_000; $i++) {
    $count(array_sum(array_map(fn ($value) => $value * $i, range(1, 500))));
}
echo $sum, "\n";
