package org.jumbophp.runtime.packed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Where a compiled program's entries are read from: the running jar, or any place on a class path. */
final class ProgramStore {
    private final @Nullable ZipFile jar;
    private final @Nullable URL index;
    private byte @Nullable [] data;

    ProgramStore(ZipFile jar) {
        this.jar = jar;
        index = null;
    }

    ProgramStore(URL index) {
        this.index = index;
        jar = null;
    }

    byte[] read(String entry) {
        try (InputStream in = open(entry)) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private InputStream open(String entry) throws IOException {
        return jar != null
                ? jar.getInputStream(jar.getEntry(entry))
                : new URL(index, entry.substring(entry.indexOf('/') + 1)).openStream();
    }

    /** {@link JarIndex#DATA} from an offset on. Another tool's jar may have compressed it, and then it cannot be read in parts. */
    InputStream openData(long offset) throws IOException {
        boolean isSeekable = jar != null && jar.getEntry(JarIndex.DATA).getMethod() == ZipEntry.STORED;
        InputStream in = isSeekable ? open(JarIndex.DATA) : new ByteArrayInputStream(allData());
        in.skipNBytes(offset);
        return in;
    }

    byte[] readData(long offset, int size) {
        try (InputStream in = openData(offset)) {
            byte[] part = new byte[size];
            in.readNBytes(part, 0, size);
            return part;
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private synchronized byte[] allData() {
        if (data == null) {
            data = read(JarIndex.DATA);
        }
        return data;
    }

    boolean mayHave(String entry) {
        return jar == null || jar.getEntry(entry) != null;
    }

    /** The jar's path, or nothing. */
    String name() {
        return jar != null ? jar.getName() : "";
    }

    /** In milliseconds. */
    long modified() {
        try {
            return jar != null
                    ? new java.io.File(jar.getName()).lastModified()
                    : index.openConnection().getLastModified();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }
}
