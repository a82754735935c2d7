<?php

final class Refusal extends RuntimeException
{
}

function validate(int $value, int $depth): int
{
    if ($depth > 0) {
        return validate($value, $depth - 1) + 1;
    }
    if ($value % 3 === 0) {
        throw new Refusal("$value is refused", $value % 100);
    }
    return $value;
}

$sum = 0;
for ($i = 0; $i < 12_000_000; $i++) {
    try {
        $sum += validate($i, 3);
    } catch (Refusal $refusal) {
        $sum -= $refusal->getCode();
    } finally {
        $sum++;
    }
}
echo $sum, "\n";
