<?php
header('Cache-Control: no-store');
?>
<!doctype html>
<title>Hello</title>
<p>Hello, <?= htmlspecialchars($_GET['name'] ?? 'world') ?>.</p>
