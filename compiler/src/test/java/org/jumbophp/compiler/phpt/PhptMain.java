package org.jumbophp.compiler.phpt;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.regex.Pattern;

/**
 * Runs folders of tests and lists the failures: {@code FOLDER... [--diff] [--only REGEX] [-d NAME=VALUE]}. A relative
 * folder is looked for in the suite that {@code -Dphpt.suite} names, then in the working directory.
 */
public final class PhptMain {
    private PhptMain() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("jumbo.faultFrames", "5");
        Path shared = Path.of(System.getProperty("phpt.suite", "../shared/phpt"))
                .toAbsolutePath()
                .normalize();
        List<Path> targets = new ArrayList<>();
        List<String> settings = new ArrayList<>();
        Pattern only = Pattern.compile("");
        boolean showsDifferences = false;
        for (Iterator<String> words = List.of(arguments).iterator(); words.hasNext(); ) {
            String word = words.next();
            switch (word) {
                case "--diff" -> showsDifferences = true;
                case "--only" -> only = Pattern.compile(words.next());
                case "-d" -> settings.add(words.next());
                default ->
                    targets.add(
                            (Files.exists(shared.resolve(word)) ? shared.resolve(word) : Path.of(word)).toRealPath());
            }
        }
        Map<Path, PhptRunner> runners = new HashMap<>();
        boolean allPassed = true;
        for (Path target : targets) {
            Path suite = target.startsWith(shared) ? shared : Files.isDirectory(target) ? target : target.getParent();
            if (!runners.containsKey(suite)) {
                runners.put(suite, new PhptRunner(suite, settings));
            }
            String folder = suite.relativize(target).toString();
            allPassed &= report(folder, runners.get(suite).start(folder, only.asPredicate()), showsDifferences);
        }
        for (PhptRunner runner : runners.values()) {
            runner.close();
        }
        System.exit(allPassed ? 0 : 1);
    }

    private static boolean report(String folder, Map<String, Future<String>> results, boolean showsDifferences)
            throws InterruptedException {
        int failed = 0;
        for (Map.Entry<String, Future<String>> result : results.entrySet()) {
            String difference;
            try {
                difference = result.getValue().get();
            } catch (ExecutionException broken) {
                difference = " " + broken.getCause() + "\n";
            }
            if (!difference.isEmpty()) {
                failed++;
                System.out.print("FAIL " + result.getKey() + (showsDifferences ? difference : "\n"));
            }
        }
        int passed = results.size() - failed;
        System.out.printf(
                Locale.ROOT,
                "%s: %d passed, %d failed (%.1f%%)%n",
                folder,
                passed,
                failed,
                100.0 * passed / Math.max(results.size(), 1));
        return failed == 0;
    }
}
