package org.jumbophp.compiler.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Normal requests on 64 connections, among others that fail in every way. The load runs in stages, and the heap is
 * collected and measured after each. {@code -Dload.seconds=300} makes it a long run, with PHP's default memory limit.
 */
class MixedLoadTest {
    private static final int CONNECTIONS = 64;
    private static final int STAGES = 5;
    private static final long SECONDS = Long.getLong("load.seconds", 10);
    private static final long LEVEL_BYTES = 4L << 20;
    private static final String INDEX = """
            <?php
            final class Item { public $self; function __construct(public int $price) { $this->self = $this; } }
            function total(array $items) { static $calls = 0; return ++$calls . ':' . array_sum(array_column($items, 'price')); }
            function deeper() { return deeper() + 1; }
            switch ($_GET['do']) {
                case 'loop': set_time_limit(1); for (;;);
                case 'grow': for ($all = [];;) $all[] = str_repeat('x', 999) . count($all);
                case 'chain': (function () { for ($last = null;;) $last = [$last, new Item(1)]; })();
                case 'double': for ($text = 'x';;) $text .= $text;
                case 'recurse': deeper();
                case 'exit': ob_start(); echo 'gone'; (fn () => exit(3))();
                case 'stream': for (;;) { echo str_repeat('x', 8192); flush(); usleep(1000); }
                case 'heap':
                    \\java\\lang\\System::gc();
                    $bytes = 0;
                    foreach (\\java\\lang\\management\\ManagementFactory::getMemoryPoolMXBeans() as $pool) {
                        $bytes += $pool->getCollectionUsage()?->getUsed();
                    }
                    exit((string) $bytes);
                default: echo total(array_map(fn ($price) => new Item($price), range(1, $_GET['n'])));
            }""";

    private final LongAdder normal = new LongAdder();
    private final LongAdder faulty = new LongAdder();

    /** One request, with the check of its answer. */
    private interface Visit {
        void run() throws Exception;
    }

    @Test
    void normalRequestsAreUnharmedAndTheHeapIsLevel(@TempDir Path temporary) throws Exception {
        SiteFolder site = new SiteFolder(temporary);
        site.write(Map.of("public/index.php", INDEX));
        site.build("site", "-d", "memory_limit=" + (SECONDS > 60 ? "128M" : "16M"));
        List<Long> heaps = new ArrayList<>();
        try (SiteServer server = site.start()) {
            for (int stage = 0; stage < STAGES; stage++) {
                runStage(server);
                heaps.add(settledHeap(server));
            }
        }
        String report = normal + " normal and " + faulty + " faulty requests; bytes after each stage: " + heaps;
        System.out.println(report);
        assertTrue(heaps.get(STAGES - 1) < Collections.max(heaps.subList(0, 2)) + LEVEL_BYTES, report);
    }

    /** The server takes a moment to notice the last clients that left. */
    private static long settledHeap(SiteServer server) throws Exception {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            Thread.sleep(100);
            least = Math.min(least, Long.parseLong(server.get("/?do=heap").body()));
        }
        return least;
    }

    private void runStage(SiteServer server) throws Exception {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS) / STAGES;
        List<Callable<Void>> clients = new ArrayList<>();
        for (String fault : List.of("loop", "grow", "chain", "double", "recurse")) {
            clients.add(repeat(
                    end,
                    faulty,
                    () -> assertEquals(500, server.get("/?do=" + fault).statusCode(), fault)));
        }
        clients.add(repeat(
                end, faulty, () -> assertEquals("gone", server.get("/?do=exit").body())));
        clients.add(repeat(end, faulty, () -> disconnect(server, "GET /?do=stream HTTP/1.0\r\n\r\n", 1)));
        clients.add(repeat(
                end, faulty, () -> disconnect(server, "POST /?do=exit HTTP/1.0\r\nContent-Length: 99\r\n\r\nhalf", 0)));
        for (int i = 0; i < CONNECTIONS; i++) {
            Random random = new Random(i);
            clients.add(repeat(end, normal, () -> {
                int count = 1 + random.nextInt(500);
                assertEquals(
                        "1:" + count * (count + 1) / 2,
                        server.get("/?do=sum&n=" + count).body());
            }));
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (Future<Void> client : threads.invokeAll(clients, SECONDS + 120, TimeUnit.SECONDS)) {
                client.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private static Callable<Void> repeat(long end, LongAdder count, Visit visit) {
        return () -> {
            do {
                visit.run();
                count.increment();
            } while (System.nanoTime() - end < 0);
            return null;
        };
    }

    private static void disconnect(SiteServer server, String request, int bytesAwaited) throws Exception {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.ISO_8859_1));
            assertEquals(bytesAwaited, socket.getInputStream().readNBytes(bytesAwaited).length);
            Thread.sleep(20);
        }
    }
}
