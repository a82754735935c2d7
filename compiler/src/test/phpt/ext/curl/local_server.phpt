--TEST--
A form is posted, a redirect is followed, and a refused connection is an error
--FILE--
<?php
$server = stream_socket_server('tcp://127.0.0.1:0');
$url = 'http://' . stream_socket_get_name($server, false);
$handle = curl_init("$url/first?a=1");
curl_setopt_array($handle, [CURLOPT_POSTFIELDS => 'x=1', CURLOPT_RETURNTRANSFER => true, CURLOPT_FOLLOWLOCATION => true, CURLOPT_PROXY => '', CURLOPT_ENCODING => '', CURLOPT_TIMEOUT => 15]);
$multi = curl_multi_init();
curl_multi_add_handle($multi, $handle);
$replies = [["302 Found\r\nLocation: /second", 'moved'], ["200 OK\r\nContent-Type: text/plain\r\nContent-Encoding: gzip", gzencode('hello')]];
do {
    curl_multi_exec($multi, $running);
    if ($peer = @stream_socket_accept($server, 0.02)) {
        curl_multi_exec($multi, $running);
        $head = stream_get_line($peer, 9999, "\r\n\r\n");
        echo strtok($head, "\r"), ' ', str_starts_with($head, 'POST') ? fread($peer, 3) : '-', "\n";
        [$status, $body] = array_shift($replies);
        fwrite($peer, "HTTP/1.1 $status\r\nConnection: close\r\nContent-Length: " . strlen($body) . "\r\n\r\n$body");
        fclose($peer);
    }
} while ($running);
$info = curl_getinfo($handle);
echo json_encode([curl_multi_info_read($multi)['result'], curl_multi_getcontent($handle), $info['http_code'], $info['redirect_count'], $info['content_type']]), "\n";
curl_multi_remove_handle($multi, $handle);
fclose($server);
var_dump(curl_exec($handle), curl_errno($handle));
--EXPECT--
POST /first?a=1 HTTP/1.1 x=1
GET /second HTTP/1.1 -
[0,"hello",200,1,"text\/plain"]
bool(false)
int(7)
