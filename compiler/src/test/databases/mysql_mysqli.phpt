--TEST--
mysqli's queries, statements and errors
--FILE--
<?php
require __DIR__ . '/common.inc';
$db = mysqli_init();
show(mysqli_real_connect($db, getenv('JUMBO_TEST_MYSQL'), 'jumbo', 'jumbo', 'jumbo'));
show([$db->set_charset('latin1'), $db->character_set_name(), bin2hex($db->query("SELECT UPPER('\xe9')")->fetch_column())]);
$db->set_charset('gbk');
show(bin2hex($db->real_escape_string("\xbf'\xbf\\\n")));
$db->set_charset('utf8mb4');
$db->query('CREATE TEMPORARY TABLE t (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(9) NOT NULL, data BLOB)');
show([$db->query("INSERT INTO t (name, data) VALUES ('a', '" . $db->real_escape_string("\0\xff'") . "'), ('b', NULL)"), $db->insert_id, mysqli_affected_rows($db), $db->info]);
$result = mysqli_query($db, 'SELECT id, name AS label, HEX(data) FROM t');
show([$result->num_rows, mysqli_num_fields($result), $result->fetch_array(), $result->lengths, $result->fetch_object(), $result->fetch_row(), $result->fetch_field(), $result->fetch_field_direct(1)]);
show(iterator_to_array($result));
$result->free();
attempt(fn () => $result->fetch_row());

$insert = $db->prepare('INSERT INTO t (id, name, data) VALUES (?, ?, ?)');
$insert->bind_param('isb', $id, $name, $data);
[$id, $name] = ['5', 'é'];
$insert->send_long_data(2, 'lo');
$insert->send_long_data(2, 'ng');
show([$insert->execute(), $insert->affected_rows, $insert->param_count]);
attempt(fn () => $insert->execute());
show([$insert->errno, $insert->sqlstate, $db->errno]);
$select = $db->prepare('SELECT id, name, data FROM t WHERE id > ? LIMIT ?');
$select->execute([1, 5]);
$select->bind_result($id, $name, $data);
for ($select->store_result(); $select->fetch();) {
    show([$select->num_rows, $id, $name, $data]);
}
show($db->execute_query('SELECT ? + 1.5e0 AS sum', [1])->fetch_all(MYSQLI_ASSOC));

attempt(fn () => str_contains($db->query('SELECT 1; DELETE FROM t'), ''));
$db->multi_query('SELECT 1; SELECT 2');
do {
    show($db->store_result()->fetch_row());
} while ($db->next_result());
show([$db->begin_transaction(), $db->query('DELETE FROM t'), $db->rollback(), $db->query('SELECT COUNT(*) FROM t')->fetch_column()]);
$db->query('DO 1 / 0');
show([$db->warning_count, $db->get_warnings()->message]);
mysqli_report(MYSQLI_REPORT_OFF);
show([$db->query('SELECT * FROM nowhere'), $db->error_list, $db->affected_rows, $db->select_db('absent'), mysqli_errno($db)]);
show([@mysqli_connect(getenv('JUMBO_TEST_MYSQL'), 'jumbo', 'jumbo', 'absent'), mysqli_connect_errno()]);
$db->close();
attempt(fn () => $db->query('DO 1'));
--EXPECT--
true
[true,"latin1","c9"]
"5cbf5c27bf5c5c6e"
[true,1,2,"Records: 2  Duplicates: 0  Warnings: 0"]
[2,3,{"0":"1","id":"1","1":"a","label":"a","2":"00FF27","HEX(data)":"00FF27"},[1,1,6],{"id":"2","label":"b","HEX(data)":null},null,{"name":"id","orgname":"id","table":"t","orgtable":"t","def":"","db":"jumbo","catalog":"def","max_length":0,"length":11,"charsetnr":63,"flags":49667,"type":3,"decimals":0},{"name":"label","orgname":"name","table":"t","orgtable":"t","def":"","db":"jumbo","catalog":"def","max_length":0,"length":36,"charsetnr":45,"flags":4097,"type":253,"decimals":0}]
[{"id":"1","label":"a","HEX(data)":"00FF27"},{"id":"2","label":"b","HEX(data)":null}]
Error 0: mysqli_result object is already closed
[true,1,3]
mysqli_sql_exception 1062: Duplicate entry '5' for key 'PRIMARY'
[1062,"23000",1062]
[2,2,"b",null]
[2,5,"é","long"]
[{"sum":2.5}]
mysqli_sql_exception 1064: You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near 'DELETE FROM t' at line 1
["1"]
["2"]
[true,true,true,"3"]
[1,"Division by 0"]
[false,[{"errno":1146,"sqlstate":"42S02","error":"Table 'jumbo.nowhere' doesn't exist"}],-1,false,1044]
[false,1044]
Error 0: mysqli object is already closed
