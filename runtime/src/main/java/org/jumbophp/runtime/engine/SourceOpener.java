package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;

/** The stream layer, as far as includes need it. It is a service, so that a plain include never loads it. */
public interface SourceOpener {
    /** A file's bytes, under the name that {@code __FILE__} gives. */
    @SuppressWarnings("ArrayRecordComponent")
    record Source(String path, byte[] bytes) {}

    /**
     * The real path of a {@code file://} URL, or null.
     *
     * @param searching whether the URL is a candidate from the include path, which any wrapper may say exists
     */
    @Nullable
    String locate(Request request, String url, boolean searching);

    /** Warns and returns null when the file cannot be opened. */
    @Nullable
    Source read(String path);

    /** The URL of a relative path in the archive whose code is running, or null. */
    @Nullable
    String locateInArchive(String path);
}
