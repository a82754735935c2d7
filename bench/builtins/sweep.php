<?php
// Times the most-used built-ins on Jumbo and on PHP with its tracing JIT, and lists them with the slowest first.
// Usage: php bench/builtins/sweep.php [NAME_PATTERN [SIZE...]]      JUMBO overrides the command that runs Jumbo.

// A difference below this is the cost of the loop, or of one call that PHP's compiler removes.
const NOISE_NANOSECONDS = 10;
const MAX_TIME_RATIO = 2;
// Caches alone can double a time. A cost in the square of the size, where PHP's is linear, would show as ten.
const MAX_GROWTH_RATIO = 3;

function timesOf(string $command, string $pattern, array $sizes): array
{
    $directory = sys_get_temp_dir() . '/jumbo-sweep-' . bin2hex(random_bytes(6));
    mkdir($directory, 0700);
    $arguments = array_map('escapeshellarg', [__DIR__ . '/measure.php', $directory, $pattern, ...$sizes]);
    $output = (string) shell_exec("$command -d max_input_vars=1000000 -d log_errors=0 " . implode(' ', $arguments));
    array_map('unlink', glob("$directory/*"));
    rmdir($directory);

    return json_decode($output, true) ?? throw new RuntimeException("$command failed: $output");
}

$pattern = $argv[1] ?? '.*';
$sizes = array_slice($argv, 2) ?: ['8', '2000'];
// One more size, ten times the last, shows how the time grows.
$measured = [...$sizes, (string) (10 * end($sizes))];
$jit = '-d opcache.enable_cli=1 -d opcache.jit=tracing -d opcache.jit_buffer_size=64M -d opcache.file_update_protection=0';
$php = timesOf(escapeshellarg(PHP_BINARY) . " $jit", $pattern, $measured);
// On a busy machine the JIT's queue falls behind, so each method waits for its own compilation.
putenv('JAVA_TOOL_OPTIONS=-Xbatch');
$jumbo = timesOf(getenv('JUMBO') ?: escapeshellarg(dirname(__DIR__, 2) . '/jumbo') . ' run', $pattern, $measured);

$ratios = [];
$growths = [];
foreach ($php as $name => $times) {
    $bySize = array_map(fn ($ours, $theirs) => ($ours + NOISE_NANOSECONDS) / ($theirs + NOISE_NANOSECONDS), $jumbo[$name], $times);
    $growths[$name] = array_pop($bySize) / end($bySize);
    $ratios[$name] = $bySize;
}
uasort($ratios, fn ($left, $right) => max($right) <=> max($left));

printf('%-26s', 'ns a call: Jumbo, PHP');
foreach ($sizes as $size) {
    printf('%30s', "size $size");
}
printf("%24s\n", 'growth to ' . end($measured));
$large = count($sizes) - 1;
foreach ($ratios as $name => $bySize) {
    printf('%-26s', $name);
    foreach ($bySize as $index => $ratio) {
        printf('%12.0f %10.0f %5.2fx', $jumbo[$name][$index], $php[$name][$index], $ratio);
    }
    foreach ([$jumbo[$name], $php[$name]] as $times) {
        printf('%8.1f', ($times[$large + 1] + NOISE_NANOSECONDS) / ($times[$large] + NOISE_NANOSECONDS));
    }
    printf(" %6.2fx\n", $growths[$name]);
}

$geometricMean = fn (array $values) => exp(array_sum(array_map('log', $values)) / count($values));
$mean = $geometricMean(array_merge(...array_values($ratios)));
$slow = array_filter($ratios, fn ($bySize) => max($bySize) > MAX_TIME_RATIO);
$steep = array_filter($growths, fn ($growth) => $growth > MAX_GROWTH_RATIO);
printf("Time: geometric mean %.2f of PHP's. Over twice PHP's: %d of %d.\n", $mean, count($slow), count($ratios));
printf("Growth: geometric mean %.2f of PHP's, at most %.2f. Over three times PHP's: %s.\n", $geometricMean($growths), max($growths), implode(', ', array_keys($steep)) ?: 'none');
exit($mean < 1 && $slow === [] && $steep === [] ? 0 : 1);
