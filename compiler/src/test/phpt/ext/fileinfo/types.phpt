--TEST--
Media types and encodings come from the contents
--FILE--
<?php
$info = new finfo(FILEINFO_MIME);
foreach (['', "plain text\n", "caf\xc3\xa9\n", "caf\xe9\n", "\x01\x02\x03\x00", '{"a": 1}', "<?php echo 1;\n", "<!DOCTYPE html><p>",
    "<?xml version=\"1.0\"?><a/>", '<svg xmlns="http://www.w3.org/2000/svg"/>', "a,b,c\n1,2,3\n4,5,6\n", "#!/bin/sh\nls\n", "%PDF-1.4\n",
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\x06\0\0\0", "GIF89a\1\0\1\0\0\0\0", gzencode('text')] as $contents) {
    echo $info->buffer($contents), "\n";
}
var_dump(mime_content_type(__DIR__), $info->buffer("text\n", FILEINFO_MIME_ENCODING));
--EXPECT--
application/x-empty; charset=binary
text/plain; charset=us-ascii
text/plain; charset=utf-8
text/plain; charset=iso-8859-1
application/octet-stream; charset=binary
application/json; charset=us-ascii
text/x-php; charset=us-ascii
text/html; charset=us-ascii
text/xml; charset=us-ascii
image/svg+xml; charset=us-ascii
text/csv; charset=us-ascii
text/x-shellscript; charset=us-ascii
application/pdf; charset=us-ascii
image/png; charset=binary
image/gif; charset=binary
application/gzip; charset=binary
string(9) "directory"
string(8) "us-ascii"
