--TEST--
A read of more than a file holds takes what there is, and then what is added
--FILE--
<?php
$path = tempnam(sys_get_temp_dir(), 'read');
file_put_contents($path, str_repeat('x', 9000));
$handle = fopen($path, 'r');
var_dump(strlen(fread($handle, 10)), strlen(fread($handle, 100_000)), feof($handle));
file_put_contents($path, 'more', FILE_APPEND);
var_dump(fread($handle, 100_000), ftell($handle));
rewind($handle);
stream_filter_append($handle, 'convert.base64-encode');
var_dump(strlen(fread($handle, 100_000)) > 9004);
unlink($path);
--EXPECT--
int(10)
int(8990)
bool(true)
string(4) "more"
int(9004)
bool(true)
