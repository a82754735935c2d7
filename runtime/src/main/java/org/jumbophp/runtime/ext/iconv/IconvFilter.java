package org.jumbophp.runtime.ext.iconv;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.filter.ByteFilter;
import org.jumbophp.runtime.ext.standard.stream.Filters;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** The stream filter {@code convert.iconv.FROM/TO}. */
public final class IconvFilter extends ByteFilter {
    private static final String PREFIX = "convert.iconv.";

    private final Converter converter;
    private final String description;

    private IconvFilter(Converter converter, String from, String to) {
        this.converter = converter;
        description = "iconv stream filter (\"" + from + "\"=>\"" + to + "\"): ";
    }

    /** Makes these filters for the streams. */
    public static final class Family implements Filters.Family {
        @Override
        public String pattern() {
            return PREFIX + "*";
        }

        @Override
        public @Nullable StreamFilter create(String name, @Nullable Object parameters) {
            String[] charsets = name.substring(PREFIX.length()).split("[/.]", 2);
            Converter converter = charsets.length == 2
                    ? Converter.between(charsets[0], charsets[1], Stream.DEFAULT_CHUNK_SIZE)
                    : null;
            return converter == null ? null : new IconvFilter(converter, charsets[0], charsets[1]);
        }
    }

    private boolean report(Converter.Outcome outcome) {
        if (outcome != Converter.Outcome.DONE) {
            Errors.builtinWarning(description + "invalid multibyte sequence");
        }
        return outcome == Converter.Outcome.DONE;
    }

    @Override
    protected boolean convert(PhpString piece, ByteBuilder result) {
        return report(converter.feed(piece, result, false));
    }

    @Override
    protected boolean finish(Flush flush, ByteBuilder result) {
        return flush != Flush.CLOSE || report(converter.feed(PhpString.EMPTY, result, true));
    }
}
