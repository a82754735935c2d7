--TEST--
Encrypted entries need their password, and survive changes to others
--FILE--
<?php
$file = tempnam(sys_get_temp_dir(), 'zip');
$zip = new ZipArchive;
$zip->open($file, ZipArchive::OVERWRITE);
$zip->addFromString('secret', 'hidden text');
$zip->setEncryptionName('secret', ZipArchive::EM_AES_256, 'key');
$zip->close();
$zip->open($file);
$zip->addFromString('other', 'plain');
$zip->close();
$zip->open($file);
var_dump(str_contains(file_get_contents($file), 'hidden'), $zip->getFromName('secret'), $zip->getStatusString());
$zip->setPassword('key');
var_dump($zip->getFromName('secret'), $zip->statName('secret')['encryption_method']);
unlink($file);
--EXPECT--
bool(false)
bool(false)
string(20) "No password provided"
string(11) "hidden text"
int(259)
