package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;

/** What is known of a callee while its call is lowered. Positions start at 1. */
record Signature(List<ParameterDeclaration> parameters, int modifiers, boolean builtin) {
    static Signature of(FunctionDeclaration function) {
        return new Signature(
                function.parameters(), function.modifiers(), function.origin().isBuiltin());
    }

    boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    /** The position of a named parameter, or -1. */
    int positionOf(String name) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name().equals(name) && !parameters.get(i).has(Modifiers.VARIADIC)) {
                return i + 1;
            }
        }
        return -1;
    }

    boolean needsReference(int position) {
        return parameterHas(position, Modifiers.BY_REFERENCE) && !prefersReference(position);
    }

    boolean prefersReference(int position) {
        return parameterHas(position, Modifiers.PREFER_REFERENCE);
    }

    boolean takesReference(int position) {
        return parameterHas(position, Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE);
    }

    private boolean parameterHas(int position, int modifier) {
        if (parameters.isEmpty()) {
            return false;
        }
        ParameterDeclaration parameter = parameters.get(Math.min(position, parameters.size()) - 1);
        return parameter.has(modifier) && (position <= parameters.size() || parameter.has(Modifiers.VARIADIC));
    }
}
