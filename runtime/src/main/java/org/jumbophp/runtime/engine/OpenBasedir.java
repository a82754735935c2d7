package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Errno;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;

/** The {@code open_basedir} setting, which confines a script's files to some directories. */
public final class OpenBasedir {
    private static final String SETTING = "open_basedir";
    private static final int MAX_LINKS = 40;

    private OpenBasedir() {}

    /** A running script may only narrow it. */
    @Setting(name = SETTING)
    static boolean onChange(Request request, @Nullable String value) {
        if (request.core.isStarting() || !isSet(request)) {
            return true;
        }
        if (value == null || value.isEmpty()) {
            return false;
        }
        for (String directory : value.split(":", -1)) {
            if (!directory.isEmpty() && (("/" + directory + "/").contains("/../") || !contains(request, directory))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isSet(Request request) {
        return !request.core.string(SETTING).isEmpty();
    }

    public static boolean contains(Request request, String path) {
        String directories = request.core.string(SETTING);
        if (directories.isEmpty()) {
            return true;
        }
        String resolved = resolve(request.os, path, 0);
        for (String directory : directories.split(":", -1)) {
            if (!directory.isEmpty()
                    && !path.isEmpty()
                    && BytePaths.isWithin(resolved, resolve(request.os, directory, 0))) {
                return true;
            }
        }
        return false;
    }

    /** Warns when the path is outside. */
    public static boolean check(Request request, String path) {
        if (isSet(request) && path.length() >= BytePaths.MAX_LENGTH) {
            Errors.builtinWarning("File name is longer than the maximum allowed path length on this platform ("
                    + BytePaths.MAX_LENGTH + "): " + path);
            return false;
        }
        boolean allowed = contains(request, path);
        if (!allowed) {
            Errors.builtinWarning("open_basedir restriction in effect. File(" + path
                    + ") is not within the allowed path(s): (" + request.core.string(SETTING) + ")");
        }
        return allowed;
    }

    /** Warns and fails when the path is outside. */
    public static void require(Request request, String path) throws OsException {
        if (!check(request, path)) {
            throw new OsException(path.length() >= BytePaths.MAX_LENGTH ? Errno.EINVAL : Errno.EPERM);
        }
    }

    /** Where a path leads, following every link, also when the file does not exist yet. */
    private static String resolve(ProcessState os, String path, int links) {
        String absolute = path.startsWith("/") ? path : BytePaths.join(os.workingDirectory(), path);
        String real = os.realPathOrNull(absolute);
        if (real != null || absolute.equals("/")) {
            return real != null ? real : absolute;
        }
        String parent = resolve(os, BytePaths.parent(absolute), links);
        String joined = BytePaths.normalize(BytePaths.join(parent, BytePaths.lastName(absolute)));
        try {
            String target = os.files.readLink(joined);
            return links == MAX_LINKS
                    ? joined
                    : resolve(os, target.startsWith("/") ? target : BytePaths.join(parent, target), links + 1);
        } catch (OsException notALink) {
            return joined;
        }
    }
}
