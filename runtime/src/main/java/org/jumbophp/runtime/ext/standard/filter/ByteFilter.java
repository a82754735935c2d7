package org.jumbophp.runtime.ext.standard.filter;

import java.util.List;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Status;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** A filter that turns bytes into bytes, and may hold some back until more come. */
public abstract class ByteFilter extends StreamFilter {
    /** Returns false, after a warning, for input that it cannot take. */
    protected abstract boolean convert(PhpString piece, ByteBuilder result);

    /** Gives up what was held back. */
    protected boolean finish(Flush flush, ByteBuilder result) {
        return true;
    }

    @Override
    protected final Status filter(Stream stream, List<PhpString> input, List<PhpString> output, Flush flush) {
        ByteBuilder result = new ByteBuilder();
        for (PhpString piece : input) {
            consumed += piece.length();
            if (!convert(piece, result)) {
                return Status.FATAL;
            }
        }
        if (flush != Flush.NONE && !finish(flush, result)) {
            return Status.FATAL;
        }
        if (!result.isEmpty()) {
            output.add(result.finish());
        }
        return output.isEmpty() && flush == Flush.NONE ? Status.FEED_ME : Status.PASS_ON;
    }
}
