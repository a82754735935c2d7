<?php

function uniform(int &$state): float
{
    $state = ($state * 1103515245 + 12345) & 0x7fffffff;
    return ($state + 1) / 2147483649;
}

function optionPrice(float $spot, float $strike, float $volatility, int $paths): float
{
    $state = 42;
    $payoff = 0.0;
    for ($path = 0; $path < $paths; $path++) {
        $price = $spot;
        for ($day = 0; $day < 50; $day++) {
            $normal = sqrt(-2 * log(uniform($state))) * cos(2 * M_PI * uniform($state));
            $price *= 1 + $volatility * $normal / sqrt(250);
        }
        $payoff += max($price - $strike, 0.0);
    }
    return $payoff / $paths;
}

printf("%.4f\n", optionPrice(100, 102, 0.3, 600_000));
