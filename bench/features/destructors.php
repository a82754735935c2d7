<?php

final class Lease
{
    public static int $returned = 0;

    public function __construct(private int $size, private ?Lease $inner = null)
    {
    }

    public function __destruct()
    {
        self::$returned += $this->size;
    }
}

function borrow(int $size): void
{
    $lease = new Lease($size, new Lease(1));
}

for ($i = 0; $i < 20_000_000; $i++) {
    borrow($i & 7);
}
echo Lease::$returned, "\n";
