package org.jumbophp.runtime.object;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** What {@code var_dump} shows of a closure. */
final class ClosureDump {
    private ClosureDump() {}

    static PhpArray of(Closure closure) {
        PhpArray dump = new PhpArray();
        PhpFunction function = closure.function();
        FunctionDeclaration declaration = function.declaration;
        if (closure.isFromCallable()) {
            dump.put("function", PhpString.of(function.displayName()));
        } else {
            dump.put("name", PhpString.of(function.name));
            dump.put("file", PhpString.of(declaration.origin().name()));
            dump.put("line", (long) declaration.startLine());
        }
        PhpArray variables = variables(
                declaration,
                closure.isFromCallable() ? function.staticVariables(Request.current()) : closure.variables);
        if (!variables.isEmpty()) {
            dump.put("static", variables);
        }
        if (closure.thisObject() != null) {
            dump.put("this", closure.thisObject());
        }
        if (!declaration.parameters().isEmpty()) {
            dump.put("parameter", parameters(declaration));
        }
        return dump;
    }

    private static PhpArray variables(FunctionDeclaration declaration, @Nullable Object[] held) {
        PhpArray variables = new PhpArray();
        for (int i = 0; i < held.length; i++) {
            FunctionDeclaration.StaticVariable variable =
                    declaration.staticVariables().get(i);
            if (held[i] != Reference.UNDEFINED || !variable.captured()) {
                variables.put(
                        variable.name(),
                        held[i] == Reference.UNDEFINED ? variable.initialValue() : Reference.unwrapUnshared(held[i]));
            }
        }
        return variables;
    }

    private static PhpArray parameters(FunctionDeclaration declaration) {
        PhpArray parameters = new PhpArray();
        for (ParameterDeclaration parameter : declaration.parameters()) {
            String name = (parameter.has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE) ? "&$" : "$")
                    + parameter.name();
            parameters.put(
                    name, PhpString.of(parameters.size() < declaration.requiredCount() ? "<required>" : "<optional>"));
        }
        return parameters;
    }
}
