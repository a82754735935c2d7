package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What functions, methods, closures and property hooks share.
 *
 * @param name empty for a closure
 * @param modifiers as written, with BY_REFERENCE when it returns a reference and GENERATOR when its own body yields
 * @param body null for a semicolon
 */
public record Routine(
        int line,
        int endLine,
        String name,
        int modifiers,
        List<Parameter> parameters,
        @Nullable Type returnType,
        @Nullable List<Statement> body,
        List<Attribute.Group> attributes,
        @Nullable String docComment)
        implements Node {

    /**
     * A parameter. Its first child is its type, or else its name.
     *
     * @param modifiers those that promote it, with BY_REFERENCE and VARIADIC
     * @param hooks null when there are no braces
     */
    public record Parameter(
            int line,
            String name,
            int modifiers,
            @Nullable Type type,
            @Nullable Expression defaultValue,
            @Nullable List<Member.Hook> hooks,
            List<Attribute.Group> attributes,
            @Nullable String docComment)
            implements Node {}

    public Routine withAttributes(List<Attribute.Group> groups) {
        return new Routine(line, endLine, name, modifiers, parameters, returnType, body, groups, docComment);
    }
}
