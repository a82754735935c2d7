package org.jumbophp.runtime.os;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;

/** A failed system call. Its message is the text of its error number. */
public final class OsException extends IOException {
    private static final long serialVersionUID = 1L;

    public final int errno;

    public OsException(int errno) {
        this(errno, Errno.text(errno));
    }

    public OsException(int errno, String message) {
        super(message);
        this.errno = errno;
    }

    public static OsException of(IOException failure) {
        return failure instanceof OsException known ? known : new OsException(numberOf(failure));
    }

    private static int numberOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Errno.ENOENT;
        } else if (failure instanceof AccessDeniedException) {
            return Errno.EACCES;
        } else if (failure instanceof FileAlreadyExistsException) {
            return Errno.EEXIST;
        } else if (failure instanceof DirectoryNotEmptyException) {
            return Errno.ENOTEMPTY;
        } else if (failure instanceof NotDirectoryException) {
            return Errno.ENOTDIR;
        } else if (failure instanceof NotLinkException) {
            return Errno.EINVAL;
        }
        return Errno.ofText(failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
    }

    /** Failure is an ordinary result, and PHP's stacks are deep. */
    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }
}
