package org.jumbophp.compiler.packaging;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;

/**
 * Something on disk that is to be packed.
 *
 * @param path where it appears in the jar
 * @param linkTarget for a link, where in the jar it leads
 */
record SourceFile(
        Path location,
        String path,
        boolean isDirectory,
        @Nullable String linkTarget) {
    static boolean isNamedLikePhp(Path file) {
        String name = file.toString();
        return name.endsWith(".php") || name.endsWith(".inc") || name.endsWith(".phtml");
    }

    /** A command such as {@code bin/console} has only its first line to say so. */
    boolean isPhp(byte[] content) {
        if (isNamedLikePhp(location)) {
            return true;
        }
        String start = new String(content, 0, Math.min(content.length, 200), StandardCharsets.ISO_8859_1);
        return BytePaths.lastName(path).indexOf('.') < 0
                && (start.startsWith("<?php") || (start.startsWith("#!") && start.contains("\n<?php")));
    }
}
