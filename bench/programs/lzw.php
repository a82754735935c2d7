<?php

function compress(string $text): array
{
    $codes = array_flip(array_map(fn ($byte) => 'c' . chr($byte), range(0, 255)));
    $output = [];
    $phrase = 'c';
    foreach (str_split($text) as $char) {
        if (isset($codes[$phrase . $char])) {
            $phrase .= $char;
        } else {
            $output[] = $codes[$phrase];
            $codes[$phrase . $char] = count($codes);
            $phrase = "c$char";
        }
    }
    return [...$output, $codes[$phrase]];
}

function expand(array $codes): string
{
    $phrases = array_map('chr', range(0, 255));
    $text = $previous = $phrases[array_shift($codes)];
    foreach ($codes as $code) {
        $phrase = $phrases[$code] ?? $previous . $previous[0];
        $phrases[] = $previous . $phrase[0];
        $text .= $previous = $phrase;
    }
    return $text;
}

$total = 0;
for ($round = 1; $round <= 150; $round++) {
    $text = implode(' ', array_map(fn ($number) => base_convert((string) ($number * $round % 997), 10, 7), range(1, 40_000)));
    $codes = compress($text);
    $total += count($codes) + (int) (expand($codes) === $text);
}
echo $total, "\n";
