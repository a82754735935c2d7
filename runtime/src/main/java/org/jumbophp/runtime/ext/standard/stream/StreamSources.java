package org.jumbophp.runtime.ext.standard.stream;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceOpener;
import org.jumbophp.runtime.ext.phar.PharWrapper;
import org.jumbophp.runtime.value.Counts;

/** Includes through wrappers. */
public final class StreamSources implements SourceOpener {
    /** What PHP passes to a wrapper for an include, beside the options that have a meaning here. */
    private static final int ZEND_STREAM = 0x10000;

    private static final int STAT_UNRESTRICTED = 5;

    @Override
    public @Nullable String locate(Request request, String url, boolean searching) {
        Wrappers.Target target = Wrappers.locate(url, Opening.FOR_INCLUDE);
        if (target == null) {
            return null;
        }
        if (target.isPlain()) {
            return request.os.realPathOrNull(target.path());
        }
        String canonical = target.wrapper().canonical(url);
        if (canonical != null) {
            return canonical;
        }
        int flags = StreamConstants.STREAM_URL_STAT_QUIET | STAT_UNRESTRICTED;
        return searching && target.wrapper().status(url, flags, null) != null ? url : null;
    }

    @Override
    public @Nullable Source read(String path) {
        int options = Opening.USE_INCLUDE_PATH
                | Opening.REPORT_ERRORS
                | Opening.FOR_INCLUDE
                | Opening.MUST_SEEK
                | ZEND_STREAM;
        Streams.Opened opened = Streams.openNamed(path, "rb", options, StreamContext.orDefault(null));
        if (opened == null) {
            return null;
        }
        Stream stream = Counts.retain(opened.stream());
        try {
            if (stream instanceof UserStream) {
                stream.setBuffer(false, 0);
            }
            return new Source(opened.path(), stream.readAll(-1).toByteArray());
        } finally {
            Counts.release(stream);
        }
    }

    @Override
    public @Nullable String locateInArchive(String path) {
        return PharWrapper.findRelative(path);
    }
}
