package org.jumbophp.runtime.ext.phar;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.ArchivedStream;
import org.jumbophp.runtime.ext.standard.stream.Listing;
import org.jumbophp.runtime.ext.standard.stream.Opening;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.StreamWrapper;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** {@code phar://}. */
public final class PharWrapper extends StreamWrapper {
    public static final PharWrapper INSTANCE = new PharWrapper();
    private static final String READ_ONLY =
            "phar error: write operations disabled by the php.ini setting phar.readonly";

    private PharWrapper() {
        super("phar", false);
    }

    private static OpenArchives.Location locate(String url) throws OsException {
        OpenArchives.Location location;
        try {
            location = OpenArchives.locate(url);
        } catch (IOException unusable) {
            throw failure(unusable.getMessage());
        }
        if (location == null) {
            throw failure("phar error: invalid url or non-existent phar \"" + url + "\"");
        }
        return location;
    }

    @Override
    public @Nullable String canonical(String url) {
        OpenArchives.Location location = OpenArchives.locateQuietly(url);
        return location == null || !location.exists()
                ? null
                : location.archive().urlOf(location.name());
    }

    /** Where the running archive has a file that an include names by a relative path, or null. */
    public static @Nullable String findRelative(String path) {
        return OpenArchives.inRunning(path);
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        OpenArchives.Location location = locate(opening.path);
        PharArchive archive = location.archive();
        PharArchive.Entry entry = location.entry();
        boolean writes = OpenFlags.writes(OpenFlags.ofMode(opening.mode));
        if (writes && !OpenArchives.isWritable(archive)) {
            throw failure(READ_ONLY);
        }
        if (location.name().isEmpty() && opening.has(Opening.FOR_INCLUDE)) {
            return new ArchivedStream("phar-stream", opening.mode, PhpString.of(archive.stub), null);
        }
        if (archive.isDirectory(location.name())) {
            throw failure("phar error: path \"" + location.name() + "\" is a directory");
        }
        if (entry == null && !writes) {
            throw failure("phar error: \"" + location.name() + "\" is not a file in phar \"" + archive.path + "\"");
        }
        opening.openedPath = archive.urlOf(location.name());
        PhpString contents;
        try {
            contents = entry == null || opening.mode.startsWith("w")
                    ? PhpString.EMPTY
                    : PhpString.wrap(entry.data().contents());
        } catch (ZipException damaged) {
            throw failure("phar error: cannot read \"" + location.name() + "\" in phar \"" + archive.path + "\" ("
                    + damaged.getMessage() + ")");
        }
        return new ArchivedStream(
                "phar-stream",
                opening.mode,
                contents,
                !writes
                        ? null
                        : written -> {
                            archive.entries.put(location.name(), PharArchive.Entry.ofNow(written.toByteArray(), false));
                            archive.save();
                        });
    }

    @Override
    public Listing openDirectory(Opening opening) throws OsException {
        OpenArchives.Location location = locate(opening.path);
        if (!location.archive().isDirectory(location.name())) {
            throw failure("operation failed");
        }
        int start = location.name().isEmpty() ? 0 : location.name().length() + 1;
        List<String> names = location.archive().below(location.name()).keySet().stream()
                .map(name -> name.substring(start).split("/", 2)[0])
                .distinct()
                .sorted()
                .toList();
        return new Listing("r") {
            private int next;

            @Override
            public String kind() {
                return "phar dir";
            }

            @Override
            public @Nullable String nextName() {
                return next < names.size() ? names.get(next++) : null;
            }

            @Override
            public void rewind() {
                next = 0;
            }
        };
    }

    @Override
    public @Nullable FileStatus status(String path, int flags, @Nullable StreamContext context) {
        OpenArchives.Location location = OpenArchives.locateQuietly(path);
        if (location == null || !location.exists()) {
            return null;
        }
        PharArchive.Entry entry = location.entry();
        int permissions = (entry == null ? 0777 : entry.flags() & 0777)
                & (OpenArchives.isWritable(location.archive()) ? 0777 : 0555);
        long modified = entry == null ? 0 : entry.modified();
        return new FileStatus()
                .setSize(entry == null ? 0 : entry.data().size())
                .set(
                        FileStatus.Field.MODE,
                        (entry == null || entry.isDirectory() ? FileStatus.DIRECTORY : FileStatus.REGULAR)
                                | permissions)
                .set(FileStatus.Field.NLINK, 1)
                .set(FileStatus.Field.MTIME, modified)
                .set(FileStatus.Field.ATIME, modified)
                .set(FileStatus.Field.CTIME, modified);
    }

    private static boolean change(String url, Predicate<OpenArchives.Location> action) {
        OpenArchives.Location location = OpenArchives.locateQuietly(url);
        boolean writable = location != null && OpenArchives.isWritable(location.archive());
        if (!writable || !action.test(location)) {
            Errors.builtinWarning(
                    location != null && !writable ? READ_ONLY : "phar error: cannot change \"" + url + "\"");
            return false;
        }
        location.archive().save();
        return true;
    }

    @Override
    public boolean unlink(String path, @Nullable StreamContext context) {
        return change(
                path,
                at -> !at.archive().isDirectory(at.name())
                        && at.archive().entries.remove(at.name()) != null);
    }

    @Override
    public boolean makeDirectory(String path, int permissions, boolean recursive, @Nullable StreamContext context) {
        return change(
                path,
                at -> !at.exists()
                        && at.archive().entries.put(at.name(), PharArchive.Entry.ofNow(new byte[0], true)) == null);
    }

    @Override
    public boolean removeDirectory(String path, @Nullable StreamContext context) {
        return change(
                path,
                at -> at.archive().isDirectory(at.name())
                        && at.archive().below(at.name()).isEmpty()
                        && at.archive().entries.remove(at.name()) != null);
    }
}
