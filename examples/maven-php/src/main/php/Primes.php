<?php

namespace Example;

final class Primes
{
    /** @return list<int> */
    public static function below(int $limit): array
    {
        $primes = [];
        $composite = [];
        for ($number = 2; $number < $limit; $number++) {
            if (!isset($composite[$number])) {
                $primes[] = $number;
                for ($multiple = $number * $number; $multiple < $limit; $multiple += $number) {
                    $composite[$multiple] = true;
                }
            }
        }
        return $primes;
    }
}
