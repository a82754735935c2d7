package org.jumbophp.runtime.engine;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/**
 * The calls that were running at one moment. Most exceptions are never asked for their trace, so taking this is kept cheap and
 * the arrays are made later. It holds a count on each argument.
 */
public final class StackSnapshot {
    private static final PhpString OBJECT = PhpString.of("object");
    private static final PhpString ARROW = PhpString.of("->");
    private static final PhpString COLONS = PhpString.of("::");
    private static final int HAS_SITE = 1;
    private static final int HAS_CLASS = 2;
    private static final int HAS_OBJECT = 4;
    private static final int HAS_ARGUMENTS = 8;
    private static final PhpArray[] SHAPES = shapes();
    private static final @Nullable Object[] NONE = {};

    private @Nullable Call innermost;
    private @Nullable Call outermost;
    private int size;

    /** One entry. A rare kind of entry is made at once, and is then the only one of its values. */
    private static final class Call {
        @Nullable
        Call outer;
        /** Null for an entry that is ready. */
        @Nullable
        Code code;
        /** The function, or else the class that the code was called on. */
        @Nullable
        Object owner;

        @Nullable
        Code caller;

        int line;
        boolean onObject;
        boolean showsArguments;

        @Nullable
        PhpObject shownObject;

        @Nullable
        Object[] values = NONE;
    }

    private StackSnapshot() {}

    static StackSnapshot take(Frame top, int options, int limit) {
        StackSnapshot snapshot = new StackSnapshot();
        for (Frame frame = top; frame != null && (limit == 0 || snapshot.size < limit); frame = frame.previous) {
            if (frame.code == null) {
                continue;
            }
            if (!frame.code.declaration.has(Modifiers.SCRIPT | Modifiers.INITIALIZER)) {
                snapshot.addCall(frame, options);
            } else if (frame.code.declaration.has(Modifiers.INITIALIZER)) {
                snapshot.addInitializer(frame);
            } else if (((ScriptScope) frame.self).keyword() != null) {
                snapshot.addReady(inclusion(frame, snapshot.size > 0 && (options & Backtrace.IGNORE_ARGUMENTS) == 0));
            }
        }
        return snapshot;
    }

    private Call add() {
        Call call = new Call();
        if (outermost == null) {
            innermost = call;
        } else {
            outermost.outer = call;
        }
        outermost = call;
        size++;
        return call;
    }

    private void addReady(PhpArray entry) {
        add().values = new Object[] {Counts.retain(entry)};
    }

    /** A constant expression has an entry only when it stands somewhere else than the code that needs its value. */
    private void addInitializer(Frame frame) {
        Frame caller = frame.previous;
        if (caller.isUserCode()
                && (caller.line() != frame.line()
                        || caller.code.declaration.origin() != frame.code.declaration.origin())) {
            PhpArray entry = callSite(frame);
            entry.put(Backtrace.FUNCTION, PhpString.of("[constant expression]"));
            addReady(entry);
        }
    }

    private static PhpArray callSite(Frame frame) {
        PhpArray entry = new PhpArray(6);
        Frame caller = frame.previous;
        if (caller.isUserCode()) {
            entry.put(Backtrace.FILE, caller.code.declaration.origin().nameString());
            entry.put(Backtrace.LINE, (long) caller.line());
        }
        return entry;
    }

    private static PhpArray inclusion(Frame frame, boolean withPath) {
        PhpArray entry = callSite(frame);
        String keyword = ((ScriptScope) frame.self).keyword();
        if (withPath && !keyword.equals("eval")) {
            entry.put(
                    Backtrace.ARGUMENTS,
                    PhpArray.of(PhpString.of(frame.code.declaration.origin().name())));
        }
        entry.put(Backtrace.FUNCTION, PhpString.of(keyword));
        return entry;
    }

    private void addCall(Frame frame, int options) {
        Call call = add();
        PhpObject object = frame.thisObject();
        call.code = frame.code;
        call.owner = frame.code.hasBoundScope ? frame.function() : frame.calledClass();
        call.caller = frame.previous.code;
        call.line = frame.previous.line();
        call.onObject = object != null;
        call.shownObject = (options & Backtrace.PROVIDE_OBJECT) != 0 ? object : null;
        call.showsArguments = (options & Backtrace.IGNORE_ARGUMENTS) == 0;
        if (call.showsArguments) {
            call.values = frame.argumentArray();
            for (int i = 0; i < call.values.length; i++) {
                call.values[i] = Counts.retain(shown(frame.code, i, call.values[i]));
            }
            if (frame.namedArguments != null) {
                addNamedArguments(call, frame.namedArguments);
            }
        }
    }

    private static void addNamedArguments(Call call, PhpArray named) {
        PhpArray entry = entryOf(call);
        PhpArray arguments = (PhpArray) entry.get(Backtrace.ARGUMENTS);
        for (int at = named.first(); at >= 0; at = named.next(at)) {
            arguments.put(named.keyAt(at), shown(call.code, Integer.MAX_VALUE, named.valueAt(at)));
        }
        call.code = null;
        call.values = new Object[] {Counts.retain(entry)};
    }

    private static @Nullable Object shown(Code code, int position, @Nullable Object raw) {
        Object value = Reference.unwrap(raw);
        ParameterDeclaration parameter = code.hasParameterAttributes ? code.declaration.parameterFor(position) : null;
        if (parameter != null) {
            for (AttributeDeclaration attribute : parameter.attributes()) {
                if (attribute.name().equalsIgnoreCase("SensitiveParameter")) {
                    PhpObject wrapper =
                            Classes.builtin("SensitiveParameterValue").instantiate();
                    wrapper.setDeclared("value", value);
                    return wrapper;
                }
            }
        }
        return value;
    }

    /** The backtrace as a new array, to which the counts move. */
    public PhpArray intoArray() {
        PhpArray trace = new PhpArray(size);
        for (Call call = innermost; call != null; call = call.outer) {
            trace.append(call.code == null ? Counts.disown(call.values[0]) : entryOf(call));
        }
        return trace;
    }

    private static PhpArray entryOf(Call call) {
        PhpFunction function = call.owner instanceof PhpFunction known ? known : call.code.functionFor(call.owner);
        int parts = (call.caller != null && !call.caller.declaration.origin().isBuiltin() ? HAS_SITE : 0)
                | (function.scope != null ? HAS_CLASS : 0)
                | (function.scope != null && call.shownObject != null ? HAS_OBJECT : 0)
                | (call.showsArguments ? HAS_ARGUMENTS : 0);
        PhpArray entry = PhpArray.shapedLike(SHAPES[parts]);
        int at = 0;
        if ((parts & HAS_SITE) != 0) {
            entry.setAt(at++, call.caller.declaration.origin().nameString());
            entry.setAt(at++, (long) call.line);
        }
        entry.setAt(at++, function.nameString());
        if (function.scope != null) {
            entry.setAt(at++, function.scope.nameString);
            if (call.shownObject != null) {
                entry.setAt(at++, call.shownObject);
            }
            entry.setAt(at++, call.onObject ? ARROW : COLONS);
        }
        if (call.showsArguments) {
            for (Object argument : call.values) {
                Counts.disown(argument);
            }
            entry.setAt(at, PhpArray.wrap(call.values, call.values.length));
        }
        return entry;
    }

    private static PhpArray[] shapes() {
        List<PhpString> keys = List.of(
                Backtrace.FILE,
                Backtrace.LINE,
                Backtrace.FUNCTION,
                Backtrace.CLASS,
                OBJECT,
                Backtrace.TYPE,
                Backtrace.ARGUMENTS);
        int[] needs = {HAS_SITE, HAS_SITE, 0, HAS_CLASS, HAS_OBJECT, HAS_CLASS, HAS_ARGUMENTS};
        PhpArray[] shapes = new PhpArray[2 * HAS_ARGUMENTS];
        for (int parts = 0; parts < shapes.length; parts++) {
            shapes[parts] = new PhpArray();
            for (int i = 0; i < needs.length; i++) {
                if ((parts & needs[i]) == needs[i]) {
                    shapes[parts].put(keys.get(i), null);
                }
            }
            shapes[parts].makeImmortal();
        }
        return shapes;
    }

    public void visitChildren(Consumer<@Nullable Object> visitor) {
        for (Call call = innermost; call != null; call = call.outer) {
            for (Object value : call.values) {
                visitor.accept(value);
            }
        }
    }
}
