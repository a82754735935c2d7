package org.jumbophp.runtime.ext.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A built-in extension. */
@BuiltinClass(
        value = "ReflectionExtension",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name",
        tentative = true)
public class ReflectionExtension extends ReflectorObject {
    private @Nullable String extension;

    public ReflectionExtension(PhpClass phpClass) {
        super(phpClass);
    }

    static @Nullable ReflectionExtension of(@Nullable String name) {
        if (name == null) {
            return null;
        }
        ReflectionExtension reflector =
                (ReflectionExtension) Classes.builtin("ReflectionExtension").instantiate();
        reflector.construct(name);
        return reflector;
    }

    private List<String> names(char kind) {
        List<String> names = Builtins.names(kind, Names.lower(getName()));
        names.removeIf(name -> kind == Registry.CONSTANT && Builtins.constant(name) == Reference.UNDEFINED);
        return names;
    }

    private List<PhpClass> classes() {
        List<PhpClass> classes = new ArrayList<>();
        for (String name : names(Registry.CLASS)) {
            classes.add(Classes.builtin(name));
        }
        return classes;
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE, tentative = false)
    void refuseClone() {}

    @Method("__construct")
    void construct(String name) {
        String spelling = Builtins.extensionName(name);
        if (spelling == null) {
            throw failure("Extension \"" + name + "\" does not exist");
        }
        extension = spelling;
        setName(spelling);
    }

    @Method("__toString")
    String describe() {
        StringBuilder text = new StringBuilder(
                "Extension [ <persistent> extension #" + Builtins.extensions().indexOf(getName()));
        text.append(' ')
                .append(extension)
                .append(" version ")
                .append(getVersion())
                .append(" ] {\n");
        ClassPrinter printer = new ClassPrinter(text);
        if (!names(Registry.CONSTANT).isEmpty()) {
            printer.section(
                    "Constants",
                    names(Registry.CONSTANT),
                    "",
                    name -> text.append("    ").append(ReflectionConstant.describe(name, Builtins.constant(name))));
        }
        if (!names(Registry.FUNCTION).isEmpty()) {
            text.append("\n  - Functions {\n");
            for (String name : names(Registry.FUNCTION)) {
                new FunctionPrinter(text).function(Builtins.function(Names.lower(name)), null, "    ");
            }
            text.append("  }\n");
        }
        List<PhpClass> classes = classes();
        if (!classes.isEmpty()) {
            printer.section("Classes", classes, "", type -> {
                text.append(type == classes.get(0) ? "" : "\n");
                printer.phpClass(type, null, "    ");
            });
        }
        return text.append("}\n").toString();
    }

    @Method
    String getName() {
        return constructed(extension);
    }

    @Method
    @Nullable
    String getVersion() {
        return Version.PHP;
    }

    @Method
    PhpArray getFunctions() {
        PhpArray functions = new PhpArray();
        for (String name : names(Registry.FUNCTION)) {
            PhpFunction function = Request.current().compiler.findFunction(Names.lower(name));
            if (function != null) {
                functions.put(function.name, ReflectionFunction.of(function, null));
            }
        }
        return functions;
    }

    @Method
    PhpArray getConstants() {
        PhpArray constants = new PhpArray();
        for (String name : names(Registry.CONSTANT)) {
            constants.put(name, Builtins.constant(name));
        }
        return constants;
    }

    @Method("getINIEntries")
    PhpArray getSettings(Request request) {
        PhpArray settings = new PhpArray();
        for (String name : names(Registry.SETTING)) {
            String value = request.core.value(name);
            settings.put(name, value == null ? null : PhpString.of(value));
        }
        return settings;
    }

    @Method
    PhpArray getClasses() {
        PhpArray classes = new PhpArray();
        for (PhpClass type : classes()) {
            classes.put(type.nameString, ReflectionClass.of(type));
        }
        return classes;
    }

    @Method
    PhpArray getClassNames() {
        PhpArray names = new PhpArray();
        for (PhpClass type : classes()) {
            names.append(type.nameString);
        }
        return names;
    }

    /** Extensions load one another as they need to, so none declares a dependency. */
    @Method
    PhpArray getDependencies() {
        return PhpArray.EMPTY;
    }

    @Method
    void info(Request request) {
        request.output.write(PhpString.of("\n" + getName() + "\n\n" + extension + " => enabled\n"));
    }

    @Method
    boolean isPersistent() {
        return true;
    }

    @Method
    boolean isTemporary() {
        return false;
    }

    /** Jumbo has no Zend extensions, so none can be reflected. */
    @BuiltinClass(
            value = "ReflectionZendExtension",
            interfaces = "Reflector",
            modifiers = Modifiers.NOT_SERIALIZABLE,
            properties = "public string $name",
            tentative = true)
    static final class ZendExtensionType {
        @Method(value = "__clone", modifiers = Modifiers.PRIVATE, tentative = false)
        static void refuseClone(@Self PhpObject self) {}

        @Method("__construct")
        static void construct(@Self PhpObject self, String name) {
            throw failure("Zend Extension \"" + name + "\" does not exist");
        }

        @Method("__toString")
        static String describe(@Self PhpObject self) {
            return constructed(null);
        }

        @Method({"getName", "getVersion", "getAuthor", "getURL", "getCopyright"})
        static String detail(@Self PhpObject self) {
            return constructed(null);
        }
    }
}
