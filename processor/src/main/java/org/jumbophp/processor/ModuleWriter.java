package org.jumbophp.processor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Writes the BuiltinModule of one Java class: its declarations, constants, setting hooks and adapters. */
final class ModuleWriter {
    private static final int ALL_ACCESS = 7;
    private static final List<String> IMPORTS = List.of(
            "builtin.Adapter",
            "builtin.Arguments",
            "builtin.Declarations",
            "declaration.ClassDeclaration",
            "declaration.FunctionDeclaration",
            "engine.Frame",
            "engine.Request",
            "engine.Unwind",
            "memory.Destructors",
            "object.PhpObject",
            "value.Counts",
            "value.PhpArray",
            "value.PhpString",
            "value.Reference");

    /** Here each method has an adapter class of its own. Elsewhere they share, which takes a third of the room in a jar. */
    private static final Pattern HOT_PACKAGE =
            Pattern.compile(".*\\.ext\\.(core|standard|ctype|pcre|json|spl|mbstring|random)");

    private final ProcessingEnvironment environment;
    private final TypeElement type;
    private final String owner;
    private final String packageName;
    private final String simpleName;
    private final @Nullable Mark phpClass;
    private final Map<String, SortedMap<Integer, AdapterWriter>> sharedAdapters = new TreeMap<>();
    private final Source source = new Source();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Integer, String> declarations = new TreeMap<>();
    private final Map<Integer, String> codes = new TreeMap<>();
    private final Map<Integer, String> constants = new TreeMap<>();
    private final Map<Integer, String> hooks = new TreeMap<>();
    private final List<String> methods = new ArrayList<>();
    private final List<String> classConstants = new ArrayList<>();

    ModuleWriter(ProcessingEnvironment environment, TypeElement type) {
        this.environment = environment;
        this.type = type;
        owner = type.getQualifiedName().toString();
        packageName = environment.getElementUtils().getPackageOf(type).toString();
        simpleName =
                owner.substring(owner.isEmpty() ? 0 : packageName.length() + 1).replace('.', '_') + "_Builtins";
        phpClass = Mark.find(type, "BuiltinClass");
    }

    /** Writes nothing for a class that declares nothing. */
    List<Entry> write() throws IOException {
        source.line("package " + packageName + ";");
        IMPORTS.forEach(name -> source.line("import org.jumbophp.runtime." + name + ";"));
        source.line("@javax.annotation.processing.Generated(\"" + BuiltinProcessor.class.getName() + "\")");
        source.line("@SuppressWarnings({\"all\", \"cast\", \"deprecation\"})");
        source.open("public final class " + simpleName + " extends org.jumbophp.runtime.builtin.BuiltinModule");
        addSettings(type);
        if (phpClass != null) {
            addLentMembers(type);
        }
        if (!lendsMembers(type)) {
            type.getEnclosedElements().forEach(this::addMember);
        }
        sharedAdapters.forEach(AdapterWriter::writeShared);
        addExtension();
        if (phpClass != null) {
            addClass(phpClass);
        }
        source.table("FunctionDeclaration declare(int index)", "index", declarations);
        source.table("Object newCode(FunctionDeclaration declaration)", "declaration.index()", codes);
        source.table("Object constant(int index)", "index", constants);
        source.table("boolean vet(int index, Request request, String value)", "index", hooks);
        source.close();
        if (!entries.isEmpty()) {
            source.save(environment.getFiler(), packageName + "." + simpleName, type);
        }
        return entries;
    }

    /** An abstract class that declares no PHP class gives its methods and constants to each direct subclass that does. */
    private static boolean lendsMembers(TypeElement candidate) {
        return candidate.getModifiers().contains(Modifier.ABSTRACT)
                && !Mark.isOn(candidate, "BuiltinClass")
                && candidate.getEnclosedElements().stream()
                        .anyMatch(member -> Mark.isOn(member, "Method")
                                || (Mark.isOn(member, "Constant") && JavaType.extendsPhpObject(candidate)));
    }

    private void register(String key, int member, String detail) {
        String extension = packageName.contains(".ext.") ? packageName.replaceAll(".*\\.ext\\.(\\w+).*", "$1") : "core";
        if (!packageName.contains(".ext.") && !packageName.startsWith("org.jumbophp.runtime")) {
            extension = packageName.substring(packageName.lastIndexOf('.') + 1);
        }
        entries.add(new Entry(key, owner, packageName + "." + simpleName, member, extension, detail));
    }

    private String quote(String text) {
        return environment.getElementUtils().getConstantExpression(text);
    }

    private String quoteAll(List<String> texts) {
        return texts.stream().map(this::quote).collect(Collectors.joining(", ", "new String[] {", "}"));
    }

    private void addMember(Element member) {
        Mark function = Mark.find(member, "Builtin");
        Mark method = Mark.find(member, "Method");
        if (function != null) {
            addCallable(new Signature((ExecutableElement) member, function, null), false);
        }
        if (method != null) {
            if (phpClass == null) {
                throw new InvalidBuiltin(member, "A @Method belongs in a @BuiltinClass");
            }
            addCallable(new Signature((ExecutableElement) member, method, phpClass), true);
        }
        if (member.getKind() == ElementKind.METHOD) {
            addSettings(member);
        }
        Mark constant = member instanceof TypeElement ? null : Mark.find(member, "Constant");
        boolean exported = Mark.isOn(type, "Constant")
                && member.getKind() == ElementKind.FIELD
                && member.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
                && !member.getModifiers().contains(Modifier.PRIVATE);
        if (constant != null || exported) {
            addConstant(member, constant != null ? constant : new Mark(Map.of()));
        }
    }

    private void addCallable(Signature signature, boolean isMethod) {
        AdapterWriter writer = new AdapterWriter(signature, source);
        int firstIndex = declarations.size();
        boolean shares = !HOT_PACKAGE.matcher(packageName).matches() && !signature.mark.flag("named", false);
        String adapter =
                shares ? "Code_" + writer.entryName() : "Code" + firstIndex + "_" + signature.element.getSimpleName();
        List<String> parameters = signature.parameters.stream()
                .filter(parameter -> parameter.position() >= 0)
                .map(Parameter::declaration)
                .toList();
        for (String name : signature.names) {
            int index = declarations.size();
            String arguments = String.join(
                    ", ",
                    Integer.toString(index),
                    isMethod ? "0" : "-1",
                    quote(name),
                    Integer.toString(signature.modifiers()),
                    quote(signature.returnType),
                    quote(signature.mark.text("deprecated")),
                    quote(signature.mark.text("noDiscard")),
                    quote(String.join("\0", parameters)));
            declarations.put(index, "function(" + arguments + ")");
            if (!signature.isAbstract()) {
                codes.put(index, "new " + adapter + "(declaration)");
            }
            if (isMethod) {
                methods.add(Integer.toString(index));
            } else {
                register("f" + name.toLowerCase(Locale.ROOT), index, directCall(signature));
            }
        }
        if (!signature.isAbstract() && shares) {
            sharedAdapters.computeIfAbsent(adapter, name -> new TreeMap<>()).put(firstIndex, writer);
        } else if (!signature.isAbstract()) {
            writer.write(adapter);
        }
    }

    private String directCall(Signature signature) {
        if (!signature.mark.flag("pure", false)) {
            return "";
        }
        String internalName =
                environment.getElementUtils().getBinaryName(type).toString().replace('.', '/');
        return internalName + " " + signature.element.getSimpleName() + " " + signature.directDescriptor();
    }

    private void addConstant(Element member, Mark mark) {
        String name =
                mark.has("value") ? mark.text("value") : member.getSimpleName().toString();
        String value = owner + "." + member.getSimpleName();
        if (member instanceof ExecutableElement method) {
            value += method.getParameters().isEmpty() ? "()" : "(Request.current())";
        }
        int index = constants.size();
        constants.put(index, value);
        if (phpClass != null) {
            classConstants.add(
                    "classConstant(" + index + ", " + quote(name) + ", " + quote(mark.text("deprecated")) + ")");
        } else {
            register("k" + name, index, (member instanceof ExecutableElement ? "c" : "f") + mark.text("deprecated"));
        }
    }

    private void addSettings(Element element) {
        for (Mark setting : Mark.findAll(element, "Setting", "Settings")) {
            int hook = element instanceof ExecutableElement ? hooks.size() : -1;
            if (hook >= 0) {
                hooks.put(hook, owner + "." + element.getSimpleName() + "(request, value)");
            }
            String value = setting.has("value") ? "=" + setting.text("value") : "";
            register("i" + setting.text("name"), hook, setting.number("access", ALL_ACCESS) + value);
        }
    }

    private void addExtension() {
        Mark extension = Mark.find(type, "BuiltinExtension");
        if (extension == null) {
            return;
        }
        boolean hasHooks = type.getInterfaces().toString().contains("org.jumbophp.runtime.engine.Extension");
        boolean eager = type.getEnclosedElements().stream()
                .anyMatch(member -> member.getSimpleName().contentEquals("requestStartup"));
        if (hasHooks) {
            source.open("@Override protected Object newExtension()");
            source.line("return new " + owner + "();");
            source.close();
        }
        int start = eager ? RegistryWriter.EAGER_HOOKS : RegistryWriter.LAZY_HOOKS;
        String name = extension.text("value");
        register("e" + name.toLowerCase(Locale.ROOT), hasHooks ? start : RegistryWriter.NO_HOOKS, name);
    }

    private void addClass(Mark mark) {
        String name = mark.text("value");
        String kind = type.getKind() == ElementKind.INTERFACE ? "INTERFACE" : mark.has("cases") ? "ENUM" : "CLASS";
        source.open("@Override protected ClassDeclaration declareClass()");
        source.line("return phpClass(ClassDeclaration.Kind." + kind + ", " + quote(name) + ", "
                + mark.number("modifiers", 0) + ", " + quote(mark.text("parent")) + ",");
        for (String list : List.of("interfaces", "attributes", "properties", "cases")) {
            source.line("        " + quoteAll(mark.texts(list)) + ",");
        }
        source.line("        new int[] {" + String.join(", ", methods) + "}");
        classConstants.forEach(constant -> source.line("        , " + constant));
        source.line(");");
        source.close();
        if (JavaType.extendsPhpObject(type)) {
            source.open("@Override protected Class<? extends PhpObject> nativeType()");
            source.line("return " + owner + ".class;");
            source.close();
        }
        register("c" + name.toLowerCase(Locale.ROOT), kind.equals("INTERFACE") ? 1 : 0, name);
    }

    private void addLentMembers(TypeElement borrower) {
        if (environment.getTypeUtils().asElement(borrower.getSuperclass()) instanceof TypeElement parent
                && lendsMembers(parent)) {
            addLentMembers(parent);
            parent.getEnclosedElements().forEach(this::addMember);
        }
    }
}
