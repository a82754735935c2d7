package org.jumbophp.jmh;

import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;
import org.jumbophp.runtime.interop.PhpHandle;
import org.jumbophp.runtime.sapi.embed.PhpEngine;
import org.jumbophp.runtime.sapi.embed.PhpRequest;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** What it costs to cross between Java and PHP. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class InteropBenchmark {
    private static final int CALLS = 1000;

    private final PhpEngine engine = PhpEngine.create();
    private PhpRequest request;
    private PhpHandle add;
    private LongBinaryOperator addThroughInterface;
    private PhpHandle callJava;
    private long operand = 1000;

    @Setup
    public void open() {
        request = engine.newRequest();
        request.eval("""
                function add($a, $b) { return $a + $b; }
                function callJava($times) {
                    $sum = 0;
                    for ($i = 0; $i < $times; $i++) { $sum += java\\lang\\Math::max($i + 1000, 1500); }
                    return $sum;
                }""");
        add = request.function("add");
        addThroughInterface = add.as(LongBinaryOperator.class);
        callJava = request.function("callJava");
    }

    @TearDown
    public void close() {
        request.close();
    }

    @Benchmark
    public Object javaCallsPhp() {
        return add.invoke(operand, operand);
    }

    @Benchmark
    public long javaCallsPhpThroughInterface() {
        return addThroughInterface.applyAsLong(operand, operand);
    }

    @Benchmark
    @OperationsPerInvocation(CALLS)
    public Object phpCallsJava() {
        return callJava.invoke(CALLS);
    }

    @Benchmark
    public void emptyRequest() {
        engine.newRequest().close();
    }
}
