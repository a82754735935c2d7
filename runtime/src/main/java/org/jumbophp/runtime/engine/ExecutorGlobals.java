package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.memory.Cycles;
import org.jumbophp.runtime.memory.Destructors;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Variable;

/** Zend's EG: the state of the running program. */
public final class ExecutorGlobals {
    private static final List<String> INPUT_NAMES = List.of("_GET", "_POST", "_COOKIE", "_SERVER");

    public final SymbolTable globals = new SymbolTable();
    private final @Nullable Object[] inputs = new Object[INPUT_NAMES.size()];
    public final Set<String> includedFiles = new LinkedHashSet<>();
    /** Absolute paths that are known to lead to included files, which spares {@code require_once} a walk on the disk. */
    public final Set<String> includedSpellings = new HashSet<>();

    public final ErrorHandlers errorHandlers = new ErrorHandlers();
    public final Constants constants = new Constants();
    public final Autoloading autoloading = new Autoloading();
    /** Each runs once as the request ends, before destructors. More may be added meanwhile. */
    public final List<Runnable> shutdownFunctions = new ArrayList<>();

    public final List<Runnable> tickFunctions = new ArrayList<>();

    /** Each runs before the script, once the superglobals are filled in. */
    public final List<Runnable> preparations = new ArrayList<>();

    /** Each runs after output has ended, while resources are still open. */
    public final List<Runnable> completions = new ArrayList<>();

    /** Each runs last of all, however the request ended, and runs no PHP. */
    public final List<Runnable> cleanups = new ArrayList<>();
    /** The variables of static properties and the tables of static variables, in the order they were made. */
    public final List<Object> staticStorage = new ArrayList<>();

    public final Interrupts interrupts = new Interrupts();
    public final Destructors destructors = new Destructors();
    public final Cycles cycles = new Cycles();

    /** Whether the script has replaced the wrapper of ordinary files. */
    public boolean interceptsFiles;

    /** While an include opens its file: the frame that includes, and the keyword that its warnings start with. */
    @Nullable
    Frame includingFrame;

    String includeKeyword = "";

    public int exitStatus;
    public int ticks;

    /** Some frame of the running stack, from which {@link Frame#top()} walks. A fiber switch replaces it. */
    public Frame stackHint;

    public final Frame root;

    ExecutorGlobals(Request request) {
        root = Frame.newStack(request, null);
        stackHint = root;
    }

    /** Empties the stack after an exit or a fatal error. */
    public void abandonStack() {
        stackHint = root;
        root.abandonCallees();
    }

    /** Keeps the superglobals as the SAPI filled them, whatever the script then does to them. */
    void keepInputs() {
        for (int i = 0; i < inputs.length; i++) {
            PhpString name = PhpString.of(INPUT_NAMES.get(i));
            SymbolTable.Offer offer = globals.offerOf(name);
            Variable variable = offer != null ? null : globals.find(name);
            inputs[i] = variable == null ? offer : Counts.retain(variable.value);
        }
        staticStorage.add(inputs);
    }

    /** What a superglobal held when the request began. */
    public PhpArray input(String name) {
        Object value = INPUT_NAMES.contains(name) ? inputs[INPUT_NAMES.indexOf(name)] : globals.variable(name).value;
        return value instanceof SymbolTable.Offer offer
                ? offer.take()
                : value instanceof PhpArray array ? array : PhpArray.EMPTY;
    }
}
