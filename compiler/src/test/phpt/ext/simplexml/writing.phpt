--TEST--
Writes make the elements that they pass through, once each
--FILE--
<?php
$xml = new SimpleXMLElement('<r/>');
$xml->item[] = 'a';
$xml->item[] = 'b & c';
$xml->deep->er[]->est = 1;
$xml->tag['k'] = 'v';
$xml->item[0] .= '!';
echo $xml->asXML(), json_encode($xml);
--EXPECT--
<?xml version="1.0"?>
<r><item>a!</item><item>b &amp; c</item><deep><er><est>1</est></er></deep><tag k="v"/></r>
{"item":["a!","b & c"],"deep":{"er":{"est":"1"}},"tag":{"@attributes":{"k":"v"}}}
