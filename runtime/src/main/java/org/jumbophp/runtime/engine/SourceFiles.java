package org.jumbophp.runtime.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** Finds and reads the files that scripts include. */
final class SourceFiles {
    private SourceFiles() {}

    /** The real path of the file that an include names, or null when there is none. */
    static @Nullable String resolve(Request request, String path) {
        if (path.startsWith("/")) {
            return existing(request, path);
        }
        String directory = request.sapi.workingDirectory();
        if (path.startsWith("./") || path.startsWith("../")) {
            return existing(request, directory + "/" + path);
        }
        for (String entry : request.core.string("include_path").split(":", -1)) {
            String found = existing(request, (entry.startsWith("/") ? entry : directory + "/" + entry) + "/" + path);
            if (found != null) {
                return found;
            }
        }
        String current = Errors.currentFile();
        return existing(request, current.substring(0, current.lastIndexOf('/') + 1) + path);
    }

    private static @Nullable String existing(Request request, String path) {
        try {
            Path file = Path.of(PhpString.of(path).toUtf8());
            String normal = PhpString.ofUtf8(file.normalize().toString()).toString();
            PackedUnits packed = request.compiler.packedUnits;
            if (packed != null && packed.contains(normal)) {
                return normal;
            }
            return PhpString.ofUtf8(file.toRealPath().toString()).toString();
        } catch (IOException | InvalidPathException missing) {
            return null;
        }
    }

    /** Warns and returns null when the file cannot be read. */
    static byte @Nullable [] read(Request request, String path, String asWritten, String keyword) {
        if (path.isEmpty()) {
            throw Errors.valueError("Path must not be empty");
        }
        try {
            return Files.readAllBytes(Path.of(PhpString.of(path).toUtf8()));
        } catch (IOException | InvalidPathException failure) {
            String reason = failure instanceof NoSuchFileException ? "No such file or directory" : "Permission denied";
            Errors.warning(keyword + "(" + asWritten + "): Failed to open stream: " + reason);
            return null;
        }
    }
}
