package org.jumbophp.runtime.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinModule;
import org.jumbophp.runtime.builtin.Declarations;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.builtin.RuntimeRegistry;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The built-in functions, classes, constants, settings and extensions. Each is loaded once, when first asked for. */
public final class Builtins {
    private static final Map<String, PhpFunction> FUNCTIONS = new ConcurrentHashMap<>();
    private static final Map<String, PhpClass> CLASSES = new ConcurrentHashMap<>();
    private static final Map<String, Object> CONSTANTS = new ConcurrentHashMap<>();
    private static final Map<String, SettingDeclaration> SETTINGS = new ConcurrentHashMap<>();
    /** The names of the extensions that have started, by their lower case. */
    private static final Map<String, String> STARTED = new ConcurrentHashMap<>();

    private static volatile List<Registry> registries = List.of(new RuntimeRegistry());
    private static volatile List<Extension> hooks = List.of();

    /**
     * An ini entry.
     *
     * @param access the Setting bits that say where it may be changed
     */
    public record SettingDeclaration(String name, @Nullable String defaultValue, int access, Registry.Entry entry) {
        /** Runs its hook, if it has one. */
        boolean accepts(Request request, @Nullable String value) {
            return entry.member() < 0 || moduleOf(entry).acceptsSetting(entry.member(), request, value);
        }
    }

    private static volatile boolean hasAdditions;

    private static final Map<String, String> EXTENSION_NAMES = new ConcurrentHashMap<>();
    private static @Nullable List<PhpArray> classNames;

    private Builtins() {}

    /** Whether an extension from outside the runtime has been installed. */
    static boolean hasAdditions() {
        return hasAdditions;
    }

    /** Adds, for the whole JVM, the extensions on a class path that were compiled apart from the runtime. */
    public static synchronized void discover(ClassLoader loader) {
        for (Registry found : ServiceLoader.load(Registry.class, loader)) {
            if (registries.stream().noneMatch(known -> known.getClass() == found.getClass())) {
                hasAdditions = true;
                classNames = null;
                registries = with(registries, found);
            }
        }
    }

    private static <T> List<T> with(List<T> list, T added) {
        List<T> longer = new ArrayList<>(list);
        longer.add(added);
        return longer;
    }

    private static Registry.@Nullable Entry find(char kind, String name) {
        List<Registry> all = registries;
        for (int i = 0; i < all.size(); i++) {
            Registry.Entry entry = all.get(i).find(kind, name);
            if (entry != null) {
                return entry;
            }
        }
        return null;
    }

    private static BuiltinModule moduleOf(Registry.Entry entry) {
        return entry.registry().module(entry.module(), start(entry.extension()));
    }

    /** Starts an extension unless it has started, and returns its name. */
    private static synchronized String start(String extension) {
        String name = STARTED.get(extension);
        if (name == null) {
            Registry.Entry entry = Objects.requireNonNull(find(Registry.EXTENSION, extension));
            name = entry.detail();
            STARTED.put(extension, name);
            if (entry.member() >= 0) {
                Extension started = moduleOf(entry).loadExtension();
                started.moduleStartup();
                hooks = with(hooks, started);
            }
        }
        return name;
    }

    public static boolean hasFunction(String lowercaseName) {
        return FUNCTIONS.containsKey(lowercaseName) || find(Registry.FUNCTION, lowercaseName) != null;
    }

    public static @Nullable PhpFunction function(String lowercaseName) {
        PhpFunction function = FUNCTIONS.get(lowercaseName);
        Registry.Entry entry = function != null ? null : find(Registry.FUNCTION, lowercaseName);
        if (entry == null) {
            return function;
        }
        FUNCTIONS.putIfAbsent(lowercaseName, moduleOf(entry).loadFunction(entry.member()));
        return FUNCTIONS.get(lowercaseName);
    }

    /** Null unless the function is pure. */
    public static @Nullable DirectCall directCall(String lowercaseName) {
        Registry.Entry entry = find(Registry.FUNCTION, lowercaseName);
        if (entry == null || entry.detail().isEmpty()) {
            return null;
        }
        String[] parts = entry.detail().split(" ", -1);
        return new DirectCall(parts[0], parts[1], parts[2]);
    }

    public static boolean hasClass(String lowercaseName) {
        return find(Registry.CLASS, lowercaseName) != null;
    }

    public static @Nullable PhpClass phpClass(String lowercaseName) {
        PhpClass known = CLASSES.get(lowercaseName);
        Registry.Entry entry = known != null ? null : find(Registry.CLASS, lowercaseName);
        return entry == null ? known : link(entry);
    }

    private static synchronized PhpClass link(Registry.Entry entry) {
        BuiltinModule module = moduleOf(entry);
        PhpClass linked = CLASSES.get(entry.name());
        if (linked == null) {
            linked = module.loadClass();
            CLASSES.put(entry.name(), linked);
        }
        return linked;
    }

    /** The borrowed value, or Reference.UNDEFINED. It raises no deprecation. */
    public static @Nullable Object constant(String name) {
        Object value = CONSTANTS.get(name);
        if (value != null) {
            return value;
        }
        Registry.Entry entry = find(Registry.CONSTANT, name);
        if (entry == null) {
            return Reference.UNDEFINED;
        }
        value = moduleOf(entry).loadConstant(entry.member());
        if (value != null && entry.detail().equals("f")) {
            CONSTANTS.put(name, value);
        }
        return value;
    }

    public static boolean hasConstant(String name) {
        return find(Registry.CONSTANT, name) != null;
    }

    /** Whether a constant is the same in every request and is not deprecated, so that a build may fold it. */
    public static boolean isFixedConstant(String name) {
        Registry.Entry entry = CONSTANTS.containsKey(name) ? null : find(Registry.CONSTANT, name);
        return entry == null ? CONSTANTS.containsKey(name) : entry.detail().equals("f");
    }

    /** The {@code #[Deprecated]} of a constant, if it has one. */
    public static List<AttributeDeclaration> constantAttributes(String name) {
        Registry.Entry entry = CONSTANTS.containsKey(name) ? null : find(Registry.CONSTANT, name);
        return entry == null
                ? List.of()
                : Declarations.deprecation(entry.detail().substring(1));
    }

    /** Raises the deprecation of a constant that has one, and says whether it has. */
    public static boolean reportDeprecatedConstant(String name) {
        List<AttributeDeclaration> attributes = constantAttributes(name);
        if (!attributes.isEmpty()) {
            Deprecations.report("Constant " + name, attributes, null, true);
        }
        return !attributes.isEmpty();
    }

    public static @Nullable SettingDeclaration setting(String name) {
        SettingDeclaration setting = SETTINGS.get(name);
        Registry.Entry entry = setting != null ? null : find(Registry.SETTING, name);
        if (entry != null) {
            String detail = entry.detail();
            String value = detail.length() > 1 ? detail.substring(2) : null;
            setting = new SettingDeclaration(name, value, detail.charAt(0) - '0', entry);
            SETTINGS.put(name, setting);
        }
        return setting;
    }

    public static List<String> functionNames() {
        return names(Registry.FUNCTION, null);
    }

    /** The interfaces, or else the classes and enums, as they are spelled. None of them is loaded. */
    public static synchronized PhpArray classNames(boolean interfaces) {
        if (classNames == null) {
            PhpArray[] lists = {new PhpArray(), new PhpArray()};
            for (Registry registry : registries) {
                for (Registry.Entry entry : registry.all(Registry.CLASS)) {
                    lists[entry.member()].append(PhpString.of(entry.detail()));
                }
            }
            classNames = List.of(lists[0].makeImmortal(), lists[1].makeImmortal());
        }
        return classNames.get(interfaces ? 1 : 0);
    }

    public static List<String> extensions() {
        return names(Registry.EXTENSION, null);
    }

    /** The names of one of the Registry's kinds, in one extension or in all. */
    public static List<String> names(char kind, @Nullable String extension) {
        List<String> names = new ArrayList<>();
        boolean spelled = kind == Registry.CLASS || kind == Registry.EXTENSION;
        for (Registry registry : registries) {
            for (Registry.Entry entry : registry.all(kind)) {
                if (extension == null || extension.equalsIgnoreCase(entry.extension())) {
                    names.add(spelled ? entry.detail() : entry.name());
                }
            }
        }
        return names;
    }

    /** How an extension spells its name, or null when there is none of that name in any case. */
    public static @Nullable String extensionName(String name) {
        String key = Names.lower(name);
        String known = EXTENSION_NAMES.get(key);
        Registry.Entry entry = known != null ? null : find(Registry.EXTENSION, key);
        if (entry != null) {
            EXTENSION_NAMES.put(key, entry.detail());
        }
        return entry == null ? known : entry.detail();
    }

    /** The extension that declares a name of one of the Registry's kinds. */
    public static @Nullable String extensionOf(char kind, String name) {
        Registry.Entry entry = find(kind, name);
        return entry == null ? null : extensionName(entry.extension());
    }

    public static void requestStartup(Request request) {
        for (Registry registry : registries) {
            for (String extension : registry.eagerExtensions()) {
                start(extension);
            }
        }
        request.core.activate(request);
        for (Extension extension : hooks) {
            extension.requestStartup(request);
        }
    }

    public static void requestShutdown(Request request) {
        List<Extension> all = hooks;
        try {
            for (int i = all.size() - 1; i >= 0; i--) {
                all.get(i).requestShutdown(request);
            }
        } finally {
            request.core.deactivate(request);
        }
    }

    public static synchronized void moduleShutdown() {
        List<Extension> all = hooks;
        hooks = List.of();
        for (int i = all.size() - 1; i >= 0; i--) {
            all.get(i).moduleShutdown();
        }
    }
}
