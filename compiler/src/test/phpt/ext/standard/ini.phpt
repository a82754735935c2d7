--TEST--
The three modes of the ini parser
--FILE--
<?php
putenv('WHO=me');
$text = "a = on\nb = \"x\\\"y\" 'z' ; note\nc = E_ALL & ~(E_NOTICE | 1)\n[s]\nd[] = 010\nd[k] = 1.5\ne = \${WHO} and \${NO:-you}\nf = null\ng =\nh = two  words  \n";
foreach ([INI_SCANNER_NORMAL, INI_SCANNER_RAW, INI_SCANNER_TYPED] as $mode) { echo json_encode(parse_ini_string($text, true, $mode)), "\n"; }
foreach (['a = b = c', "\n\nyes = 1", 'a = (1', '[s'] as $bad) { @parse_ini_string($bad); echo error_get_last()['message']; }
--EXPECT--
{"a":"1","b":"x\"yz","c":"30710","s":{"d":{"0":"010","k":"1.5"},"e":"me and you","f":"","g":"","h":"two  words"}}
{"a":"on","b":"\"x\\\"y\" 'z'","c":"E_ALL & ~(E_NOTICE | 1)","s":{"d":{"0":"010","k":"1.5"},"e":"${WHO} and ${NO:-you}","f":"null","g":"","h":"two  words"}}
{"a":true,"b":"x\"yz","c":30710,"s":{"d":{"0":10,"k":1.5},"e":"me and you","f":null,"g":"","h":"two  words"}}
syntax error, unexpected '=' in Unknown on line 1
syntax error, unexpected BOOL_TRUE in Unknown on line 3
syntax error, unexpected END_OF_LINE, expecting '^' or '|' or '&' or ')' in Unknown on line 1
syntax error, unexpected end of file, expecting ']' in Unknown on line 1
