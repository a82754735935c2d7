--TEST--
The primes below a limit
--FILE--
<?php
require 'Primes.php';
echo implode(' ', Example\Primes::below(12));
--EXPECT--
2 3 5 7 11
