package org.jumbophp.runtime.interop;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.FatalError;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Throwables;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;

/** Carries exceptions across, in both directions. One that crosses and comes back is the object that it was. */
final class Failures {
    private static final int MAX_CAUSES = 32;

    private final Bridge bridge;
    private final Map<PhpObject, Throwable> wrapped = new WeakHashMap<>();

    Failures(Bridge bridge) {
        this.bridge = bridge;
    }

    /** What PHP code sees of something that Java code threw. */
    RuntimeException toPhp(Throwable thrown) {
        if (thrown instanceof Unwind || thrown instanceof FatalError) {
            return (RuntimeException) thrown;
        } else if (thrown instanceof VirtualMachineError exhausted) {
            throw exhausted;
        }
        return new PhpException(wrap(thrown));
    }

    PhpObject wrap(Throwable thrown) {
        return wrap(thrown, MAX_CAUSES);
    }

    private PhpObject wrap(Throwable thrown, int causes) {
        PhpHandle original = thrown instanceof PhpFailure failure ? failure.exception() : null;
        if (original != null && original.bridge == bridge) {
            return original.object();
        }
        PhpObject object = JavaClass.of(thrown.getClass()).phpClass.instantiate();
        describe(object, thrown, causes);
        return object;
    }

    void adopt(PhpObject object, Throwable thrown) {
        describe(object, thrown, MAX_CAUSES);
    }

    private void describe(PhpObject object, Throwable thrown, int causes) {
        wrapped.put(object, thrown);
        Throwables.set(
                object, Throwables.Property.MESSAGE, PhpString.ofUtf8(Objects.toString(thrown.getMessage(), "")));
        if (thrown.getCause() != null && causes > 0) {
            Throwables.set(object, Throwables.Property.PREVIOUS, wrap(thrown.getCause(), causes - 1));
        }
    }

    @Nullable
    Throwable unwrap(PhpObject object) {
        return wrapped.get(object);
    }

    /** What Java code sees of a PHP exception. */
    RuntimeException toJava(PhpException thrown) {
        RuntimeException result = unwrap(thrown.object) instanceof RuntimeException original
                ? original
                : describe(thrown.object, MAX_CAUSES);
        Counts.drop(thrown.object);
        return result;
    }

    private PhpFailure describe(PhpObject thrown, int causes) {
        Throwable cause = unwrap(thrown);
        if (cause == null
                && causes > 0
                && Throwables.get(thrown, Throwables.Property.PREVIOUS) instanceof PhpObject previous) {
            cause = describe(previous, causes - 1);
        }
        ErrorHandlers.Report report = new ErrorHandlers.Report(
                ErrorLevel.ERROR,
                Convert.toName(Throwables.get(thrown, Throwables.Property.MESSAGE)),
                Convert.toName(Throwables.get(thrown, Throwables.Property.FILE)),
                (int) Convert.toLong(Throwables.get(thrown, Throwables.Property.LINE)),
                Convert.toArray(Throwables.get(thrown, Throwables.Property.TRACE)));
        return new PhpFailure(report, bridge.handles.of(thrown), cause);
    }
}
