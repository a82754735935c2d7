package org.jumbophp.runtime.ext.standard.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** The files that came with a request. Those that the script does not move are deleted as it ends. */
@Setting(name = "max_multipart_body_parts", value = "-1", access = Setting.PER_DIRECTORY | Setting.SYSTEM)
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

    private static final List<String> LIMITS = List.of(
            "max_file_uploads", "max_input_vars", "max_multipart_body_parts", "post_max_size", "upload_max_filesize");

    private Uploads() {}

    /** A new empty file, which only this user can read. */
    public static Path create(Request request) throws IOException {
        String configured = request.core.string("upload_tmp_dir");
        Path file = Files.createTempFile(
                BytePaths.toPath(configured.isEmpty() ? TreeFunctions.temporaryDirectory() : configured), "php", "");
        PATHS.get(request).add(BytePaths.fromPath(file));
        return file;
    }

    @Builtin("request_parse_body")
    static PhpArray parseBody(Request request, @Default("null") @Nullable PhpArray options) {
        Map<String, String> limits = new HashMap<>();
        for (int at = options == null ? -1 : options.first(); at >= 0; at = options.next(at)) {
            if (options.nameAt(at) == null) {
                throw Errors.valueError("Invalid integer key in $options argument");
            } else if (!LIMITS.contains(options.nameAt(at).toString())) {
                throw Errors.valueError("Invalid key \"" + options.nameAt(at) + "\" in $options argument");
            } else if (!(options.valueAt(at) instanceof Long || options.valueAt(at) instanceof PhpString)) {
                throw Errors.valueError(
                        "Invalid " + TypeNames.ofValue(options.valueAt(at)) + " value in $options argument");
            }
            limits.put(options.nameAt(at).toString(), Convert.toName(options.valueAt(at)));
        }
        limits.forEach(request.core::force);
        try {
            return request.sapi.parseForm(request, problem -> {
                throw Errors.exception("RequestParseBodyException", problem);
            });
        } finally {
            limits.keySet().forEach(name -> request.core.force(name, request.core.original(name)));
        }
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
