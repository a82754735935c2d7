package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the body of a class holds. Modifiers are as written: {@code var} is PUBLIC, and lowering adds the default. */
public sealed interface Member extends Node {
    /** A method. */
    record Method(Routine routine) implements Member {
        @Override
        public int line() {
            return routine.line();
        }
    }

    /** {@code public int $a, $b;}. Its first child is its type, or else its first name. */
    record Properties(
            int line, int modifiers, @Nullable Type type, List<Property> properties, List<Attribute.Group> attributes)
            implements Member {}

    /** One property. Its hooks are null when there are no braces. */
    record Property(
            int line,
            String name,
            @Nullable Expression defaultValue,
            @Nullable List<Hook> hooks,
            @Nullable String docComment) {}

    /**
     * A property hook, whose routine has the hook's name.
     *
     * @param shortBody the expression after {@code =>}, in which case the routine has no body
     */
    record Hook(
            Routine routine,
            boolean hasParameterList,
            @Nullable Expression shortBody) {}

    /** {@code const int A = 1, B = 2;}. Its first child is its first name. */
    record Constants(
            int line,
            int modifiers,
            @Nullable Type type,
            List<Declaration.Definition> definitions,
            List<Attribute.Group> attributes)
            implements Member {}

    /** {@code case A = 1;}. */
    record EnumCase(
            int line,
            String name,
            @Nullable Expression value,
            List<Attribute.Group> attributes,
            @Nullable String docComment)
            implements Member {}

    /** {@code use A, B { ... }}. */
    record TraitUse(int line, List<Name> traits, List<TraitRule> rules) implements Member {}

    /** An {@code insteadof} rule when it excludes traits, and an {@code as} rule otherwise. */
    record TraitRule(
            @Nullable Name trait,
            String method,
            List<Name> excluded,
            @Nullable String alias,
            int modifiers) {}
}
