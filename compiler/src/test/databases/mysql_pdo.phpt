--TEST--
PDO on MySQL
--FILE--
<?php
require __DIR__ . '/common.inc';
[$host, $port] = explode(':', getenv('JUMBO_TEST_MYSQL'));
foreach ([false, true] as $emulates) {
    $db = new PDO("mysql:host=$host;port=$port;dbname=jumbo;charset=utf8mb4", 'jumbo', 'jumbo', [PDO::ATTR_EMULATE_PREPARES => $emulates]);
    $db->exec('CREATE TEMPORARY TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, name TEXT, score DOUBLE, data BLOB)');
    exercise($db);
    $db->setAttribute(PDO::ATTR_STRINGIFY_FETCHES, false);
    $db->exec('CREATE TEMPORARY TABLE u (a TINYINT, b BIGINT UNSIGNED, c FLOAT, d DECIMAL(5,2), e DATETIME(3), f DATE, g TIME, h BIT(9), i INT(4) ZEROFILL, j YEAR)');
    $db->exec("INSERT INTO u VALUES (-1, 18446744073709551615, 1.1, 1.5, '2020-01-02 03:04:05.6', '2020-01-02', '-100:02:03', 257, 7, 2001)");
    $typed = $db->query('SELECT * FROM u');
    show([$typed->fetch(PDO::FETCH_NUM), $typed->getColumnMeta(3)]);
}
$several = $db->query('SELECT 1; DO 0; SELECT 2');
do {
    show($several->fetchAll(PDO::FETCH_COLUMN));
} while ($several->nextRowset());
attempt(fn () => new PDO("mysql:host=$host;port=$port;dbname=absent", 'jumbo', 'jumbo'));
show($db->exec('CREATE TEMPORARY TABLE position (x INT)'));
--EXPECT--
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
PDOException 42S22: SQLSTATE[42S22]: Column not found: 1054 Unknown column 'nothing' in 'SELECT'
PDOException 23000: SQLSTATE[23000]: Integrity constraint violation: 1062 Duplicate entry '1' for key 'PRIMARY'
"'a\\'b\\\\c'"
[false,"42S02",["42S02",1146,"Table 'jumbo.nowhere' doesn't exist"]]
{"TOTAL":"3"}
[[-1,"18446744073709551615",1.1,"1.50","2020-01-02 03:04:05.600","2020-01-02","-100:02:03",257,"0007","2001"],{"native_type":"NEWDECIMAL","pdo_type":2,"flags":[],"table":"u","name":"D","len":7,"precision":2}]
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
PDOException 42S22: SQLSTATE[42S22]: Column not found: 1054 Unknown column 'nothing' in 'SELECT'
PDOException 23000: SQLSTATE[23000]: Integrity constraint violation: 1062 Duplicate entry '1' for key 'PRIMARY'
"'a\\'b\\\\c'"
[false,"42S02",["42S02",1146,"Table 'jumbo.nowhere' doesn't exist"]]
{"TOTAL":"3"}
[[-1,"18446744073709551615",1.1,"1.50","2020-01-02 03:04:05.600","2020-01-02","-100:02:03",257,"0007","2001"],{"native_type":"NEWDECIMAL","pdo_type":2,"flags":[],"table":"u","name":"D","len":7,"precision":2}]
[1]
[]
[2]
PDOException 1044: SQLSTATE[HY000] [1044] Access denied for user 'jumbo'@'%' to database 'absent'
0
