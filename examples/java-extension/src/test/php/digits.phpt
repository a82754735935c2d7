--TEST--
The number of digits is checked
--FILE--
<?php
var_dump(extension_loaded('tickets'));
try {
    ticket_next('A', 0);
} catch (ValueError $error) {
    echo $error->getMessage();
}
--EXPECT--
bool(true)
ticket_next(): Argument #2 ($digits) must be between 1 and 9
