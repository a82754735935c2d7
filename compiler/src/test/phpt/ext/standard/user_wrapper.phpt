--TEST--
A script's wrapper serves reads, writes, listings and includes
--FILE--
<?php
class Store {
    public $context;
    static array $files = ['st://a.php' => '<?php return __FILE__;'];
    private string $path;
    private int $at = 0;
    function stream_open($path, $mode) { $this->path = $path; return $mode[0] === 'w' || isset(self::$files[$path]); }
    function stream_read($count) { $piece = substr(self::$files[$this->path], $this->at, $count); $this->at += strlen($piece); return $piece; }
    function stream_write($data) { echo strlen($data), ' '; self::$files[$this->path] = (self::$files[$this->path] ?? '') . $data; return strlen($data); }
    function stream_eof() { return $this->at >= strlen(self::$files[$this->path]); }
    function stream_stat() { return []; }
    function stream_set_option() { return false; }
    function url_stat($path) { return isset(self::$files[$path]) ? ['mode' => 0100644, 'size' => strlen(self::$files[$path])] : false; }
    function dir_opendir() { return true; }
    function dir_readdir() { return array_keys(self::$files)[$this->at++] ?? false; }
}
stream_wrapper_register('st', 'Store');
var_dump(file_put_contents('st://b', str_repeat('x', 9000)), filesize('st://b'), is_file('st://c'), require 'st://a.php', include_once 'st://a.php');
echo json_encode(scandir('st://'), JSON_UNESCAPED_SLASHES), "\n";
var_dump(@fopen('st://c', 'r'), error_get_last()['message'], @unlink('st://b'));
--EXPECT--
8192 808 int(9000)
int(9000)
bool(false)
string(10) "st://a.php"
bool(true)
["st://a.php","st://b"]
bool(false)
string(70) "fopen(st://c): Failed to open stream: "Store::stream_open" call failed"
bool(false)
