package org.jumbophp.runtime.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.CompilerGlobals;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Convert;

/** One class on its way to being declared: its outstanding checks, and the diagnostics that wait until it exists. */
final class Linkage {
    final ClassDeclaration declaration;
    final String key;

    /** The checks that a later request must run again. */
    final List<Check> repeatable = new ArrayList<>();

    /** The methods, properties and hooks that override something, as {@code #[Override]} demands. */
    final Set<Object> overriding = new HashSet<>();

    /** Whether its tables are complete, so that other classes may extend it. */
    boolean built;

    /** Whether another class has used it before it was complete. */
    boolean reliedOn;

    private final @Nullable LinkState state;
    private final boolean early;
    private final List<Check> postponed = new ArrayList<>();
    private final List<Linkage> unfinishedSupertypes = new ArrayList<>();
    private final List<Deprecation> diagnostics = new ArrayList<>();
    private @Nullable PhpClass linked;
    private boolean repeated;
    private boolean finished;

    /** Abandons early binding. The class is then declared when its statement runs. */
    static final class TooEarly extends RuntimeException {
        private static final long serialVersionUID = 1L;

        TooEarly() {
            super(null, null, false, false);
        }
    }

    /** As a check, it is one that always has this to say. */
    record Deprecation(String message, String file, int line) implements Check {
        @Override
        public Verdict evaluate(Variance variance) {
            return Verdict.DEPRECATED;
        }

        @Override
        public void report(Linkage linkage, Verdict verdict) {
            linkage.diagnostics.add(this);
        }
    }

    /** The state is null for a built-in class, which is trusted. */
    Linkage(@Nullable LinkState state, ClassDeclaration declaration, boolean early) {
        this.state = state;
        this.declaration = declaration;
        this.early = early;
        key = Names.lower(declaration.name());
    }

    LinkState state() {
        return Objects.requireNonNull(state);
    }

    PhpClass linked() {
        return Objects.requireNonNull(linked);
    }

    PhpClass start(@Nullable PhpClass parent) {
        linked = new PhpClass(declaration, parent);
        return linked;
    }

    String name() {
        return Names.printable(declaration.name());
    }

    /** As in {@code "Enum Suit"}. */
    String title() {
        String kind = Signatures.kind(declaration);
        return Character.toUpperCase(kind.charAt(0)) + kind.substring(1) + " " + name();
    }

    void require(Check check) {
        if (state == null) {
            return;
        }
        Variance variance = new Variance(state);
        Verdict verdict = check.evaluate(variance);
        if (variance.consultedClasses || verdict != Verdict.COMPATIBLE) {
            repeatable.add(check);
        }
        if (verdict == Verdict.UNRESOLVED) {
            if (early) {
                throw new TooEarly();
            }
            state.wanted.addAll(variance.missing);
            postponed.add(check);
        } else if (verdict != Verdict.COMPATIBLE) {
            check.report(this, verdict);
        }
    }

    void repeat(PhpClass cached, List<Check> checks) {
        linked = cached;
        repeated = true;
        for (Check check : checks) {
            require(check);
        }
    }

    /** Loads what the postponed checks need, runs them, and declares the class. */
    void finish(Supertypes supertypes) {
        built = true;
        awaitIfUnfinished(supertypes.parent());
        for (PhpClass implemented : supertypes.interfaces()) {
            awaitIfUnfinished(implemented);
        }
        if (!postponed.isEmpty() || !unfinishedSupertypes.isEmpty()) {
            loadWanted();
        }
        conclude();
    }

    private void awaitIfUnfinished(@Nullable PhpClass supertype) {
        Linkage other = supertype == null ? null : state().pending(supertype.name);
        if (other != null) {
            unfinishedSupertypes.add(other);
        }
    }

    private void loadWanted() {
        Set<String> wanted = state().wanted;
        while (!wanted.isEmpty()) {
            String name = wanted.iterator().next();
            wanted.remove(name);
            try {
                Classes.find(name);
            } catch (PhpException failure) {
                throw uncaught(name() + ", while autoloading " + name, failure);
            }
        }
    }

    private void conclude() {
        if (finished) {
            return;
        }
        finished = true;
        for (Linkage supertype : unfinishedSupertypes) {
            supertype.conclude();
        }
        for (Check check : postponed) {
            Variance variance = new Variance(state());
            Verdict verdict = check.evaluate(variance);
            if (verdict != Verdict.COMPATIBLE) {
                state().wanted.addAll(variance.missing);
                check.report(this, verdict);
            }
        }
        if (!repeated) {
            ClassRules.checkOverrides(this);
        }
        CompilerGlobals compiler = state().request.compiler;
        compiler.classes.put(key, linked());
        compiler.declared.put(declaration, linked());
        state().end(this);
    }

    void raiseDiagnostics() {
        while (!diagnostics.isEmpty()) {
            Deprecation next = diagnostics.remove(0);
            Errors.raiseAt(ErrorLevel.DEPRECATED, next.message, next.file, next.line);
        }
    }

    /** The error for a rule that the class as a whole breaks. */
    RuntimeException fatal(String message) {
        return fatal(ErrorLevel.COMPILE_ERROR, message, declaration.origin().name(), declaration.startLine());
    }

    RuntimeException fatal(PhpFunction culprit, String message) {
        FunctionDeclaration method = culprit.declaration;
        return culprit.isBuiltin()
                ? fatal(message)
                : fatal(ErrorLevel.COMPILE_ERROR, message, method.origin().name(), method.startLine());
    }

    RuntimeException fatal(int level, String message, String file, int line) {
        if (state == null) {
            return new IllegalStateException(message);
        }
        // No handler may run while the class is half made.
        state.request.executor.errorHandlers.errorHandler = null;
        raiseDiagnostics();
        return Errors.fatalAt(level, message, file, line);
    }

    static RuntimeException uncaught(String during, PhpException failure) {
        return Errors.fatal("During inheritance of " + during + ": Uncaught " + Convert.toName(failure.object));
    }
}
