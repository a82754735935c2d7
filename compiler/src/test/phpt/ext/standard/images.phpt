--TEST--
The sizes of images come from their headers
--FILE--
<?php
foreach ([
    "GIF89a\x05\0\x07\0\x81\0\0",
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\0\x20\x08\x06\0\0\0",
    "\xff\xd8\xff\xe1\0\x04ab\xff\xc0\0\x0b\x08\0\x03\0\x09\x01\x01\x11\0\xff\xda",
    "RIFF\0\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0\x09\0\0\x04\0\0",
    "#define a_width 8\n#define a_height 2\n",
    '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="4"/>',
    'not an image at all',
] as $image) {
    echo json_encode([getimagesizefromstring($image, $segments), $segments]), "\n";
}
echo json_encode(iptcparse("\x1c\x02\x19\0\x02hi\x1c\x02\x19\0\x01!")), "\n";
--EXPECT--
[{"0":5,"1":7,"2":1,"3":"width=\"5\" height=\"7\"","bits":2,"channels":3,"mime":"image\/gif","width_unit":"px","height_unit":"px"},[]]
[{"0":256,"1":32,"2":3,"3":"width=\"256\" height=\"32\"","bits":8,"mime":"image\/png","width_unit":"px","height_unit":"px"},[]]
[{"0":9,"1":3,"2":2,"3":"width=\"9\" height=\"3\"","bits":8,"channels":1,"mime":"image\/jpeg","width_unit":"px","height_unit":"px"},{"APP1":"ab"}]
[{"0":10,"1":5,"2":18,"3":"width=\"10\" height=\"5\"","bits":8,"mime":"image\/webp","width_unit":"px","height_unit":"px"},[]]
[{"0":8,"1":2,"2":16,"3":"width=\"8\" height=\"2\"","mime":"image\/xbm","width_unit":"px","height_unit":"px"},[]]
[{"0":3,"1":4,"2":21,"3":"width=\"3\" height=\"4\"","mime":"image\/svg+xml","width_unit":"px","height_unit":"px"},[]]
[false,[]]
{"2#025":["hi","!"]}
