--TEST--
Headers and cookies before and after the first byte
--FILE--
<?php
ob_start();
header('Location: /next');
header("Split: a\r\nInjected: b");
header_register_callback(fn () => print "sending\n");
var_dump(http_response_code(), http_response_code(404), headers_sent(), setcookie('a', 'b c', ['path' => '/']));
foreach ([fn () => setcookie('a;'), fn () => setrawcookie('a', 'b c'), fn () => setcookie('a', 'b', ['colour' => 1])] as $action) {
    try {
        $action();
    } catch (ValueError $e) {
        echo $e->getMessage(), "\n";
    }
}
ob_end_flush();
var_dump(headers_sent($file, $line), $line);
header('Late: yes');
--EXPECTF--
sending

Warning: Header may not contain more than a single header, new line detected in %s on line 4
int(302)
int(302)
bool(false)
bool(true)
setcookie(): Argument #1 ($name) cannot contain "=", ",", ";", " ", "\t", "\r", "\n", "\013", or "\014"
setrawcookie(): Argument #2 ($value) cannot contain ",", ";", " ", "\t", "\r", "\n", "\013", or "\014"
setcookie(): option "colour" is invalid
bool(true)
int(14)

Warning: Cannot modify header information - headers already sent by (output started at %s:14) in %s on line 16
