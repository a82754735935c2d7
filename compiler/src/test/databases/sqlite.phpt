--TEST--
PDO on SQLite
--FILE--
<?php
require __DIR__ . '/common.inc';
$db = PDO::connect('sqlite::memory:');
$db->exec('CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT, score REAL, data BLOB)');
exercise($db);
$db->createFunction('twice', fn ($text) => $text . $text);
$db->createFunction('fail', fn () => throw new LogicException('from SQL'));
$db->createAggregate('glue', fn ($state, $row, $value) => [...$state ?? [], "$row:$value"], fn ($state) => implode('+', $state ?? []));
$db->createCollation('backwards', fn ($a, $b) => strcmp($b, $a));
$bytes = $db->prepare('SELECT twice(?), typeof(?)');
$bytes->execute(["\xff\0x", "\xff"]);
show(array_map('bin2hex', $bytes->fetch(PDO::FETCH_NUM)));
show($db->query('SELECT glue(name) FROM (SELECT name FROM t ORDER BY name COLLATE backwards)')->fetchColumn());
attempt(fn () => $db->query('SELECT fail()'));
attempt(fn () => $db->prepare('SELECT :a')->execute(['b' => 1]));
attempt(fn () => new PDO('sqlite:/nowhere/at/all'));
attempt(fn () => new PDO('other:'));
attempt(fn () => Pdo\Pgsql::connect('sqlite::memory:'));
attempt(fn () => $db->query('SELECT 1')->fetchAll(PDO::FETCH_ASSOC, 1));
attempt(fn () => $db->query('SELECT 1')->setFetchMode(PDO::FETCH_CLASS));
attempt(fn () => $db->query('SELECT 1')->fetch(PDO::FETCH_FUNC));
attempt(fn () => $db->setAttribute(PDO::ATTR_ERRMODE, 9));
attempt(fn () => $db->getAttribute(PDO::ATTR_SERVER_INFO));
attempt(fn () => $db->quote("a\0b"));
show($db->query('SELECT name FROM t')->getColumnMeta(0));
$db->exec('BEGIN');
show($db->inTransaction());
$old = new PDO('sqlite::memory:');
show($old->sqliteCreateFunction('one', fn () => 1));
--EXPECTF--
[true,1,"1"]
[true,1,"2"]
[true,1,"3"]
[{"id":1,"0":1,"name":"it's ? :x \\","1":"it's ? :x \\","score":1.5,"2":1.5},{"id":2,"0":2,"name":"café","1":"café","score":null,"2":null},{"id":3,"0":3,"name":"b","1":"b","score":-2.0,"2":-2.0}]
[{"id":1,"name":"it's ? :x \\","score":1.5},{"id":2,"name":"café","score":null},{"id":3,"name":"b","score":-2.0}]
[1,2,3]
{"1":{"name":"it's ? :x \\","score":1.5},"2":{"name":"café","score":null},"3":{"name":"b","score":-2.0}}
{"1":[["it's ? :x \\",1.5]],"2":[["café",null]],"3":[["b",-2.0]]}
{"it's ? :x \\":1,"café":2,"b":3}
[{"id":1,"seen":">it's ? :x \\"},{"id":2,"seen":">café"},{"id":3,"seen":">b"}]
["1=it's ? :x \\","2=café","3=b"]
{"a":[1,2],"b":3}
"it's ? :x \\"
[0,{"id":1,"name":"it's ? :x \\","score":1.5}]
[1,{"id":2,"name":"café","score":null}]
[2,{"id":3,"name":"b","score":-2.0}]
"00ff275c69742773203f203a78205c"
[true,2,false,2]
[true,2,true,true,false]
PDOException 0: There is no active transaction
PDOException HY000: SQLSTATE[HY000]: General error: 1 near "nothing": syntax error
PDOException 23000: SQLSTATE[23000]: Integrity constraint violation: 19 UNIQUE constraint failed: t.id
"'a''b\\c'"
[false,"HY000",["HY000",1,"no such table: nowhere"]]
{"TOTAL":"3"}
["ff0078ff0078","74657874"]
"1:it's ? :x \\+2:café+3:b"
LogicException 0: from SQL
PDOException HY000: SQLSTATE[HY000]: General error: 25 column index out of range
PDOException 14: SQLSTATE[HY000] [14] unable to open database file
PDOException 0: could not find driver
PDOException 0: Pdo\Pgsql::connect() cannot be used for connecting to the "sqlite" driver, either call Pdo\Sqlite::connect() or PDO::connect() instead
ArgumentCountError 0: PDOStatement::fetchAll() expects exactly 1 argument for the fetch mode provided, 2 given
ArgumentCountError 0: PDOStatement::setFetchMode() expects at least 2 arguments for the fetch mode provided, 1 given
ValueError 0: PDOStatement::fetch(): Argument #1 ($mode) PDO::FETCH_FUNC can only be used with PDOStatement::fetchAll()
ValueError 0: PDO::setAttribute(): Argument #2 ($value) Error mode must be one of the PDO::ERRMODE_* constants
PDOException IM001: SQLSTATE[IM001]: Driver does not support this function: driver does not support that attribute
PDOException 0: SQLite PDO::quote does not support null bytes
{"native_type":"string","pdo_type":2,"sqlite:decl_type":"TEXT","table":"t","flags":[],"name":"NAME","len":-1,"precision":0}
true

Deprecated: Method PDO::sqliteCreateFunction() is deprecated since 8.5, use Pdo\Sqlite::createFunction() instead in %s on line 29
true
