<?php

declare(strict_types=1);

namespace WordCount;

final readonly class Counter
{
    /** @param list<string> $stopWords */
    public function __construct(private array $stopWords)
    {
    }

    /** @return array<string, int> the most frequent words first */
    public function count(string $text): array
    {
        $words = array_diff(str_word_count(strtolower($text), 1), $this->stopWords);
        $counts = array_count_values($words);
        arsort($counts);

        return $counts;
    }
}
