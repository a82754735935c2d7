package org.jumbophp.compiler.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The shapes of generated programs. A line that ends in a colon names a rule, and the lines below it are its choices; one that repeats is
 * likelier. {@code @name} stands for a rule, and {@code @name} falls back on {@code @nameLeaf} when it is nested deeply.
 *
 * <p>A variable's name says what it usually holds, so that most statements succeed and the optimiser has types to find. Nothing here
 * names a function that reaches files, processes or the network. PHP leaves the last digit of a float power to the C library, so
 * {@code rough} drops it.
 */
final class Grammar {
    static final String PRELUDE = """
        <?php
        class Noisy { function __construct(public $name) {} function __destruct() { echo "~$this->name "; } function __toString() { return "N$this->name"; } }
        class Box { public int $int = 1; public float $float = 0.5; public string $string = 'p'; public array $list = [1, 2]; public $any = 3; public ?Box $next = null; static $shared = 0; static int $total = 0; function add($x) { $this->any += $x; return $this->any; } function &slot() { return $this->any; } function keep($x) { $this->list[] = $x; return $this; } }
        class Crate extends Box { public $extra = []; function add($x) { return $this->int += $x; } function __destruct() { echo "~crate "; } }
        final class Pair { const STEP = 2; function __construct(public readonly int $left, private $right, public ?Box $box = null) {} function right() { return $this->right; } function set($right, ?Box $box): static { $this->right = $right; $this->box = $box; return $this; } function box(): Box { return $this->box; } function sum(): float { return $this->left + $this->right; } function step() { return $this->right += self::STEP; } static function of(int $left): Pair { return new Pair($left, 0.5, new Box); } }
        function show($x, $depth = 3) { if (is_object($x) && !$x instanceof Box) { return get_class($x); } if (!is_array($x) && !is_object($x)) { return var_export($x, true); } $text = '['; $left = 7; foreach ($x as $key => $item) { if (!$depth || !$left--) { break; } $text .= "$key:" . show($item, $depth - 1) . ','; } return "$text]"; }
        function bump(&$x, $by = 1) { $x += $by; return $x; }
        function put(&$x, $value) { $x = $value; }
        function same($x) { return $x; }
        function twice($x) { return $x + $x; }
        function half(float $x): float { return $x / 2; }
        function whole(int $x): int { return $x * 3; }
        function power($x, $n) { return $n < 1 ? 1 : $x * power($x, $n - 1); }
        function rough($x) { return is_float($x) && is_finite($x) ? (float) sprintf('%.9e', $x) : $x; }
        function fail($x) { if ($x) { throw new Exception('fail'); } return $x; }
        """;

    static final String RULES = """
        intVariable:
          $i
          $j
        floatVariable:
          $x
          $y
        stringVariable:
          $s
          $t
        arrayVariable:
          $a
          $b
        objectVariable:
          $o
          $p
        anyVariable:
          $m
          $n
        variable:
          @intVariable
          @floatVariable
          @stringVariable
          @arrayVariable
          @anyVariable
          @anyVariable
        small:
          0
          1
          2
          3
          (-1)
          7
        intLiteral:
          @small
          @small
          63
          1000003
          4294967296
          3037000500
          PHP_INT_MAX
          PHP_INT_MIN
          (PHP_INT_MAX - 2)
          9007199254740993
        floatLiteral:
          0.5
          2.0
          (-0.0)
          (-1.25)
          1e18
          1e308
        stringLiteral:
          'abc'
          ''
          '12'
          '1.5'
          '0'
          'Az'
          '3 x'
        key:
          0
          1
          @small
          'k'
          '1'
          $k
          (@int & 3)
          @intVariable
        numberPlace:
          @intVariable
          @intVariable
          @floatVariable
          @anyVariable
          @arrayVariable[@key]
          @arrayVariable['rows'][@key]
          @objectVariable->int
          @objectVariable->float
          @objectVariable->any
          @objectVariable->list[@key]
          Box::$shared
          Box::$total
        anyPlace:
          @anyVariable
          @anyVariable
          @arrayVariable[@key]
          @arrayVariable['rows'][@key]
          @objectVariable->any
          @objectVariable->list[@key]
          Box::$shared
        arrayPlace:
          @arrayVariable
          @arrayVariable
          @arrayVariable['rows']
          @objectVariable->list
        intLeaf:
          @intVariable
          @intVariable
          @intLiteral
          @small
          $k
        int:
          @intLeaf
          @intLeaf
          (@int @intOperator @int)
          (@int @intOperator @intLeaf)
          (@int % @intLiteral)
          (@int << (@int & 63))
          (@int >> @small)
          (- @int)
          (~@int)
          (int) @scalar
          @intVariable++
          --@intVariable
          (@intVariable = @int)
          (@number <=> @any)
          count(@array)
          strlen(@string)
          ord(@string)
          intdiv(@int, @intLiteral)
          abs(@int)
          whole(@int)
          @objectVariable->int
          (@condition ? @int : @int)
        intOperator:
          +
          +
          -
          *
          &
          ^
          |
        operator:
          +
          +
          -
          *
          /
        numberLeaf:
          @intLeaf
          @floatVariable
          @floatLiteral
        number:
          @numberLeaf
          @int
          @numberPlace
          (@number @operator @number)
          (@number @operator @scalar)
          ((@int & 15) ** @small)
          rough(@number ** @small)
          (@numberPlace @operator= @number)
          @numberPlace++
          --@numberPlace
          (float) @scalar
          (- @number)
          min(@number, @number)
          max(@number, @number)
          abs(@number)
          floor(@number)
          half(@number)
          twice(@number)
          power(@number, @small)
          bump(@numberPlace, @number)
          @objectVariable->add(@number)
          @pair->sum()
          @pair->step()
          @pair->left
          (@condition ? @number : @number)
        stringLeaf:
          @stringVariable
          @stringLiteral
        string:
          @stringLeaf
          substr(@string . @scalar, -9)
          substr("<{@variable}|{@variable}>", 0, 30)
          (string) @number
          @stringVariable[@small]
          @objectVariable->string
          chr(@int & 63 | 64)
          gettype(@any)
        scalarLeaf:
          @numberLeaf
          @stringLeaf
          null
          true
        scalar:
          @scalarLeaf
          @number
          @string
          @condition
        arrayLeaf:
          @arrayVariable
          @arrayVariable
          [1, 2, 3]
          [0.5, 1.5]
          ['k' => 1, 'rows' => [4, 5]]
          []
        array:
          @arrayLeaf
          [@int, @int]
          [@any, @any]
          ['k' => @any, 'rows' => @array]
          [&@variable, @number]
          [...array_slice(@array, 0, 3), @any]
          (@array + @array)
          @objectVariable->list
          array_reverse(@array)
          array_values(@array)
          array_fill(0, 3, @any)
          array_map(fn($v) => @any, array_slice(@array, 0, 3))
          (array) @any
        objectLeaf:
          @objectVariable
          (new Box)
          (new Crate)
        object:
          @objectLeaf
          (clone @objectVariable)
          @objectVariable->keep(@any)
          (@objectVariable->next ?? @object)
          @pair->box()
        pairLeaf:
          $q
          $q
          Pair::of(@intLeaf)
        pair:
          @pairLeaf
          (new Pair(@int, @any, @object))
          @pair->set(@any, @objectVariable->next)
        anyLeaf:
          @variable
          @scalarLeaf
          (new Noisy(@serial))
        any:
          @anyLeaf
          @number
          @scalar
          @array
          @object
          @anyPlace
          (new Noisy(@serial))
          (@anyPlace ?? @any)
          (@anyPlace = @any)
          (@anyPlace ??= @any)
          (@any ?: @any)
          (@condition ? @any : @any)
          match (@scalar) { 0, 1 => @any, 'abc' => @any, default => @any }
          same(@any)
          fail(@condition)
          $c(@any)
          @objectVariable->next?->any
          @pair->right()
          array_pop(@arrayPlace)
          @call
        comparison:
          <
          <=
          >
          >=
          ==
          !=
          ===
          !==
        conditionLeaf:
          ($k & 1)
          (@intLeaf @comparison @intLeaf)
        condition:
          @conditionLeaf
          (@number @comparison @number)
          (@scalar @comparison @any)
          (@condition && @condition)
          (@condition || @condition)
          (!@any)
          isset(@anyPlace)
          empty(@anyPlace)
          is_int(@variable)
          is_float(@variable)
          is_array(@variable)
          (@anyVariable instanceof Box)
          in_array(@scalar, @array, true)
        statementLeaf:
          @intVariable = @int;
          @intVariable @intOperator= @int;
          @floatVariable = @number;
          @numberPlace @operator= @number;
          @numberPlace = @number;
          @numberPlace++;
          --@numberPlace;
          @variable++;
          @stringVariable = @string;
          @stringVariable .= substr(@string, 0, 3);
          @anyPlace .= @stringLiteral;
          @stringVariable[@small] = @string;
          @objectVariable->string = @scalar;
          @arrayPlace = @array;
          @arrayPlace[] = @number;
          @arrayPlace[] = @any;
          @arrayPlace[@key] = @number;
          @anyPlace = @any;
          @anyVariable = @any;
          @variable = @any;
          @objectVariable = @object;
          @objectVariable->next = @object;
          $q = @pair;
          @pair->set(@any, @object);
          same(@any);
          @reference
          unset(@variable);
          unset(@arrayPlace[@key]);
          [@variable, @anyPlace] = @array;
          [$i, $j] = [$j, @int];
          ['k' => @anyVariable, 'rows' => [@numberPlace]] = @array;
          put(@anyPlace, @any);
          $c = @closure;
          (@any ?? 0);
          @call;
          echo show(@any), "\\n";
          echo @number, ' ';
          if (@condition) { @jump }
        reference:
          @anyVariable = &@anyPlace;
          @variable = &@numberPlace;
          @anyPlace = &@variable;
          @anyVariable = &@objectVariable->slot();
          [, &@anyVariable] = @arrayVariable;
        closure:
          fn($v) => @number
          function ($v) use (&$i, $m) { $i++; return $m; }
          function ($v) use ($a) { static $calls = PHP_INT_MAX - 1; $a[] = $v; return $calls++ + count($a); }
          function ($v) use (&$n) { $old = $n; $n = $v; return $old; }
          same(...)
          @objectVariable->add(...)
        statement:
          @statementLeaf
          @statementLeaf
          @statementLeaf
          @guarded
          @guarded
          @compound
          @compound
        guarded:
          try {@block} catch (Throwable $e) { echo $e->getMessage(), $e->getLine(), "\\n"; }
        compound:
          if (@condition) {@block}
          if (@condition) {@block} else {@block}
          for ($@counter = 0; $@counter < 3; $@counter++) { $k = $@counter;@loop}
          for ($@counter = PHP_INT_MAX - 2; $@counter < PHP_INT_MAX; ++$@counter) { @intVariable = $@counter + 2;@loop}
          $@counter = 3; while ($@counter--) {@loop}
          $@counter = 0; do {@loop} while (++$@counter < 2);
          $@counter = 0; foreach (@array as $k => @variable) { if (++$@counter > 4) break;@loop}
          $@counter = 0; foreach (@arrayPlace as &@anyVariable) { if (++$@counter > 4) break;@loop}
          foreach (@generator as @anyVariable) {@loop}
          $g = @generator; echo show($g->current()), show($g->send(@any));
          $g = @generator; $g->current(); echo show($g->throw(new Exception('in')));
          try {@block} finally {@finally}
          try {@block} catch (Exception) {@block} finally {@finally}
          switch (@scalar) { case 1:@block case 'abc': { @statementLeaf } break; default:@block}
        hotLoop:
          for ($h = 0; $h < 120; $h++) { $k = $h & 3; if ($h == 110) { @variable = @scalar; }@hot}
        header:
          $i, $m
          int $i, $m
          $i, &$m
          float $x, $m = null, ...$rest
          $x, $n
        declaration:
          static $j = 5;
          static $n = [];
          global $b;
          global $j;
          $k = 1;
          $k = 2;
        """;

    private Grammar() {}

    static Map<String, List<String>> rules() {
        Map<String, List<String>> rules = new TreeMap<>();
        List<String> choices = new ArrayList<>();
        for (String line : RULES.lines().toList()) {
            if (line.startsWith(" ")) {
                choices.add(line.strip());
            } else {
                choices = new ArrayList<>();
                rules.put(line.replace(":", ""), choices);
            }
        }
        return rules;
    }
}
