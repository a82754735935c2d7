package org.jumbophp.compiler.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.compiler.packaging.BuildRequest;
import org.jumbophp.compiler.packaging.JarBuild;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** {@code jumbo build}. */
final class BuildCommand {
    private BuildCommand() {}

    static int execute(Terminal terminal, List<String> arguments) {
        String source = null;
        String output = null;
        List<String> definitions = new ArrayList<>();
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.equals("-o") && words.hasNext()) {
                output = words.next();
            } else if (word.equals("-d") && words.hasNext()) {
                definitions.add(words.next());
            } else if (word.startsWith("-") || source != null) {
                return Main.misuse(terminal, "Unexpected " + word);
            } else {
                source = word;
            }
        }
        if (source == null) {
            return Main.misuse(terminal, "build takes a script");
        }
        output = output != null ? output : baseName(source) + ".jar";
        Path main = BytePaths.toPath(terminal.absolute(source));
        try {
            JarBuild.Summary summary = JarBuild.run(new BuildRequest(
                    main, null, BytePaths.toPath(terminal.absolute(output)), baseName(output), definitions));
            summary.warnings().forEach(terminal::complain);
            terminal.complain(String.format(
                    Locale.ROOT,
                    "Built %s: %d file%s, %.1f MB",
                    output,
                    summary.files(),
                    summary.files() == 1 ? "" : "s",
                    summary.bytes() / 1e6));
            return 0;
        } catch (BuildFailure failure) {
            terminal.complain(failure.getMessage());
            return Files.isRegularFile(main) ? Main.FAILURE : 1;
        }
    }

    private static String baseName(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
