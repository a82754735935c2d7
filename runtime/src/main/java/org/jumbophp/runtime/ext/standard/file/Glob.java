package org.jumbophp.runtime.ext.standard.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OpenBasedir;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.os.ProcessState;
import org.jumbophp.runtime.value.PhpArray;

/** Finds the paths that match a pattern. */
public final class Glob {
    @Constant
    static final long GLOB_BRACE = 128;

    @Constant
    static final long GLOB_ERR = 4;

    @Constant
    static final long GLOB_MARK = 8;

    @Constant
    static final long GLOB_NOCHECK = 16;

    @Constant
    static final long GLOB_NOESCAPE = 4096;

    @Constant
    static final long GLOB_NOSORT = 32;

    @Constant
    static final long GLOB_ONLYDIR = 1073741824;

    @Constant
    static final long GLOB_AVAILABLE_FLAGS = 1073746108;

    private final ProcessState os;
    private final long flags;
    private final List<String> found = new ArrayList<>();

    private Glob(ProcessState os, long flags) {
        this.os = os;
        this.flags = flags;
    }

    @Builtin(value = "glob", returns = "array|false")
    static @Nullable PhpArray glob(Request request, @NoNulBytes String pattern, @Default("0") long flags) {
        if (pattern.length() >= BytePaths.MAX_LENGTH) {
            Errors.builtinWarning(
                    "Pattern exceeds the maximum allowed length of " + BytePaths.MAX_LENGTH + " characters");
            return null;
        }
        if ((flags & ~GLOB_AVAILABLE_FLAGS) != 0) {
            Errors.builtinWarning("At least one of the passed flags is invalid or not supported on this platform");
            return null;
        }
        return DirectoryFunctions.toList(allowedMatches(request, pattern, flags));
    }

    /** The matches that {@code open_basedir} lets the script see. */
    public static List<String> allowedMatches(Request request, String pattern, long flags) {
        Glob glob = new Glob(request.os, flags);
        glob.expandBraces(pattern);
        List<String> allowed = new ArrayList<>();
        for (String path : glob.found) {
            if (OpenBasedir.contains(request, path) && (!glob.has(GLOB_ONLYDIR) || glob.isDirectory(path))) {
                allowed.add(path);
            }
        }
        return allowed;
    }

    private boolean has(long flag) {
        return (flags & flag) != 0;
    }

    private boolean isDirectory(String path) {
        FileStatus status = os.status(path, true);
        return status != null && status.isDirectory();
    }

    private void expandBraces(String pattern) {
        List<Integer> cuts = new ArrayList<>();
        int depth = 0;
        int at = 0;
        while (has(GLOB_BRACE) && at < pattern.length()) {
            char c = pattern.charAt(at);
            if ((c == '{' && depth++ == 0) || (c == ',' && depth == 1)) {
                cuts.add(at);
            } else if (c == '}' && depth > 0 && --depth == 0) {
                cuts.add(at);
                for (int i = 1; i < cuts.size(); i++) {
                    expandBraces(pattern.substring(0, cuts.get(0))
                            + pattern.substring(cuts.get(i - 1) + 1, cuts.get(i))
                            + pattern.substring(at + 1));
                }
                return;
            }
            at += c == '\\' && !has(GLOB_NOESCAPE) ? 2 : 1;
        }
        int before = found.size();
        walk("", pattern, 0);
        if (found.size() == before && has(GLOB_NOCHECK)) {
            found.add(pattern);
        }
        if (!has(GLOB_NOSORT)) {
            Collections.sort(found.subList(before, found.size()));
        }
    }

    private void walk(String prefix, String pattern, int start) {
        if (start == pattern.length()) {
            if (os.status(prefix, false) != null) {
                accept(prefix);
            }
            return;
        }
        int slash = pattern.indexOf('/', start);
        String part = pattern.substring(start, slash < 0 ? pattern.length() : slash);
        String separator = slash < 0 ? "" : "/";
        int next = slash < 0 ? pattern.length() : slash + 1;
        if (part.indexOf('*') < 0 && part.indexOf('?') < 0 && part.indexOf('[') < 0) {
            walk(
                    prefix
                            + (has(GLOB_NOESCAPE) || part.indexOf('\\') < 0 ? part : part.replaceAll("\\\\(.)", "$1"))
                            + separator,
                    pattern,
                    next);
            return;
        }
        for (String name : names(prefix.isEmpty() ? "." : prefix)) {
            if (Wildcards.matches(
                    part, name, Wildcards.FNM_PERIOD | (has(GLOB_NOESCAPE) ? Wildcards.FNM_NOESCAPE : 0))) {
                if (slash < 0) {
                    accept(prefix + name);
                } else {
                    walk(prefix + name + separator, pattern, next);
                }
            }
        }
    }

    private void accept(String path) {
        found.add(has(GLOB_MARK) && !path.endsWith("/") && isDirectory(path) ? path + "/" : path);
    }

    private List<String> names(String directory) {
        try {
            List<String> names = new ArrayList<>(List.of(".", ".."));
            names.addAll(os.files.list(os.absolute(directory)));
            return names;
        } catch (OsException unreadable) {
            return List.of();
        }
    }
}
