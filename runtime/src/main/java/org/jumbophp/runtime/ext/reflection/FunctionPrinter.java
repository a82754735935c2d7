package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.PhpClass;

/** Describes functions, methods and parameters for {@code __toString}. */
record FunctionPrinter(StringBuilder text) {
    StringBuilder function(PhpFunction function, @Nullable PhpClass seenFrom, String indent) {
        FunctionDeclaration declaration = function.declaration;
        if (declaration.docComment() != null) {
            text.append(indent).append(declaration.docComment()).append('\n');
        }
        text.append(indent)
                .append(function.has(Modifiers.CLOSURE) ? "Closure" : function.scope != null ? "Method" : "Function");
        provenance(function, seenFrom);
        text.append(function.has(Modifiers.ABSTRACT) ? "abstract " : "")
                .append(function.has(Modifiers.FINAL) ? "final " : "");
        text.append(function.has(Modifiers.STATIC) ? "static " : "");
        text.append(function.scope == null ? "function " : Modifiers.visibilityName(function.modifiers) + " method ");
        text.append(function.has(Modifiers.BY_REFERENCE) ? "&" : "")
                .append(function.name)
                .append(" ] {\n");
        if (!function.isBuiltin()) {
            text.append(indent)
                    .append("  @@ ")
                    .append(declaration.origin().name())
                    .append(' ');
            text.append(declaration.startLine())
                    .append(" - ")
                    .append(declaration.endLine())
                    .append('\n');
        }
        String inner = indent + "  ";
        if (function.has(Modifiers.CLOSURE)) {
            boundVariables(declaration.staticVariables(), inner);
        }
        parameters(declaration, inner);
        if (declaration.returnType() != null) {
            text.append(inner)
                    .append(function.has(Modifiers.TENTATIVE_RETURN) ? "- Tentative return [ " : "- Return [ ");
            text.append(declaration.returnType()).append(" ]\n");
        }
        return text.append(indent).append("}\n");
    }

    private void provenance(PhpFunction function, @Nullable PhpClass seenFrom) {
        text.append(function.isBuiltin() ? " [ <internal" : " [ <user")
                .append(function.has(Modifiers.DEPRECATED) ? ", deprecated" : "");
        if (function.isBuiltin()
                && (function.scope == null
                        || !(function.scope.isEnum()
                                || ReflectionMethod.isInvocation(function.scope, function.name)))) {
            text.append(':').append(ReflectorObject.extensionNameOf(function.declaration.origin()));
        }
        if (seenFrom != null && function.scope != seenFrom) {
            text.append(", inherits ").append(function.scope);
        } else if (seenFrom != null && seenFrom.parent != null) {
            PhpFunction overwritten = seenFrom.parent.methods.get(Names.lower(function.name));
            if (overwritten != null && !overwritten.has(Modifiers.PRIVATE)) {
                text.append(", overwrites ").append(overwritten.scope);
            }
        }
        if (function.prototype != null) {
            text.append(", prototype ").append(function.prototype.scope);
        }
        text.append(function.scope != null && function.name.equalsIgnoreCase("__construct") ? ", ctor> " : "> ");
    }

    private void boundVariables(List<FunctionDeclaration.StaticVariable> variables, String indent) {
        if (!variables.isEmpty()) {
            text.append('\n')
                    .append(indent)
                    .append("- Bound Variables [")
                    .append(variables.size())
                    .append("] {\n");
            for (int i = 0; i < variables.size(); i++) {
                text.append(indent)
                        .append("    Variable #")
                        .append(i)
                        .append(" [ $")
                        .append(variables.get(i).name())
                        .append(" ]\n");
            }
            text.append(indent).append("}\n");
        }
    }

    private void parameters(FunctionDeclaration function, String indent) {
        int count = function.parameters().size();
        if (count > 0 || function.returnType() != null || function.origin().isBuiltin()) {
            text.append('\n')
                    .append(indent)
                    .append("- Parameters [")
                    .append(count)
                    .append("] {\n");
            for (int position = 0; position < count; position++) {
                text.append(indent).append("  ");
                parameter(function, position).append('\n');
            }
            text.append(indent).append("}\n");
        }
    }

    StringBuilder parameter(FunctionDeclaration function, int position) {
        ParameterDeclaration parameter = function.parameters().get(position);
        boolean optional = position >= function.requiredCount();
        text.append("Parameter #").append(position).append(optional ? " [ <optional> " : " [ <required> ");
        text.append(parameter.type() == null ? "" : parameter.type() + " ");
        text.append(parameter.has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE) ? "&" : "");
        text.append(parameter.has(Modifiers.VARIADIC) ? "...$" : "$").append(parameter.name());
        if (optional && !parameter.has(Modifiers.VARIADIC)) {
            Initializer value = parameter.defaultValue();
            text.append(" = ")
                    .append(
                            function.origin().isBuiltin()
                                    ? DefaultPrinter.builtin(value)
                                    : DefaultPrinter.print(value));
        }
        return text.append(" ]");
    }
}
