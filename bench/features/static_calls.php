<?php

class Checksum
{
    protected const MODULUS = 65521;
    protected static int $calls = 0;

    public static function step(int $state, int $value): int
    {
        static::$calls++;
        return self::reduce($state + static::weigh($value));
    }

    public static function calls(): int
    {
        return self::$calls;
    }

    protected static function weigh(int $value): int
    {
        return $value;
    }

    private static function reduce(int $state): int
    {
        return $state % static::MODULUS;
    }
}

final class WeightedChecksum extends Checksum
{
    protected static function weigh(int $value): int
    {
        return parent::weigh($value) * 31;
    }
}

$state = 1;
for ($i = 0; $i < 25_000_000; $i++) {
    $state = WeightedChecksum::step(Checksum::step($state, $i), $i);
}
echo $state, ' ', Checksum::calls(), "\n";
