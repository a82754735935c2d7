package org.jumbophp.runtime.ext.standard.stream;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Status;
import org.jumbophp.runtime.value.PhpString;

/** The filters on one direction of a stream. */
public final class FilterChain {
    private final Stream stream;
    private final List<StreamFilter> filters = new ArrayList<>();

    FilterChain(Stream stream) {
        this.stream = stream;
    }

    public boolean isEmpty() {
        return filters.isEmpty();
    }

    long consumed() {
        return filters.isEmpty() ? 0 : filters.get(0).consumed;
    }

    /** Replaces the pieces with what the filters from one index on make of them. */
    Status pass(int first, List<PhpString> pieces, Flush flush) {
        for (int i = first; i < filters.size(); i++) {
            Status status = apply(filters.get(i), pieces, flush);
            if (status != Status.PASS_ON) {
                pieces.clear();
                return status;
            }
        }
        return Status.PASS_ON;
    }

    private Status apply(StreamFilter filter, List<PhpString> pieces, Flush flush) {
        List<PhpString> input = new ArrayList<>(pieces);
        pieces.clear();
        filter.consumed = 0;
        return filter.filter(stream, input, pieces, flush);
    }

    public void prepend(StreamFilter filter) {
        filter.chain = this;
        filters.add(0, filter);
    }

    /** What has been buffered but not read goes through the new filter, and if that fails the filter is not added. */
    public boolean append(StreamFilter filter) {
        filter.chain = this;
        filters.add(filter);
        ReadBuffer buffer = stream.buffer;
        if (!equals(stream.readFilters) || buffer.available() == 0) {
            return true;
        }
        List<PhpString> pieces = new ArrayList<>(List.of(PhpString.copyOf(buffer.bytes, buffer.start, buffer.end)));
        Status status = apply(filter, pieces, Flush.NONE);
        if (status == Status.FATAL || filter.consumed > buffer.available()) {
            Errors.builtinWarning("Filter failed to process pre-buffered data");
            remove(filter);
            return false;
        }
        buffer.clear();
        if (status == Status.PASS_ON) {
            deliver(pieces);
        }
        return true;
    }

    /** Has a filter give up what it holds back, and sends that down the rest of the chain. */
    public boolean drain(StreamFilter filter) {
        List<PhpString> pieces = new ArrayList<>();
        Status status = apply(filter, pieces, Flush.CLOSE);
        if (status == Status.PASS_ON) {
            status = pass(filters.indexOf(filter) + 1, pieces, Flush.NONE);
            deliver(pieces);
        }
        return status != Status.FATAL;
    }

    private void deliver(List<PhpString> pieces) {
        for (PhpString piece : pieces) {
            if (equals(stream.readFilters)) {
                stream.buffer.append(piece);
            } else {
                stream.writeUnfiltered(piece.bytes(), 0, piece.length());
            }
        }
    }

    public void remove(StreamFilter filter) {
        if (filters.remove(filter)) {
            filter.chain = null;
            filter.close();
        }
    }

    void clear() {
        while (!filters.isEmpty()) {
            remove(filters.get(0));
        }
    }

    void visitChildren(Consumer<@Nullable Object> visitor) {
        for (StreamFilter filter : filters) {
            filter.visitChildren(visitor);
        }
    }
}
