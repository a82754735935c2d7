<?php

$name = $argv[1] ?? 'world';
echo "Hello, $name! This is PHP ", PHP_VERSION, " on the JVM.\n";
