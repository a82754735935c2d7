package org.jumbophp.compiler.lowering;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Assignment;
import org.jumbophp.compiler.syntax.ast.Children;
import org.jumbophp.compiler.syntax.ast.Control;
import org.jumbophp.compiler.syntax.ast.Expression;
import org.jumbophp.compiler.syntax.ast.Member;
import org.jumbophp.compiler.syntax.ast.Node;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.compiler.syntax.ast.Statement;
import org.jumbophp.compiler.syntax.ast.Type;
import org.jumbophp.compiler.syntax.ast.Value;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.TypeNames;

/** Properties and their hooks. */
final class PropertyLowering extends Lowerer {
    static final int UNSTORABLE_TYPES = TypeDeclaration.VOID | TypeDeclaration.NEVER | TypeDeclaration.CALLABLE;

    /** The distance from a visibility's bit to that of the same visibility for writing. */
    private static final int SET_SHIFT = 10;

    PropertyLowering(Context context) {
        super(context);
    }

    void properties(ClassBuilder owner, Member.Properties group) {
        int modifiers = ClassLowering.withDefaultVisibility(group.modifiers());
        checkModifiers(owner, modifiers);
        modifiers |= owner.isInterface() ? Modifiers.ABSTRACT : 0;
        for (Member.Property property : group.properties()) {
            if (property.hooks() == null && owner.isInterface()) {
                throw error("Interfaces may only include hooked properties");
            } else if (property.hooks() == null && (modifiers & Modifiers.ABSTRACT) != 0) {
                throw error("Only hooked properties may be declared abstract");
            }
            TypeDeclaration type = group.type() == null ? null : context.types.type(group.type());
            declare(owner, property, modifiers, group, type);
        }
    }

    void promote(Routine.Parameter parameter, int modifiers, @Nullable TypeDeclaration type) {
        Member.Property property = new Member.Property(
                parameter.line(), parameter.name(), null, parameter.hooks(), parameter.docComment());
        Member.Properties group = new Member.Properties(
                parameter.line(), modifiers, parameter.type(), List.of(property), parameter.attributes());
        int promoted = ClassLowering.withDefaultVisibility(modifiers) | Modifiers.PROMOTED;
        declare(Objects.requireNonNull(function().owner), property, promoted, group, type);
    }

    private void checkModifiers(ClassBuilder owner, int modifiers) {
        if (owner.kind == ClassDeclaration.Kind.ENUM) {
            throw error("Enum " + owner.name + " cannot include properties");
        } else if ((modifiers & Modifiers.FINAL) != 0 && (modifiers & Modifiers.PRIVATE) != 0) {
            throw error("Property cannot be both final and private");
        } else if (!owner.isInterface()) {
            return;
        }
        if ((modifiers & Modifiers.FINAL) != 0) {
            throw error("Property in interface cannot be final");
        } else if ((modifiers & Modifiers.PUBLIC) == 0) {
            throw error("Property in interface cannot be protected or private");
        } else if ((modifiers & Modifiers.ABSTRACT) != 0) {
            throw error("Property in interface cannot be explicitly abstract. All interface members are implicitly"
                    + " abstract");
        }
    }

    private void declare(
            ClassBuilder owner,
            Member.Property property,
            int writtenModifiers,
            Member.Properties group,
            @Nullable TypeDeclaration type) {
        String name = property.name();
        String subject = owner.member("$" + name);
        if (type != null && type.allows(UNSTORABLE_TYPES)) {
            throw error("Property " + subject + " cannot have type " + type);
        } else if (owner.properties.containsKey(name)) {
            throw error("Cannot redeclare " + subject);
        }
        FunctionBuilder host = function().written();
        String outerProperty = host.propertyName;
        host.propertyName = name;
        Initializer value =
                property.defaultValue() == null ? null : defaultValue(property.defaultValue(), type, subject);
        int modifiers = writtenModifiers | (owner.modifiers & Modifiers.READONLY);
        if ((modifiers & Modifiers.READONLY) != 0) {
            checkReadonly(subject, modifiers, type != null, value != null);
        }
        modifiers = settleSetVisibility(subject, modifiers, type != null);
        Map<String, FunctionDeclaration> hooks = new HashMap<>();
        if (property.hooks() != null) {
            modifiers |= isBacked(name, property.hooks()) ? 0 : Modifiers.VIRTUAL;
            hooks(owner, property, modifiers, group.type(), hooks);
        }
        boolean promoted = (modifiers & Modifiers.PROMOTED) != 0;
        List<AttributeDeclaration> attributes = context.attributes.attributes(
                group.attributes(), AttributeTarget.PROPERTY, promoted ? AttributeTarget.PARAMETER : null);
        host.propertyName = outerProperty;
        owner.properties.put(
                name,
                new PropertyDeclaration(
                        name,
                        modifiers | AttributeLowering.modifiersOf(attributes, AttributeTarget.PROPERTY),
                        type,
                        value,
                        hooks.get("get"),
                        hooks.get("set"),
                        attributes,
                        property.docComment(),
                        property.line()));
    }

    private Initializer defaultValue(Expression expression, @Nullable TypeDeclaration type, String subject) {
        Initializer written = context.initializers.initializer(expression, false);
        Initializer value = TypeLowering.fit(written, type);
        if (value != null) {
            return value;
        }
        boolean isIntersection = type.mask() == 0
                && type.classes().size() == 1
                && type.classes().get(0).size() > 1;
        if (written.literal() == null && !isIntersection) {
            throw error("Default value for property of type " + type + " may not be null. Use the nullable type "
                    + context.types.orNull(type) + " to allow null default value");
        }
        throw error("Cannot use " + TypeNames.of(written.literal()) + " as default value for property " + subject
                + " of type " + type);
    }

    private void checkReadonly(String subject, int modifiers, boolean typed, boolean hasDefault) {
        if (!typed) {
            throw error("Readonly property " + subject + " must have type");
        } else if (hasDefault) {
            throw error("Readonly property " + subject + " cannot have default value");
        } else if ((modifiers & Modifiers.STATIC) != 0) {
            throw error("Static property " + subject + " cannot be readonly");
        }
    }

    /** Adds the set visibility that is implied, and drops one that says nothing. */
    private int settleSetVisibility(String subject, int modifiers, boolean typed) {
        int forWriting = modifiers & Modifiers.SET_VISIBILITY;
        int forReading = (modifiers & Modifiers.VISIBILITY) << SET_SHIFT;
        if (forWriting == 0) {
            boolean implied = (modifiers & Modifiers.READONLY) != 0 && forReading == Modifiers.PUBLIC_SET;
            return implied ? modifiers | Modifiers.PROTECTED_SET : modifiers;
        } else if (!typed) {
            throw error("Property with asymmetric visibility " + subject + " must have type");
        } else if (forReading > forWriting) {
            throw error("Visibility of property " + subject + " must not be weaker than set visibility");
        } else if (forReading == forWriting) {
            return modifiers & ~Modifiers.SET_VISIBILITY;
        }
        return forWriting == Modifiers.PRIVATE_SET ? modifiers | Modifiers.FINAL : modifiers;
    }

    /** A hooked property has a value of its own only when one of its hooks names it. */
    private static boolean isBacked(String name, List<Member.Hook> hooks) {
        Deque<Node> pending = new ArrayDeque<>();
        for (Member.Hook hook : hooks) {
            pending.addAll(statementsOf(hook, name));
        }
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node instanceof Access.Property property
                    && Shapes.isThis(property.object())
                    && name.equals(Shapes.text(property.name()))) {
                return true;
            }
            Children.visit(node, pending::push);
        }
        return false;
    }

    private static List<Statement> statementsOf(Member.Hook hook, String property) {
        Expression value = hook.shortBody();
        if (value == null) {
            return hook.routine().body() == null ? List.of() : hook.routine().body();
        }
        int line = value.line();
        if (!NameScope.sameName(hook.routine().name(), "set")) {
            return List.of(new Control.Return(line, value));
        }
        Expression self = new Access.Variable(line, new Value.Literal(line, "this"));
        Expression target = new Access.Property(line, self, new Value.Literal(line, property), false);
        return List.of(new Statement.Evaluate(new Assignment.Plain(line, target, value)));
    }

    private void hooks(
            ClassBuilder owner,
            Member.Property property,
            int modifiers,
            @Nullable Type type,
            Map<String, FunctionDeclaration> lowered) {
        List<Member.Hook> hooks = Objects.requireNonNull(property.hooks());
        if ((modifiers & Modifiers.READONLY) != 0) {
            throw error("Hooked properties cannot be readonly");
        } else if (hooks.isEmpty()) {
            throw error("Property hook list must not be empty");
        }
        for (Member.Hook hook : hooks) {
            Routine written = hook.routine();
            context.line = written.line();
            int hookModifiers = hookModifiers(owner, hook, modifiers);
            String kind = Names.lower(written.name());
            Routine routine = withSignature(hook, kind, owner.member("$" + property.name()), type);
            FunctionBuilder builder =
                    context.enter(context.reserveFunction(), "$" + property.name() + "::" + kind, hookModifiers, owner);
            builder.propertyName = property.name();
            builder.hookName = kind;
            context.functions.head(routine, kind.equals("set") ? TypeDeclaration.of(TypeDeclaration.VOID) : null);
            if (lowered.put(kind, context.functions.body(routine, statementsOf(hook, property.name()))) != null) {
                throw error("Cannot redeclare property hook \"" + written.name() + "\"");
            }
        }
    }

    private int hookModifiers(ClassBuilder owner, Member.Hook hook, int propertyModifiers) {
        int modifiers = hook.routine().modifiers() | (propertyModifiers & Modifiers.VISIBILITY);
        boolean isPrivate = (modifiers & Modifiers.PRIVATE) != 0;
        boolean isFinal = (modifiers & Modifiers.FINAL) != 0;
        boolean hasBody = hook.shortBody() != null || hook.routine().body() != null;
        if ((propertyModifiers & Modifiers.STATIC) != 0) {
            throw error("Cannot declare hooks for static property");
        } else if (isFinal && isPrivate) {
            throw error("Property hook cannot be both final and private");
        } else if (hasBody) {
            if (owner.isInterface()) {
                throw error("Abstract property hook cannot have body");
            }
            return modifiers;
        } else if ((propertyModifiers & Modifiers.ABSTRACT) == 0) {
            throw error("Non-abstract property hook must have a body");
        } else if (isPrivate || isFinal) {
            throw error("Property hook cannot be both abstract and " + (isPrivate ? "private" : "final"));
        }
        return modifiers | Modifiers.ABSTRACT;
    }

    /** A get hook returns the property's type, and a set hook takes it unless it says otherwise. */
    private Routine withSignature(Member.Hook hook, String kind, String subject, @Nullable Type type) {
        Routine written = hook.routine();
        List<Routine.Parameter> parameters = written.parameters();
        if (kind.equals("get")) {
            if (hook.hasParameterList()) {
                throw error("get hook of property " + subject + " must not have a parameter list");
            }
        } else if (!kind.equals("set")) {
            throw error("Unknown hook \"" + written.name() + "\" for property " + subject
                    + ", expected \"get\" or \"set\"");
        } else if (hook.hasParameterList()) {
            checkSetParameter(parameters, written.name(), subject, type != null);
        } else {
            parameters = List.of(new Routine.Parameter(written.line(), "value", 0, type, null, null, List.of(), null));
        }
        return new Routine(
                written.line(),
                written.endLine(),
                written.name(),
                written.modifiers(),
                parameters,
                kind.equals("get") ? type : null,
                written.body(),
                written.attributes(),
                written.docComment());
    }

    private void checkSetParameter(List<Routine.Parameter> parameters, String hook, String subject, boolean typed) {
        if (parameters.size() != 1) {
            throw error(hook + " hook of property " + subject + " must accept exactly one parameters");
        }
        Routine.Parameter parameter = parameters.get(0);
        String refusal = "Parameter $" + parameter.name() + " of " + hook + " hook " + subject + " must not ";
        if ((parameter.modifiers() & Modifiers.BY_REFERENCE) != 0) {
            throw error(refusal + "be pass-by-reference");
        } else if ((parameter.modifiers() & Modifiers.VARIADIC) != 0) {
            throw error(refusal + "be variadic");
        } else if (parameter.defaultValue() != null) {
            throw error(refusal + "have a default value");
        } else if (typed != (parameter.type() != null)) {
            throw error("Type of parameter $" + parameter.name() + " of hook " + subject
                    + "::set must be compatible with property type");
        }
    }
}
