--TEST--
Files, directories, patterns, CSV and filters
--FILE--
<?php
$d = sys_get_temp_dir() . '/' . uniqid("\u{e9} "); mkdir("$d/a/b", 0777, true); chdir($d);
$f = fopen('t.csv', 'w+');
fputcsv($f, ['a b', 'q"r', "two\nlines", ''], escape: '');
fwrite($f, "\r\n x,\"y\" z\r\n");
rewind($f);
while (($row = fgetcsv($f, escape: '')) !== false) { echo json_encode($row), "\n"; }
var_dump(ftell($f), ftruncate($f, 3), fstat($f)['size'], flock($f, LOCK_EX), flock(fopen('t.csv', 'r'), LOCK_EX | LOCK_NB));
symlink('a/b', 'link'); touch('.hidden', 1000); copy('t.csv', 'a/u.txt');
echo json_encode([glob('{*,a/*.[t-u]xt}', GLOB_BRACE | GLOB_MARK), filemtime('.hidden'), filetype('link'), basename(realpath('link/..')), pathinfo('/x/y.tar.gz/')], JSON_UNESCAPED_SLASHES), "\n";
var_dump(@rmdir('a'), error_get_last()['message'], fnmatch('*[!a-c][[:digit:]]', 'ad1'));
class Twice extends php_user_filter {
    function filter($in, $out, &$consumed, $closing): int {
        while ($bucket = stream_bucket_make_writeable($in)) { $bucket->data .= $bucket->data; stream_bucket_append($out, $bucket); }
        return PSFS_PASS_ON;
    }
}
stream_filter_register('twice.*', 'Twice');
readfile('php://filter/read=twice.x|string.rot13|convert.base64-encode/resource=t.csv');
$file = new SplTempFileObject; $file->fwrite("1,2\n\n3,4\n"); $file->setCsvControl(escape: ''); $file->setFlags(15);
echo "\n", json_encode(iterator_to_array($file)), "\n";
ini_set('open_basedir', "$d/a");
var_dump(@file_get_contents('t.csv'), file_get_contents('link/../u.txt'));
exec('rm -r ' . escapeshellarg($d));
--EXPECT--
["a b","q\"r","two\nlines",""]
[null]
[" x","y z"]
int(38)
bool(true)
int(3)
bool(true)
bool(false)
[["a/","link/","t.csv","a/u.txt"],1000,"link","a",{"dirname":"/x","basename":"y.tar.gz","extension":"gz","filename":"y.tar"}]
bool(false)
string(29) "rmdir(a): Directory not empty"
bool(true)
Im4gIm4g
{"0":["1","2"],"2":["3","4"]}
bool(false)
string(3) ""a "
