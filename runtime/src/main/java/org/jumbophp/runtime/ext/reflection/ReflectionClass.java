package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.Laziness;
import org.jumbophp.runtime.object.LazyObjects;
import org.jumbophp.runtime.object.Methods;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** A class, interface, trait or enum. */
@BuiltinClass(
        value = "ReflectionClass",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name",
        tentative = true)
public class ReflectionClass extends ReflectorObject {
    @Constant
    static final int IS_IMPLICIT_ABSTRACT = 16;

    @Constant
    static final int IS_EXPLICIT_ABSTRACT = Modifiers.ABSTRACT;

    @Constant
    static final int IS_FINAL = Modifiers.FINAL;

    @Constant
    static final int IS_READONLY = 65536;

    @Constant
    static final int SKIP_INITIALIZATION_ON_SERIALIZE = 8;

    @Constant
    static final int SKIP_DESTRUCTOR = 16;

    private @Nullable PhpClass target;
    /** The object of a ReflectionObject, whose dynamic properties count too. */
    private @Nullable PhpObject instance;

    public ReflectionClass(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionClass of(PhpClass target) {
        ReflectionClass reflector =
                (ReflectionClass) Classes.builtin(target.isEnum() ? "ReflectionEnum" : "ReflectionClass")
                        .instantiate();
        reflector.reflect(target, null);
        return reflector;
    }

    /** An object whose destructor is not yet due, held until the running built-in returns. */
    static PhpObject allocate(PhpClass type) {
        ObjectTemplate template = type.template(Request.current());
        return Frame.top().hold(template.create());
    }

    /** Whether a member counts as the class's own: an ancestor's private one does not. */
    static boolean owns(PhpClass owner, PropertyInfo property) {
        return !property.has(Modifiers.PRIVATE) || property.declaringClass == owner;
    }

    static boolean owns(PhpClass owner, PhpFunction method) {
        return !method.has(Modifiers.PRIVATE) || method.scope == owner;
    }

    static boolean isAbstract(PhpClass type) {
        for (PhpFunction method : type.methods.values()) {
            if (method.has(Modifiers.ABSTRACT)) {
                return true;
            }
        }
        for (PropertyInfo property : type.properties.values()) {
            if (property.has(Modifiers.ABSTRACT)) {
                return true;
            }
        }
        return type.has(Modifiers.ABSTRACT);
    }

    private static boolean passes(int modifiers, @Nullable Long filter) {
        return filter == null || (modifiers & filter) != 0;
    }

    private static PhpArray reflectAll(List<PhpClass> classes) {
        PhpArray reflectors = new PhpArray();
        for (PhpClass type : classes) {
            reflectors.put(type.nameString, of(type));
        }
        return reflectors;
    }

    private static PhpArray namesOf(List<PhpClass> classes) {
        PhpArray names = new PhpArray();
        for (PhpClass type : classes) {
            names.append(type.nameString);
        }
        return names;
    }

    final void reflect(PhpClass type, @Nullable PhpObject object) {
        PhpObject previous = instance;
        target = type;
        instance = Counts.retain(object);
        setDeclared("name", type.nameString);
        Counts.release(previous);
    }

    final PhpClass target() {
        return constructed(target);
    }

    private ClassDeclaration declaration() {
        return target().declaration;
    }

    private boolean isConcrete() {
        return target().kind() == ClassDeclaration.Kind.CLASS && !target.has(Modifiers.ABSTRACT);
    }

    private PhpArray addedProperties() {
        return instance == null ? PhpArray.EMPTY : instance.dynamicProperties();
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(instance);
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE, tentative = false)
    void refuseClone() {}

    @Method("__construct")
    void construct(@Type("object|string") Object objectOrClass) {
        reflect(classOf(objectOrClass, -1), null);
    }

    @Method("__toString")
    String describe() {
        return new ClassPrinter(new StringBuilder())
                .phpClass(target(), instance, "")
                .toString();
    }

    @Method
    PhpString getName() {
        return target().nameString;
    }

    @Method
    boolean isInternal() {
        return target().isBuiltin();
    }

    @Method
    boolean isUserDefined() {
        return !isInternal();
    }

    @Method
    boolean isAnonymous() {
        return declaration().has(Modifiers.ANONYMOUS);
    }

    @Method
    boolean isInstantiable() {
        return isConcrete() && (target.constructor == null || target.constructor.has(Modifiers.PUBLIC));
    }

    @Method("isCloneable")
    boolean canCloneInstances() {
        if (!isConcrete()) {
            return false;
        }
        PhpFunction hook = target.methods.get("__clone");
        if (hook != null) {
            return hook.has(Modifiers.PUBLIC);
        }
        return target.nativeType == PhpObject.class || (instance != null ? instance : allocate(target)).isCloneable();
    }

    @Method(returns = "string|false")
    @Nullable
    String getFileName() {
        return fileOf(declaration().origin());
    }

    @Method(returns = "int|false")
    @Nullable
    Long getStartLine() {
        return lineOf(declaration().origin(), declaration().startLine());
    }

    @Method(returns = "int|false")
    @Nullable
    Long getEndLine() {
        return lineOf(declaration().origin(), declaration().endLine());
    }

    @Method(returns = "string|false")
    @Nullable
    String getDocComment() {
        return declaration().docComment();
    }

    @Method
    @Nullable
    ReflectionMethod getConstructor() {
        return target().constructor == null ? null : ReflectionMethod.of(target, target.constructor, null);
    }

    @Method
    boolean hasMethod(String name) {
        return target().methods.containsKey(Names.lower(name)) || ReflectionMethod.isInvocation(target, name);
    }

    @Method
    ReflectionMethod getMethod(String name) {
        boolean invocation = ReflectionMethod.isInvocation(target(), name);
        return ReflectionMethod.of(
                target,
                invocation
                        ? ReflectionMethod.invocationOf((Closure) instance)
                        : ReflectionMethod.find(target, null, name),
                null);
    }

    @Method
    PhpArray getMethods(@Default("null") @Nullable Long filter) {
        PhpArray methods = new PhpArray();
        for (PhpFunction method : target().methods.values()) {
            if (passes(method.modifiers & ~Modifiers.DEPRECATED, filter) && owns(target, method)) {
                methods.append(ReflectionMethod.of(target, method, null));
            }
        }
        if (ReflectionMethod.isInvocation(target, "__invoke") && passes(Modifiers.PUBLIC, filter)) {
            methods.append(getMethod("__invoke"));
        }
        return methods;
    }

    @Method("hasProperty")
    boolean declaresProperty(String name) {
        PropertyInfo property = target().properties.get(name);
        return property != null
                ? owns(target, property)
                : instance != null && instance.hasProperty(Selector.uncached(name), null, Presence.EXISTS);
    }

    @Method
    ReflectionProperty getProperty(String name) {
        PhpClass owner = target();
        PropertyInfo property = owner.properties.get(name);
        if (property != null ? owns(owner, property) : addedProperties().containsKey(PhpString.of(name))) {
            return ReflectionProperty.of(owner, name, property);
        }
        int colons = name.indexOf("::");
        String plainName = colons < 0 ? name : name.substring(colons + 2);
        if (colons >= 0) {
            owner = classOf(PhpString.of(Names.lower(name.substring(0, colons))), -1);
            if (!target.isSubtypeOf(owner)) {
                throw failure(
                        "Fully qualified property name " + owner + "::$" + plainName
                                + " does not specify a base class of " + target,
                        -1);
            }
            property = owner.properties.get(plainName);
            if (property != null && owns(owner, property)) {
                return ReflectionProperty.of(owner, plainName, property);
            }
        }
        throw failure("Property " + owner + "::$" + Names.printable(plainName) + " does not exist");
    }

    @Method
    PhpArray getProperties(@Default("null") @Nullable Long filter) {
        PhpArray properties = new PhpArray();
        for (PropertyInfo property : target().properties.values()) {
            if (owns(target, property) && passes(ReflectionProperty.modifiersOf(property), filter)) {
                properties.append(ReflectionProperty.of(property.declaringClass, property.name, property));
            }
        }
        PhpArray dynamic = passes(Modifiers.PUBLIC, filter) ? addedProperties() : PhpArray.EMPTY;
        for (int at = dynamic.first(); at >= 0; at = dynamic.next(at)) {
            properties.append(ReflectionProperty.of(target, Convert.toName(dynamic.keyAt(at)), null));
        }
        return properties;
    }

    @Method
    boolean hasConstant(String name) {
        return target().constants.containsKey(name);
    }

    @Method
    PhpArray getConstants(Request request, @Default("null") @Nullable Long filter) {
        PhpArray values = Temporaries.hold(new PhpArray());
        for (ClassConstant constant : target().constants.values()) {
            Object value = constant.value(request);
            if (passes(constant.declaration.modifiers(), filter)) {
                values.put(constant.name, value);
            }
        }
        return values;
    }

    @Method
    PhpArray getReflectionConstants(@Default("null") @Nullable Long filter) {
        PhpArray constants = new PhpArray();
        for (ClassConstant constant : target().constants.values()) {
            if (passes(constant.declaration.modifiers(), filter)) {
                constants.append(ReflectionClassConstant.of("ReflectionClassConstant", constant));
            }
        }
        return constants;
    }

    @Method
    @Nullable
    Object getConstant(Request request, String name) {
        PhpArray values = getConstants(request, null);
        if (!hasConstant(name)) {
            Errors.deprecated(
                    "ReflectionClass::getConstant() for a non-existent constant is deprecated, use ReflectionClass::hasConstant() to check if the constant exists");
            return false;
        }
        return values.get(name);
    }

    @Method(returns = "ReflectionClassConstant|false")
    @Nullable
    ReflectionClassConstant getReflectionConstant(String name) {
        return hasConstant(name)
                ? ReflectionClassConstant.of("ReflectionClassConstant", target.constants.get(name))
                : null;
    }

    @Method
    PhpArray getInterfaces() {
        return reflectAll(target().interfaces);
    }

    @Method
    PhpArray getInterfaceNames() {
        return namesOf(target().interfaces);
    }

    @Method
    boolean isInterface() {
        return target().isInterface();
    }

    @Method
    PhpArray getTraits() {
        return reflectAll(target().traits);
    }

    @Method
    PhpArray getTraitNames() {
        PhpArray names = new PhpArray();
        for (String name : declaration().traits()) {
            names.append(PhpString.of(name));
        }
        return names;
    }

    @Method
    PhpArray getTraitAliases() {
        PhpArray aliases = new PhpArray();
        for (ClassDeclaration.TraitRule rule : declaration().traitRules()) {
            String trait = rule.trait();
            for (int i = 0; trait == null && i < target.traits.size(); i++) {
                trait = target.traits.get(i).methods.containsKey(Names.lower(rule.method()))
                        ? target.traits.get(i).name
                        : null;
            }
            if (rule.alias() != null) {
                aliases.put(rule.alias(), PhpString.of(trait + "::" + rule.method()));
            }
        }
        return aliases;
    }

    @Method
    boolean isTrait() {
        return target().isTrait();
    }

    @Method(tentative = false)
    boolean isEnum() {
        return target().isEnum();
    }

    @Method
    boolean isAbstract() {
        return isAbstract(target());
    }

    @Method
    boolean isFinal() {
        return isEnum() ? !isInternal() : target.has(Modifiers.FINAL);
    }

    @Method(tentative = false)
    boolean isReadOnly() {
        return target().has(Modifiers.READONLY);
    }

    @Method
    long getModifiers() {
        return (target().modifiers & Modifiers.ABSTRACT)
                | (isFinal() ? IS_FINAL : 0)
                | (isReadOnly() ? IS_READONLY : 0);
    }

    @Method
    boolean isInstance(PhpObject object) {
        return object.isInstanceOf(target());
    }

    @Method(named = true)
    PhpObject newInstance(Frame frame, @Nullable Object... args) {
        return newInstanceArgs(Temporaries.hold(Forwarding.arguments(frame, args)));
    }

    @Method
    PhpObject newInstanceWithoutConstructor() {
        if (isInternal() && target.has(Modifiers.FINAL) && target.nativeType != PhpObject.class) {
            throw failure(
                    "Class " + target
                            + " is an internal class marked as final that cannot be instantiated without invoking its constructor");
        }
        return target.instantiate();
    }

    @Method(returns = "?object")
    PhpObject newInstanceArgs(@Default("[]") PhpArray args) {
        PhpObject object = allocate(target());
        Methods.checkConstructible(object);
        if (target.constructor == null) {
            if (!args.isEmpty()) {
                throw failure("Class " + target
                        + " does not have a constructor, so you cannot pass any constructor arguments");
            }
        } else if (!target.constructor.has(Modifiers.PUBLIC)) {
            throw failure("Access to non-public constructor of class " + target);
        } else {
            new Callee(target.constructor, object).callWithArray(args);
        }
        ObjectTemplate.constructed(object);
        return object;
    }

    @Method(tentative = false)
    PhpObject newLazyGhost(Frame frame, Callee initializer, @Default("0") long options) {
        return LazyObjects.create(target(), laziness(frame, 0, initializer, options, false));
    }

    @Method(tentative = false)
    PhpObject newLazyProxy(Frame frame, Callee factory, @Default("0") long options) {
        return LazyObjects.create(target(), laziness(frame, 0, factory, options, true));
    }

    @Method(tentative = false)
    void resetAsLazyGhost(Frame frame, PhpObject object, Callee initializer, @Default("0") long options) {
        resetAsLazy(object, laziness(frame, 1, initializer, options, false), options);
    }

    @Method(tentative = false)
    void resetAsLazyProxy(Frame frame, PhpObject object, Callee factory, @Default("0") long options) {
        resetAsLazy(object, laziness(frame, 1, factory, options, true), options);
    }

    /** The position is the callable's among the arguments, and the options follow it. */
    private static Laziness laziness(Frame frame, int position, Callee initializer, long options, boolean isProxy) {
        if ((options & ~(SKIP_DESTRUCTOR | SKIP_INITIALIZATION_ON_SERIALIZE)) != 0) {
            throw failure(Errors.describeArgument(position + 2) + " contains invalid flags");
        } else if (position == 0 && (options & SKIP_DESTRUCTOR) != 0) {
            throw failure(Errors.describeArgument(2) + " does not accept ReflectionClass::SKIP_DESTRUCTOR");
        }
        return new Laziness(
                isProxy, (options & SKIP_INITIALIZATION_ON_SERIALIZE) != 0, frame.argument(position), initializer);
    }

    private void resetAsLazy(PhpObject object, Laziness laziness, long options) {
        if (LazyObjects.isUninitialized(own(object))) {
            throw failure("Object is already lazy");
        }
        LazyObjects.reset(object, target, laziness, (options & SKIP_DESTRUCTOR) == 0);
    }

    private PhpObject own(PhpObject object) {
        if (!isInstance(object)) {
            throw Errors.argumentTypeError(1, "must be of type " + target + ", " + object.phpClass + " given");
        }
        return object;
    }

    @Method(tentative = false)
    PhpObject initializeLazyObject(PhpObject object) {
        return LazyObjects.real(own(object));
    }

    @Method(tentative = false)
    boolean isUninitializedLazyObject(PhpObject object) {
        return LazyObjects.isUninitialized(own(object));
    }

    @Method(tentative = false)
    PhpObject markLazyObjectAsInitialized(PhpObject object) {
        LazyObjects.markInitialized(own(object));
        return LazyObjects.current(object);
    }

    @Method(returns = "?callable", tentative = false)
    @Nullable
    Object getLazyInitializer(PhpObject object) {
        return LazyObjects.isUninitialized(own(object)) ? Laziness.of(object).callable() : null;
    }

    @Method(returns = "ReflectionClass|false")
    @Nullable
    ReflectionClass getParentClass() {
        return target().parent == null ? null : of(target.parent);
    }

    @Method
    boolean isSubclassOf(@Named("class") @Type("ReflectionClass|string") Object other) {
        PhpClass base = other instanceof ReflectionClass reflector ? reflector.target() : classOf(other, -1);
        return target() != base && target.isSubtypeOf(base);
    }

    @Method
    PhpArray getStaticProperties(Request request) {
        ObjectTemplate.evaluateConstantExpressions(target(), request);
        PhpArray values = new PhpArray();
        for (PropertyInfo property : target.properties.values()) {
            if (property.has(Modifiers.STATIC)
                    && owns(target, property)
                    && property.staticVariable(request).raw() != Reference.UNDEFINED) {
                values.put(property.name, property.staticVariable(request).get());
            }
        }
        return values;
    }

    private @Nullable PropertyInfo staticProperty(Request request, String name) {
        ObjectTemplate.evaluateConstantExpressions(target(), request);
        PropertyInfo property = target.properties.get(name);
        return property != null && property.has(Modifiers.STATIC) && owns(target, property) ? property : null;
    }

    @Method
    @Nullable
    Object getStaticPropertyValue(
            Request request, String name, @Named("default") @Default("?") @Nullable Object fallback) {
        PropertyInfo property = staticProperty(request, name);
        if (property != null && property.staticVariable(request).raw() != Reference.UNDEFINED) {
            return property.staticVariable(request).get();
        } else if (fallback != Reference.UNDEFINED) {
            return fallback;
        } else if (property != null) {
            throw Errors.error(
                    "Typed property " + property.displayName() + " must not be accessed before initialization");
        }
        throw failure("Property " + target + "::$" + name + " does not exist");
    }

    @Method
    void setStaticPropertyValue(Request request, String name, @Nullable Object value) {
        PropertyInfo property = staticProperty(request, name);
        if (property == null) {
            throw failure("Class " + target + " does not have a property named " + name);
        }
        property.staticVariable(request).assign(value);
    }

    @Method
    PhpArray getDefaultProperties(Request request) {
        ObjectTemplate.evaluateConstantExpressions(target(), request);
        PhpArray defaults = Temporaries.hold(new PhpArray());
        for (boolean statics : new boolean[] {true, false}) {
            for (PropertyInfo property : target.properties.values()) {
                if (property.has(Modifiers.STATIC) == statics
                        && owns(target, property)
                        && ReflectionProperty.hasDefault(property)) {
                    defaults.put(property.name, Frame.top().hold(property.evaluateDefault()));
                }
            }
        }
        return defaults;
    }

    @Method({"isIterable", "isIterateable"})
    boolean isIterable() {
        return (isConcrete() || isEnum()) && target.hasSupertypeNamed("Traversable");
    }

    @Method
    boolean implementsInterface(@Named("interface") @Type("ReflectionClass|string") Object other) {
        PhpClass type =
                other instanceof ReflectionClass reflector ? reflector.target() : Classes.find(other.toString());
        if (type == null) {
            throw failure("Interface \"" + other + "\" does not exist");
        } else if (!type.isInterface()) {
            throw failure(type + " is not an interface");
        }
        return target().isSubtypeOf(type);
    }

    @Method
    @Nullable
    ReflectionExtension getExtension() {
        return ReflectionExtension.of(getExtensionName());
    }

    @Method(returns = "string|false")
    @Nullable
    String getExtensionName() {
        return extensionNameOf(declaration().origin());
    }

    @Method
    boolean inNamespace() {
        return !getNamespaceName().isEmpty();
    }

    @Method
    String getNamespaceName() {
        return namespaceOf(target().name);
    }

    @Method
    String getShortName() {
        return Names.unqualified(target().name);
    }

    @Method(tentative = false)
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        return ReflectionAttribute.select(
                new AttributeSite(
                        declaration().attributes(),
                        AttributeTarget.CLASS,
                        target,
                        declaration().origin()),
                name,
                flags);
    }

    @BuiltinClass(value = "ReflectionObject", parent = "ReflectionClass")
    static final class ReflectionObjectType {
        @Method("__construct")
        static void construct(@Self ReflectionClass self, PhpObject object) {
            self.reflect(object.phpClass, object);
        }
    }
}
