--TEST--
php.ini, the scanned folder and -d apply in that order
--FILE--
<?php
$d = sys_get_temp_dir() . '/' . uniqid('ini'); mkdir("$d/more", 0777, true);
file_put_contents("$d/php.ini", "\xef\xbb\xbfprecision = 5\r\nerror_reporting = E_ALL & ~E_NOTICE\r\nown[a] = \"x y\"\r\nuser_agent = first\r\n");
file_put_contents("$d/more/a.ini", "user_agent = \${user_agent}-second\nprecision = 6\n");
$code = 'echo json_encode([ini_get("precision"), error_reporting(), get_cfg_var("own"), ini_get("user_agent"), basename(php_ini_loaded_file())]);';
passthru("PHP_INI_SCAN_DIR=$d/more " . PHP_BINARY . " -c $d -d precision=7 -r " . escapeshellarg($code));
exec("rm -r $d");
--EXPECT--
["7",30711,{"a":"x y"},"first-second","php.ini"]
