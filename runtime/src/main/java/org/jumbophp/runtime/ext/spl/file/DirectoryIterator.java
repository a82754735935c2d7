package org.jumbophp.runtime.ext.spl.file;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.GlobListing;
import org.jumbophp.runtime.ext.standard.stream.Listing;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code DirectoryIterator}: a file's information that moves through a directory. */
@BuiltinClass(value = "DirectoryIterator", parent = "SplFileInfo", interfaces = "SeekableIterator", tentative = true)
public class DirectoryIterator extends FileInfo {
    @Nullable
    Listing listing;
    /** Empty at the end. */
    String entry = "";

    long flags;
    String subPath = "";
    private long index;

    public DirectoryIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    final void construct(@NoNulBytes String directory) {
        open(directory, FilesystemIterator.CURRENT_AS_SELF);
    }

    public final void open(String path, long newFlags) {
        if (path.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        if (listing != null) {
            throw Errors.error("Directory object is already initialized");
        }
        flags = newFlags;
        listing = Counts.retain(
                throwing("UnexpectedValueException", () -> Streams.openDirectory(path, StreamContext.orDefault(null))));
        directory = path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        if (listing == null) {
            throw Errors.exception("UnexpectedValueException", "Failed to open directory \"" + path + "\"");
        }
        readEntry();
    }

    final Listing listing() {
        if (listing == null) {
            throw notInitialized();
        }
        return listing;
    }

    private void readEntry() {
        do {
            entry = Objects.toString(listing().nextName(), "");
        } while ((flags & FilesystemIterator.SKIP_DOTS) != 0 && isDot());
    }

    @Override
    public String getPath() {
        return listing instanceof GlobListing glob ? glob.directory() : directory;
    }

    @Override
    public String fullName() {
        return getPath().isEmpty() ? getFilename() : getPath() + "/" + getFilename();
    }

    @Override
    String nameToOpen() {
        if (entry.isEmpty()) {
            throw Errors.exception("RuntimeException", "Could not open file");
        }
        return fullName();
    }

    @Override
    public String getPathname() {
        return entry.isEmpty() ? "" : fullName();
    }

    @Method
    @Override
    public String getFilename() {
        listing();
        return entry;
    }

    @Method
    @Override
    String getExtension() {
        return super.getExtension();
    }

    @Method
    @Override
    PhpString getBasename(@Default("\"\"") PhpString suffix) {
        return super.getBasename(suffix);
    }

    @Method
    final boolean isDot() {
        return getFilename().equals(".") || entry.equals("..");
    }

    @Method
    void rewind() {
        index = 0;
        listing().rewind();
        readEntry();
    }

    @Method
    final boolean valid() {
        return !getFilename().isEmpty();
    }

    @Method
    final Object key() {
        listing();
        return index;
    }

    @Method
    final Object current() {
        listing();
        return this;
    }

    @Method
    final void next() {
        index++;
        readEntry();
    }

    @Method
    final void seek(long offset) {
        listing();
        if (index > offset) {
            Methods.call(this, "rewind");
        }
        while (index < offset) {
            if (!Methods.test(this, "valid")) {
                throw Errors.exception("OutOfBoundsException", "Seek position " + offset + " is out of range");
            }
            Methods.call(this, "next");
        }
    }

    @Method(value = "__toString")
    static String entryText(@Self DirectoryIterator self) {
        return self.getFilename();
    }

    @Override
    void describe(PhpArray info) {
        if (listing != null) {
            info.put(
                    "\0DirectoryIterator\0glob",
                    listing instanceof GlobListing ? PhpString.of(directory) : (Object) false);
            info.put("\0RecursiveDirectoryIterator\0subPathName", PhpString.of(subPath));
        }
    }

    @Override
    protected void copyNativeState(PhpObject original) {
        DirectoryIterator source = (DirectoryIterator) original;
        if (source.listing == null) {
            throw Errors.error("The parent constructor has not been called");
        }
        adoptClasses(source);
        open(source.directory, source.flags);
        while (index < source.index) {
            next();
        }
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(listing);
    }
}
