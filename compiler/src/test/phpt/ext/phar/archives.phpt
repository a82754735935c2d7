--TEST--
Phars are built, run and read, and tar archives are compressed and extracted
--FILE--
<?php
$d = sys_get_temp_dir() . '/' . uniqid('phar'); mkdir($d); $d = realpath($d);
file_put_contents("$d/build.php", <<<'PHP'
<?php
$p = new Phar(__DIR__ . '/app.phar');
$p->startBuffering();
$p['bin/main.php'] = '<?php require_once __DIR__ . "/../src/a.php"; require_once "phar://app/src/a.php"; include __DIR__ . "/../src/b.php";
    echo basename(Phar::running()), " ", implode(",", scandir("phar://app/src")), "\n";';
$p['src/a.php'] = '<?php echo substr(__FILE__, -18), "\n";';
$p['src/b.php'] = '<?php echo "b\n"; // ' . str_repeat('padding ', 50);
$p->setMetadata(['v' => 1]);
$p->setStub('<?php Phar::mapPhar("app"); require "phar://app/bin/main.php"; __HALT_COMPILER();');
$p->compressFiles(Phar::GZ);
$p->stopBuffering();
PHP);
passthru(PHP_BINARY . " -d phar.readonly=0 $d/build.php");
require "$d/app.phar";
$p = new Phar("$d/app.phar");
echo json_encode([count($p), $p->getMetadata(), $p->getSignature()['hash_type'], $p['src/b.php']->isCompressed(), isset($p['src'])]), "\n";
foreach (new RecursiveIteratorIterator($p) as $file) { echo $file::class, ' ', $file->getFilename(), ' ', $file->getSize(), "\n"; }
var_dump(@file_put_contents("phar://$d/app.phar/new", ''), is_dir("phar://$d/app.phar/src"), is_file("phar://$d/app.phar/no"));
file_put_contents("$d/bad.phar", str_replace('mapPhar', 'mapphar', file_get_contents("$d/app.phar")));
try { new Phar("$d/bad.phar"); } catch (UnexpectedValueException $e) { echo str_replace($d, '', $e->getMessage()), "\n"; }
$t = new PharData("$d/data.tar");
$t['one/two.txt'] = 'two';
$t->compress(Phar::GZ);
echo shell_exec("tar -tzf $d/data.tar.gz; cp $d/data.tar.gz $d/copy.tgz");
(new PharData("$d/copy.tgz"))->extractTo("$d/x");
readfile("$d/x/one/two.txt");
exec('rm -r ' . escapeshellarg($d));
--EXPECT--
app.phar/src/a.php
b
app.phar a.php,b.php
[3,{"v":1},"SHA-256",true,true]
PharFileInfo main.php 205
PharFileInfo a.php 39
PharFileInfo b.php 421
bool(false)
bool(true)
bool(false)
phar "/bad.phar" SHA256 signature could not be verified: broken signature
one/two.txt
two
