package org.jumbophp.runtime.ext.standard.file;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.FileGlobals;
import org.jumbophp.runtime.ext.standard.stream.Listing;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamContext;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Reads directories, and keeps the working one. */
public final class DirectoryFunctions {
    @Constant
    static final long SCANDIR_SORT_ASCENDING = 0;

    @Constant
    static final long SCANDIR_SORT_DESCENDING = 1;

    @Constant
    static final long SCANDIR_SORT_NONE = 2;

    /** What {@code dir} returns. */
    @BuiltinClass(
            value = "Directory",
            modifiers = Modifiers.FINAL | Modifiers.NOT_SERIALIZABLE | Modifiers.NO_DYNAMIC_PROPERTIES,
            properties = {"public readonly string $path", "public readonly mixed $handle"})
    public static class DirectoryObject extends PhpObject {
        public DirectoryObject(PhpClass phpClass) {
            super(phpClass);
        }

        @Override
        protected void checkConstructible() {
            throw Errors.error("Cannot directly construct Directory, use dir() instead");
        }

        @Override
        public boolean isCloneable() {
            return false;
        }

        private Listing listing() {
            if (!(getDeclared("handle") instanceof Listing listing)) {
                throw Errors.error("Internal directory stream has been altered");
            }
            if (listing.isClosed()) {
                throw Errors.typeError(
                        Errors.activeFunction() + "(): cannot use Directory resource after it has been closed");
            }
            return listing;
        }

        @Method
        void close() {
            DirectoryFunctions.close(listing());
        }

        @Method
        void rewind() {
            listing().rewind();
        }

        @Method(returns = "string|false")
        @Nullable
        String read() {
            return listing().nextName();
        }
    }

    private DirectoryFunctions() {}

    @Builtin("opendir")
    static @Nullable PhpResource open(@NoNulBytes String directory, @Default("null") @Nullable StreamContext context) {
        Listing listing = Streams.openDirectory(directory, StreamContext.orDefault(context));
        if (listing != null) {
            FileGlobals.get().lastDirectory.set(listing);
        }
        return listing;
    }

    @Builtin(value = "dir", returns = "Directory|false")
    static @Nullable PhpObject openObject(
            @NoNulBytes String directory, @Default("null") @Nullable StreamContext context) {
        PhpResource listing = open(directory, context);
        if (listing == null) {
            return null;
        }
        PhpObject object = Classes.builtin("Directory").instantiate();
        object.setDeclared("path", PhpString.of(directory));
        object.setDeclared("handle", listing);
        return object;
    }

    private static Listing listing(@Nullable PhpResource given) {
        if (given == null) {
            Errors.builtinDeprecated(
                    "Passing null is deprecated, instead the last opened directory stream should be provided");
        }
        Object handle = given != null ? given : FileGlobals.get().lastDirectory.get();
        if (handle == null) {
            throw Errors.typeError("No resource supplied");
        }
        if (!(handle instanceof Stream stream) || stream.isClosed()) {
            throw Errors.argumentTypeError(1, "must be an open stream resource");
        }
        if (!(stream instanceof Listing listing)) {
            throw Errors.argumentTypeError(1, "must be a valid Directory resource");
        }
        return listing;
    }

    @Builtin("closedir")
    static void close(@Default("null") @Nullable PhpResource dirHandle) {
        Listing listing = listing(dirHandle);
        listing.close();
        Reference last = FileGlobals.get().lastDirectory;
        if (listing.equals(last.get())) {
            last.set(null);
        }
    }

    @Builtin("rewinddir")
    static void rewind(@Default("null") @Nullable PhpResource dirHandle) {
        listing(dirHandle).rewind();
    }

    @Builtin(value = "readdir", returns = "string|false")
    static @Nullable String read(@Default("null") @Nullable PhpResource dirHandle) {
        return listing(dirHandle).nextName();
    }

    @Builtin(value = "scandir", returns = "array|false")
    static @Nullable PhpArray scan(
            @NoNulBytes String directory,
            @Default("SCANDIR_SORT_ASCENDING") long sortingOrder,
            @Default("null") @Nullable StreamContext context) {
        if (directory.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        Listing listing = Temporaries.hold(Streams.openDirectory(directory, context));
        if (listing == null) {
            int errno = FileGlobals.get().lastErrno;
            Errors.builtinWarning("(errno " + errno + "): " + Errno.text(errno));
            return null;
        }
        List<String> names = new ArrayList<>();
        for (String name = listing.nextName(); name != null; name = listing.nextName()) {
            names.add(name);
        }
        if (sortingOrder != SCANDIR_SORT_NONE) {
            names.sort(sortingOrder == SCANDIR_SORT_ASCENDING ? null : Collections.reverseOrder());
        }
        return toList(names);
    }

    public static PhpArray toList(Collection<String> strings) {
        PhpArray list = new PhpArray(strings.size());
        for (String string : strings) {
            list.append(PhpString.of(string));
        }
        return list;
    }

    @Builtin("chdir")
    static boolean change(Request request, @NoNulBytes String directory) {
        if (!OpenBasedir.check(request, directory)) {
            return false;
        }
        try {
            request.os.changeDirectory(directory);
            FileGlobals.get().statusCache.clear();
            return true;
        } catch (OsException failure) {
            Errors.builtinWarning(failure.getMessage() + " (errno " + failure.errno + ")");
            return false;
        }
    }

    @Builtin(value = "getcwd", returns = "string|false")
    static @Nullable String current(Request request) {
        return request.os.files.allows(request.os.workingDirectory(), 0) ? request.os.workingDirectory() : null;
    }
}
