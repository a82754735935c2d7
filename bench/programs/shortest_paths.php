<?php

mt_srand(1);
$edges = [];
for ($node = 0; $node < 50_000; $node++) {
    for ($i = 0; $i < 6; $i++) {
        $edges[$node][mt_rand(0, 49_999)] = mt_rand(1, 100);
    }
}

function distances(array $edges, int $start): array
{
    $best = [$start => 0];
    $queue = new SplPriorityQueue();
    $queue->insert([$start, 0], 0);
    while (!$queue->isEmpty()) {
        [$node, $distance] = $queue->extract();
        if ($distance > $best[$node]) {
            continue;
        }
        foreach ($edges[$node] as $next => $weight) {
            if ($distance + $weight < ($best[$next] ?? PHP_INT_MAX)) {
                $best[$next] = $distance + $weight;
                $queue->insert([$next, $best[$next]], -$best[$next]);
            }
        }
    }
    return $best;
}

$total = 0;
for ($start = 0; $start < 40; $start++) {
    $total += array_sum(distances($edges, $start));
}
echo $total, "\n";
