<?php

final class Record
{
    private array $values = ['width' => 1, 'height' => 2];

    public function __get(string $name): mixed
    {
        return $this->values[$name];
    }

    public function __set(string $name, mixed $value): void
    {
        $this->values[$name] = $value;
    }

    public function __isset(string $name): bool
    {
        return isset($this->values[$name]);
    }

    public function __call(string $name, array $arguments): mixed
    {
        return $this->values[$name] + $arguments[0];
    }
}

$record = new Record();
$sum = 0;
for ($i = 0; $i < 15_000_000; $i++) {
    $record->width = $i;
    $sum += $record->width + $record->height(1) + (isset($record->depth) ? 1 : 0);
}
echo $sum, "\n";
