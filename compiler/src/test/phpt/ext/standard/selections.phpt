--TEST--
Functions that keep some of an array's elements keep their keys, order and next key
--FILE--
<?php
mt_srand(5);
$digest = 0;
for ($round = 0; $round < 600; $round++) {
    $arrays = [];
    foreach ([0, 1] as $side) {
        $array = [];
        for ($left = mt_rand(0, 30); $left > 0; $left--) {
            $value = [mt_rand(0, 9), (string) mt_rand(0, 9), 'v' . mt_rand(0, 9), mt_rand(0, 4) / 2, null][mt_rand(0, 4)];
            match ($round % 3 ? mt_rand(0, $round % 3 * 2) : 0) {
                0, 1 => $array[] = $value,
                2 => $array[mt_rand(1, 60)] = $value,
                default => $array['k' . mt_rand(0, 20)] = $value,
            };
        }
        $arrays[] = $array;
    }
    $sorted = array_map('strval', $arrays[0]);
    asort($sorted, SORT_STRING);
    $results = [array_diff(...$arrays), array_intersect(...$arrays), array_diff_key(...$arrays), array_intersect_key(...$arrays),
        array_filter($arrays[0]), array_values(array_unique($arrays[0])), array_column([...$arrays, $arrays[1], $sorted], 'k3'), $sorted];
    $results[2][] = 'next';
    $results[4][] = 'next';
    $results[4]['k1'] = 'named';
    $digest = crc32($digest . json_encode([$results, unserialize(serialize($results))]));
}
echo $digest, "\n";
--EXPECT--
1023371706
