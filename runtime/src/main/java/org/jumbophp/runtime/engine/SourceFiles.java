package org.jumbophp.runtime.engine;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.OsException;

/** Finds and reads the files that scripts include. */
public final class SourceFiles {
    private static final class OpenerHolder {
        static final SourceOpener OPENER = ServiceLoader.load(SourceOpener.class, SourceOpener.class.getClassLoader())
                .iterator()
                .next();
    }

    private SourceFiles() {}

    /** The index after the characters that a URL's scheme may have. */
    public static int schemeEnd(String text, int from) {
        int end = from;
        while (end < text.length() && isSchemeCharacter(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private static boolean isSchemeCharacter(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '+'
                || c == '-'
                || c == '.';
    }

    /** The scheme of a URL, or null for a path. */
    public static @Nullable String schemeOf(String path) {
        int end = schemeEnd(path, 0);
        return end > 1 && (path.startsWith("://", end) || path.startsWith("data:")) ? path.substring(0, end) : null;
    }

    /** The real path or the URL of the file that an include names, or null when the search finds none. */
    public static @Nullable String resolve(Request request, String path) {
        if (path.indexOf(0) >= 0) {
            return null;
        }
        if (isUrl(path, 0)) {
            return OpenerHolder.OPENER.locate(request, path, false);
        }
        String archived = path.startsWith("/") || !Errors.currentFile().startsWith("phar://")
                ? null
                : OpenerHolder.OPENER.locateInArchive(path);
        if (archived != null) {
            return archived;
        }
        if (path.startsWith("/") || path.startsWith("./") || path.startsWith("../")) {
            return RealPathCache.resolve(request, path);
        }
        String entries = request.core.string("include_path");
        int start = 0;
        while (start < entries.length()) {
            int colon = entries.indexOf(':', isUrl(entries, start) ? entries.indexOf(':', start) + 1 : start);
            int end = colon < 0 ? entries.length() : colon;
            String found = candidate(request, entries.substring(start, end) + "/" + path);
            if (found != null) {
                return found;
            }
            start = end + 1;
        }
        String current = Errors.currentFile();
        int slash = current.lastIndexOf('/');
        return slash > 0 ? candidate(request, current.substring(0, slash + 1) + path) : null;
    }

    private static boolean isUrl(String text, int start) {
        int end = schemeEnd(text, start);
        return end - start > 1 && text.startsWith("://", end) && !text.startsWith("..:", start);
    }

    private static @Nullable String candidate(Request request, String path) {
        return isUrl(path, 0) ? OpenerHolder.OPENER.locate(request, path, true) : request.os.realPathOrNull(path);
    }

    /** Whether a resolved path can be used with no wrapper and no warning. */
    static boolean isOrdinary(Request request, @Nullable String resolved) {
        return resolved != null
                && resolved.startsWith("/")
                && !request.executor.interceptsFiles
                && OpenBasedir.contains(request, resolved);
    }

    /** Warns and returns null when the file cannot be read. */
    public static SourceOpener.@Nullable Source read(
            Request request, @Nullable String resolved, String asWritten, String keyword) {
        if (isOrdinary(request, resolved)) {
            try {
                return new SourceOpener.Source(resolved, request.os.files.readAll(resolved));
            } catch (OsException unreadable) {
                // The stream layer fails in the same way, and says why.
            }
        }
        ExecutorGlobals executor = request.executor;
        Frame outerFrame = executor.includingFrame;
        String outerKeyword = executor.includeKeyword;
        Frame top = Frame.top();
        executor.includingFrame = top;
        executor.includeKeyword = keyword;
        try {
            return OpenerHolder.OPENER.read(asWritten);
        } finally {
            executor.includingFrame = outerFrame;
            executor.includeKeyword = outerKeyword;
            top.releaseHeld();
        }
    }
}
