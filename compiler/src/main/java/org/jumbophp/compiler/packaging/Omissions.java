package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.packed.JarIndex;

/** What a build leaves out unless it is asked for by name. */
final class Omissions {
    private static final Pattern WRITTEN_FOLDER = Pattern.compile(
            "(?!(.*/)?vendor/)(.*/)?(var/(cache|logs?|sessions)|storage/(logs|framework/(cache|sessions|views)))/.*"
                    + "|(bootstrap/cache|tmp/(cache|sessions)|writable/(cache|logs|session))/.*|logs?/.*\\.log");
    private static final Pattern KEY_NAME =
            Pattern.compile("id_(rsa|dsa|ecdsa|ed25519)(_sk)?|.*\\.(p12|pfx|jks|ppk)|.*\\.decrypt\\.private\\.php");
    private static final Pattern KEY_TEXT = Pattern.compile("-----BEGIN [A-Z0-9 ]*PRIVATE KEY( BLOCK)?-----");
    private static final int MAX_KEY_FILE = 1 << 16;

    private Omissions() {}

    /** Why not to pack a file or folder, or null. The path is relative to the project, or else to a library. */
    static @Nullable String reason(Path file, String path, boolean inProject) throws IOException {
        String name = BytePaths.lastName(path);
        if (List.of(".git", ".hg", ".svn").contains(name)) {
            return "version control";
        }
        if (name.startsWith(".env") || name.equals("auth.json") || name.equals(".ssh")) {
            return "may hold secrets";
        }
        if (inProject
                && WRITTEN_FOLDER.matcher(path).matches()
                && !name.startsWith(".git")
                && !path.endsWith("storage/framework/cache/data")) {
            return "written by the application";
        }
        if (name.endsWith(".jumbo") || name.startsWith(".jumbo-") || (name.endsWith(".jar") && isOwnJar(file))) {
            return "Jumbo's own output";
        }
        return KEY_NAME.matcher(name).matches() || holdsKey(file, name) ? "private key" : null;
    }

    private static boolean isOwnJar(Path file) {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return jar.getEntry(JarIndex.ENTRY) != null;
        } catch (IOException notAJar) {
            return false;
        }
    }

    private static boolean holdsKey(Path file, String name) throws IOException {
        boolean isProse = name.endsWith(".md") || name.endsWith(".rst");
        return !isProse
                && !SourceFile.isNamedLikePhp(file)
                && Files.isRegularFile(file)
                && Files.size(file) < MAX_KEY_FILE
                && KEY_TEXT.matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .find();
    }
}
