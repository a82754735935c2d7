<?php
// Times the cases whose names match a pattern, and prints JSON: by name, the nanoseconds a call at each size.
// Usage: measure.php SCRATCH_DIRECTORY PATTERN SIZE...
require __DIR__ . '/inputs.php';

const STEADY_NANOSECONDS = 150_000_000;
const ROUND_NANOSECONDS = 1_000_000;

/** The loop goes in a file, since PHP's JIT leaves eval alone. */
function compileLoop(string $expression, string $file): Closure
{
    preg_match_all('/\$(\w+)/', $expression, $found);
    $loads = array_map(fn ($name) => "\$$name = \$inputs['$name'] ?? null;", array_unique($found[1]));
    file_put_contents($file, '<?php return function (array $inputs, int $calls) { ' . implode(' ', $loads)
        . " for (\$i = 0; \$i < \$calls; \$i++) { \$result = $expression; } return \$result; };");

    return require $file;
}

/** The best of many short rounds, which other work on the machine hardly disturbs. */
function measure(Closure $loop, array $inputs): float
{
    $calls = 1;
    $best = INF;
    for ($left = STEADY_NANOSECONDS; $left > 0;) {
        $start = hrtime(true);
        $loop($inputs, $calls);
        $nanoseconds = (hrtime(true) - $start) / $calls;
        // A compiler that is still making progress gets more time, and a pause counts as one round.
        $left = $nanoseconds < $best * 0.9 ? STEADY_NANOSECONDS : $left - $calls * min($best, $nanoseconds);
        $best = min($best, $nanoseconds);
        $calls = (int) max(1, min($calls * 4, ROUND_NANOSECONDS / $nanoseconds));
    }

    return $best;
}

[, $directory, $pattern] = $argv;
$inputs = array_map(fn ($size) => inputs((int) $size, $directory), array_slice($argv, 3));
$times = [];
foreach (require __DIR__ . '/cases.php' as $name => $expression) {
    if (preg_match("/^($pattern)$/", $name)) {
        $loop = compileLoop($expression, "$directory/$name.php");
        $times[$name] = array_map(fn ($given) => measure($loop, $given), $inputs);
    }
}
echo json_encode($times);
