package org.jumbophp.runtime.ext.standard.file;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.PlainWrapper;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;
import org.jumbophp.runtime.value.PhpString;

/** Writes whole files for extensions that hold an archive in memory. */
public final class Replacement {
    private Replacement() {}

    /** Replaces the file in one step, so that a failure leaves the old one whole. */
    public static void write(String path, PhpString contents) throws OsException {
        ProcessState os = Request.current().os;
        FileStatus old = os.status(path, true);
        String draft = path + "." + Long.toHexString(ThreadLocalRandom.current().nextLong());
        OpenFile file = os.open(
                draft,
                OpenFlags.WRITE_ONLY | OpenFlags.CREATE | OpenFlags.EXCLUSIVE,
                old == null ? 0666 : (int) old.get(FileStatus.Field.MODE) & 0777);
        try {
            fill(file, contents);
            os.files.rename(draft, path);
        } catch (OsException failure) {
            os.files.unlink(draft);
            throw failure;
        }
    }

    /** Writes a file, or with null makes a directory, along with the directories above it. */
    public static void extract(String path, @Nullable PhpString contents, int permissions) throws OsException {
        Request request = Request.current();
        OpenBasedir.require(request, path);
        String absolute = request.os.expand(path);
        PlainWrapper.makeParents(request.os, contents == null ? absolute + "/." : absolute, 0777);
        if (contents != null) {
            fill(
                    request.os.open(
                            absolute, OpenFlags.WRITE_ONLY | OpenFlags.CREATE | OpenFlags.TRUNCATE, permissions),
                    contents);
        }
    }

    private static void fill(OpenFile file, PhpString contents) throws OsException {
        FileGlobals.get().statusCache.clear();
        try {
            int written = 0;
            while (written < contents.length()) {
                written += file.write(contents.bytes(), written, contents.length() - written);
            }
        } finally {
            file.close();
        }
    }
}
