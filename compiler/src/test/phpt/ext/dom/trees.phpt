--TEST--
Namespaces, XPath, schemas, entities and the other XML extensions on one document
--FILE--
<?php
libxml_use_internal_errors(true);
$xml = '<!DOCTYPE r [<!ENTITY e "v"><!ENTITY x SYSTEM "' . __FILE__ . '">]><r xmlns:p="urn:p"><i n="1">a&e;&x;</i><p:i n="2"/><i n="3">c</i></r>';
$document = new DOMDocument();
$document->loadXML($xml);
$path = new DOMXPath($document);
$other = new DOMDocument();
$other->append($other->importNode($path->query('//p:i')[0]));
echo $other->saveXML(), $document->documentElement->textContent, ' ', $path->evaluate('sum(//*[@n > 1]/@n) + count(//i[last()]/preceding-sibling::*)'), "\n";
$other->schemaValidateSource('<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:p"><element name="i"><complexType/></element></schema>');
$laughs = '<!ENTITY e0 "ha">';
for ($i = 1; $i < 12; $i++) {
    $laughs .= "<!ENTITY e$i '" . str_repeat('&e' . $i - 1 . ';', 10) . "'>";
}
var_dump($other->loadXML("<!DOCTYPE a [$laughs]><a>&e11;</a>", LIBXML_NOENT), libxml_get_errors()[0]->message);
$simple = simplexml_import_dom($document);
$simple->i[1]['n'] = 'x&y';
echo $simple->i[1]->asXML(), count($simple->children('urn:p')), "\n";
for ($reader = XMLReader::XML('<a><b c="d">e</b><f/></a>'); $reader->read();) {
    echo $reader->depth, $reader->name, $reader->nodeType, ' ';
}
$parser = xml_parser_create();
xml_set_element_handler($parser, fn ($parser, $name, $attributes) => print($name . json_encode($attributes)), null);
foreach (str_split('<a b="c&amp;"><d/></a>') as $byte) {
    xml_parse($parser, $byte);
}
xml_parse($parser, '', true);
--EXPECT--
<?xml version="1.0"?>
<p:i xmlns:p="urn:p" n="2"/>
avc 7
bool(false)
string(69) "Element '{urn:p}i', attribute 'n': The attribute 'n' is not allowed.
"
<i n="x&amp;y">c</i>1
0a1 1b1 2#text3 1b15 1f1 0a15 A{"B":"c&"}D[]
