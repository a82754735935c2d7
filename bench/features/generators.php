<?php

function numbers(int $count): Generator
{
    for ($i = 0; $i < $count; $i++) {
        yield $i;
    }
}

function odd(iterable $source): Generator
{
    foreach ($source as $key => $value) {
        if ($value & 1) {
            yield $key => $value;
        }
    }
}

function leaves(int $depth): Generator
{
    if ($depth === 0) {
        yield 1;
        return;
    }
    yield from leaves($depth - 1);
    yield from leaves($depth - 1);
}

$sum = 0;
foreach (odd(numbers(60_000_000)) as $value) {
    $sum += $value;
}
for ($round = 0; $round < 20_000; $round++) {
    foreach (leaves(6) as $leaf) {
        $sum += $leaf;
    }
}
echo $sum, "\n";
