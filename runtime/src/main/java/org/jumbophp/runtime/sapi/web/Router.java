package org.jumbophp.runtime.sapi.web;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PackedUnits;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpString;

/**
 * Maps URL paths to the files of a document root.
 *
 * <p>A packed site is guarded: only packed scripts run, and PHP source, dotfiles, folders that an {@code .htaccess}
 * closes and links that leave the root are not served. A folder on disk is served as {@code php -S} serves it.
 */
final class Router {
    private static final String INDEX = "/index.php";
    private static final Pattern SOURCE = Pattern.compile("(?i)\\.(php\\d?|phps|phtml|phar|inc)([.~][^/]*)?$");
    private static final Pattern DENIAL = Pattern.compile("(?im)^\\s*(require\\s+all\\s+denied|deny\\s+from\\s+all)");

    private final String root;
    private final @Nullable PackedUnits packed;
    private final FileSystem files;

    Router(String root, @Nullable PackedUnits packed) {
        this.root = root;
        this.packed = packed;
        files = packed == null ? Disk.INSTANCE : packed.fileSystem();
    }

    /** Decodes a path and resolves its dots. Null when it holds a NUL, or climbs above the root. */
    static @Nullable String normalize(String encoded) {
        String path = encoded.indexOf('%') < 0
                ? encoded
                : UrlEncoding.decodeRaw(PhpString.of(encoded)).toString();
        if (path.indexOf(0) >= 0 || !path.startsWith("/")) {
            return null;
        } else if (!path.contains("/.") && !path.contains("//")) {
            return path;
        }
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : path.split("/", -1)) {
            if (segment.equals("..") && segments.pollLast() == null) {
                return null;
            } else if (!segment.isEmpty() && !segment.equals(".") && !segment.equals("..")) {
                segments.add(segment);
            }
        }
        return "/" + String.join("/", segments) + (path.endsWith("/") && !segments.isEmpty() ? "/" : "");
    }

    FileSystem files() {
        return files;
    }

    Route route(String path) {
        if (packed != null && isHidden(path)) {
            return Route.NOT_FOUND;
        }
        for (int end = path.indexOf(".php/"); end >= 0; end = path.indexOf(".php/", end + 1)) {
            String name = path.substring(0, end + ".php".length());
            if (isScript(name)) {
                return new Route(Route.Kind.SCRIPT, name, path.substring(name.length()));
            }
        }
        if (path.endsWith("/")) {
            Route index = indexOf(path.substring(0, path.length() - 1));
            return index != null ? index : frontController(path);
        } else if (isScript(path)) {
            return new Route(Route.Kind.SCRIPT, path, "");
        }
        FileStatus status = files.status(root + path, true);
        if (status == null) {
            return frontController(path);
        } else if (!status.isDirectory()) {
            return isPublic(path) ? new Route(Route.Kind.FILE, path, "") : Route.NOT_FOUND;
        }
        Route index = indexOf(path);
        return index == null ? frontController(path) : packed == null ? index : new Route(Route.Kind.FOLDER, path, "");
    }

    private @Nullable Route indexOf(String folder) {
        if (isScript(folder + INDEX)) {
            return new Route(Route.Kind.SCRIPT, folder + INDEX, "");
        }
        return isPublic(folder + "/index.html") ? new Route(Route.Kind.FILE, folder + "/index.html", "") : null;
    }

    /** As PHP's own server does, a folder on disk uses the nearest index script, and passes it the rest of the path. */
    private Route frontController(String path) {
        if (packed != null) {
            return isScript(INDEX) ? new Route(Route.Kind.SCRIPT, INDEX, "") : Route.NOT_FOUND;
        }
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            if (isScript(path.substring(0, slash) + INDEX)) {
                return new Route(Route.Kind.SCRIPT, path.substring(0, slash) + INDEX, path.substring(slash));
            }
        }
        return Route.NOT_FOUND;
    }

    private boolean isScript(String name) {
        return name.endsWith(".php")
                && (packed == null ? isFile(name) : packed.contains(root + name) && !isClosed(name));
    }

    private boolean isFile(String name) {
        FileStatus status = files.status(root + name, true);
        return status != null && status.type() == FileStatus.REGULAR;
    }

    private static boolean isHidden(String path) {
        return (path.startsWith("/.well-known/") ? path.substring(2) : path).contains("/.");
    }

    private boolean isPublic(String name) {
        if (!isFile(name) || packed == null) {
            return isFile(name);
        }
        try {
            String real = files.realPath(root + name);
            String realName = real.startsWith(root + "/") ? real.substring(root.length()) : null;
            return realName != null
                    && !isHidden(realName)
                    && !SOURCE.matcher(real).find()
                    && !packed.contains(real)
                    && !packed.isStoredIn(real)
                    && !isClosed(realName);
        } catch (OsException gone) {
            return false;
        }
    }

    /** Applications protect their data folders with Apache's "deny all", which is the one directive that is honoured. */
    private boolean isClosed(String name) {
        for (int slash = name.lastIndexOf('/'); slash > 0; slash = name.lastIndexOf('/', slash - 1)) {
            String rules = name.substring(0, slash) + "/.htaccess";
            if (isFile(rules) && deniesAll(rules)) {
                return true;
            }
        }
        return false;
    }

    private boolean deniesAll(String rules) {
        try {
            String text = PhpString.wrap(files.readAll(root + rules)).toString();
            return DENIAL.matcher(text).find() && !Names.lower(text).contains("<files");
        } catch (OsException unreadable) {
            return true;
        }
    }
}
