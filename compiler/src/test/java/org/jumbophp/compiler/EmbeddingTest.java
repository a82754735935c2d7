package org.jumbophp.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.jumbophp.runtime.interop.PhpFailure;
import org.jumbophp.runtime.interop.PhpHandle;
import org.jumbophp.runtime.sapi.embed.PhpEngine;
import org.jumbophp.runtime.sapi.embed.PhpRequest;
import org.junit.jupiter.api.Test;

class EmbeddingTest {
    private static final PhpEngine ENGINE = PhpEngine.create(Map.of("log_errors", "0"));

    /** A Java interface for a PHP object to be seen through. */
    public interface Greeter {
        List<String> greet(String name, int times);
    }

    @Test
    void valuesCrossInBothDirections() {
        try (PhpRequest request = ENGINE.newRequest()) {
            request.set("given", Map.of("words", List.of("café", 2, 0.5)));
            assertEquals(
                    List.of(5L, 2L, 0.5),
                    request.eval("echo 'é'; return [strlen($given['words'][0]), ...array_slice($given['words'], 1)];"));
            assertEquals("é", request.takeOutput());
            assertEquals(Map.of("a", 0L), request.call("array_flip", List.of("a")));
        }
    }

    @Test
    void anObjectIsSeenThroughAnInterfaceAndDestructedWhenClosed() {
        try (PhpRequest request = ENGINE.newRequest()) {
            request.eval(
                    "class G { function __construct(public $word) {} function greet($name, $times) { return array_fill(0, $times, \"$this->word $name\"); } function __destruct() { echo 'gone'; } } class Bare {}");
            PhpHandle greeter = request.create("G", "Hi");
            greeter.set("word", "Hello");
            assertEquals(
                    List.of("Hello you", "Hello you"), greeter.as(Greeter.class).greet("you", 2));
            assertEquals("Bare", request.create("Bare").className());
            greeter.close();
            assertEquals("gone", request.takeOutput());
        }
    }

    @Test
    void anExceptionHasItsPhpTraceAndLeavesTheRequestOpen() {
        try (PhpRequest request = ENGINE.newRequest()) {
            request.eval("function inner() {\n throw new LogicException('no'); }\nfunction outer() { inner(); }");
            PhpFailure failure = assertThrows(PhpFailure.class, () -> request.call("outer"));
            assertEquals("LogicException no 2", failure.phpClass() + " " + failure.phpMessage() + " " + failure.line());
            assertEquals(
                    "outer:3",
                    failure.getStackTrace()[1].getMethodName() + ":" + failure.getStackTrace()[1].getLineNumber());
            assertEquals(
                    "ParseError",
                    assertThrows(PhpFailure.class, () -> request.eval("1 +;")).phpClass());
            assertEquals(2L, request.eval("return 1 + 1;"));
        }
    }

    @Test
    void exitAndFatalErrorsEndTheRequestAlone() {
        PhpRequest exiting = ENGINE.newRequest();
        assertNull(exiting.eval("register_shutdown_function(fn() => print 'bye'); exit(3);"));
        assertThrows(IllegalStateException.class, () -> exiting.eval("return 1;"));
        exiting.close();
        assertEquals("3 bye", exiting.exitStatus() + " " + exiting.takeOutput());
        try (PhpRequest recursing = ENGINE.newRequest()) {
            assertNull(assertThrows(PhpFailure.class, () -> recursing.eval("function f() { return f() + 1; } f();"))
                    .phpClass());
        }
    }

    @Test
    void aRunningRequestRefusesAnotherThread() {
        try (PhpRequest request = ENGINE.newRequest()) {
            assertEquals("This PHP request is running on another thread", request.eval("""
                    try { java\\util\\concurrent\\CompletableFuture::supplyAsync(fn() => 1, fn($task) => (new java\\lang\\Thread($task))->start())->get(); }
                    catch (Exception $e) { return $e->getPrevious()->getMessage(); }"""));
        }
    }

    @Test
    void eightThreadsShareNoStateAndLeaveNoneBehind() throws Exception {
        runRequests(2_000);
        long before = usedHeap();
        assertEquals(100_000, runRequests(100_000));
        assertTrue(usedHeap() - before < 4 << 20);
    }

    private static int runRequests(int count) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(8);
        try {
            return sum(pool.invokeAll(Collections.nCopies(8, () -> (int) IntStream.range(0, count / 8)
                    .filter(EmbeddingTest::isIsolated)
                    .count())));
        } finally {
            pool.shutdown();
        }
    }

    private static int sum(List<Future<Integer>> parts) throws Exception {
        int sum = 0;
        for (Future<Integer> part : parts) {
            sum += part.get();
        }
        return sum;
    }

    private static boolean isIsolated(int number) {
        try (PhpRequest request = ENGINE.newRequest()) {
            request.set("number", number);
            return Long.valueOf(number + 2L).equals(request.eval("""
                    class Total { static $sum = 0; }
                    function calls() { static $calls = 0; return ++$calls; }
                    define('NUMBER', $number);
                    return (Total::$sum += NUMBER) + calls() + spl_object_id(new stdClass);"""));
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    void javaxScriptBindsVariablesAndCallsFunctions() throws Exception {
        ScriptEngine php = new ScriptEngineManager().getEngineByName("php");
        StringWriter output = new StringWriter();
        php.getContext().setWriter(output);
        php.put("n", 20);
        assertEquals(
                21L, php.eval("function applyAsInt($x) { return 2 * $x; } $twice = applyAsInt($n); return $n + 1;"));
        assertEquals(40L, php.get("twice"));
        php.eval("<p><?= $twice ?></p>");
        assertEquals("<p>40</p>", output.toString());
        assertEquals(6L, ((Invocable) php).invokeFunction("applyAsInt", 3));
        assertEquals(8, ((Invocable) php).getInterface(IntUnaryOperator.class).applyAsInt(4));
        assertEquals(
                2,
                assertThrows(ScriptException.class, () -> php.eval("\nundefined();"))
                        .getLineNumber());
    }
}
