<?php

final class Pricing
{
    public function __construct(private int $discountPercent)
    {
    }

    /** @param array<string, int> $centsByItem */
    public function total(array $centsByItem): int
    {
        if ($centsByItem === []) {
            throw new DomainException('The basket is empty');
        }
        return intdiv(array_sum($centsByItem) * (100 - $this->discountPercent), 100);
    }
}
