--TEST--
Whole strings, increments, filters and files agree
--FILE--
<?php
$text = str_repeat("line of text\n", 2000);
foreach ([ZLIB_ENCODING_RAW, ZLIB_ENCODING_DEFLATE, ZLIB_ENCODING_GZIP] as $encoding) {
    $packed = zlib_encode($text, $encoding);
    $context = inflate_init($encoding);
    $pieces = implode(array_map(fn($byte) => inflate_add($context, $byte), str_split($packed)));
    echo strlen($packed), ' ', md5($packed), ' ', (int) ($pieces === $text), (int) (zlib_decode($packed) === $text), inflate_get_status($context), "\n";
}
var_dump(@gzdecode(substr($packed, 0, -5)), @gzdecode($packed, 10), error_get_last()['message']);
$file = tempnam(sys_get_temp_dir(), 'gz');
file_put_contents("compress.zlib://$file", "one\n");
file_put_contents($file, gzencode("two\n"), FILE_APPEND);
echo implode(gzfile($file)), file_get_contents('php://filter/read=zlib.deflate|zlib.inflate/resource=data:,three');
unlink($file);
--EXPECT--
84 58578d902d1230b3bc464cae193cf85e 111
90 0648f5f03d68ce48c80d3eea4762af00 111
102 5575c8468185d7e2e0a4d7e9001468b3 111
bool(false)
bool(false)
string(31) "gzdecode(): insufficient memory"
one
two
three
