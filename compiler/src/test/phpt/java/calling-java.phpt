--TEST--
Scripts use Java classes that their source names, and no others
--FILE--
<?php
use java\util\{ArrayList, HashMap, Collections, Comparator, Locale, Optional, TreeMap};
use java\lang\{Math, Integer, StringBuilder, System, IllegalStateException, NumberFormatException, Runnable, Thread};
use java\util\concurrent\TimeUnit;
$list = new ArrayList();
$list->add("café"); $list->add(3); $list[] = 2.5;
echo $list, " ", count($list), " ", $list[0], "\n";
foreach ($list as $i => $v) var_dump($i, $v);
var_dump(Math::max(3, 4), Math::max(3, 4.5), Integer::MAX_VALUE, Integer::toString(255, 16), Integer::parseInt("12"));
echo (new StringBuilder())->append("a")->append(1)->append(true)->append(2.5)->reverse(), "\n";
try { Integer::parseInt("x"); } catch (NumberFormatException $e) { echo get_class($e), ": ", $e->getMessage(), " ", $e->getLine(), "\n", $e->getTraceAsString(), "\n"; }
try { Integer::parseInt("x"); } catch (Exception $e) { echo "as Exception\n"; }
try { throw new IllegalStateException("mine"); } catch (java\lang\RuntimeException $e) { echo $e->getMessage(), "\n"; }
$l = new ArrayList([3, 1, 2]);
$l->sort(fn($a, $b) => $a <=> $b); echo $l, "\n";
class Desc implements Comparator { function compare($a, $b): int { return $b <=> $a; } }
Collections::sort($l, new Desc); echo $l, "\n";
Collections::sort($l, (new Desc)->reversed()); echo $l, "\n";
print_r($l->stream()->map(fn($x) => $x * 2)->filter(fn($x) => $x > 2)->toList()->toArray());
$m = new TreeMap(['b' => 1, 'a' => [1, 2]]); $m['c'] = 5; foreach ($m as $k => $v) echo "$k=$v\n"; var_dump(isset($m['z']), $m['z'] ?? 'none');
echo java\lang\String::format(Locale::ROOT, "%d-%s-%.2f", 1, "x", 2.0), "\n";
echo TimeUnit::SECONDS->toMillis(2), " ", TimeUnit::SECONDS === TimeUnit::valueOf("SECONDS") ? "same" : "other", "\n";
try { $l->forEach(function ($x) { throw new LogicException("php $x"); }); } catch (LogicException $e) { echo $e->getMessage(), "\n"; }
$p = new java\awt\Point(1, 2); $p->x = 5; $p->y += 3; $p->x++; echo $p->x, ",", $p->y, "\n";
try { $p->x = "a"; } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
try { Math::abs("a"); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
echo System::$out instanceof java\io\PrintStream ? "stream\n" : "";
$o = new stdClass; $l->add($o); var_dump($l->get(3) === $o, $l instanceof java\util\Collection, $l instanceof Traversable, iterator_to_array($l)[0]);
try { unserialize('O:19:"java\util\ArrayList":0:{}'); } catch (Exception $e) { echo $e->getMessage(), "\n"; }
echo get_class(unserialize('O:24:"java\lang\ProcessBuilder":0:{}')), "\n";
var_dump(class_exists('java\lang\Runtime'), is_callable('java\lang\Runtime::getRuntime'), class_exists(HashMap::class));
foreach (java\util\Map::of("k", 1)->entrySet() as $e) echo $e instanceof java\util\Map\Entry ? $e->getKey() : "", "\n";
echo java\time\LocalDate::of(2024, 2, 28)->plusDays(2), " ", (new java\math\BigInteger("2"))->pow(70), "\n";
var_dump(java\time\Duration::ofSeconds(60) == java\time\Duration::ofMinutes(1), java\util\function\Function::identity()(7));
--EXPECTF--
[café, 3, 2.5] 3 café
int(0)
string(5) "café"
int(1)
int(3)
int(2)
float(2.5)
int(4)
float(4.5)
int(2147483647)
string(2) "ff"
int(12)
5.2eurt1a
java\lang\NumberFormatException: For input string: "x" 11
#0 %s(11): java\lang\Integer::parseInt('x')
#1 {main}
as Exception
mine
[1, 2, 3]
[3, 2, 1]
[1, 2, 3]
Array
(
    [0] => 4
    [1] => 6
)
a=[1, 2]
b=1
c=5
bool(false)
string(4) "none"
1-x-2.00
2000 same
php 1
6,5
Cannot assign string to field java\awt\Point::$x of type int
java\lang\Math::abs() takes (double) or (float) or (int) or (long), (string) given
stream
bool(true)
bool(true)
bool(true)
int(1)
Unserialization of 'java\util\ArrayList' is not allowed
__PHP_Incomplete_Class
bool(false)
bool(false)
bool(true)
k
2024-03-01 1180591620717411303424
bool(true)
int(7)
