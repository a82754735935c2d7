package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A wrapper that a script has registered. Each operation gets a new instance of its class. */
public final class UserWrapper extends StreamWrapper {
    private final PhpClass phpClass;

    UserWrapper(PhpClass phpClass, boolean isRemote) {
        super("user-space", isRemote);
        this.phpClass = phpClass;
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        FileGlobals globals = FileGlobals.get();
        boolean wasInInclude = globals.isInUserInclude;
        // What a local wrapper opens for an include is as restricted as the include itself.
        globals.isInUserInclude |= !isRemote && opening.has(Opening.FOR_INCLUDE);
        Reference openedPath = Reference.to(null);
        openedPath.retain();
        try {
            UserHandler handler = start(
                    opening,
                    "stream_open",
                    PhpString.of(opening.path),
                    PhpString.of(opening.mode),
                    (long) opening.options,
                    openedPath);
            if (openedPath.get() instanceof PhpString path) {
                opening.openedPath = path.toString();
            }
            UserStream stream = new UserStream(handler, opening.mode);
            stream.setWrapperData(Counts.disown(handler.object()));
            stream.findAppendPosition();
            return stream;
        } finally {
            globals.isInUserInclude = wasInInclude;
            Counts.drop(openedPath);
        }
    }

    @Override
    public Listing openDirectory(Opening opening) throws OsException {
        UserHandler handler = start(opening, "dir_opendir", PhpString.of(opening.path), (long) opening.options);
        Listing listing = new UserListing(handler);
        listing.setWrapperData(Counts.disown(handler.object()));
        return listing;
    }

    private UserHandler start(Opening opening, String method, Object... arguments) throws OsException {
        FileGlobals globals = FileGlobals.get();
        if (opening.path.equals(globals.userPath)) {
            throw failure("infinite recursion prevented");
        }
        globals.userPath = opening.path;
        UserHandler handler = null;
        boolean opened = false;
        try {
            handler = UserHandler.create(phpClass, opening.context);
            if (handler == null) {
                throw failure("operation failed");
            }
            Object result = handler.call(method, arguments);
            opened = UserHandler.isTrue(result);
            if (!opened) {
                throw failure("\"" + phpClass.displayName() + "::" + method + "\" "
                        + (UserHandler.isMissing(result) ? "is not implemented" : "call failed"));
            }
            return handler;
        } finally {
            globals.userPath = null;
            if (!opened && handler != null) {
                handler.release();
            }
        }
    }

    private @Nullable Object callOnce(@Nullable StreamContext context, String method, @Nullable Object... arguments) {
        UserHandler handler = UserHandler.create(phpClass, context);
        if (handler == null) {
            return null;
        }
        try {
            return handler.require(method, arguments);
        } finally {
            handler.release();
        }
    }

    private boolean change(@Nullable StreamContext context, String method, @Nullable Object... arguments) {
        boolean done = Boolean.TRUE.equals(callOnce(context, method, arguments));
        FileGlobals.get().statusCache.clear();
        return done;
    }

    @Override
    public @Nullable FileStatus status(String path, int flags, @Nullable StreamContext context) {
        return UserHandler.toStatus(callOnce(context, "url_stat", PhpString.of(path), (long) flags));
    }

    @Override
    public boolean unlink(String path, @Nullable StreamContext context) {
        return change(context, "unlink", PhpString.of(path));
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(String from, String to, @Nullable StreamContext context) {
        return change(context, "rename", PhpString.of(from), PhpString.of(to));
    }

    @Override
    public boolean makeDirectory(String path, int permissions, boolean recursive, @Nullable StreamContext context) {
        long options = Opening.REPORT_ERRORS | (recursive ? StreamConstants.STREAM_MKDIR_RECURSIVE : 0);
        return change(context, "mkdir", PhpString.of(path), (long) permissions, options);
    }

    @Override
    public boolean removeDirectory(String path, @Nullable StreamContext context) {
        return change(context, "rmdir", PhpString.of(path), (long) Opening.REPORT_ERRORS);
    }

    /** The option is one of the {@code STREAM_META_} constants. */
    public boolean changeMetadata(String path, long option, Object value) {
        return change(null, "stream_metadata", PhpString.of(path), option, value);
    }

    private static final class UserListing extends Listing {
        private final UserHandler handler;

        UserListing(UserHandler handler) {
            super("rb");
            this.handler = handler;
        }

        @Override
        public String kind() {
            return "user-space-dir";
        }

        @Override
        public @Nullable String nextName() {
            Object name = handler.require("dir_readdir");
            return name instanceof Boolean || UserHandler.isMissing(name) ? null : Convert.toName(name);
        }

        @Override
        public void rewind() {
            handler.call("dir_rewinddir");
        }

        @Override
        protected void closeRaw() {
            handler.call("dir_closedir");
        }
    }
}
