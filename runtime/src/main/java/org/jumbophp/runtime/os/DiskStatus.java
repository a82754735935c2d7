package org.jumbophp.runtime.os;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The status of a file on disk. Java has the type, size and times cheaply, so the rest is fetched when first wanted. */
final class DiskStatus extends FileStatus {
    private final Path path;
    private final LinkOption[] options;
    private final BasicFileAttributes basic;
    private boolean complete;

    DiskStatus(Path path, LinkOption... options) throws IOException {
        this.path = path;
        this.options = options;
        basic = Files.readAttributes(path, BasicFileAttributes.class, options);
        setSize(basic.size());
        set(Field.ATIME, basic.lastAccessTime().to(TimeUnit.SECONDS));
        set(Field.MTIME, basic.lastModifiedTime().to(TimeUnit.SECONDS));
    }

    @Override
    public int type() {
        if (basic.isRegularFile()) {
            return REGULAR;
        }
        if (basic.isDirectory()) {
            return DIRECTORY;
        }
        return basic.isSymbolicLink() ? LINK : super.type();
    }

    @Override
    public long get(Field field) {
        if (!complete && field != Field.SIZE && field != Field.MTIME && field != Field.ATIME) {
            complete = true;
            fetchRest();
        }
        return super.get(field);
    }

    private void fetchRest() {
        try {
            Map<String, Object> unix =
                    Files.readAttributes(path, "unix:dev,ino,mode,nlink,uid,gid,rdev,ctime", options);
            set(Field.DEV, (Long) unix.get("dev")).set(Field.INO, (Long) unix.get("ino"));
            set(Field.MODE, (Integer) unix.get("mode")).set(Field.NLINK, (Integer) unix.get("nlink"));
            set(Field.UID, Integer.toUnsignedLong((Integer) unix.get("uid")));
            set(Field.GID, Integer.toUnsignedLong((Integer) unix.get("gid")));
            set(Field.RDEV, (Long) unix.get("rdev"));
            set(Field.CTIME, ((FileTime) unix.get("ctime")).to(TimeUnit.SECONDS));
        } catch (IOException removedSince) {
            set(Field.MODE, type()).set(Field.CTIME, super.get(Field.MTIME));
        }
    }
}
