package org.jumbophp.runtime.sapi.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jumbophp.runtime.os.Signals;

/**
 * Starts the program again in a JVM that is tuned for PHP, since a jar cannot set flags. The default collector alone
 * makes allocation-heavy code half as fast. The streams, the exit status and signals pass through, and the child does
 * not outlive its parent.
 */
public final class TunedJvm {
    /** Set in the child, to the id of the process that the user started. */
    private static final String PARENT = "jumbo.parent";

    private static final long WATCH_MILLISECONDS = 300;
    private static final int KILLED = 137;
    private static final int MAX_COMPILER_THREADS = 18;
    private static final int CORES_FOR_PARALLEL_COLLECTOR = 4;

    private TunedJvm() {}

    /** The flags, which the launcher reads too. */
    public static List<String> options() throws IOException {
        try (InputStream in = TunedJvm.class.getResourceAsStream("jvm.options")) {
            return List.of(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).split("\n"));
        }
    }

    /** A server holds the data of many requests at once, and has time to compile code that runs once in each. */
    private static List<String> serverOptions() {
        int cores = Runtime.getRuntime().availableProcessors();
        // This JVM's default heap is a quarter of the machine's memory.
        long youngMegabytes =
                Math.max(64, Math.min(256L * cores, (Runtime.getRuntime().maxMemory() >> 20) / 4));
        List<String> options = new ArrayList<>(List.of(
                "-Xmn" + youngMegabytes + "m",
                "-Xms" + 2 * youngMegabytes + "m",
                "-XX:MetaspaceSize=128m",
                "-XX:ReservedCodeCacheSize=512m",
                "-XX:Tier4InvocationThreshold=600",
                "-XX:Tier4MinInvocationThreshold=200",
                "-XX:Tier4CompileThreshold=2000"));
        // Among many busy workers, one compiler thread would get so little of the machine that the site stayed slow.
        options.add("-XX:CICompilerCount=" + Math.min(4 * cores, MAX_COMPILER_THREADS));
        if (cores >= CORES_FOR_PARALLEL_COLLECTOR) {
            Collections.addAll(options, "-XX:-UseSerialGC", "-XX:+UseParallelGC");
        }
        return options;
    }

    /** The folder under {@code /proc} of the process that the user started. */
    static String firstProcess() {
        return System.getProperty(PARENT, "self");
    }

    /** Does not return if it starts the child. It leaves a JVM that the user has tuned as it is. */
    static void relaunch(String[] arguments, boolean isServer) throws IOException, InterruptedException {
        List<String> line = ProcessText.read("self", "cmdline");
        int flagCount = line == null ? -1 : line.indexOf("-jar") - 1;
        if (flagCount < 0 || hasOptionsInEnvironment() || namesDescriptor(arguments)) {
            return;
        }
        List<String> command = new ArrayList<>();
        command.add(System.getProperty("java.home") + "/bin/java");
        command.addAll(options());
        if (isServer) {
            command.addAll(serverOptions());
        }
        for (String flag : line.subList(1, 1 + flagCount)) {
            if (!flag.startsWith("-D") || !ProcessText.isAscii(List.of(flag))) {
                return;
            }
            command.add(flag);
        }
        command.add(
                "-D" + PARENT + "=" + new File("/proc/self").getCanonicalFile().getName());
        command.add("-jar");
        command.add(System.getProperty("java.class.path"));
        Collections.addAll(command, arguments);
        System.setProperty(
                "jdk.lang.Process.launchMechanism",
                System.getProperty("java.specification.version").equals("17") ? "VFORK" : "POSIX_SPAWN");
        Process child = new ProcessBuilder(command).inheritIO().start();
        if (!child.waitFor(WATCH_MILLISECONDS, TimeUnit.MILLISECONDS)) {
            forwardSignals(child);
        }
        Runtime.getRuntime().halt(child.waitFor());
    }

    private static boolean hasOptionsInEnvironment() {
        return System.getenv("JAVA_TOOL_OPTIONS") != null
                || System.getenv("JDK_JAVA_OPTIONS") != null
                || System.getenv("_JAVA_OPTIONS") != null;
    }

    /** A child inherits only the three standard descriptors, so it could not read a shell's {@code <(command)}. */
    private static boolean namesDescriptor(String[] arguments) {
        for (String argument : arguments) {
            if (argument.contains("/fd/")) {
                return true;
            }
        }
        return false;
    }

    private static void forwardSignals(Process child) {
        for (String name : List.of("TERM", "INT", "HUP", "USR1", "ALRM")) {
            Signals.handle(name, () -> {
                // A terminal sends its interrupt to both processes.
                if (!name.equals("INT") || !readsTerminal()) {
                    Signals.send(name, child.pid());
                }
            });
        }
    }

    private static boolean readsTerminal() {
        try {
            String input = new File("/proc/self/fd/0").getCanonicalPath();
            return input.startsWith("/dev/pts/") || input.startsWith("/dev/tty");
        } catch (IOException closed) {
            return false;
        }
    }

    /** In the child: starts a thread that ends it when its parent is gone, and returns true. */
    static boolean watchParent() {
        if (System.getProperty(PARENT) == null) {
            return false;
        }
        new ParentWatch().start();
        return true;
    }

    private static final class ParentWatch extends Thread {
        ParentWatch() {
            super("jumbo-parent");
            setDaemon(true);
        }

        @Override
        public void run() {
            // Unlike its folder, this link goes as soon as a process dies.
            File parent = new File("/proc/" + firstProcess() + "/exe");
            do {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLISECONDS));
            } while (parent.exists());
            System.exit(KILLED);
        }
    }
}
