--TEST--
Persistent PDO objects that are opened alike share a connection
--FILE--
<?php
$open = fn ($name) => new PDO('sqlite::memory:', options: [PDO::ATTR_PERSISTENT => $name]);
$first = $open(true);
$first->exec('CREATE TABLE t (x); BEGIN; INSERT INTO t VALUES (1)');
$second = $open(true);
unset($first);
var_dump($second->query('SELECT count(*) FROM t')->fetchColumn());
foreach (['0', '1', 'name', '', 2, 0.5] as $name) {
    $db = $open($name);
    echo json_encode([$name, $db->getAttribute(PDO::ATTR_PERSISTENT), $db->query('SELECT count(*) FROM sqlite_master')->fetchColumn()]), "\n";
}
try {
    $second->setAttribute(PDO::ATTR_STATEMENT_CLASS, ['PDOStatement']);
} catch (PDOException $e) {
    echo $e->getMessage(), "\n";
}
--EXPECT--
int(0)
["0",false,0]
["1",true,1]
["name",true,0]
["",false,0]
[2,true,1]
[0.5,false,0]
SQLSTATE[HY000]: General error: PDO::ATTR_STATEMENT_CLASS cannot be used with persistent PDO instances
