--TEST--
An error handler sees the classes of the file whose compilation it hears of
--FILE--
<?php
set_error_handler(function ($level, $message) { var_dump(class_exists('Late', false), function_exists('late')); });
$file = tempnam(sys_get_temp_dir(), 'php');
file_put_contents($file, '<?php class Late { function f(int $a = null) {} } function late() {} echo "ran\n";');
require $file;
unlink($file);
--EXPECT--
bool(true)
bool(true)
ran
