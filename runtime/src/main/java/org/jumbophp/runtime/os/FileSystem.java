package org.jumbophp.runtime.os;

import java.io.ByteArrayOutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every call that scripts make on the tree of files, so that a jar can lay its own over the disk. Paths are absolute. */
public interface FileSystem {
    int EXECUTE = 1;
    int WRITE = 2;
    int READ = 4;

    /** Null when the file cannot be reached. */
    @Nullable
    FileStatus status(String path, boolean followLinks);

    /** Whether the file exists and allows each of {@link #READ}, {@link #WRITE} and {@link #EXECUTE} that is asked. */
    boolean allows(String path, int access);

    String realPath(String path) throws OsException;

    String readLink(String path) throws OsException;

    /** The names in a directory, without {@code .} and {@code ..}. */
    List<String> list(String path) throws OsException;

    /** Opens with {@link OpenFlags}. The permissions, less the JVM's umask, are those of a new file. */
    OpenFile open(String path, int flags, int permissions) throws OsException;

    void makeDirectory(String path, int permissions) throws OsException;

    void removeDirectory(String path) throws OsException;

    void unlink(String path) throws OsException;

    void rename(String from, String to) throws OsException;

    /** Puts the file or directory on disk, if it is not there, for native code, another process or a change of mode. */
    void materialize(String path) throws OsException;

    /** Makes sure that the disk has the directory in which something is about to be made. */
    void prepareToCreate(String path) throws OsException;

    default byte[] readAll(String path) throws OsException {
        OpenFile file = open(path, OpenFlags.READ_ONLY, 0);
        try {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] buffer = new byte[16384];
            for (int count; (count = file.read(buffer, 0, buffer.length)) > 0; ) {
                all.write(buffer, 0, count);
            }
            return all.toByteArray();
        } finally {
            file.close();
        }
    }

    /** Puts on disk the files that a command names, or that lie where it runs. */
    default void prepareForCommand(List<String> words, String directory) throws OsException {}
}
