package org.jumbophp.runtime.ext.standard.file;

import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.PlainWrapper;
import org.jumbophp.runtime.ext.standard.stream.StreamConstants;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.ext.standard.stream.UserWrapper;
import org.jumbophp.runtime.ext.standard.stream.Wrappers;
import org.jumbophp.runtime.os.Accounts;
import org.jumbophp.runtime.os.DiskMetadata;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;

/** The functions that change a file's mode, owner and times. */
final class MetadataFunctions {
    private MetadataFunctions() {}

    /** Hands the change to the path's wrapper, and gives null when the file is an ordinary one. */
    private static @Nullable Boolean throughWrapper(String path, long option, Object value) {
        FileGlobals.get().statusCache.clear();
        Wrappers.Target target = Wrappers.locate(path, 0);
        if (target != null && target.wrapper() instanceof UserWrapper user) {
            return user.changeMetadata(path, option, value);
        }
        if (target != null && target.isPlain()) {
            return OpenBasedir.check(Request.current(), target.path()) ? null : Boolean.FALSE;
        }
        if (option == StreamConstants.STREAM_META_TOUCH && ((PhpArray) value).isEmpty()) {
            return Streams.open(path, "c", false, null) != null;
        }
        Errors.builtinWarning(
                "Cannot call " + Errors.activeFunction().replaceFirst("^l", "") + "() for a non-standard stream");
        return false;
    }

    private static String onDisk(Request request, String filename) throws OsException {
        String path = request.os.absolute(PlainWrapper.withoutScheme(filename));
        PackedUnits packed = request.compiler.packedUnits;
        if (packed != null && packed.contains(Objects.toString(request.os.realPathOrNull(path)))) {
            throw new OsException(Errno.EPERM);
        }
        request.os.files.materialize(path);
        return path;
    }

    @Builtin("chmod")
    static boolean changeMode(Request request, @NoNulBytes String filename, long permissions) {
        Boolean handled = throughWrapper(filename, StreamConstants.STREAM_META_ACCESS, permissions);
        if (handled != null) {
            return handled;
        }
        try {
            DiskMetadata.changeMode(onDisk(request, filename), (int) permissions);
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }

    @Builtin("chown")
    static boolean changeUser(Request request, @NoNulBytes String filename, @Type("string|int") Object user) {
        return changeOwner(request, filename, user, false, true);
    }

    @Builtin("lchown")
    static boolean changeLinkUser(Request request, @NoNulBytes String filename, @Type("string|int") Object user) {
        return changeOwner(request, filename, user, false, false);
    }

    @Builtin("chgrp")
    static boolean changeGroup(Request request, @NoNulBytes String filename, @Type("string|int") Object group) {
        return changeOwner(request, filename, group, true, true);
    }

    @Builtin("lchgrp")
    static boolean changeLinkGroup(Request request, @NoNulBytes String filename, @Type("string|int") Object group) {
        return changeOwner(request, filename, group, true, false);
    }

    private static boolean changeOwner(
            Request request, String filename, Object owner, boolean group, boolean followLinks) {
        long byName = group ? StreamConstants.STREAM_META_GROUP_NAME : StreamConstants.STREAM_META_OWNER_NAME;
        Boolean handled = throughWrapper(filename, owner instanceof Long ? byName + 1 : byName, owner);
        if (handled != null) {
            return handled;
        }
        Accounts.Account account = owner instanceof Long ? null : Accounts.find(group, owner.toString());
        if (account == null && !(owner instanceof Long)) {
            Errors.builtinWarning("Unable to find " + (group ? "gid" : "uid") + " for " + owner);
            return false;
        }
        try {
            DiskMetadata.changeOwner(
                    onDisk(request, filename),
                    group,
                    (int) (account == null ? (long) owner : account.id()),
                    followLinks);
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage());
            return false;
        }
    }

    @Builtin("touch")
    static boolean touch(
            Request request,
            @NoNulBytes String filename,
            @Default("null") @Nullable Long mtime,
            @Default("null") @Nullable Long atime) {
        if (filename.isEmpty()) {
            return false;
        }
        if (mtime == null && atime != null) {
            throw Errors.argumentError(2, "cannot be null when argument #3 ($atime) is an integer");
        }
        Boolean handled = throughWrapper(
                filename,
                StreamConstants.STREAM_META_TOUCH,
                mtime == null ? PhpArray.EMPTY : PhpArray.of(mtime, atime == null ? mtime : atime));
        if (handled != null) {
            return handled;
        }
        String path = PlainWrapper.withoutScheme(filename);
        String stage = "Unable to create file " + path + " because ";
        try {
            if (request.os.status(path, true) == null) {
                request.os
                        .open(path, OpenFlags.WRITE_ONLY | OpenFlags.CREATE, 0666)
                        .close();
            }
            stage = "Utime failed: ";
            FileTime modified = mtime == null ? FileTime.from(Instant.now()) : FileTime.from(mtime, TimeUnit.SECONDS);
            DiskMetadata.setTimes(
                    onDisk(request, path), modified, atime == null ? modified : FileTime.from(atime, TimeUnit.SECONDS));
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(stage + failure.getMessage());
            return false;
        }
    }
}
