package org.jumbophp.compiler.fuzz;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.Terminal;
import org.jumbophp.runtime.sapi.web.PostedBody;

/** A parser to feed with any bytes, and inputs to start from. A fault is thrown; a refusal in PHP's own terms is none. */
enum FuzzTarget {
    /** Compiled and verified, never run. */
    SOURCE(
            "",
            "<?php namespace A; use B\\{C, function d}; #[E(1)] final class F extends C implements G { use H { a as protected b; } const int X = 1 << 2; public private(set) ?int $p = self::X { get => $this->p; set($v) { $this->p = $v; } } function __construct(readonly A|B $q = new C) {} static function &m(int ...$r): static { return new static(...$r); } }",
            "<?php function g($a, &$b = [1, 'k' => 2.5]) { static $s = 0; global $g; try { foreach ($a as $k => [$x, 'y' => &$y]) { $b[] = yield $k => $x; continue 1; } } catch (A | B $e) { return; } finally { yield from $b; } }",
            "<?php function n(int $i, float $f): int { for ($j = 0; $j < $i; $j++) { switch ($j % 3) { case 0: $f *= 2; break; default: goto end; } } do { $i -= $f > 1 ? 1 : n($i - 1, -$f); } while ($i ** 2 <=> 3); end: return match (true) { $i > 1, !$f => $i, default => throw new E }; }",
            "<?php enum S: string { case A = 'a'; } interface I { function f(); } trait T { abstract static function f(); } $f = static fn($x) => $x?->a['b']::C ?? $$x |> strlen(...); list(, $a->b) = (array) @$f(x: 1); unset($a[1][2], $b->c); A::$b[] ??= isset($a[0]->b) && empty($c); clone($a, ['b' => 1]);",
            "a<?= \"$a[0] {$b->c} \\u{41} $d->e\" ?>b<?php declare(ticks=1); if ($a): echo <<<X\n  $a\n  X; elseif (0x1F_0): print `ls $a`; endif; while (1): break; endwhile; const K = [...[1], 1.5e3][0]; $o = new class(1) { function f() { return function () use (&$a) { return compact('a'); }; } }; exit(1);"),
    REGEX(
            "[$pattern, $subject] = explode(\"\\n\", $in, 2) + ['', 'aab c']; preg_match_all($pattern, $subject, $found, PREG_OFFSET_CAPTURE); preg_replace($pattern, '<$1>', $subject); preg_split($pattern, $subject, -1, PREG_SPLIT_DELIM_CAPTURE);",
            "/^(?<n>a+?)(?:b|\\d{2,3})*+\\k<n>[^\\w[:alpha:]-]$/im\naabb12aa!",
            "/\\((?:[^()]++|(?R))*\\)(?(1)a|b)(?<=a|bc)(?!x)\\K\\b/x\n(a(b))b",
            "~(?|(a)|(b))(*SKIP)(*MARK:m)\\g{-1}\\p{Lu}\\X\\R\\x{e9}\\Q.\\E(?i:\u00e9)(?>z)?(*ACCEPT)~u\naaA\u00e9",
            "/(?(DEFINE)(?P<d>\\h\\N))(?&d)(?#c)\\G\\o{12}\\cA(?(?=a)a)(*F)|\\1{0,2}?/sUJ\n a"),
    UNSERIALIZE(
            "$value = unserialize($in, ['allowed_classes' => ['stdClass', 'ArrayObject', 'ArrayIterator', 'SplObjectStorage', 'SplDoublyLinkedList', 'SplFixedArray', 'SplMinHeap', 'Exception', 'DateTime', 'DateTimeZone', 'DateInterval', 'DatePeriod']]); serialize($value); var_dump($value);",
            "a:5:{i:0;d:1.5e3;s:1:\"k\";O:8:\"stdClass\":1:{s:1:\"p\";r:3;}i:1;R:2;i:2;b:1;i:3;S:2:\"\\41b\";}",
            "E:25:\"RoundingMode:HalfTowardsZero\";",
            "O:11:\"ArrayObject\":4:{i:0;i:0;i:1;a:1:{i:0;N;}i:2;a:0:{}i:3;N;}",
            "C:11:\"ArrayObject\":21:{x:i:0;a:0:{};m:a:0:{}}",
            "O:16:\"SplObjectStorage\":2:{i:0;a:2:{i:0;O:1:\"A\":0:{}i:1;i:1;}i:1;a:0:{}}",
            "C:19:\"SplDoublyLinkedList\":9:{i:0;:i:1;}",
            "O:9:\"Exception\":1:{s:19:\"\0Exception\0previous\";N;}",
            "O:13:\"SplFixedArray\":1:{i:0;i:1;}",
            "O:12:\"DateInterval\":2:{s:1:\"y\";i:1;s:4:\"days\";b:0;}",
            "O:8:\"DateTime\":3:{s:4:\"date\";s:19:\"2020-01-02 03:04:05\";s:13:\"timezone_type\";i:1;s:8:\"timezone\";s:6:\"+01:00\";}"),
    JSON(
            "json_validate($in); json_encode(json_decode($in), JSON_PRETTY_PRINT); json_encode(json_decode($in, true, 4, JSON_BIGINT_AS_STRING | JSON_INVALID_UTF8_SUBSTITUTE)); json_encode($in, JSON_NUMERIC_CHECK | JSON_INVALID_UTF8_IGNORE);",
            "{\"a\":[1,-2.5e+3,true,null,{\"\":{}}],\"\\u00e9\\ud83d\\ude00\\n\":99999999999999999999}",
            "[\"\u00e9\", -0, false]"),
    DATE(
            "[$text, $format] = explode(\"\\n\", $in, 2) + ['', 'Y-m-d']; date_parse($text); strtotime($text, 86400); date_parse_from_format($format, $text); timezone_open(strtr($text, \"\\0\", ' ')); $date = date_create($text) ?: date_create_from_format($format, $text); if ($date) { $date->format($format . 'cIoWz'); $date->diff(date_create('@0')); } date_create('@0')->add(new DateInterval($text));",
            "2020-02-29T23:59:60.123+05:30",
            "last day of february next year noon Europe/Paris",
            "Mon, 15 Aug 2005 3:52pm EST -3 weekdays ago",
            "@-1234.5",
            "2004W101 third friday of +99 months",
            "P1Y2M3W4DT5H6M7S",
            "12/31/99 123 UTC\n!m/d/y z e+",
            "1700000000.25 5th\nU.u jS|"),
    INI(
            "foreach ([INI_SCANNER_NORMAL, INI_SCANNER_RAW, INI_SCANNER_TYPED] as $mode) { parse_ini_string($in, $mode != 1, $mode); } ini_parse_quantity($in);",
            "; c\n[s \"a\"]\na = 1\nb[] = \"x\\\"${U:-d}\" y\nb[k] = 'r'\nc = (E_ALL & ~8) | !1 ^ 2\r\nd = off\ne =\n",
            "0x1fK"),

    REQUEST(
            "",
            "application/x-www-form-urlencoded\na=1; b[c]=%41; d\na[]=1&b.c[x][=%4+&d[9223372036854775807]=1&d[]=2",
            "multipart/form-data; boundary=\"b\"\n\n--b\r\nContent-Disposition: form-data; name=\"a[]\"\r\n\r\n1\r\n--b\r\nContent-Disposition: form-data; name=MAX_FILE_SIZE\r\n\r\n9\r\n--b\r\nContent-Disposition: form-data; name=\"f[x][]\"; filename=\"d/\\\"n.txt\"\r\nContent-Type: text/plain; c=1\r\n\r\ndata\r\n--b--\r\n");

    private final List<String> command;
    private final List<String> seeds;

    FuzzTarget(String script, String... seeds) {
        command = List.of(
                "-n",
                "-d",
                "display_errors=stderr",
                "-d",
                "log_errors=0",
                "-d",
                "error_reporting=1",
                "-d",
                "max_execution_time=60",
                "-r",
                "$in = stream_get_contents(STDIN); " + script);
        this.seeds = List.of(seeds);
    }

    Stream<byte[]> seeds() {
        return seeds.stream().map(seed -> seed.getBytes(StandardCharsets.UTF_8));
    }

    void feed(byte[] input) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        // What a script prints may quote its input, and so any message, so only its errors are read.
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input),
                this == REQUEST ? output : OutputStream.nullOutputStream(),
                output,
                Map.of(),
                "/");
        switch (this) {
            case SOURCE -> compile(input);
            case REQUEST -> PostedBody.read(input, terminal);
            default -> new PhpCommand().execute(terminal, command);
        }
        String printed = output.toString(StandardCharsets.ISO_8859_1);
        int fatal = printed.indexOf("Fatal error: ");
        if (printed.startsWith("Fatal error: Jumbo failed with", fatal)
                || printed.startsWith("Fatal error: Maximum execution time", fatal)) {
            throw new AssertionError(printed);
        }
    }

    private static void compile(byte[] source) {
        try {
            ClassVerifier.verify(
                    source,
                    "/fuzzed.php",
                    source.length % 2 == 0 ? CompileOptions.Kind.ENTRY : CompileOptions.Kind.INCLUDED);
        } catch (CompileFailure refusal) {
            Objects.requireNonNull(refusal.getMessage());
        }
    }
}
