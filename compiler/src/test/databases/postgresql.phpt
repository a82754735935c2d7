--TEST--
PDO on PostgreSQL
--FILE--
<?php
require __DIR__ . '/common.inc';
[$host, $port] = explode(':', getenv('JUMBO_TEST_POSTGRES'));
foreach ([false, true] as $emulates) {
    $db = PDO::connect("pgsql:host=$host;port=$port;dbname=postgres", 'jumbo', 'jumbo', [PDO::ATTR_EMULATE_PREPARES => $emulates]);
    $db->exec('CREATE TEMP TABLE t (id SERIAL PRIMARY KEY, name TEXT, score FLOAT8, data BYTEA)');
    exercise($db);
    $db->setAttribute(PDO::ATTR_STRINGIFY_FETCHES, false);
    $typed = $db->prepare("SELECT :a::int + 1, 1.50, ARRAY[1,2], '2020-01-02 03:04:05'::timestamp, :a::int");
    $typed->execute(['a' => 4]);
    show($typed->fetch(PDO::FETCH_NUM));
    attempt(fn () => $db->prepare('SELECT ?, :a')->execute([1, 'a' => 2]));
    $emulates || show($db->query('SELECT \'{"k":1}\'::jsonb ?? \'k\'')->fetchColumn());
}
show([$db->copyFromArray('t', ["7\tseven"], fields: 'id, name'), $db->copyToArray('t', ',', fields: 'id, score')]);
$db->exec("LISTEN news; NOTIFY news, 'hello'");
show(array_diff_key($db->getNotify(PDO::FETCH_ASSOC, 1000), ['pid' => 0]));
$db->setNoticeCallback(show(...));
$db->exec("DO $$ BEGIN RAISE NOTICE 'noted'; END $$");
$db->setAttribute(PDO::ATTR_EMULATE_PREPARES, false);
$db->beginTransaction();
$db->exec('CREATE TEMPORARY TABLE changing AS SELECT 1 a');
for ($i = 0; $i < 9; $i++) {
    $db->query('SELECT * FROM changing');
}
$db->exec('DO $$ BEGIN ALTER TABLE changing ADD b int; END $$');
show($db->query('SELECT * FROM changing; -- all')->fetch(PDO::FETCH_NUM));
$db->rollBack();
attempt(fn () => $db->query('SELECT 1; SELECT 2'));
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
PDOException 42703: SQLSTATE[42703]: Undefined column: 7 ERROR:  column "nothing" does not exist
LINE 1: SELECT nothing FROM t
               ^
PDOException 23505: SQLSTATE[23505]: Unique violation: 7 ERROR:  duplicate key value violates unique constraint "t_pkey"
DETAIL:  Key (id)=(1) already exists.
"'a''b\\c'"
[false,"42P01",["42P01",7,"ERROR:  relation \"nowhere\" does not exist\nLINE 1: SELECT * FROM nowhere\n                      ^"]]
{"TOTAL":"3"}
[5,"1.50","{1,2}","2020-01-02 03:04:05",4]
PDOException HY093: SQLSTATE[HY093]: Invalid parameter number: mixed named and positional parameters
true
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
PDOException 42703: SQLSTATE[42703]: Undefined column: 7 ERROR:  column "nothing" does not exist
LINE 1: SELECT nothing FROM t
               ^
PDOException 23505: SQLSTATE[23505]: Unique violation: 7 ERROR:  duplicate key value violates unique constraint "t_pkey"
DETAIL:  Key (id)=(1) already exists.
"'a''b\\c'"
[false,"42P01",["42P01",7,"ERROR:  relation \"nowhere\" does not exist\nLINE 1: SELECT * FROM nowhere\n                      ^"]]
{"TOTAL":"3"}
[5,"1.50","{1,2}","2020-01-02 03:04:05",4]
PDOException HY093: SQLSTATE[HY093]: Invalid parameter number: mixed named and positional parameters
[true,["1,1.5\n","2,\\N\n","3,-2\n","7,\\N\n"]]
{"message":"news","payload":"hello"}
"NOTICE:  noted\n"
[1,null]
PDOException 42601: SQLSTATE[42601]: Syntax error: 7 ERROR:  cannot insert multiple commands into a prepared statement
