package org.jumbophp.runtime.ext.standard.stream;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.ResourceType;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.value.ArrayKeys;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** Options for wrappers, by wrapper and name, and a callback that hears of progress. */
@ResourceType("Stream-Context")
public final class StreamContext extends PhpResource {
    private final Reference options = Counts.retain(Reference.to(PhpArray.EMPTY));
    private final Reference notifier = Counts.retain(Reference.to(null));

    public static StreamContext orDefault(@Nullable StreamContext given) {
        if (given != null) {
            return given;
        }
        FileGlobals globals = FileGlobals.get();
        if (globals.defaultContext == null) {
            globals.defaultContext = FileGlobals.keep(new StreamContext());
        }
        return globals.defaultContext;
    }

    public @Nullable Object option(String wrapper, String name) {
        return options().get(wrapper) instanceof PhpArray named ? named.get(name) : null;
    }

    PhpArray options() {
        return (PhpArray) options.get();
    }

    public void setOption(PhpString wrapper, PhpString name, @Nullable Object value) {
        PhpArray named = options().get(wrapper) instanceof PhpArray existing ? existing.copy() : new PhpArray();
        named.put(ArrayKeys.normalize(name), value);
        options.writableArray().put(ArrayKeys.normalize(wrapper), named);
    }

    @Nullable
    Object notifier() {
        return notifier.get();
    }

    void setNotifier(@Nullable Object callback) {
        notifier.set(callback);
    }

    /** Calls the notifier, if there is one, with one of the {@code STREAM_NOTIFY_} constants. */
    public void announce(long event, @Nullable String message, long code, long transferred, long total) {
        Callee callee = notifier() == null ? null : Callables.resolveOrNull(notifier());
        if (callee != null) {
            boolean failed = event == StreamConstants.STREAM_NOTIFY_FAILURE
                    || event == StreamConstants.STREAM_NOTIFY_AUTH_RESULT;
            long severity =
                    failed ? StreamConstants.STREAM_NOTIFY_SEVERITY_ERR : StreamConstants.STREAM_NOTIFY_SEVERITY_INFO;
            callee.run(event, severity, message == null ? null : PhpString.of(message), code, transferred, total);
        }
    }

    @Override
    protected String openTypeName() {
        return "stream-context";
    }

    @Override
    protected void onClose() {
        Counts.drop(options.exchange(PhpArray.EMPTY));
        Counts.drop(notifier.exchange(null));
    }

    @Override
    public void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(options);
        visitor.accept(notifier);
    }
}
