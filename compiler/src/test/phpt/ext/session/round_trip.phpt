--TEST--
A session is written, read back and given a new id
--FILE--
<?php
ob_start();
foreach (['php', 'php_binary', 'php_serialize'] as $codec) {
    session_start(['serialize_handler' => $codec]);
    $_SESSION = ['a' => new ArrayObject([1]), 'b' => 'x|y'];
    $_SESSION['c'] = &$_SESSION['b'];
    echo addcslashes(session_encode(), "\0..\37"), "\n";
    $id = session_id();
    session_regenerate_id(true);
    session_write_close();
    $_SESSION = [];
    session_start();
    $_SESSION['c'] = 'shared';
    var_dump($_SESSION['b'], count($_SESSION['a']), $id !== session_id(), session_destroy());
}
--EXPECT--
a|O:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}b|s:3:"x|y";c|R:7;
string(6) "shared"
int(1)
bool(true)
bool(true)
\001aO:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}\001bs:3:"x|y";\001cR:7;
string(6) "shared"
int(1)
bool(true)
bool(true)
a:3:{s:1:"a";O:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}s:1:"b";s:3:"x|y";s:1:"c";R:8;}
string(6) "shared"
int(1)
bool(true)
bool(true)
