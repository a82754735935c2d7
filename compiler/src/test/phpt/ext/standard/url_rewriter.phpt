--TEST--
Variables are added to this site's links and forms only
--FILE--
<?php
ini_set('url_rewriter.tags', 'a=href,form=');
ini_set('url_rewriter.hosts', 'example.org');
output_add_rewrite_var('a b', '"&');
echo "<A HREF=x.php?q=1#top> <a title='t' href='//example.org'> <a href=\"https://example.net/\"> <a href=\"#top\"> <a href=\"mailto:x\">\n";
echo '<form method="get"><form action="//example.net/"> <a href="spl';
ob_flush();
echo "it\"> 1 < 2\n";
ob_flush();
output_reset_rewrite_vars();
echo '<a href="plain">';
--EXPECT--
<A HREF=x.php?q=1&a%20b=%22%26#top> <a title='t' href='//example.org/?a%20b=%22%26'> <a href="https://example.net/"> <a href="#top"> <a href="mailto:x">
<form method="get"><input type="hidden" name="a b" value="&quot;&amp;" /><form action="//example.net/"> <a href="split?a%20b=%22%26"> 1 < 2
<a href="plain">