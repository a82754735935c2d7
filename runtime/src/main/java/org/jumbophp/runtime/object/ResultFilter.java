package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Deprecations;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/**
 * Stands before a method that returns by reference or must not have its result discarded, at a site that needs to know. Such
 * methods are rare, so this spares every other call the tests.
 */
final class ResultFilter extends Code {
    private final Code target;
    private final boolean discards;

    private ResultFilter(Code target, boolean discards) {
        super(target);
        this.target = target;
        this.discards = discards;
    }

    static Code around(Code code, Selector site) {
        boolean discards = site.has(Selector.DISCARDS_RESULT) && code.declaration.has(Modifiers.NO_DISCARD);
        return discards || (site.has(Selector.WANTS_VALUE) && code.declaration.has(Modifiers.BY_REFERENCE))
                ? new ResultFilter(code, discards)
                : code;
    }

    @Override
    public boolean acceptsNamedArguments() {
        return target.acceptsNamedArguments();
    }

    @Override
    public @Nullable Object invoke(
            Frame caller, @Nullable Object self, @Nullable Object[] arguments, @Nullable PhpArray named) {
        if (discards) {
            try {
                Deprecations.reportDiscard(functionFor(self));
            } catch (Unwind unwind) {
                Counts.drop(named);
                Counts.releaseAll(arguments);
                throw unwind;
            }
        }
        return Reference.consume(target.invoke(caller, self, arguments, named));
    }
}
