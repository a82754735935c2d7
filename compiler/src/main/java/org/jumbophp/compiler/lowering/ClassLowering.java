package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Attribute;
import org.jumbophp.compiler.syntax.ast.Declaration;
import org.jumbophp.compiler.syntax.ast.Member;
import org.jumbophp.compiler.syntax.ast.Name;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.TypeNames;

/** Classes, interfaces, traits and enums, with their constants and trait uses. Inheritance is left to the linker. */
final class ClassLowering extends Lowerer {
    /** Different strings can be evaluated on one line, so their anonymous classes are numbered across units. */
    private static final AtomicInteger EVALUATED_CLASSES = new AtomicInteger();

    private int anonymousClasses;

    ClassLowering(Context context) {
        super(context);
    }

    void named(Declaration.ClassLike declaration, boolean topLevel) {
        if (context.currentClass != null) {
            throw error("Class declarations may not be nested");
        }
        String shortName = Objects.requireNonNull(declaration.name());
        String description =
                switch (declaration.kind()) {
                    case CLASS -> "a class name";
                    case INTERFACE -> "an interface name";
                    case TRAIT -> "a trait name";
                    case ENUM -> "an enum name";
                };
        context.names.checkClassName(shortName, description);
        String name = context.names.declare(Declaration.ImportKind.CLASS, shortName);
        ClassBuilder builder = lowerClass(declaration, name, topLevel ? Modifiers.TOP_LEVEL : 0);
        boolean delayed = topLevel && builder.parent != null;
        declare(builder, delayed ? Opcode.DECLARE_CLASS_DELAYED : Opcode.DECLARE_CLASS);
        if (topLevel && builder.parent == null && declaration.interfaces().isEmpty() && builder.traits.isEmpty()) {
            context.hoistedClasses.putIfAbsent(Names.lower(name), builder);
        }
    }

    Operand anonymous(Declaration.ClassLike declaration) {
        String prefix = "class";
        if (declaration.parent() != null) {
            prefix = context.names.ancestorName(declaration.parent(), "class name");
        } else if (!declaration.interfaces().isEmpty()) {
            prefix = context.names.ancestorName(declaration.interfaces().get(0), "interface name");
        }
        boolean evaluated = context.options.kind() == CompileOptions.Kind.EVAL;
        int number = evaluated ? EVALUATED_CLASSES.getAndIncrement() : anonymousClasses++;
        String name = prefix + "@anonymous\0" + context.origin.name() + ":" + declaration.line() + "$"
                + Integer.toHexString(number);
        ClassBuilder builder = lowerClass(declaration, name, Modifiers.ANONYMOUS | Modifiers.NOT_SERIALIZABLE);
        Op op = declare(builder, Opcode.DECLARE_ANON_CLASS);
        op.result = function().newVar();
        return op.result;
    }

    private Op declare(ClassBuilder builder, Opcode opcode) {
        Op op = emit(opcode, string(builder.name), builder.parent == null ? Operand.UNUSED : string(builder.parent));
        op.extended = builder.index;
        return op;
    }

    private ClassBuilder lowerClass(Declaration.ClassLike declaration, String name, int addedModifiers) {
        int modifiers = declaration.modifiers() | addedModifiers;
        if (declaration.kind() == ClassDeclaration.Kind.ENUM) {
            modifiers |= Modifiers.FINAL | Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.NOT_SERIALIZABLE;
        } else if ((modifiers & Modifiers.READONLY) != 0) {
            modifiers |= Modifiers.NO_DYNAMIC_PROPERTIES;
        }
        String parent =
                declaration.parent() == null ? null : context.names.ancestorName(declaration.parent(), "class name");
        ClassBuilder builder =
                new ClassBuilder(context.classDeclarations.size(), declaration.kind(), name, parent, modifiers);
        context.classDeclarations.add(null);
        ClassBuilder outer = context.currentClass;
        context.currentClass = builder;

        List<AttributeDeclaration> attributes =
                context.attributes.attributes(declaration.attributes(), AttributeTarget.CLASS);
        builder.modifiers |= AttributeLowering.modifiersOf(attributes, AttributeTarget.CLASS);
        List<String> interfaces = ancestorNames(declaration.interfaces(), "interface name");
        if (declaration.backingType() != null) {
            builder.backingType = backingType(declaration.backingType());
        }
        for (Member member : declaration.members()) {
            member(builder, member);
        }

        context.line = declaration.line();
        context.currentClass = outer;
        context.classDeclarations.set(
                builder.index,
                new ClassDeclaration(
                        context.origin,
                        builder.index,
                        builder.kind,
                        name,
                        builder.modifiers,
                        parent,
                        interfaces,
                        List.copyOf(builder.traits),
                        List.copyOf(builder.traitRules),
                        builder.backingType,
                        List.copyOf(builder.constants.values()),
                        List.copyOf(builder.properties.values()),
                        List.copyOf(builder.methods),
                        attributes,
                        declaration.docComment(),
                        declaration.line(),
                        declaration.endLine()));
        return builder;
    }

    private List<String> ancestorNames(List<Name> names, String description) {
        List<String> resolved = new ArrayList<>();
        for (Name name : names) {
            resolved.add(context.names.ancestorName(name, description));
        }
        return List.copyOf(resolved);
    }

    private int backingType(Type written) {
        TypeDeclaration type = context.types.type(written);
        if (!type.is(TypeDeclaration.LONG) && !type.is(TypeDeclaration.STRING)) {
            throw error("Enum backing type must be int or string, " + type + " given");
        }
        return type.mask();
    }

    static int withDefaultVisibility(int modifiers) {
        return (modifiers & Modifiers.VISIBILITY) == 0 ? modifiers | Modifiers.PUBLIC : modifiers;
    }

    private void member(ClassBuilder owner, Member member) {
        context.line = member.line();
        if (member instanceof Member.Method method) {
            context.methods.method(owner, method.routine());
        } else if (member instanceof Member.Properties properties) {
            context.properties.properties(owner, properties);
        } else if (member instanceof Member.Constants constants) {
            for (Declaration.Definition definition : constants.definitions()) {
                constant(owner, constants, definition);
            }
        } else if (member instanceof Member.EnumCase enumCase) {
            enumCase(owner, enumCase);
        } else {
            traitUse(owner, (Member.TraitUse) member);
        }
    }

    private void constant(ClassBuilder owner, Member.Constants group, Declaration.Definition definition) {
        String subject = owner.member(definition.name());
        int modifiers = withDefaultVisibility(group.modifiers());
        TypeDeclaration type = group.type() == null ? null : context.types.type(group.type());
        if (type != null && type.allows(PropertyLowering.UNSTORABLE_TYPES)) {
            throw error("Class constant " + subject + " cannot have type " + type);
        } else if ((modifiers & Modifiers.PRIVATE) != 0 && (modifiers & Modifiers.FINAL) != 0) {
            throw error("Private constant " + subject + " cannot be final as it is not visible to other classes");
        }
        Initializer written = context.initializers.initializer(definition.value(), false);
        Initializer value = TypeLowering.fit(written, type);
        if (value == null) {
            throw error("Cannot use " + TypeNames.of(written.literal()) + " as value for class constant " + subject
                    + " of type " + type);
        } else if (owner.isInterface() && (modifiers & Modifiers.PUBLIC) == 0) {
            throw error("Access type for interface constant " + subject + " must be public");
        }
        List<AttributeDeclaration> attributes = constantAttributes(owner, definition.name(), group.attributes());
        modifiers |= AttributeLowering.modifiersOf(attributes, AttributeTarget.CLASS_CONSTANT);
        owner.constants.put(
                definition.name(),
                new ConstantDeclaration(
                        definition.name(),
                        modifiers,
                        false,
                        type,
                        value,
                        attributes,
                        definition.docComment(),
                        definition.line()));
    }

    /** Checks that a constant's name is free, and lowers its attributes. */
    private List<AttributeDeclaration> constantAttributes(
            ClassBuilder owner, String name, List<Attribute.Group> groups) {
        if (NameScope.sameName(name, "class")) {
            throw error("A class constant must not be called 'class'; it is reserved for class name fetching");
        } else if (owner.constants.containsKey(name)) {
            throw error("Cannot redefine class constant " + owner.member(name));
        }
        return context.attributes.attributes(groups, AttributeTarget.CLASS_CONSTANT);
    }

    private void enumCase(ClassBuilder owner, Member.EnumCase written) {
        String name = written.name();
        if (owner.kind != ClassDeclaration.Kind.ENUM) {
            throw error("Case can only be used in enums");
        } else if (owner.backingType != 0 && written.value() == null) {
            throw error("Case " + name + " of backed enum " + owner.name + " must have a value");
        } else if (owner.backingType == 0 && written.value() != null) {
            throw error("Case " + name + " of non-backed enum " + owner.name + " must not have a value");
        }
        Initializer value = written.value() == null ? null : context.initializers.initializer(written.value(), false);
        List<AttributeDeclaration> attributes = constantAttributes(owner, name, written.attributes());
        int modifiers = Modifiers.PUBLIC | AttributeLowering.modifiersOf(attributes, AttributeTarget.CLASS_CONSTANT);
        owner.constants.put(
                name,
                new ConstantDeclaration(
                        name, modifiers, true, null, value, attributes, written.docComment(), written.line()));
    }

    private void traitUse(ClassBuilder owner, Member.TraitUse use) {
        if (owner.isInterface()) {
            throw error("Cannot use traits inside of interfaces. "
                    + use.traits().get(0).text() + " is used in " + owner.name);
        }
        owner.traits.addAll(ancestorNames(use.traits(), "trait name"));
        for (Member.TraitRule rule : use.rules()) {
            if ((rule.modifiers() & (Modifiers.STATIC | Modifiers.ABSTRACT)) != 0) {
                String keyword = (rule.modifiers() & Modifiers.STATIC) != 0 ? "static" : "abstract";
                throw error("Cannot use \"" + keyword + "\" as method modifier in trait alias");
            }
            String trait = rule.trait() == null ? null : context.names.ancestorName(rule.trait(), "trait name");
            List<String> excluded = ancestorNames(rule.excluded(), "trait name");
            owner.traitRules.add(
                    new ClassDeclaration.TraitRule(trait, rule.method(), excluded, rule.alias(), rule.modifiers()));
        }
    }
}
