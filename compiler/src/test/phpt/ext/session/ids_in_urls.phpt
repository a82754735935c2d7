--TEST--
A session's id goes into links and forms, and follows a new id
--FILE--
<?php
ob_start();
error_reporting(E_ALL & ~E_DEPRECATED);
var_dump(defined('SID'));
session_start(['use_only_cookies' => 0, 'use_trans_sid' => 1, 'trans_sid_hosts' => 'own.test']);
session_regenerate_id(true);
var_dump(SID === 'PHPSESSID=' . session_id());
echo '<a href="/x?a=1#top"> <a href="//own.test/"> <a href="//other.test/"> <form action=""> <form action="//other.test/">', "\n";
ob_end_flush();
echo str_replace(session_id(), 'ID', ob_get_clean());
session_destroy();
--EXPECT--
bool(false)
bool(true)
<a href="/x?a=1&PHPSESSID=ID#top"> <a href="//own.test/?PHPSESSID=ID"> <a href="//other.test/"> <form action=""><input type="hidden" name="PHPSESSID" value="ID" /> <form action="//other.test/">
