package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.TypeNames;

/** One attribute on one declaration. */
@BuiltinClass(
        value = "ReflectionAttribute",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name")
public class ReflectionAttribute extends ReflectorObject {
    @Constant
    static final int IS_INSTANCEOF = 2;

    private @Nullable AttributeSite site;
    private @Nullable AttributeDeclaration attribute;

    public ReflectionAttribute(PhpClass phpClass) {
        super(phpClass);
    }

    static PhpArray select(AttributeSite site, @Nullable String name, long flags) {
        if ((flags & ~IS_INSTANCEOF) != 0) {
            throw Errors.argumentError(2, "must be a valid attribute filter flag");
        }
        PhpClass base = name != null && flags != 0 ? Classes.require(name) : null;
        PhpArray selected = Temporaries.hold(new PhpArray());
        for (AttributeDeclaration attribute : site.attributes()) {
            if (name == null
                    || (base == null
                            ? attribute.name().equalsIgnoreCase(Names.withoutLeadingSlash(name))
                            : isSubtype(attribute, base))) {
                ReflectionAttribute reflector = (ReflectionAttribute)
                        Classes.builtin("ReflectionAttribute").instantiate();
                reflector.site = site;
                reflector.attribute = attribute;
                reflector.setName(attribute.name());
                selected.append(reflector);
            }
        }
        return selected;
    }

    private static boolean isSubtype(AttributeDeclaration attribute, PhpClass base) {
        PhpClass type = Classes.find(attribute.name());
        return type != null && type.isSubtypeOf(base);
    }

    /** The flags of the {@code #[Attribute]} that makes a class an attribute. */
    private static int allowedUses(PhpClass type) {
        for (AttributeDeclaration marker : type.declaration.attributes()) {
            if (marker.name().equalsIgnoreCase("Attribute")) {
                Object flags = marker.arguments().isEmpty()
                        ? (Object) (long) AttributeTarget.ALL
                        : evaluate(marker.arguments().get(0).value(), type);
                if (!(flags instanceof Long bits)) {
                    throw Errors.error("Attribute::__construct(): Argument #1 ($flags) must be of type int, "
                            + TypeNames.ofValue(flags) + " given");
                } else if ((bits & ~(AttributeTarget.ALL | AttributeTarget.REPEATABLE)) != 0) {
                    throw Errors.error("Invalid attribute flags specified");
                } else {
                    return bits.intValue();
                }
            }
        }
        throw Errors.error("Attempting to use non-attribute class \"" + type + "\" as attribute");
    }

    @Method
    String getName() {
        return constructed(attribute).name();
    }

    @Method
    long getTarget() {
        return constructed(site).target().bit;
    }

    @Method
    boolean isRepeated() {
        int uses = 0;
        for (AttributeDeclaration other : constructed(site).attributes()) {
            uses += other.name().equalsIgnoreCase(getName()) ? 1 : 0;
        }
        return uses > 1;
    }

    @Method
    PhpArray getArguments() {
        PhpArray arguments = Temporaries.hold(new PhpArray());
        for (AttributeDeclaration.Argument argument : constructed(attribute).arguments()) {
            Object value = evaluate(argument.value(), site.scope());
            if (argument.name() == null) {
                arguments.append(value);
            } else {
                arguments.put(argument.name(), value);
            }
        }
        return arguments;
    }

    @Method
    PhpObject newInstance() {
        PhpClass type = Classes.find(getName());
        if (type == null) {
            throw Errors.error("Attribute class \"" + getName() + "\" not found");
        }
        int allowed = allowedUses(type);
        if (attribute.validationError() != null) {
            throw Errors.error(attribute.validationError());
        } else if ((allowed & site.target().bit) == 0) {
            throw Errors.error(site.target().refusal(getName(), allowed));
        } else if ((allowed & AttributeTarget.REPEATABLE) == 0 && isRepeated()) {
            throw Errors.error("Attribute \"" + getName() + "\" must not be repeated");
        }
        PhpArray arguments = getArguments();
        PhpObject instance = ReflectionClass.allocate(type);
        if (type.constructor == null) {
            if (!arguments.isEmpty()) {
                throw Errors.error("Attribute class " + type + " does not have a constructor, cannot pass arguments");
            }
        } else if (!type.constructor.has(Modifiers.PUBLIC)) {
            throw Errors.error("Attribute constructor of class " + type + " must be public");
        } else {
            AttributeUse.construct(instance, arguments, site.origin(), attribute.line());
        }
        ObjectTemplate.constructed(instance);
        return instance;
    }

    @Method("__toString")
    String describe() {
        StringBuilder text = new StringBuilder("Attribute [ " + getName() + " ]");
        List<AttributeDeclaration.Argument> arguments = attribute.arguments();
        if (!arguments.isEmpty()) {
            text.append(" {\n  - Arguments [").append(arguments.size()).append("] {\n");
            for (int i = 0; i < arguments.size(); i++) {
                AttributeDeclaration.Argument argument = arguments.get(i);
                text.append("    Argument #")
                        .append(i)
                        .append(" [ ")
                        .append(argument.name() == null ? "" : argument.name() + " = ");
                text.append(DefaultPrinter.print(argument.value())).append(" ]\n");
            }
            text.append("  }\n}");
        }
        return text.append('\n').toString();
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {
        throw failure("Cannot clone object using __clone()");
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw failure("Cannot directly instantiate ReflectionAttribute");
    }
}
