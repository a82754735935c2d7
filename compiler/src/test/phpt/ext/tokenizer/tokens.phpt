--TEST--
Tokens, to the last byte of the source
--FILE--
<?php
foreach (['', '<?php', '<?=$a?>', "a<?php /** d */ \$x->list = \"\$y[0]\" . 1_0\n+ Foo", '<?php __halt_compiler(); raw'] as $source) {
    echo implode(' ', array_map(fn ($token) => "{$token->getTokenName()}@$token->line", PhpToken::tokenize($source))), "\n";
}
echo token_name(token_get_all('<?php A::class;', TOKEN_PARSE)[3][0]), "\n";
highlight_string("<b><?php echo 'a' . \$b; // <c>\n");
--EXPECT--
T_OPEN_TAG@1
T_OPEN_TAG_WITH_ECHO@1 T_VARIABLE@1 T_CLOSE_TAG@1
T_INLINE_HTML@1 T_OPEN_TAG@1 T_DOC_COMMENT@1 T_WHITESPACE@1 T_VARIABLE@1 T_OBJECT_OPERATOR@1 T_STRING@1 T_WHITESPACE@1 =@1 T_WHITESPACE@1 "@1 T_VARIABLE@1 [@1 T_NUM_STRING@1 ]@1 "@1 T_WHITESPACE@1 .@1 T_WHITESPACE@1 T_LNUMBER@1 T_WHITESPACE@1 +@2 T_WHITESPACE@2 T_STRING@2
T_OPEN_TAG@1 T_HALT_COMPILER@1 (@1 )@1 ;@1 T_INLINE_HTML@1
T_STRING
<pre><code style="color: #000000">&lt;b&gt;<span style="color: #0000BB">&lt;?php </span><span style="color: #007700">echo </span><span style="color: #DD0000">'a' </span><span style="color: #007700">. </span><span style="color: #0000BB">$b</span><span style="color: #007700">; </span><span style="color: #FF8000">// &lt;c&gt;
</span></code></pre>
