package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;

/** Statements that declare something. */
public sealed interface Declaration extends Statement {
    /** A named function. */
    record Function(Routine routine) implements Declaration {
        @Override
        public int line() {
            return routine.line();
        }
    }

    /**
     * A class, interface, trait or enum.
     *
     * @param name null for an anonymous class
     * @param interfaces those it implements, or those an interface extends
     */
    record ClassLike(
            int line,
            int endLine,
            ClassDeclaration.Kind kind,
            @Nullable String name,
            int modifiers,
            @Nullable Name parent,
            List<Name> interfaces,
            @Nullable Type backingType,
            List<Member> members,
            List<Attribute.Group> attributes,
            @Nullable String docComment)
            implements Declaration {

        public ClassLike withAttributes(List<Attribute.Group> groups) {
            return new ClassLike(
                    line, endLine, kind, name, modifiers, parent, interfaces, backingType, members, groups, docComment);
        }
    }

    /** {@code const A = 1, B = 2;}. */
    record Constants(int line, List<Definition> definitions, List<Attribute.Group> attributes) implements Declaration {}

    /** {@code NAME = value}, in a constant, a class constant or a {@code declare}. */
    record Definition(
            int line,
            String name,
            Expression value,
            @Nullable String docComment) {}

    /** {@code namespace}. The body is null when there are no braces. */
    record Namespace(
            int line, @Nullable String name, @Nullable List<Statement> body) implements Declaration {}

    /** {@code use}. A group is spelled out, with its prefix on each name. */
    record Use(int line, List<Import> imports) implements Declaration {}

    /** One imported name, without a leading backslash. */
    record Import(
            int line,
            ImportKind kind,
            String name,
            @Nullable String alias) {}

    /** What a {@code use} imports. */
    enum ImportKind {
        CLASS,
        FUNCTION,
        CONSTANT
    }

    /** {@code declare}. The body is null for a semicolon. */
    record Declare(
            int line, List<Definition> directives, @Nullable Statement body) implements Declaration {}

    /** {@code __halt_compiler();}, with the offset of the first byte after it. */
    record HaltCompiler(int line, long offset) implements Declaration {}
}
