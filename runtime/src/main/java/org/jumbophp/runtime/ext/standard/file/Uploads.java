package org.jumbophp.runtime.ext.standard.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.os.BytePaths;

/** The files that came with a request. Those that the script does not move are deleted as it ends. */
public final class Uploads {
    private static final RequestLocal<Set<String>> PATHS = new RequestLocal<>() {
        @Override
        protected Set<String> create(Request request) {
            Set<String> paths = new HashSet<>();
            request.executor.cleanups.add(
                    () -> paths.forEach(path -> BytePaths.toPath(path).toFile().delete()));
            return paths;
        }
    };

    private Uploads() {}

    /** A new empty file, which only this user can read. */
    public static Path create(Request request) throws IOException {
        String configured = request.core.string("upload_tmp_dir");
        Path file = Files.createTempFile(
                BytePaths.toPath(configured.isEmpty() ? TreeFunctions.temporaryDirectory() : configured), "php", "");
        PATHS.get(request).add(BytePaths.fromPath(file));
        return file;
    }

    @Builtin("is_uploaded_file")
    static boolean isUploaded(@NoNulBytes String filename) {
        return PATHS.get().contains(filename);
    }

    @Builtin("move_uploaded_file")
    static boolean move(Request request, String from, @NoNulBytes String to) {
        if (!isUploaded(from)) {
            return false;
        } else if (!WholeFiles.copy(request, from, to, null)) {
            Errors.builtinWarning("Unable to move \"" + from + "\" to \"" + to + "\"");
            return false;
        }
        PATHS.get(request).remove(from);
        return BytePaths.toPath(from).toFile().delete();
    }
}
