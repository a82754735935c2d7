package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Quantity;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.Configuration;

/**
 * What to build. Text holds one byte per char.
 *
 * @param main the entry script, or the document root of a site, which is a folder inside the project's
 * @param folder a folder to pack whole, or null to pack what the entry script names
 * @param name names the folder that the packed tree appears in
 * @param definitions settings to bake in, each as {@code name=value}
 */
public record BuildRequest(
        Path main,
        @Nullable Path folder,
        Path jar,
        String name,
        List<String> definitions,
        Choices choices,
        JavaSide java) {
    /**
     * The choices that most builds leave alone.
     *
     * @param libraries folders to pack at their own paths, and to put on the include path
     * @param rules which files to pack or to leave out. The last that matches decides.
     *
     * @param forced the optional libraries to carry, although the source does not name them
     */
    public record Choices(
            List<Path> libraries,
            List<FileRule> rules,
            boolean stripsSources,
            Strictness strictness,
            List<String> forced) {}

    boolean isSite() {
        return folder != null && java.mainClass() == null && Files.isDirectory(main);
    }

    /** The same, with every path that must exist made real. */
    BuildRequest resolved() throws BuildFailure {
        List<Path> libraries = new ArrayList<>();
        for (Path library : choices.libraries) {
            libraries.add(real(library));
        }
        for (Path entry : java.classPath()) {
            real(entry);
        }
        Path realMain = real(main);
        Path realFolder = folder == null ? null : real(folder);
        return new BuildRequest(
                realMain,
                realFolder,
                jar,
                name,
                definitions,
                new Choices(libraries, choices.rules, choices.stripsSources, choices.strictness, choices.forced),
                java);
    }

    private static Path real(Path path) throws BuildFailure {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            throw new BuildFailure("Could not open input file: " + BytePaths.fromPath(path));
        }
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(
                Map.of("short_open_tag", "1", "zend.assertions", "1", "jumbo.optimize", "1", "include_path", "."));
        for (String definition : definitions) {
            Configuration.define(settings, definition);
        }
        return settings;
    }

    /** The definitions, with the libraries added to the include path. */
    List<String> bakedDefinitions() {
        Set<String> directories =
                new LinkedHashSet<>(List.of(settings().get("include_path").split(":", -1)));
        List<String> baked = new ArrayList<>(definitions);
        if (directories.addAll(
                choices.libraries.stream().map(BytePaths::fromPath).toList())) {
            baked.add("include_path=\"" + String.join(":", directories).replaceAll("[\\\\\"$]", "\\\\$0") + "\"");
        }
        return baked;
    }

    CompileOptions options(CompileOptions.Kind kind) {
        Map<String, String> settings = settings();
        return new CompileOptions(
                kind,
                CoreGlobals.isOn(settings.get("short_open_tag")),
                (int) Quantity.parse(settings.get("zend.assertions")).value(),
                CoreGlobals.isOn(settings.get("jumbo.optimize")));
    }
}
