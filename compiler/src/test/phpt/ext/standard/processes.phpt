--TEST--
Child processes get bytes, descriptors, a directory and an environment
--FILE--
<?php
$p = proc_open(['sh', '-c', 'cat; echo "$0 $X $PWD" >&3; exit 3', "\xe9"], [['pipe', 'r'], ['pipe', 'w'], 3 => ['redirect', 1]], $pipes, '/', ['X' => 'y', 'PATH' => getenv('PATH')]);
fwrite($pipes[0], "in\n"); fclose($pipes[0]);
echo urlencode(stream_get_contents($pipes[1])), ' ', proc_close($p), "\n";
putenv('A=1'); umask(077);
var_dump(exec('echo $A; umask; false', $lines, $code), $lines, $code, shell_exec('true'), escapeshellarg("a'b"), escapeshellcmd('a "b" \'c;'));
$p = proc_open(['sleep', '9'], [], $pipes);
proc_terminate($p, 9);
while (($status = proc_get_status($p))['running']) { usleep(1000); }
var_dump($status['termsig'], pclose(popen('exit 2', 'r')));
--EXPECT--
in%0A%E9+y+%2F%0A 3
string(4) "0077"
array(2) {
  [0]=>
  string(1) "1"
  [1]=>
  string(4) "0077"
}
int(1)
NULL
string(8) "'a'\''b'"
string(11) "a "b" \'c\;"
int(9)
int(2)
