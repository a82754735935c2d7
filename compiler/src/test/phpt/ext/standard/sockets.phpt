--TEST--
Sockets on loopback, and the http wrapper against a child process
--FILE--
<?php
$server = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($server, false);
$code = 'echo file_get_contents("http://' . $address . '/a?b", false, stream_context_create(["http" => ["method" => "POST", "content" => "x=1", "header" => "Content-Type: text/plain"]])), json_encode(http_get_last_response_headers());';
$child = popen(PHP_BINARY . ' -r ' . escapeshellarg($code), 'r');
foreach (["302 Found\r\nLocation: /c\r\n\r\n", "200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"] as $response) {
    $client = stream_socket_accept($server);
    echo str_replace([$address, "\r\n"], ['HOST', '|'], $head = stream_get_line($client, 999, "\r\n\r\n")), str_contains($head, 'POST') ? fread($client, 3) : '', "\n";
    fwrite($client, "HTTP/1.1 $response");
    fclose($client);
}
echo stream_get_contents($child), "\n";
[$a, $b] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
stream_set_timeout($a, 0, 1000);
var_dump(fread($a, 1), stream_get_meta_data($a)['timed_out'], fwrite($b, 'hi'));
$read = ['k' => $a]; $none = null;
var_dump(stream_select($read, $none, $none, 1), key($read), fread($a, 9), fclose($b), feof($a));
--EXPECT--
POST /a?b HTTP/1.1|Host: HOST|Connection: close|Content-Length: 3|Content-Type: text/plainx=1
GET /c HTTP/1.1|Host: HOST|Connection: close
abc["HTTP\/1.1 302 Found","Location: \/c","HTTP\/1.1 200 OK"]
bool(false)
bool(true)
int(2)
int(1)
string(1) "k"
string(2) "hi"
bool(true)
bool(true)
