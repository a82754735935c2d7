package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Constants;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** A global constant. */
@BuiltinClass(
        value = "ReflectionConstant",
        interfaces = "Reflector",
        modifiers = Modifiers.NO_DYNAMIC_PROPERTIES | Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name")
public class ReflectionConstant extends ReflectorObject {
    private @Nullable String constant;

    public ReflectionConstant(PhpClass phpClass) {
        super(phpClass);
    }

    private static Constants constants() {
        return Request.current().executor.constants;
    }

    private static List<AttributeDeclaration> attributesOf(String name) {
        Constants.Constant declared = constants().declared(name);
        if (declared == null) {
            return Builtins.constantAttributes(name);
        }
        return declared.declaration() == null
                ? List.of()
                : declared.declaration().attributes();
    }

    private static boolean isDeprecated(String name) {
        return attributesOf(name).stream()
                .anyMatch(attribute -> attribute.name().equalsIgnoreCase("Deprecated"));
    }

    static String describe(String name, @Nullable Object value) {
        StringJoiner flags = new StringJoiner(", ", "<", "> ").setEmptyValue("");
        if (constants().declared(name) == null) {
            flags.add("persistent");
        }
        if (isDeprecated(name)) {
            flags.add("deprecated");
        }
        return "Constant [ " + flags + TypeNames.of(value) + " " + name + " ] { " + DefaultPrinter.constant(value)
                + " }\n";
    }

    @Method("__construct")
    void construct(String name) {
        String plain = Names.withoutLeadingSlash(name);
        if (constants().find(plain) == Reference.UNDEFINED) {
            throw failure("Constant \"" + name + "\" does not exist");
        }
        constant = constants().declared(plain) == null
                ? plain
                : constants().declared(plain).name();
        setName(name);
    }

    @Method
    String getName() {
        return constructed(constant);
    }

    @Method
    String getNamespaceName() {
        return namespaceOf(getName());
    }

    @Method
    String getShortName() {
        return Names.unqualified(getName());
    }

    @Method
    @Nullable
    Object getValue() {
        return constants().find(getName());
    }

    @Method
    boolean isDeprecated() {
        return isDeprecated(getName());
    }

    @Method(returns = "string|false")
    @Nullable
    String getFileName() {
        Constants.Constant declared = constants().declared(getName());
        return declared == null ? null : declared.file();
    }

    @Method
    @Nullable
    ReflectionExtension getExtension() {
        return ReflectionExtension.of(getExtensionName());
    }

    @Method(returns = "string|false")
    @Nullable
    String getExtensionName() {
        String extension = Builtins.extensionOf(Registry.CONSTANT, getName());
        return extension == null ? null : Builtins.extensionName(extension);
    }

    @Method("__toString")
    String describe() {
        return describe(getName(), getValue());
    }

    @Method
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        Origin origin = getFileName() == null ? Origin.extension("Core") : Origin.file(getFileName());
        return ReflectionAttribute.select(
                new AttributeSite(attributesOf(getName()), AttributeTarget.CONSTANT, null, origin), name, flags);
    }
}
