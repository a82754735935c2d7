package org.jumbophp.runtime.ext.reflection;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.TypeNames;

/** Describes classes, properties and class constants for {@code __toString}. */
record ClassPrinter(StringBuilder text) {
    StringBuilder phpClass(PhpClass type, @Nullable PhpObject instance, String indent) {
        heading(type, instance != null, indent);
        List<ClassConstant> cases = new ArrayList<>();
        List<ClassConstant> constants = new ArrayList<>();
        for (ClassConstant constant : type.constants.values()) {
            (constant.declaration.enumCase() ? cases : constants).add(constant);
        }
        if (!cases.isEmpty()) {
            section("Enum cases", cases, indent, constant -> enumCase(constant, indent + "    "));
        }
        section("Constants", constants, indent, constant -> constant(constant, indent + "    "));
        properties("Static properties", type, true, indent);
        methods("Static methods", type, true, indent);
        properties("Properties", type, false, indent);
        if (instance != null) {
            List<String> names = new ArrayList<>();
            PhpArray dynamic = instance.dynamicProperties();
            for (int at = dynamic.first(); at >= 0; at = dynamic.next(at)) {
                if (dynamic.nameAt(at) != null
                        && !type.properties.containsKey(dynamic.nameAt(at).toString())) {
                    names.add(dynamic.nameAt(at).toString());
                }
            }
            section("Dynamic properties", names, indent, name -> property(null, name, indent + "    "));
        }
        methods("Methods", type, false, indent);
        return text.append(indent).append("}\n");
    }

    private void heading(PhpClass type, boolean ofObject, String indent) {
        ClassDeclaration declaration = type.declaration;
        docComment(declaration.docComment(), indent);
        String kind = Names.lower(type.kind().name());
        text.append(indent)
                .append(ofObject ? "Object of class" : type.kind().name().charAt(0) + kind.substring(1));
        text.append(
                type.isBuiltin()
                        ? " [ <internal:" + ReflectorObject.extensionNameOf(declaration.origin()) + "> "
                        : " [ <user> ");
        text.append(
                (type.hasHooks || type.hasSupertypeNamed("Traversable")) && !type.isInterface()
                        ? "<iterateable> "
                        : "");
        if (type.kind() == ClassDeclaration.Kind.CLASS) {
            text.append(type.has(Modifiers.ABSTRACT) ? "abstract " : "")
                    .append(type.has(Modifiers.FINAL) ? "final " : "");
            text.append(type.has(Modifiers.READONLY) ? "readonly " : "");
        }
        text.append(kind).append(' ').append(type);
        text.append(declaration.backingType() == 0 ? "" : ": " + TypeDeclaration.of(declaration.backingType()));
        text.append(type.parent == null ? "" : " extends " + type.parent);
        for (int i = 0; i < type.interfaces.size(); i++) {
            text.append(i > 0 ? ", " : type.isInterface() ? " extends " : " implements ")
                    .append(type.interfaces.get(i));
        }
        text.append(" ] {\n");
        if (!type.isBuiltin()) {
            text.append(indent)
                    .append("  @@ ")
                    .append(declaration.origin().name())
                    .append(' ');
            text.append(declaration.startLine())
                    .append('-')
                    .append(declaration.endLine())
                    .append('\n');
        }
    }

    <T> void section(String title, List<T> members, String indent, Consumer<T> printer) {
        text.append('\n')
                .append(indent)
                .append("  - ")
                .append(title)
                .append(" [")
                .append(members.size())
                .append("] {\n");
        members.forEach(printer);
        text.append(indent).append("  }\n");
    }

    private void properties(String title, PhpClass type, boolean statics, String indent) {
        List<PropertyInfo> properties = new ArrayList<>(type.properties.values());
        properties.removeIf(
                property -> property.has(Modifiers.STATIC) != statics || !ReflectionClass.owns(type, property));
        section(title, properties, indent, property -> property(property, property.name, indent + "    "));
    }

    private void methods(String title, PhpClass type, boolean statics, String indent) {
        List<PhpFunction> methods = new ArrayList<>(type.methods.values());
        methods.removeIf(method -> method.has(Modifiers.STATIC) != statics || !ReflectionClass.owns(type, method));
        section(title, methods, indent, method -> {
            text.append(method == methods.get(0) ? "" : "\n");
            new FunctionPrinter(text).function(method, type, indent + "    ");
        });
    }

    private void docComment(@Nullable String comment, String indent) {
        if (comment != null) {
            text.append(indent).append(comment).append('\n');
        }
    }

    private void enumCase(ClassConstant constant, String indent) {
        docComment(constant.declaration.docComment(), indent);
        text.append(indent).append("Case ").append(constant.name);
        if (constant.declaration.value() != null) {
            text.append(" = ")
                    .append(Convert.toName(((PhpObject) constant.value(Request.current())).getDeclared("value")));
        }
        text.append('\n');
    }

    StringBuilder constant(ClassConstant constant, String indent) {
        Object value = constant.value(Request.current());
        ConstantDeclaration declaration = constant.declaration;
        docComment(declaration.docComment(), indent);
        text.append(indent).append("Constant [ ").append(constant.has(Modifiers.FINAL) ? "final " : "");
        text.append(Modifiers.visibilityName(declaration.modifiers())).append(' ');
        text.append(declaration.type() != null ? declaration.type().toString() : TypeNames.of(value));
        return text.append(' ')
                .append(constant.name)
                .append(" ] { ")
                .append(DefaultPrinter.constant(value))
                .append(" }\n");
    }

    StringBuilder property(@Nullable PropertyInfo property, String name, String indent) {
        if (property == null) {
            return text.append(indent)
                    .append("Property [ <dynamic> public $")
                    .append(name)
                    .append(" ]\n");
        }
        docComment(property.declaration.docComment(), indent);
        text.append(indent).append("Property [ ").append(property.has(Modifiers.ABSTRACT) ? "abstract " : "");
        text.append(property.has(Modifiers.FINAL | Modifiers.PRIVATE_SET) ? "final " : "")
                .append(Modifiers.visibilityName(property.modifiers))
                .append(' ');
        text.append(
                property.has(Modifiers.PRIVATE_SET)
                        ? "private(set) "
                        : property.has(Modifiers.PROTECTED_SET) ? "protected(set) " : "");
        text.append(property.has(Modifiers.STATIC) ? "static " : "")
                .append(property.has(Modifiers.READONLY) ? "readonly " : "");
        text.append(property.has(Modifiers.VIRTUAL) ? "virtual " : "")
                .append(property.type == null ? "" : property.type + " ")
                .append('$')
                .append(name);
        if (ReflectionProperty.hasDefault(property)) {
            Initializer value = property.declaration.defaultValue();
            text.append(" = ").append(value == null ? "NULL" : DefaultPrinter.print(value));
        }
        if (property.hasHooks()) {
            text.append(" {")
                    .append(hook(property.getHook, "get"))
                    .append(hook(property.setHook, "set"))
                    .append(" }");
        }
        return text.append(" ]\n");
    }

    private static String hook(@Nullable PhpFunction hook, String name) {
        return hook == null ? "" : (hook.has(Modifiers.FINAL) ? " final " : " ") + name + ";";
    }
}
