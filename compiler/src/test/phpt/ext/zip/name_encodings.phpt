--TEST--
A name that is not UTF-8 is read as CP437, and one that is too long is refused
--FILE--
<?php
$path = tempnam(sys_get_temp_dir(), 'zip');
$zip = new ZipArchive();
$zip->open($path, ZipArchive::OVERWRITE);
var_dump($zip->addFromString("caf\x82", 'x'), $zip->addFromString(str_repeat('n', 70000), 'x'));
$zip->close();
var_dump(unpack('v', file_get_contents($path), 6)[1] & 0x800);
$zip->open($path);
var_dump(bin2hex($zip->statIndex(0)['name']), bin2hex($zip->getNameIndex(0, ZipArchive::FL_ENC_RAW)), $zip->getFromName("caf\u{e9}"));
unlink($path);
--EXPECT--
bool(true)
bool(false)
int(0)
string(10) "636166c3a9"
string(8) "63616682"
string(1) "x"
