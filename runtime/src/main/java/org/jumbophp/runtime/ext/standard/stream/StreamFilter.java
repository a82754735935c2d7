package org.jumbophp.runtime.ext.standard.stream;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.PhpString;

/** Changes the bytes that pass through a stream, a list of pieces at a time. */
public abstract class StreamFilter {
    /** In the order of the {@code PSFS_} constants. */
    public enum Status {
        FATAL,
        FEED_ME,
        PASS_ON
    }

    public enum Flush {
        NONE,
        INCREMENTAL,
        CLOSE
    }

    /** How many bytes the last call took. It is what {@code fwrite} returns. */
    protected long consumed;

    @Nullable
    FilterChain chain;

    protected abstract Status filter(Stream stream, List<PhpString> input, List<PhpString> output, Flush flush);

    /** Runs when the filter leaves its stream. */
    protected void close() {}

    protected void visitChildren(Consumer<@Nullable Object> visitor) {}

    /** Null once the filter has left its stream. */
    public final @Nullable FilterChain chain() {
        return chain;
    }
}
