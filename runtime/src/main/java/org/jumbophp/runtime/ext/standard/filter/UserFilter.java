package org.jumbophp.runtime.ext.standard.filter;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.engine.Callables;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Flush;
import org.jumbophp.runtime.ext.standard.stream.StreamFilter.Status;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A filter that is an object of a script's class. */
public final class UserFilter extends StreamFilter {
    @Constant
    static final long PSFS_PASS_ON = 2;

    @Constant
    static final long PSFS_FEED_ME = 1;

    @Constant
    static final long PSFS_ERR_FATAL = 0;

    @Constant
    static final long PSFS_FLAG_NORMAL = 0;

    @Constant
    static final long PSFS_FLAG_FLUSH_INC = 1;

    @Constant
    static final long PSFS_FLAG_FLUSH_CLOSE = 2;

    private static final String UNPROCESSED = "Unprocessed filter buckets remaining on input brigade";

    private final PhpObject object;

    /** The class that scripts extend. */
    @BuiltinClass(
            value = "php_user_filter",
            tentative = true,
            properties = {"public string $filtername = ''", "public mixed $params = ''", "public $stream = null"})
    static final class Base {
        private Base() {}

        @Method
        static long filter(@Self PhpObject self, PhpResource in, PhpResource out, Reference consumed, boolean closing) {
            return PSFS_ERR_FATAL;
        }

        @Method
        static boolean onCreate(@Self PhpObject self) {
            return true;
        }

        @Method
        static void onClose(@Self PhpObject self) {}
    }

    private UserFilter(PhpObject object) {
        this.object = Counts.retain(object);
    }

    public static @Nullable StreamFilter create(String name, String className, @Nullable Object parameters) {
        PhpClass phpClass = Classes.find(className);
        if (phpClass == null) {
            Errors.builtinWarning(
                    "User-filter \"" + name + "\" requires class \"" + className + "\", but that class is not defined");
            return null;
        }
        PhpObject object = Temporaries.hold(phpClass.instantiate());
        object.writeProperty(Selector.uncached("filtername"), PhpString.of(name), phpClass);
        object.writeProperty(
                Selector.uncached("params"), Reference.UNDEFINED.equals(parameters) ? null : parameters, phpClass);
        boolean refused =
                phpClass.methods.containsKey("oncreate") && Boolean.FALSE.equals(Methods.call(object, "oncreate"));
        return refused ? null : new UserFilter(object);
    }

    @Override
    protected Status filter(Stream stream, List<PhpString> input, List<PhpString> output, Flush flush) {
        if (Request.current().objects.hasFailed) {
            return Status.FATAL;
        }
        Callee callee = Callables.resolveOrNull(Temporaries.hold(PhpArray.of(object, PhpString.of("filter"))));
        if (callee == null) {
            throw Errors.error("Invalid callback " + object.phpClass.displayName() + "::filter, class "
                    + object.phpClass.displayName() + " does not have a method \"filter\"");
        }
        Selector property = Selector.uncached("stream");
        // A stream that the script did not close itself already reads as closed.
        boolean showsStream = !stream.isImmortal()
                && !Frame.top().isRoot()
                && object.hasProperty(property, object.phpClass, Presence.EXISTS);
        boolean isShown = false;
        boolean wasPinned = stream.isPinned;
        Buckets.Brigade in = Counts.retain(new Buckets.Brigade(input));
        Buckets.Brigade out = Counts.retain(new Buckets.Brigade(List.of()));
        Reference taken = Counts.retain(Reference.to(stream.writeFilters.equals(chain()) ? (Object) 0L : null));
        stream.isPinned = true;

        try {
            if (showsStream) {
                object.writeProperty(property, stream, object.phpClass);
                isShown = true;
            }
            long status = Convert.toLong(callee.call(in, out, taken, flush == Flush.CLOSE));
            consumed = Convert.toLong(taken.get());
            if (!in.pieces.isEmpty()) {
                Errors.builtinWarning(UNPROCESSED);
            }
            for (Buckets.Bucket bucket : out.buckets) {
                output.add(bucket.data);
            }
            return status == PSFS_PASS_ON ? Status.PASS_ON : status == PSFS_FEED_ME ? Status.FEED_ME : Status.FATAL;
        } catch (PhpException failure) {
            if (!in.pieces.isEmpty()) {
                Errors.builtinWarning(UNPROCESSED);
            }
            throw failure;
        } finally {
            stream.isPinned = wasPinned;
            Counts.drop(in);
            Counts.drop(out);
            Counts.drop(taken);
            if (isShown) {
                object.writeProperty(property, null, object.phpClass);
            }
        }
    }

    @Override
    protected void close() {
        try {
            if (object.phpClass.methods.containsKey("onclose") && !Request.current().objects.hasFailed) {
                Counts.release(Methods.callRaw(object, "onclose"));
            }
        } finally {
            Counts.drop(object);
        }
    }

    @Override
    protected void visitChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(object);
    }
}
