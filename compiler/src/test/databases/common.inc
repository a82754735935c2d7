<?php
function show($value): void
{
    echo json_encode($value, JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_UNICODE), "\n";
}

function attempt(callable $action): void
{
    try {
        show($action());
    } catch (Throwable $e) {
        echo get_class($e), ' ', $e->getCode(), ': ', $e->getMessage(), "\n";
    }
}

class Row
{
    private $name;
    public $id;
    public $seen;

    public function __construct($tag = '')
    {
        $this->seen = $tag . $this->name;
    }
}

/** What every driver does alike. The table t has the columns id, name, score and data. */
function exercise(PDO $db): void
{
    $insert = $db->prepare('INSERT INTO t (name, score, data) VALUES (:name, :score, :data)');
    $insert->bindParam('name', $name);
    foreach (["it's ? :x \\" => 1.5, 'café' => null, 'b' => -2.0] as $name => $score) {
        $insert->bindValue(':score', $score);
        $insert->bindValue('data', "\0\xff'\\$name", PDO::PARAM_LOB);
        show([$insert->execute(), $insert->rowCount(), $db->lastInsertId()]);
    }
    $all = 'SELECT id, name, score FROM t ORDER BY id';
    foreach ([PDO::FETCH_BOTH, PDO::FETCH_OBJ, PDO::FETCH_COLUMN, PDO::FETCH_UNIQUE | PDO::FETCH_ASSOC, PDO::FETCH_GROUP | PDO::FETCH_NUM] as $mode) {
        show($db->query($all)->fetchAll($mode));
    }
    show($db->query('SELECT name, id FROM t ORDER BY id')->fetchAll(PDO::FETCH_KEY_PAIR));
    show($db->query('SELECT id, name FROM t ORDER BY id')->fetchAll(PDO::FETCH_CLASS, 'Row', ['>']));
    show($db->query($all)->fetchAll(PDO::FETCH_FUNC, fn ($id, $name) => "$id=$name"));
    show($db->query('SELECT 1 a, 2 a, 3 b')->fetch(PDO::FETCH_NAMED));
    show($db->query($all)->fetch(PDO::FETCH_LAZY)->name);
    foreach ($db->query($all, PDO::FETCH_ASSOC) as $index => $row) {
        show([$index, $row]);
    }
    $data = $db->query('SELECT data FROM t ORDER BY id')->fetchColumn();
    show(bin2hex(is_resource($data) ? stream_get_contents($data) : $data));

    $select = $db->prepare("SELECT id, '?' /* ? */ FROM t WHERE id > ? AND name <> ? ORDER BY id -- ?");
    $select->execute([1, 'b']);
    $select->bindColumn(1, $id, PDO::PARAM_INT);
    show([$select->fetch(PDO::FETCH_BOUND), $id, $select->fetch(), $select->columnCount()]);

    show([$db->beginTransaction(), $db->exec('DELETE FROM t WHERE id > 1'), $db->inTransaction(), $db->rollBack(), $db->inTransaction()]);
    attempt(fn () => $db->commit());
    attempt(fn () => $db->query('SELECT nothing FROM t'));
    attempt(fn () => $db->exec("INSERT INTO t (id, name) VALUES (1, 'again')"));
    attempt(fn () => $db->quote("a'b\\c"));
    $db->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_SILENT);
    show([$db->query('SELECT * FROM nowhere'), $db->errorCode(), $db->errorInfo()]);
    $db->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_EXCEPTION);
    $db->setAttribute(PDO::ATTR_STRINGIFY_FETCHES, true);
    $db->setAttribute(PDO::ATTR_CASE, PDO::CASE_UPPER);
    show($db->query('SELECT count(*) total FROM t')->fetchObject());
}
