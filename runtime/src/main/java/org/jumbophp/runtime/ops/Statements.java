package org.jumbophp.runtime.ops;

import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Constants;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.ExecutorGlobals;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Initializers;
import org.jumbophp.runtime.engine.Parameters;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.link.ClassLinker;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeNames;

/** The opcodes that need only a line or two each. */
public final class Statements {
    private Statements() {}

    public static void echo(PhpString text, Frame frame) {
        frame.request.output.write(text);
    }

    /** {@code @}. It is counted so that an exception that leaves the expression ends it too. */
    private static final class Silence extends Counted {
        private final CoreGlobals settings;
        private final int saved;

        Silence(CoreGlobals settings) {
            this.settings = settings;
            saved = settings.errorReporting;
            settings.errorReporting &= ErrorLevel.FATAL;
            count = 1;
        }

        @Override
        public void free(int depth) {
            markFreed();
            if ((settings.errorReporting & ~ErrorLevel.FATAL) == 0 && (saved & ~ErrorLevel.FATAL) != 0) {
                settings.errorReporting = saved;
            }
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {}
    }

    public static Object silence(Frame frame) {
        return new Silence(frame.request.core);
    }

    public static boolean assertionsEnabled(Frame frame) {
        return frame.request.core.number("zend.assertions") > 0;
    }

    public static void tick(int interval, Frame frame) {
        ExecutorGlobals executor = frame.request.executor;
        if (++executor.ticks >= interval) {
            executor.ticks = 0;
            for (Runnable function : new ArrayList<>(executor.tickFunctions)) {
                function.run();
            }
        }
    }

    public static long strlen(@Nullable Object value, Frame frame) {
        return value instanceof PhpString string ? string.length() : convertedLength(value, frame.isStrict());
    }

    private static long convertedLength(@Nullable Object value, boolean strict) {
        if (value == null && !strict) {
            Errors.deprecated("strlen(): Passing null to parameter #1 ($string) of type string is deprecated");
            return 0;
        }
        if (TypeCheck.coerceScalar(TypeDeclaration.STRING, value, strict) instanceof PhpString string) {
            return string.length();
        }
        throw Errors.typeError(
                "strlen(): Argument #1 ($string) must be of type string, " + TypeNames.ofValue(value) + " given");
    }

    public static boolean hasType(@Nullable Object tag, int mask) {
        return (TypeNames.bitOf(tag) & mask) != 0
                && !(mask == TypeDeclaration.RESOURCE && ((PhpResource) tag).isClosed());
    }

    public static PhpString typeName(@Nullable Object tag) {
        return PhpString.of(TypeNames.legacy(tag));
    }

    public static boolean isDefined(Frame frame, String constant) {
        return frame.request.executor.constants.find(constant) != Reference.UNDEFINED;
    }

    public static long argumentCount(Frame frame) {
        return frame.argumentCount();
    }

    public static void declareFunction(Unit unit, int index, Frame frame) {
        frame.request.compiler.declare(unit.function(index));
    }

    public static PhpClass declareClass(Unit unit, int index, Frame frame) {
        return ClassLinker.declare(frame.request, unit.declaration.classes().get(index));
    }

    public static void declareConstant(Unit unit, int index, Frame frame) {
        ConstantDeclaration declaration = unit.declaration.constants().get(index);
        Object value = Initializers.evaluate(declaration.value(), null);
        try {
            frame.request.executor.constants.define(
                    new Constants.Constant(declaration.name(), value, declaration, unit.path()));
        } finally {
            Counts.release(value);
        }
    }

    public static Closure declareClosure(Unit unit, int index, Frame frame) {
        return Closure.declare(frame, unit.function(index));
    }

    public static PhpArray arguments(long skipped, Frame frame) {
        return Counts.retain(Parameters.currentArguments(frame, skipped));
    }

    /** The instruction index that a jump table has for an int or a string, or -1. */
    public static int jumpTarget(PhpArray table, Object key) {
        int position = key instanceof PhpString name ? table.findName(name) : table.find(key);
        return position < 0 ? -1 : ((Long) table.rawAt(position)).intValue();
    }

    /** For a file that names a function that reports on the cycle collector. */
    public static void trackCycles(Frame frame) {
        frame.request.executor.cycles.startTracking();
    }

    /** The key as an int for a JVM switch, or a value that is no case's. */
    public static int switchKey(long key) {
        return (int) key == key ? (int) key : Integer.MIN_VALUE;
    }
}
