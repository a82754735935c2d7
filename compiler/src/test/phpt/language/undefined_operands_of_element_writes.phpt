--TEST--
An undefined key or value is warned of when the write uses it
--FILE--
<?php
set_error_handler(function ($level, $message) { echo substr($message, 0, 24), '; '; });
$statements = ['$c[$k] = $v', '$c[$k] .= $v', '$c[] = $v', '$c["k"] += $v', '$c[$k][$j] = $v', '$c[$k]++', '$c[$k] = &$v',
    'unset($c[$k][$j])', '$r = [$k => $v]', '$r = array_key_exists($k, [])'];
foreach ($statements as $statement) {
    foreach (['$c = [];', '$c = "text";', '$c = false;', '$c = 1;', ''] as $first) {
        echo "$first $statement: ";
        try {
            eval("(function () { $first $statement; })();");
        } catch (Error $e) {
            echo $e->getMessage();
        }
        echo ".\n";
    }
}
--EXPECT--
$c = []; $c[$k] = $v: Undefined variable $k; Using null as an array o; Undefined variable $v; .
$c = "text"; $c[$k] = $v: Undefined variable $k; String offset cast occur; Undefined variable $v; Cannot assign an empty string to a string offset.
$c = false; $c[$k] = $v: Automatic conversion of ; Undefined variable $k; Using null as an array o; Undefined variable $v; .
$c = 1; $c[$k] = $v: Cannot use a scalar value as an array.
 $c[$k] = $v: Undefined variable $k; Using null as an array o; Undefined variable $v; .
$c = []; $c[$k] .= $v: Undefined variable $k; Using null as an array o; Undefined array key ""; Undefined variable $v; .
$c = "text"; $c[$k] .= $v: Undefined variable $k; String offset cast occur; Cannot use assign-op operators with string offsets.
$c = false; $c[$k] .= $v: Automatic conversion of ; Undefined variable $k; Using null as an array o; Undefined array key ""; Undefined variable $v; .
$c = 1; $c[$k] .= $v: Undefined variable $k; Cannot use a scalar value as an array.
 $c[$k] .= $v: Undefined variable $c; Undefined variable $k; Using null as an array o; Undefined array key ""; Undefined variable $v; .
$c = []; $c[] = $v: Undefined variable $v; .
$c = "text"; $c[] = $v: [] operator not supported for strings.
$c = false; $c[] = $v: Automatic conversion of ; Undefined variable $v; .
$c = 1; $c[] = $v: Cannot use a scalar value as an array.
 $c[] = $v: Undefined variable $v; .
$c = []; $c["k"] += $v: Undefined array key "k"; Undefined variable $v; .
$c = "text"; $c["k"] += $v: Cannot access offset of type string on string.
$c = false; $c["k"] += $v: Automatic conversion of ; Undefined array key "k"; Undefined variable $v; .
$c = 1; $c["k"] += $v: Cannot use a scalar value as an array.
 $c["k"] += $v: Undefined variable $c; Undefined array key "k"; Undefined variable $v; .
$c = []; $c[$k][$j] = $v: Undefined variable $k; Using null as an array o; Undefined variable $j; Using null as an array o; Undefined variable $v; .
$c = "text"; $c[$k][$j] = $v: Undefined variable $k; String offset cast occur; Cannot use string offset as an array.
$c = false; $c[$k][$j] = $v: Automatic conversion of ; Undefined variable $k; Using null as an array o; Undefined variable $j; Using null as an array o; Undefined variable $v; .
$c = 1; $c[$k][$j] = $v: Cannot use a scalar value as an array.
 $c[$k][$j] = $v: Undefined variable $k; Using null as an array o; Undefined variable $j; Using null as an array o; Undefined variable $v; .
$c = []; $c[$k]++: Undefined variable $k; Using null as an array o; Undefined array key ""; .
$c = "text"; $c[$k]++: Undefined variable $k; String offset cast occur; Cannot increment/decrement string offsets.
$c = false; $c[$k]++: Automatic conversion of ; Undefined variable $k; Using null as an array o; Undefined array key ""; .
$c = 1; $c[$k]++: Cannot use a scalar value as an array.
 $c[$k]++: Undefined variable $c; Undefined variable $k; Using null as an array o; Undefined array key ""; .
$c = []; $c[$k] = &$v: Undefined variable $k; Using null as an array o; .
$c = "text"; $c[$k] = &$v: Undefined variable $k; String offset cast occur; Cannot create references to/from string offsets.
$c = false; $c[$k] = &$v: Automatic conversion of ; Undefined variable $k; Using null as an array o; .
$c = 1; $c[$k] = &$v: Cannot use a scalar value as an array.
 $c[$k] = &$v: Undefined variable $k; Using null as an array o; .
$c = []; unset($c[$k][$j]): Undefined variable $k; Using null as an array o; Undefined variable $j; .
$c = "text"; unset($c[$k][$j]): Undefined variable $k; String offset cast occur; Cannot use string offset as an array.
$c = false; unset($c[$k][$j]): Automatic conversion of ; Undefined variable $k; Undefined variable $j; .
$c = 1; unset($c[$k][$j]): Cannot unset offset in a non-array variable.
 unset($c[$k][$j]): Undefined variable $c; Undefined variable $k; Undefined variable $j; .
$c = []; $r = [$k => $v]: Undefined variable $v; Undefined variable $k; .
$c = "text"; $r = [$k => $v]: Undefined variable $v; Undefined variable $k; .
$c = false; $r = [$k => $v]: Undefined variable $v; Undefined variable $k; .
$c = 1; $r = [$k => $v]: Undefined variable $v; Undefined variable $k; .
 $r = [$k => $v]: Undefined variable $v; Undefined variable $k; .
$c = []; $r = array_key_exists($k, []): Undefined variable $k; .
$c = "text"; $r = array_key_exists($k, []): Undefined variable $k; .
$c = false; $r = array_key_exists($k, []): Undefined variable $k; .
$c = 1; $r = array_key_exists($k, []): Undefined variable $k; .
 $r = array_key_exists($k, []): Undefined variable $k; .
