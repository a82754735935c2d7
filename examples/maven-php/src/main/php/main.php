<?php

require __DIR__ . '/Primes.php';

echo implode(' ', Example\Primes::below((int) ($argv[1] ?? 30))), "\n";
