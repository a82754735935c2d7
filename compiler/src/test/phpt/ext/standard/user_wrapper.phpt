--TEST--
A script's wrapper serves reads, writes, listings and includes
--FILE--
<?php
class Store {
    public $context;
    static array $files = ['s://a.php' => '<?php return __FILE__;'];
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
stream_wrapper_register('s', 'Store');
var_dump(file_put_contents('s://b', str_repeat('x', 9000)), filesize('s://b'), is_file('s://c'), require 's://a.php', include_once 's://a.php');
echo json_encode(scandir('s://'), JSON_UNESCAPED_SLASHES), "\n";
var_dump(@fopen('s://c', 'r'), error_get_last()['message'], @unlink('s://b'));
--EXPECTF--
Warning: file_put_contents(s://b): Failed to open stream: No such file or directory in %s on line 18

Warning: filesize(): stat failed for s://b in %s on line 18

Warning: require(s://a.php): Failed to open stream: No such file or directory in %s on line 18

Fatal error: Uncaught Error: Failed opening required 's://a.php' (include_path='.:') in %s:18
Stack trace:
#0 {main}
  thrown in %s on line 18
