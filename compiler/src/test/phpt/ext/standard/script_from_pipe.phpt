--TEST--
PHP_BINARY reads a script from a pipe, and a script reads pipes by their paths
--FILE--
<?php
echo shell_exec("echo '<?php echo 1;' | " . PHP_BINARY), "\n";
echo shell_exec("printf 'a\\nb' | " . PHP_BINARY . " -r 'echo fgets(STDIN), stream_get_contents(STDIN), (int) feof(STDIN);'"), "\n";
$fifo = sys_get_temp_dir() . '/' . uniqid('fifo');
posix_mkfifo($fifo, 0600);
$writer = popen("echo through > $fifo", 'r');
echo file_get_contents($fifo), filetype($fifo);
unlink($fifo);
--EXPECT--
1
a
b1
through
fifo
