--TEST--
ZipArchive writes, changes, reads and extracts, and no name leaves the folder
--FILE--
<?php
$d = sys_get_temp_dir() . '/' . uniqid('zip'); mkdir($d);
$z = new ZipArchive;
var_dump($z->open("$d/a.zip"), $z->open(__FILE__), $z->open("$d/a.zip", ZipArchive::CREATE));
$z->addFromString('dir/x.txt', str_repeat('abc', 100));
$z->addFromString('../out.txt', 'x');
$z->addFromString('gone', 'y');
$z->addEmptyDir('empty');
$z->setArchiveComment('note');
var_dump($z->addFromString('gone', 'z', 0), $z->getStatusString(), $z->numFiles, $z->close());
$z->open("$d/a.zip");
$z->deleteName('gone');
$z->renameName('dir/x.txt', 'dir/b.txt');
unset($z);
$z = new ZipArchive;
$z->open("$d/a.zip");
$status = $z->statIndex(0);
unset($status['mtime']);
echo json_encode([count($z), $z->comment, $status, $z->locateName('B.TXT', ZipArchive::FL_NOCASE | ZipArchive::FL_NODIR), $z->getFromName('gone')]), "\n";
var_dump(fread($z->getStream('dir/b.txt'), 4), strlen(file_get_contents("zip://$d/a.zip#dir/b.txt")), $z->extractTo("$d/x"));
echo implode(' ', scandir("$d/x")), "\n";
exec('rm -r ' . escapeshellarg($d));
--EXPECT--
int(9)
int(19)
bool(true)
bool(false)
string(19) "File already exists"
int(4)
bool(true)
[3,"note",{"name":"dir\/b.txt","index":0,"crc":3502553220,"size":300,"comp_size":9,"comp_method":8,"encryption_method":0},0,false]
string(4) "abca"
int(300)
bool(true)
. .. dir empty out.txt
