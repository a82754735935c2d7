<?php

final class Board
{
    private array $columns = [];
    private array $rising = [];
    private array $falling = [];

    public function __construct(private readonly int $size)
    {
    }

    public function solutions(int $row = 0): int
    {
        if ($row === $this->size) {
            return 1;
        }
        $found = 0;
        for ($column = 0; $column < $this->size; $column++) {
            if (empty($this->columns[$column]) && empty($this->rising[$row + $column]) && empty($this->falling[$row - $column])) {
                $this->mark($row, $column, true);
                $found += $this->solutions($row + 1);
                $this->mark($row, $column, false);
            }
        }
        return $found;
    }

    private function mark(int $row, int $column, bool $taken): void
    {
        $this->columns[$column] = $this->rising[$row + $column] = $this->falling[$row - $column] = $taken;
    }
}

echo (new Board(13))->solutions(), "\n";
