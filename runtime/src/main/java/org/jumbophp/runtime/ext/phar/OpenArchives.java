package org.jumbophp.runtime.ext.phar;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.os.FileStatus;

/** The archives that a request has opened, by real path and by alias. */
@BuiltinExtension("Phar")
@Setting(name = "phar.require_hash", value = "1")
public final class OpenArchives implements Extension {
    private static final RequestLocal<Map<String, PharArchive>> OPEN = new RequestLocal<>() {
        @Override
        protected Map<String, PharArchive> create(Request request) {
            return new HashMap<>();
        }
    };

    /** A name inside an archive. */
    record Location(PharArchive archive, String name) {
        PharArchive.@Nullable Entry entry() {
            return archive.entries.get(name);
        }

        boolean exists() {
            return entry() != null || archive.isDirectory(name);
        }
    }

    /** Only the configuration can allow writing. */
    @Setting(name = "phar.readonly", value = "1")
    static boolean onReadOnly(Request request, @Nullable String value) {
        return request.core.isStarting()
                || CoreGlobals.isOn(value)
                || !CoreGlobals.isOn(request.core.original("phar.readonly"));
    }

    static boolean isWritable(PharArchive archive) {
        return !archive.isExecutable() || !Request.current().core.flag("phar.readonly");
    }

    static PharArchive open(String path) throws IOException {
        Request request = Request.current();
        PharArchive archive = OPEN.get().get(request.os.expand(path));
        if (archive != null) {
            return archive;
        }
        OpenBasedir.require(request, path);
        String real = request.os.files.realPath(request.os.absolute(path));
        archive = OPEN.get().containsKey(real)
                ? OPEN.get().get(real)
                : PharArchive.read(real, request.os.files.readAll(real));
        register(archive, archive.alias);
        return archive;
    }

    static void register(PharArchive archive, @Nullable String alias) {
        OPEN.get().put(archive.path, archive);
        if (alias != null && !alias.isEmpty() && alias.indexOf('/') < 0) {
            OPEN.get().put(alias, archive);
        }
    }

    static void forget(PharArchive archive) {
        OPEN.get().values().removeIf(archive::equals);
    }

    /** Splits a {@code phar://} URL after the alias or the first file. Null when it has neither. */
    static @Nullable Location locate(String url) throws IOException {
        String path = url.substring("phar://".length());
        int found = -1;
        for (int pass = 0; pass < 2 && found < 0; pass++) {
            int end = 0;
            while (end < path.length() && found < 0) {
                end = path.indexOf('/', end + 1) < 0 ? path.length() : path.indexOf('/', end + 1);
                FileStatus status = pass == 0 ? null : Request.current().os.status(path.substring(0, end), true);
                found = OPEN.get().containsKey(path.substring(0, end)) || (status != null && !status.isDirectory())
                        ? end
                        : -1;
            }
        }
        if (found < 0) {
            return null;
        }
        PharArchive archive = OPEN.get().get(path.substring(0, found));
        return new Location(
                archive != null ? archive : open(path.substring(0, found)),
                PharArchive.normalize(path.substring(found)));
    }

    static @Nullable Location locateQuietly(String url) {
        try {
            return url.regionMatches(true, 0, "phar://", 0, "phar://".length()) ? locate(url) : null;
        } catch (IOException unusable) {
            return null;
        }
    }

    /** The URL of a relative path in the archive whose code is running, if that has it. */
    static @Nullable String inRunning(String path) {
        Location running = path.startsWith("/") ? null : locateQuietly(Errors.currentFile());
        Location wanted = running == null ? null : new Location(running.archive, PharArchive.normalize(path));
        return wanted != null && !wanted.name.isEmpty() && wanted.exists() ? wanted.archive.urlOf(wanted.name) : null;
    }
}
