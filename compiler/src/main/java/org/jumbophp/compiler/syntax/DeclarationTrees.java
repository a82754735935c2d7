package org.jumbophp.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Attribute;
import org.jumbophp.compiler.syntax.ast.Construct;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Member;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;

/** Builds functions, classes, members and imports for the grammar. */
final class DeclarationTrees {
    private DeclarationTrees() {}

    static Declaration.Import imported(Token name, @Nullable Token alias) {
        String text = Names.withoutLeadingSlash(name.text());
        return new Declaration.Import(
                name.line, Declaration.ImportKind.CLASS, text, alias == null ? null : alias.text());
    }

    static Declaration.Import imported(
            Declaration.@Nullable ImportKind kind, @Nullable Token prefix, Declaration.Import item) {
        String name = prefix == null ? item.name() : Names.withoutLeadingSlash(prefix.text()) + "\\" + item.name();
        return new Declaration.Import(item.line(), kind == null ? item.kind() : kind, name, item.alias());
    }

    static Statement use(
            Declaration.@Nullable ImportKind kind, @Nullable Token prefix, List<Declaration.Import> items) {
        List<Declaration.Import> imports = new ArrayList<>();
        for (Declaration.Import item : items) {
            imports.add(imported(kind, prefix, item));
        }
        return new Declaration.Use(prefix != null ? prefix.line : items.get(0).line(), imports);
    }

    static Declaration.Definition definition(Token name, Expression value) {
        return new Declaration.Definition(name.line, name.text(), value, name.docComment);
    }

    static int returning(boolean byReference) {
        return byReference ? Modifiers.BY_REFERENCE : 0;
    }

    static Routine routine(
            TokenStream tokens,
            Token keyword,
            @Nullable Token name,
            int modifiers,
            List<Routine.Parameter> parameters,
            @Nullable Type returnType,
            Body body) {
        return new Routine(
                keyword.line,
                body.endLine(),
                name == null ? "" : name.text(),
                modifiers | (tokens.takeYieldsAfter(keyword) ? Modifiers.GENERATOR : 0),
                parameters,
                returnType,
                body.statements(),
                List.of(),
                (name == null ? keyword : name).docComment);
    }

    static Body arrowBody(TokenStream tokens, Expression result) {
        return new Body(List.of(new Control.Return(result.line(), result)), null, tokens.line());
    }

    static Expression closure(Routine routine, List<Construct.Capture> captures, boolean arrow) {
        return new Construct.Closure(routine, captures, arrow, false);
    }

    static Expression decorated(Expression function, List<Attribute.Group> attributes, int modifiers) {
        Construct.Closure closure = (Construct.Closure) function;
        Routine plain = closure.routine();
        Routine routine = new Routine(
                plain.line(),
                plain.endLine(),
                plain.name(),
                plain.modifiers() | modifiers,
                plain.parameters(),
                plain.returnType(),
                plain.body(),
                attributes,
                plain.docComment());
        return closure(routine, closure.captures(), closure.arrow());
    }

    static Routine.Parameter parameter(
            int modifiers,
            @Nullable Type type,
            Token name,
            @Nullable Expression defaultValue,
            @Nullable List<Member.Hook> hooks) {
        int line = StatementTrees.lineOf(type, name);
        return new Routine.Parameter(
                line, name.variableName(), modifiers, type, defaultValue, hooks, List.of(), name.docComment);
    }

    static Declaration.ClassLike classLike(
            Token keyword,
            int modifiers,
            @Nullable Token name,
            @Nullable Name parent,
            List<Name> interfaces,
            @Nullable Type backingType,
            List<Member> members,
            Token last) {
        return new Declaration.ClassLike(
                keyword.line,
                last.line,
                ClassDeclaration.Kind.valueOf(keyword.kind.name()),
                name == null ? null : name.text(),
                modifiers,
                parent,
                interfaces,
                backingType,
                members,
                List.of(),
                (name == null ? keyword : name).docComment);
    }

    static Member properties(
            TokenStream tokens, List<Token> keywords, @Nullable Type type, List<Member.Property> list) {
        int line = type != null ? type.line() : list.get(0).line();
        return new Member.Properties(line, ModifierLists.ofProperty(tokens, keywords), type, list, List.of());
    }

    static Member.Property property(Token name, @Nullable Expression defaultValue, @Nullable List<Member.Hook> hooks) {
        return new Member.Property(name.line, name.variableName(), defaultValue, hooks, name.docComment);
    }

    static Member constants(
            TokenStream tokens, List<Token> keywords, @Nullable Type type, List<Declaration.Definition> list) {
        return new Member.Constants(
                list.get(0).line(), ModifierLists.ofConstant(tokens, keywords), type, list, List.of());
    }

    static Member.Hook hook(
            TokenStream tokens, int modifiers, Token name, @Nullable List<Routine.Parameter> parameters, Body body) {
        Routine routine =
                routine(tokens, name, name, modifiers, parameters == null ? List.of() : parameters, null, body);
        return new Member.Hook(routine, parameters != null, body.expression());
    }

    static Member.TraitRule alias(
            TokenStream tokens, Member.TraitRule method, @Nullable Token modifier, @Nullable Token name) {
        int modifiers = modifier == null ? 0 : ModifierLists.ofMethod(tokens, List.of(modifier));
        return new Member.TraitRule(
                method.trait(), method.method(), List.of(), name == null ? null : name.text(), modifiers);
    }

    static Statement attributed(List<Attribute.Group> attributes, Declaration declaration) {
        return declaration instanceof Declaration.Function function
                ? new Declaration.Function(function.routine().withAttributes(attributes))
                : ((Declaration.ClassLike) declaration).withAttributes(attributes);
    }

    static Routine.Parameter attributed(List<Attribute.Group> attributes, Routine.Parameter plain) {
        return new Routine.Parameter(
                plain.line(),
                plain.name(),
                plain.modifiers(),
                plain.type(),
                plain.defaultValue(),
                plain.hooks(),
                attributes,
                plain.docComment());
    }

    static Member.Hook attributed(List<Attribute.Group> attributes, Member.Hook plain) {
        return new Member.Hook(plain.routine().withAttributes(attributes), plain.hasParameterList(), plain.shortBody());
    }

    static Member attributed(List<Attribute.Group> attributes, Member member) {
        if (member instanceof Member.Properties plain) {
            return new Member.Properties(plain.line(), plain.modifiers(), plain.type(), plain.properties(), attributes);
        } else if (member instanceof Member.Constants plain) {
            return new Member.Constants(plain.line(), plain.modifiers(), plain.type(), plain.definitions(), attributes);
        } else if (member instanceof Member.EnumCase plain) {
            return new Member.EnumCase(plain.line(), plain.name(), plain.value(), attributes, plain.docComment());
        }
        return new Member.Method(((Member.Method) member).routine().withAttributes(attributes));
    }
}
