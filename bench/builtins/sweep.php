<?php
// Times the most-used built-ins on Jumbo and on PHP with its tracing JIT, and lists them with the slowest first.
// Usage: php bench/builtins/sweep.php [NAME_PATTERN [SIZE...]]      JUMBO overrides the command that runs Jumbo.

// A difference below this is the cost of the loop, or of one call that PHP's compiler removes.
const NOISE_NANOSECONDS = 10;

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
$jit = '-d opcache.enable_cli=1 -d opcache.jit=tracing -d opcache.jit_buffer_size=64M -d opcache.file_update_protection=0';
$php = timesOf(escapeshellarg(PHP_BINARY) . " $jit", $pattern, $sizes);
// On a busy machine the JIT's queue falls behind, so each method waits for its own compilation.
putenv('JAVA_TOOL_OPTIONS=-Xbatch');
$jumbo = timesOf(getenv('JUMBO') ?: escapeshellarg(dirname(__DIR__, 2) . '/jumbo') . ' run', $pattern, $sizes);

$ratios = [];
foreach ($php as $name => $times) {
    $ratios[$name] = array_map(fn ($ours, $theirs) => ($ours + NOISE_NANOSECONDS) / ($theirs + NOISE_NANOSECONDS), $jumbo[$name], $times);
}
uasort($ratios, fn ($left, $right) => max($right) <=> max($left));

printf('%-26s' . str_repeat('%30s', count($sizes)) . "\n", 'ns a call: Jumbo, PHP', ...array_map(fn ($size) => "size $size", $sizes));
foreach ($ratios as $name => $bySize) {
    printf('%-26s', $name);
    foreach ($bySize as $index => $ratio) {
        printf('%12.0f %10.0f %5.2fx', $jumbo[$name][$index], $php[$name][$index], $ratio);
    }
    echo "\n";
}
$all = array_merge(...array_values($ratios));
$slow = count(array_filter($ratios, fn ($bySize) => max($bySize) > 2));
printf("Geometric mean: %.2f of PHP's time. Over twice PHP's time: %d of %d.\n", exp(array_sum(array_map('log', $all)) / count($all)), $slow, count($ratios));
exit($slow === 0 ? 0 : 1);
