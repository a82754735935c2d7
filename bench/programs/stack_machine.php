<?php

function execute(array $program, array $variables): array
{
    $stack = [];
    for ($at = 0; $at < count($program); $at++) {
        [$operation, $operand] = $program[$at];
        switch ($operation) {
            case 'push':
                $stack[] = $operand;
                break;
            case 'load':
                $stack[] = $variables[$operand];
                break;
            case 'store':
                $variables[$operand] = array_pop($stack);
                break;
            case 'add':
                $stack[] = array_pop($stack) + array_pop($stack);
                break;
            case 'xor':
                $stack[] = array_pop($stack) ^ array_pop($stack);
                break;
            case 'jump-if':
                $at = array_pop($stack) ? $operand - 1 : $at;
                break;
        }
    }
    return $variables;
}

echo execute([
    ['load', 'sum'], ['load', 'n'], ['push', 85], ['xor', null], ['add', null], ['store', 'sum'],
    ['load', 'n'], ['push', -1], ['add', null], ['store', 'n'], ['load', 'n'], ['jump-if', 0],
], ['n' => 10_000_000, 'sum' => 0])['sum'], "\n";
