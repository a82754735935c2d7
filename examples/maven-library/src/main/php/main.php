<?php

use java\util\TreeMap;
use org\apache\commons\text\similarity\LevenshteinDistance;
use org\apache\commons\text\WordUtils;

$wanted = $argv[1] ?? 'emma';
$byDistance = new TreeMap();
foreach (['emma', 'jane eyre', 'middlemarch'] as $title) {
    $byDistance[LevenshteinDistance::getDefaultInstance()->apply($wanted, $title)] = $title;
}
echo WordUtils::capitalize($byDistance->firstEntry()->getValue()), "\n";
