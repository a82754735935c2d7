package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.interop.JavaNames;
import org.jumbophp.runtime.os.BytePaths;

/**
 * A function, class or constant that a program uses, and that neither it nor Jumbo has.
 *
 * @param symbol as in {@code function imagecreate}
 * @param guarded whether the program asks somewhere if it exists
 */
public record Finding(String symbol, String file, int line, boolean guarded) {
    /** In the order of the files. */
    static List<Finding> among(List<PackedItem> items, List<Path> classPath) throws IOException {
        List<java.net.URL> locations = new ArrayList<>();
        for (Path entry : classPath) {
            locations.add(entry.toUri().toURL());
        }
        try (java.net.URLClassLoader loader =
                new java.net.URLClassLoader(locations.toArray(java.net.URL[]::new), Finding.class.getClassLoader())) {
            return undeclared(items).stream()
                    .filter(finding -> !finding.namesClassOf(loader))
                    .toList();
        }
    }

    private boolean namesClassOf(ClassLoader loader) {
        return symbol.matches("class [a-z].*")
                && JavaNames.javaClass(symbol.substring("class ".length()), loader) != null;
    }

    private static List<Finding> undeclared(List<PackedItem> items) {
        Set<String> declared = new HashSet<>();
        Set<String> tested = new HashSet<>();
        for (PackedItem item : items) {
            declared.addAll(item.code().symbols().declared());
            tested.addAll(item.code().symbols().tested());
        }
        List<Finding> findings = new ArrayList<>();
        for (PackedItem item : items) {
            item.code().symbols().used().entrySet().stream()
                    .sorted(Map.Entry.comparingByValue())
                    .forEach(use -> {
                        String symbol = use.getKey();
                        String global = symbol.startsWith("class ") ? symbol : symbol.replaceFirst(" .*\\\\", " ");
                        if (!declared.contains(SymbolUse.key(symbol)) && !declared.contains(SymbolUse.key(global))) {
                            findings.add(new Finding(
                                    global,
                                    BytePaths.fromPath(item.source().location()),
                                    use.getValue(),
                                    isGuarded(global, tested)));
                        }
                    });
        }
        return findings;
    }

    /** A test for an extension covers the names that start with its own. */
    private static boolean isGuarded(String symbol, Set<String> tested) {
        String name = Names.lower(symbol.substring(symbol.indexOf(' ') + 1));
        return tested.contains(name) || tested.contains(name.substring(0, Math.max(1, name.indexOf('_'))));
    }
}
