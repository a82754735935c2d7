package org.jumbophp.runtime.ext.standard.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileStatus.Field;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessFacts;

/** Standard input (0), output (1) or error (2), as the SAPI has them. Closing one leaves the SAPI's open. */
record StandardFile(Sapi sapi, int number) implements OpenFile {
    @Override
    public int read(byte[] target, int offset, int length) throws OsException {
        if (number != 0) {
            throw new OsException(Errno.EBADF);
        }
        try {
            return Math.max(0, sapi.input().read(target, offset, length));
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    @Override
    public int write(byte[] source, int offset, int length) throws OsException {
        if (number == 0) {
            throw new OsException(Errno.EBADF);
        }
        try {
            if (number == 1) {
                sapi.writeChecked(source, offset, length);
            } else {
                writeError(source, offset, length);
            }
            return length;
        } catch (IOException failure) {
            throw OsException.of(failure);
        }
    }

    private void writeError(byte[] source, int offset, int length) throws IOException {
        try {
            sapi.output().flush();
        } catch (IOException outputClosed) {
            // The two streams often lead to one place, where order matters, but each can fail alone.
        }
        sapi.errorOutput().write(source, offset, length);
        sapi.errorOutput().flush();
    }

    @Override
    public FileStatus status() throws OsException {
        return sapi.ownsStandardStreams()
                ? new Descriptor(number).status()
                : new FileStatus().set(Field.MODE, FileStatus.FIFO | 0600);
    }

    @Override
    public long seek(long offset, int whence) throws OsException {
        Descriptor descriptor = descriptor();
        return descriptor == null ? OpenFile.super.seek(offset, whence) : descriptor.seek(offset, whence);
    }

    @Override
    public @Nullable Descriptor descriptor() {
        return sapi.ownsStandardStreams() ? new Descriptor(number) : null;
    }

    boolean isTerminal() {
        return sapi.ownsStandardStreams() && ProcessFacts.isTerminal(number);
    }

    @Override
    public void close() {}
}
