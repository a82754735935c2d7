package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/** Opens streams and directories by path or URL. Each method warns as PHP does and returns null when it fails. */
public final class Streams {
    /** A new stream, and the name under which it was found. */
    record Opened(Stream stream, String path) {}

    private Streams() {}

    /** A stream that closes when the running built-in returns, unless something has stored it. */
    public static @Nullable Stream open(
            String path, String mode, boolean useIncludePath, @Nullable StreamContext context) {
        int options = Opening.REPORT_ERRORS | (useIncludePath ? Opening.USE_INCLUDE_PATH : 0);
        return Temporaries.hold(openWith(path, mode, options, StreamContext.orDefault(context)));
    }

    /** The whole of a file, for built-ins that only take a path. */
    public static @Nullable PhpString readAll(String path) {
        Stream stream = open(path, "rb", false, null);
        return stream == null ? null : stream.readAll(-1);
    }

    /** A new stream that nothing has counted. The options are those of {@link Opening}. */
    public static @Nullable Stream openWith(String path, String mode, int options, @Nullable StreamContext context) {
        Opened opened = openNamed(path, mode, options, context);
        return opened == null ? null : opened.stream;
    }

    static @Nullable Opened openNamed(String given, String mode, int givenOptions, @Nullable StreamContext context) {
        if (given.isEmpty()) {
            throw Errors.valueError("Path must not be empty");
        }
        String resolved =
                (givenOptions & Opening.USE_INCLUDE_PATH) == 0 ? null : SourceFiles.resolve(Request.current(), given);
        String path = resolved != null ? resolved : given;
        int options = resolved != null ? givenOptions & ~Opening.USE_INCLUDE_PATH | Opening.RESOLVED : givenOptions;
        try {
            Wrappers.Target target = locate(path, options);
            Opening opening = new Opening(target.path(), mode, options & ~Opening.REPORT_ERRORS, context);
            Stream stream = target.wrapper().open(opening);
            stream.wrapper = target.wrapper();
            stream.uri = path;
            return new Opened(stream, opening.openedPath != null ? opening.openedPath : path);
        } catch (OsException failure) {
            report(path, options, "Failed to open stream", failure);
            return null;
        }
    }

    /** A new listing that nothing has counted. */
    public static @Nullable Listing openDirectory(String path, @Nullable StreamContext context) {
        FileGlobals globals = FileGlobals.get();
        globals.lastErrno = Errno.ENOENT;
        if (path.isEmpty()) {
            return null;
        }
        try {
            Wrappers.Target target = locate(path, Opening.REPORT_ERRORS);
            Listing listing = target.wrapper().openDirectory(new Opening(target.path(), "r", 0, context));
            listing.wrapper = target.wrapper();
            return listing;
        } catch (OsException failure) {
            globals.lastErrno = failure.errno;
            report(path, Opening.REPORT_ERRORS, "Failed to open directory", failure);
            return null;
        }
    }

    private static Wrappers.Target locate(String path, int options) throws OsException {
        Wrappers.Target target = Wrappers.locate(path, options);
        if (target == null) {
            throw StreamWrapper.failure("no suitable wrapper could be found");
        }
        return target;
    }

    private static void report(String path, int options, String caption, OsException failure) {
        if ((options & Opening.REPORT_ERRORS) != 0) {
            warn(withoutPassword(path), caption + ": " + failure.getMessage());
        }
    }

    /** A warning that names its subject, as in {@code "unlink(a.txt): "}. */
    public static void warn(String subject, String message) {
        Errors.warning(Errors.activeFunction() + "(" + Names.printable(subject) + "): " + message);
    }

    private static String withoutPassword(String url) {
        int start = url.indexOf("://") + "://".length();
        int at = url.indexOf('@', start);
        if (start < "://".length() || at < 0) {
            return url;
        }
        return url.substring(0, start) + ".".repeat(Math.min(3, at - start)) + url.substring(at);
    }
}
