package org.jumbophp.runtime.engine;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Variable;

/** Variables by name: {@code $$name}, {@code $GLOBALS} and the superglobals. */
public final class Symbols {
    private Symbols() {}

    /** Gives a frame its table: a new one for a function, and the includer's for a script. */
    public static SymbolTable open(Frame frame) {
        frame.symbols = frame.self instanceof ScriptScope scope ? scope.symbols() : new SymbolTable();
        return frame.symbols;
    }

    private static SymbolTable table(Frame frame, boolean global) {
        return global ? frame.request.executor.globals : frame.symbols;
    }

    private static boolean isThis(PhpString name) {
        return name.length() == "this".length() && name.toString().equals("this");
    }

    private static void warnUndefined(PhpString name, boolean global) {
        Errors.warning("Undefined " + (global ? "global " : "") + "variable $" + name);
    }

    /** The value, with a count for the caller. */
    public static @Nullable Object read(Frame frame, @Nullable Object nameValue, boolean global, boolean quiet) {
        PhpString name = Convert.toPhpString(nameValue);
        Variable variable = table(frame, global).find(name);
        if (variable != null) {
            return Counts.retain(variable.get());
        }
        if (!global && isThis(name) && frame.thisObject() != null) {
            return Counts.retain(frame.thisObject());
        }
        if (!quiet) {
            warnUndefined(name, global);
        }
        return null;
    }

    public static Place place(Frame frame, @Nullable Object nameValue, boolean global, WriteMode mode) {
        PhpString name = Convert.toPhpString(nameValue);
        if (!global && isThis(name)) {
            throw Errors.error(mode == WriteMode.UNSET ? "Cannot unset $this" : "Cannot re-assign $this");
        }
        Variable variable = table(frame, global).variable(name);
        if (variable.value == Reference.UNDEFINED && mode == WriteMode.UPDATE) {
            warnUndefined(name, global);
        }
        if (variable.value == Reference.UNDEFINED && mode != WriteMode.UNSET) {
            variable.value = null;
        }
        return variable;
    }

    public static void unset(Frame frame, @Nullable Object name, boolean global) {
        Variable variable = table(frame, global).find(Convert.toPhpString(name));
        if (variable != null) {
            variable.unset();
        }
    }

    public static boolean has(Frame frame, @Nullable Object name, boolean global, Presence presence) {
        Variable variable = table(frame, global).find(Convert.toPhpString(name));
        return variable != null && presence.accepts(variable.get());
    }

    /** A copy of {@code $GLOBALS}, with a count for the caller. */
    public static PhpArray allGlobals(Frame frame) {
        return Counts.retain(frame.request.executor.globals.toArray());
    }

    /**
     * The variables of the PHP code that called the running built-in. Only a call by name has them, since only then does
     * the compiler keep them reachable.
     */
    public static SymbolTable ofCaller() {
        Frame caller = Frame.top().previous;
        if (caller.symbols == null) {
            throw Errors.error("Cannot call " + Errors.activeFunction() + "() dynamically");
        }
        return caller.symbols;
    }

    /** Enters a script's variables in its table, in order, whether or not its code keeps them there. */
    public static void declare(Frame frame, PhpArray names) {
        SymbolTable symbols = open(frame);
        for (int i = 0; i < names.size(); i++) {
            symbols.variable((PhpString) names.valueAt(i));
        }
    }

    public static Variable named(Frame frame, PhpArray names, int index) {
        return frame.symbols.variable((PhpString) names.valueAt(index));
    }

    /** Moves a variable that a script kept in a JVM local to its table, as the script ends. */
    public static void publish(@Nullable Object raw, Frame frame, PhpArray names, int index) {
        named(frame, names, index).exchange(raw);
    }
}
