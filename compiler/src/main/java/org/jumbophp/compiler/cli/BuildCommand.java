package org.jumbophp.compiler.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.compiler.packaging.Finding;
import org.jumbophp.compiler.packaging.JarBuild;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** {@code jumbo build} and {@code jumbo check}. */
final class BuildCommand {
    private static final int MAX_LISTED = 20;

    private BuildCommand() {}

    static int execute(Terminal terminal, List<String> arguments, boolean builds) {
        try {
            BuildOptions options = new BuildOptions(terminal, arguments);
            if (!options.sourceExists()) {
                terminal.complain("Could not open input file: " + options.source());
                return 1;
            }
            return builds ? build(terminal, options) : check(terminal, options);
        } catch (IllegalArgumentException misuse) {
            return Main.misuse(terminal, misuse.getMessage());
        } catch (BuildFailure failure) {
            terminal.complain(failure.getMessage());
            return Main.FAILURE;
        }
    }

    private static int build(Terminal terminal, BuildOptions options) throws BuildFailure {
        long start = System.nanoTime();
        JarBuild.Summary summary = JarBuild.run(options.toRequest(true), new ProgressBar(terminal));
        summary.warnings().forEach(terminal::complain);
        if (!summary.warnings().isEmpty()) {
            terminal.complain(
                    count(summary.warnings().size(), "file") + " did not compile. Including one raises its error.");
        }
        List<Map.Entry<String, String>> omitted = summary.omitted().entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getValue().startsWith("written")))
                .toList();
        for (Map.Entry<String, String> entry : omitted.subList(0, Math.min(omitted.size(), MAX_LISTED))) {
            String pattern = entry.getKey().replaceAll("[*?\\[\\\\]", "\\\\$0").replace("'", "'\\''");
            terminal.complain("Left out " + entry.getKey() + " (" + entry.getValue() + ")"
                    + (entry.getValue().equals("broken link") ? "" : "; --include '" + pattern + "' packs it"));
        }
        if (omitted.size() > MAX_LISTED) {
            terminal.complain("Left out " + (omitted.size() - MAX_LISTED) + " more");
        }
        List<String> missing = summary.missing().stream()
                .filter(finding -> !finding.guarded())
                .map(Finding::symbol)
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            terminal.complain("The program uses " + count(missing.size(), "name")
                    + " that neither it nor Jumbo defines, such as " + missing.get(0) + "; jumbo check lists them");
        }
        terminal.complain(String.format(
                Locale.ROOT,
                "Built %s: %s, %.1f MB, %.1f s",
                options.output(),
                count(summary.files(), "file"),
                summary.bytes() / 1e6,
                (System.nanoTime() - start) / 1e9));
        return 0;
    }

    private static int check(Terminal terminal, BuildOptions options) throws BuildFailure {
        JarBuild.Summary summary = JarBuild.check(options.toRequest(false), new ProgressBar(terminal));
        summary.warnings().forEach(terminal::say);
        for (Finding finding : summary.missing()) {
            terminal.say("Missing " + finding.symbol() + " in " + finding.file() + " on line " + finding.line()
                    + (finding.guarded() ? " (the program tests for it)" : ""));
        }
        terminal.say("Checked " + count(summary.files(), "file") + ": "
                + count(summary.warnings().size(), "error") + ", "
                + count(
                        summary.missing().stream()
                                .map(Finding::symbol)
                                .distinct()
                                .count(),
                        "missing name"));
        return summary.warnings().isEmpty() && summary.missing().stream().allMatch(Finding::guarded) ? 0 : 1;
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
