<?php

class Node
{
    public $left = null;
    public $right = null;
    public $height = 1;

    public function __construct(public $key)
    {
    }
}

function height($node)
{
    return $node ? $node->height : 0;
}

function measured($node)
{
    $node->height = 1 + max(height($node->left), height($node->right));
    return $node;
}

function rotate($node, $from, $to)
{
    $top = $node->$from;
    $node->$from = $top->$to;
    $top->$to = measured($node);
    return measured($top);
}

function insert($node, $key)
{
    if (!$node) {
        return new Node($key);
    } elseif ($key < $node->key) {
        $node->left = insert($node->left, $key);
    } elseif ($key > $node->key) {
        $node->right = insert($node->right, $key);
    }
    $lean = height($node->left) - height($node->right);
    if (abs($lean) < 2) {
        return measured($node);
    }
    [$from, $to] = $lean > 0 ? ['left', 'right'] : ['right', 'left'];
    if (height($node->$from->$to) > height($node->$from->$from)) {
        $node->$from = rotate($node->$from, $to, $from);
    }
    return rotate($node, $from, $to);
}

mt_srand(4);
$total = 0;
for ($round = 0; $round < 100; $round++) {
    $root = null;
    for ($i = 0; $i < 20_000; $i++) {
        $root = insert($root, mt_rand());
    }
    $total += $root->height + $root->key % 10;
}
echo $total, "\n";
