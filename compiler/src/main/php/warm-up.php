<?php

// The launcher runs this once, and keeps the Java classes that it loads in an archive that later starts map.

interface Shape
{
    public function area(): float;
}

enum Unit: string
{
    case Metre = 'm';
}

final class Square implements Shape
{
    private static int $made = 0;

    public function __construct(public readonly float $side, private Unit $unit = Unit::Metre)
    {
        self::$made++;
    }

    public function area(): float
    {
        return $this->side ** 2;
    }
}

function squares(int $count): Generator
{
    for ($i = 1; $i <= $count; $i++) {
        yield "s$i" => new Square($i);
    }
}

function fibonacci($n)
{
    return $n < 2 ? $n : fibonacci($n - 1) + fibonacci($n - 2);
}

spl_autoload_register(static fn (string $class) => is_file("$class.php"));
$areas = array_map(fn (Shape $shape) => $shape->area(), iterator_to_array(squares(3)));
usort($areas, fn ($a, $b) => $b <=> $a);
$text = '';
foreach ($areas as $key => &$area) {
    $text .= match (true) {
        $area > 4 => sprintf('%d=%.1f ', $key, $area),
        default => str_pad((string) round($area), 3),
    };
}
try {
    preg_match('/(\d+)=(\S+)/', $text, $found);
    [, $first, $second] = $found;
    echo json_encode([$first, max(1, $second), implode(',', explode(' ', trim($text))), fibonacci(5)]), PHP_EOL;
    var_dump(strlen(file_get_contents(__FILE__)) > 0, microtime(true));
    throw new RuntimeException(substr(strtolower($text), 1));
} catch (Exception $e) {
    print_r($e->getMessage());
} finally {
    unset($area);
}
