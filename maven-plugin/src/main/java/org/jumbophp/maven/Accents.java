package org.jumbophp.maven;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpString;

/** Keeps the accents in a POM's paths and arguments, as UTF-8, where the locale cannot spell them, as when {@code LANG} is unset. */
final class Accents {
    private Accents() {}

    private static boolean survive(String text) {
        return File.separatorChar != '/'
                || Charset.forName(System.getProperty("native.encoding"))
                        .newEncoder()
                        .canEncode(text);
    }

    static Path path(String text) {
        return survive(text)
                ? Path.of(text)
                : BytePaths.toRelativePath(PhpString.ofUtf8(text).toString());
    }

    static Path path(File file) {
        return path(file.getPath());
    }

    /** Java can pass a process only what the locale can spell, so a shell rebuilds each word from octal escapes. */
    static List<String> command(List<String> words) {
        if (words.stream().allMatch(Accents::survive)) {
            return words;
        }
        StringBuilder script = new StringBuilder();
        for (String word : words) {
            // The dot keeps the shell from trimming newlines.
            script.append("word=$(printf '");
            for (byte octet : word.getBytes(StandardCharsets.UTF_8)) {
                script.append(String.format("\\%03o", octet & 0xFF));
            }
            script.append(".'); set -- \"$@\" \"${word%.}\"; ");
        }
        return List.of("/bin/sh", "-c", script + "exec \"$@\"");
    }
}
