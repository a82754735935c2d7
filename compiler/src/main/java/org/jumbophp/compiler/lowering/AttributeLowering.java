package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.syntax.ast.Attribute;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;

/** Attributes. Those that the engine itself acts on are checked here; others are checked when they are instantiated. */
final class AttributeLowering extends Lowerer {
    AttributeLowering(Context context) {
        super(context);
    }

    /** The targets of one of the engine's attributes, or 0 for any other. */
    private static int allowedTargets(String name) {
        int routines = AttributeTarget.FUNCTION.bit | AttributeTarget.METHOD.bit;
        return switch (Names.lower(name)) {
            case "attribute", "allowdynamicproperties" -> AttributeTarget.CLASS.bit;
            case "returntypewillchange" -> AttributeTarget.METHOD.bit;
            case "sensitiveparameter" -> AttributeTarget.PARAMETER.bit;
            case "override" -> AttributeTarget.METHOD.bit | AttributeTarget.PROPERTY.bit;
            case "nodiscard" -> routines;
            case "deprecated" -> AttributeTarget.ALL & ~(AttributeTarget.PROPERTY.bit | AttributeTarget.PARAMETER.bit);
            case "delayedtargetvalidation" -> AttributeTarget.ALL;
            default -> 0;
        };
    }

    /** The modifiers that the engine's attributes give to their target. */
    static int modifiersOf(List<AttributeDeclaration> attributes, AttributeTarget target) {
        int modifiers = 0;
        for (AttributeDeclaration attribute : attributes) {
            if (attribute.validationError() == null && (allowedTargets(attribute.name()) & target.bit) != 0) {
                modifiers |= switch (Names.lower(attribute.name())) {
                    case "deprecated" -> Modifiers.DEPRECATED;
                    case "nodiscard" -> Modifiers.NO_DISCARD;
                    case "override" -> Modifiers.OVERRIDE;
                    case "allowdynamicproperties" -> Modifiers.ALLOW_DYNAMIC_PROPERTIES;
                    default -> 0;
                };
            }
        }
        return modifiers;
    }

    List<AttributeDeclaration> attributes(List<Attribute.Group> groups, AttributeTarget target) {
        return attributes(groups, target, null);
    }

    /** A promoted parameter has two targets. An engine attribute that suits only one of them goes to that one. */
    List<AttributeDeclaration> attributes(
            List<Attribute.Group> groups, AttributeTarget target, @Nullable AttributeTarget otherTarget) {
        if (groups.isEmpty()) {
            return List.of();
        }
        List<AttributeDeclaration> attributes = new ArrayList<>();
        boolean delayed = false;
        for (Attribute.Group group : groups) {
            for (Attribute attribute : group.attributes()) {
                context.line = attribute.line();
                String name = context.names.className(attribute.name());
                int allowed = allowedTargets(name);
                if (otherTarget == null || (allowed & target.bit) != 0 || (allowed & otherTarget.bit) == 0) {
                    attributes.add(new AttributeDeclaration(name, arguments(attribute), attribute.line(), null));
                }
                delayed |= NameScope.sameName(name, "DelayedTargetValidation");
            }
        }
        for (int i = 0; i < attributes.size(); i++) {
            attributes.set(i, validate(attributes.get(i), attributes, target, delayed));
        }
        return List.copyOf(attributes);
    }

    private List<AttributeDeclaration.Argument> arguments(Attribute attribute) {
        if (attribute.arguments() == null) {
            return List.of();
        } else if (attribute.arguments().makesClosure()) {
            throw error("Cannot create Closure as attribute argument");
        }
        List<AttributeDeclaration.Argument> arguments = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Call.Argument argument : attribute.arguments().list()) {
            if (argument.spread()) {
                throw error("Cannot use unpacking in attribute argument list");
            } else if (argument.name() == null && !names.isEmpty()) {
                throw error("Cannot use positional argument after named argument");
            } else if (argument.name() != null && !names.add(argument.name())) {
                throw error("Duplicate named parameter $" + argument.name());
            }
            Initializer value = context.initializers.initializer(argument.value(), true);
            arguments.add(new AttributeDeclaration.Argument(argument.name(), value));
        }
        return List.copyOf(arguments);
    }

    private AttributeDeclaration validate(
            AttributeDeclaration attribute, List<AttributeDeclaration> all, AttributeTarget target, boolean delayed) {
        String name = attribute.name();
        int allowed = allowedTargets(name);
        if (allowed == 0) {
            return attribute;
        }
        boolean onTarget = (allowed & target.bit) != 0;
        if (!onTarget && !delayed) {
            throw error(target.refusal(name, allowed));
        }
        int uses = 0;
        for (AttributeDeclaration other : all) {
            uses += NameScope.sameName(other.name(), name) ? 1 : 0;
        }
        if (uses > 1) {
            throw error("Attribute \"" + name + "\" must not be repeated");
        }
        String refusal = onTarget ? refusal(Names.lower(name), target) : null;
        if (refusal != null && !delayed) {
            throw error(refusal);
        }
        return new AttributeDeclaration(name, attribute.arguments(), attribute.line(), refusal);
    }

    private @Nullable String refusal(String lowercaseName, AttributeTarget target) {
        if (lowercaseName.equals("nodiscard") && function().hookName != null) {
            return "#[\\NoDiscard] is not supported for property hooks";
        }
        ClassBuilder owner = context.currentClass;
        if (target != AttributeTarget.CLASS || owner == null) {
            return null;
        }
        boolean isClass = owner.kind == ClassDeclaration.Kind.CLASS;
        String subject = Names.lower(owner.kind.name()) + " " + owner.displayName();
        return switch (lowercaseName) {
            case "attribute" ->
                isClass && !owner.has(Modifiers.ABSTRACT)
                        ? null
                        : "Cannot apply #[\\Attribute] to " + (isClass ? "abstract " : "") + subject;
            case "allowdynamicproperties" ->
                isClass && !owner.has(Modifiers.READONLY)
                        ? null
                        : "Cannot apply #[\\AllowDynamicProperties] to " + (isClass ? "readonly " : "") + subject;
            case "deprecated" ->
                owner.kind == ClassDeclaration.Kind.TRAIT ? null : "Cannot apply #[\\Deprecated] to " + subject;
            default -> null;
        };
    }
}
