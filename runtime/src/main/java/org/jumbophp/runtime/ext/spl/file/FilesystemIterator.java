package org.jumbophp.runtime.ext.spl.file;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.GlobListing;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** {@code FilesystemIterator} and its subclasses, whose flags choose the keys and the values. */
@BuiltinClass(value = "FilesystemIterator", parent = "DirectoryIterator", tentative = true)
public class FilesystemIterator extends DirectoryIterator {
    @Constant
    static final long CURRENT_MODE_MASK = 240;

    @Constant
    static final long CURRENT_AS_PATHNAME = 32;

    @Constant
    static final long CURRENT_AS_FILEINFO = 0;

    @Constant
    static final long CURRENT_AS_SELF = 16;

    @Constant
    static final long KEY_MODE_MASK = 3840;

    @Constant
    static final long KEY_AS_PATHNAME = 0;

    @Constant
    static final long FOLLOW_SYMLINKS = 16384;

    @Constant
    static final long KEY_AS_FILENAME = 256;

    @Constant
    static final long NEW_CURRENT_AND_KEY = 256;

    @Constant
    static final long OTHER_MODE_MASK = 28672;

    @Constant
    static final long SKIP_DOTS = 4096;

    @Constant
    static final long UNIX_PATHS = 8192;

    private static final long ALL_MODES = CURRENT_MODE_MASK | KEY_MODE_MASK | OTHER_MODE_MASK;
    private static final String USUAL = "FilesystemIterator::KEY_AS_PATHNAME | FilesystemIterator::CURRENT_AS_FILEINFO";

    /** An iterator whose children are those of the subdirectories. */
    @BuiltinClass(
            value = "RecursiveDirectoryIterator",
            parent = "FilesystemIterator",
            interfaces = "RecursiveIterator",
            tentative = true)
    public static class Recursive extends FilesystemIterator {
        public Recursive(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        final void constructRecursive(@NoNulBytes String directory, @Default(USUAL) long flags) {
            open(directory, flags);
        }

        @Method
        final boolean hasChildren(@Default("false") boolean allowLinks) {
            if (entry.isEmpty() || isDot()) {
                return false;
            }
            return (allowLinks || (flags & FOLLOW_SYMLINKS) != 0 || !isLink()) && isDir();
        }

        @Method
        final Recursive getChildren() {
            Recursive child = Temporaries.hold((Recursive) phpClass.instantiate());
            Counts.release(Methods.callRaw(child, phpClass.constructor, PhpString.of(fullName()), flags));
            child.subPath = getSubPathname();
            child.adoptClasses(this);
            return child;
        }

        @Method
        final String getSubPath() {
            return subPath;
        }

        @Method
        final String getSubPathname() {
            return subPath.isEmpty() ? entry : subPath + "/" + entry;
        }
    }

    /** An iterator over the matches of a pattern. */
    @BuiltinClass(value = "GlobIterator", parent = "FilesystemIterator", interfaces = "Countable", tentative = true)
    public static class Matches extends FilesystemIterator {
        public Matches(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        final void constructGlob(@NoNulBytes String pattern, @Default(USUAL) long flags) {
            open(pattern.isEmpty() || pattern.startsWith("glob://") ? pattern : "glob://" + pattern, flags);
        }

        @Method
        final long count() {
            if (!(listing instanceof GlobListing glob)) {
                throw Errors.error("GlobIterator is not initialized");
            }
            return glob.size();
        }

        @Override
        public boolean isCloneable() {
            return false;
        }
    }

    public FilesystemIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    final void constructWithFlags(
            @NoNulBytes String directory, @Default(USUAL + " | FilesystemIterator::SKIP_DOTS") long flags) {
        open(directory, flags);
    }

    @Method
    @Override
    final void rewind() {
        if (listing != null) {
            super.rewind();
        }
    }

    @Method("key")
    final String chosenKey() {
        return (flags & KEY_MODE_MASK) == KEY_AS_FILENAME ? entry : fullName();
    }

    @Method(value = "current", returns = "SplFileInfo|FilesystemIterator|string")
    final Object chosenValue() {
        if ((flags & CURRENT_AS_PATHNAME) != 0) {
            return PhpString.of(fullName());
        }
        listing();
        return (flags & CURRENT_MODE_MASK) == CURRENT_AS_FILEINFO ? getFileInfo(null) : this;
    }

    @Method
    final long getFlags() {
        return flags & ALL_MODES;
    }

    @Method
    final void setFlags(long flags) {
        this.flags = (this.flags & ~ALL_MODES) | (flags & ALL_MODES);
    }
}
