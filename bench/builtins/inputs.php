<?php
// The variables that the expressions in cases.php use.

class Sample extends ArrayObject
{
    public const LIMIT = 3;

    public $id = 1;
    public $name = 'sample';
    protected $hidden = true;

    public function describe(): string
    {
        return $this->name;
    }
}

function inputs(int $size, string $directory): array
{
    mt_srand($size);
    $vocabulary = explode(' ', "the quick brown fox <b>jumps</b> over a lazy dog, \"and\" then Renée & Tom's cat sleeps.\n");
    $list = range(1, $size);
    shuffle($list);
    $words = array_map(fn ($number) => base_convert((string) ($number * 7919 + 50_000), 10, 36) . 'x', $list);
    $map = array_combine($words, $list);
    $text = 'Start ' . implode(' ', array_map(fn () => $vocabulary[array_rand($vocabulary)], $list)) . ' ann@example.org needle';
    $rows = array_map(fn ($id, $name) => ['id' => $id, 'name' => $name, 'price' => $id / 4], $list, $words);
    $tree = ['title' => 'Catalogue', 'open' => true, 'rows' => array_slice($rows, 0, intdiv($size, 4))];
    $path = "$directory/input-$size.txt";
    file_put_contents($path, $text);

    return compact('size', 'list', 'words', 'map', 'text', 'rows', 'tree', 'path', 'directory') + [
        'word' => $words[0],
        'half' => array_slice($words, intdiv($size, 2)),
        'halfMap' => array_slice($map, intdiv($size, 2)),
        'stack' => $list,
        'padded' => "  $text \n",
        'upper' => strtoupper($text),
        'twin' => "$text!",
        'digits' => (string) ($size * 37),
        'real' => $size / 7,
        'mixed' => $size > 10 ? $list : $text,
        'object' => new Sample(),
        'class' => Sample::class,
        'url' => "https://ann@example.org:8080/a/b.php?size=$size#top",
        'query' => http_build_query($tree),
        'json' => json_encode($tree),
        'serialized' => serialize($tree),
        'base64' => base64_encode($text),
        'html' => htmlentities($text),
        'handle' => fopen($path, 'r'),
        'memory' => fopen('php://memory', 'w+'),
        'double' => fn ($number) => $number * 2,
        'isOdd' => fn ($number) => $number % 2 === 1,
        'order' => fn ($left, $right) => $left <=> $right,
        'first' => fn ($match) => $match[0][0],
    ];
}
