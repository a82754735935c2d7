package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Laziness;
import org.jumbophp.runtime.object.LazyObjects;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.PropertyAccess;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.SlotPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** A declared or dynamic property. */
@BuiltinClass(
        value = "ReflectionProperty",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = {"public string $name", "public string $class"})
public class ReflectionProperty extends ReflectorObject {
    @Constant
    static final int IS_STATIC = Modifiers.STATIC;

    @Constant
    static final int IS_READONLY = Modifiers.READONLY;

    @Constant
    static final int IS_PUBLIC = Modifiers.PUBLIC;

    @Constant
    static final int IS_PROTECTED = Modifiers.PROTECTED;

    @Constant
    static final int IS_PRIVATE = Modifiers.PRIVATE;

    @Constant
    static final int IS_ABSTRACT = Modifiers.ABSTRACT;

    @Constant
    static final int IS_PROTECTED_SET = Modifiers.PROTECTED_SET;

    @Constant
    static final int IS_PRIVATE_SET = Modifiers.PRIVATE_SET;

    @Constant
    static final int IS_VIRTUAL = Modifiers.VIRTUAL;

    @Constant
    static final int IS_FINAL = Modifiers.FINAL;

    private static final int SHOWN = Modifiers.VISIBILITY
            | IS_PROTECTED_SET
            | IS_PRIVATE_SET
            | IS_STATIC
            | IS_READONLY
            | IS_ABSTRACT
            | IS_VIRTUAL
            | IS_FINAL;

    private @Nullable PhpClass owner;
    private @Nullable Selector selector;
    /** Null for a dynamic property. */
    private @Nullable PropertyInfo property;

    public ReflectionProperty(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionProperty of(PhpClass owner, String name, @Nullable PropertyInfo property) {
        ReflectionProperty reflector =
                (ReflectionProperty) Classes.builtin("ReflectionProperty").instantiate();
        reflector.reflect(owner, name, property);
        return reflector;
    }

    static int modifiersOf(PropertyInfo property) {
        return (property.modifiers & SHOWN) | (property.has(IS_PRIVATE_SET) ? IS_FINAL : 0);
    }

    static boolean hasDefault(PropertyInfo property) {
        return property.declaration.defaultValue() != null
                || (property.type == null && !property.has(Modifiers.PROMOTED | IS_VIRTUAL));
    }

    private void reflect(PhpClass seenFrom, String name, @Nullable PropertyInfo declared) {
        owner = declared == null ? seenFrom : declared.declaringClass;
        selector = Selector.uncached(name);
        property = declared;
        setName(name);
        setDeclared("class", owner.nameString);
    }

    private @Nullable PropertyInfo property() {
        constructed(owner);
        return property;
    }

    private boolean has(int modifier) {
        return (getModifiers() & modifier) != 0;
    }

    private Variable staticVariable() {
        ObjectTemplate.evaluateConstantExpressions(owner, Request.current());
        return property.staticVariable(Request.current());
    }

    private PhpObject instance(@Nullable PhpObject object) {
        if (object == null) {
            throw Errors.argumentTypeError(1, "must be provided for instance properties");
        } else if (!object.isInstanceOf(owner)) {
            throw failure("Given object is not an instance of the class this property was declared in");
        }
        return object;
    }

    /** Whether the object simply stores this property, as the entities that mappers fill in do. */
    private boolean isPlainIn(PhpObject object) {
        PhpClass type = object.phpClass;
        return property() != null
                && property.slot >= 0
                && !type.hasHooks
                && type.nativeType == PhpObject.class
                && property.slot < type.slots.size()
                && type.slots.get(property.slot) == property;
    }

    private void refuseStatic(PhpObject object, String method) {
        PropertyInfo found = PropertyAccess.seenFrom(object.phpClass, getName(), owner);
        if (isStatic() || (found != null && found.has(IS_STATIC))) {
            throw failure("May not use " + method + " on static properties");
        }
    }

    private @Nullable PhpFunction hook(PhpObject type) {
        return property() == null
                ? null
                : type.getDeclared("value").toString().equals("get") ? property.getHook : property.setHook;
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {}

    @Method("__construct")
    void construct(@Named("class") @Type("object|string") Object objectOrClass, @Named("property") String name) {
        PhpClass type = classOf(objectOrClass, 0);
        PropertyInfo declared = type.properties.get(name);
        boolean exists = declared != null
                ? ReflectionClass.owns(type, declared)
                : objectOrClass instanceof PhpObject object
                        && object.properties(Purpose.ARRAY_CAST).containsKey(PhpString.of(name));
        if (!exists) {
            throw failure("Property " + type + "::$" + Names.printable(name) + " does not exist");
        }
        reflect(type, name, declared);
    }

    @Method("__toString")
    String describe() {
        return new ClassPrinter(new StringBuilder())
                .property(property(), getName(), "")
                .toString();
    }

    @Method(tentative = true)
    String getName() {
        return constructed(selector).name();
    }

    @Method
    PhpString getMangledName() {
        return property() == null ? selector.key() : property.mangledName;
    }

    @Method(tentative = true)
    @Nullable
    Object getValue(Frame frame, @Default("null") @Nullable PhpObject object) {
        if (object != null && isPlainIn(object) && !(object.slot(property.slot) instanceof Reference)) {
            return object.slot(property.slot);
        } else if (!isStatic()) {
            return frame.hold(Reference.consume(instance(object).readProperty(selector, owner, false)));
        } else if (staticVariable().raw() == Reference.UNDEFINED) {
            throw Errors.error(
                    "Typed static property " + property.displayName() + " must not be accessed before initialization");
        }
        return staticVariable().get();
    }

    @Method(tentative = true)
    void setValue(@Nullable Object objectOrValue, @Default("?") @Nullable Object value) {
        if (isStatic()) {
            if (value == Reference.UNDEFINED) {
                Errors.deprecated("Calling ReflectionProperty::setValue() with a single argument is deprecated");
            } else if (objectOrValue != null && !(objectOrValue instanceof PhpObject)) {
                Errors.deprecated(
                        "Calling ReflectionProperty::setValue() with a 1st argument which is not null or an object is deprecated");
            }
            staticVariable().assign(value == Reference.UNDEFINED ? objectOrValue : value);
        } else if (value == Reference.UNDEFINED) {
            throw Errors.exception(
                    "ArgumentCountError", "ReflectionProperty::setValue() expects exactly 2 arguments, 1 given");
        } else if (objectOrValue instanceof PhpObject object
                && isPlainIn(object)
                && object.extras == null
                && !isReadOnly()) {
            new SlotPlace(object, property).assign(value);
        } else if (objectOrValue instanceof PhpObject object) {
            object.writeProperty(selector, value, owner);
        } else {
            throw Errors.argumentTypeError(1, "must be of type object, " + TypeNames.ofValue(objectOrValue) + " given");
        }
    }

    @Method
    @Nullable
    Object getRawValue(Frame frame, PhpObject object) {
        refuseStatic(object, "getRawValue");
        return frame.hold(Reference.consume(PropertyAccess.readBacking(instance(object), selector, owner)));
    }

    @Method
    void setRawValue(PhpObject object, @Nullable Object value) {
        refuseStatic(object, "setRawValue");
        PropertyAccess.writeBacking(object, selector, value, owner);
    }

    @Method
    void setRawValueWithoutLazyInitialization(PhpObject object, @Nullable Object value) {
        PropertyInfo stored = storedIn(object, "setRawValueWithoutLazyInitialization");
        LazyObjects.assign(LazyObjects.current(object), stored, value);
    }

    @Method
    void skipLazyInitialization(PhpObject object) {
        PropertyInfo stored = storedIn(object, "skipLazyInitialization");
        LazyObjects.skip(LazyObjects.current(object), stored);
    }

    @Method
    boolean isLazy(PhpObject object) {
        Laziness laziness = Laziness.of(LazyObjects.current(object));
        return property() != null && laziness != null && laziness.covers(property);
    }

    /** This property as the object's class has it, which must be one with a value of its own. */
    private PropertyInfo storedIn(PhpObject object, String method) {
        if (!object.isInstanceOf(constructed(owner))) {
            throw Errors.argumentTypeError(1, "must be of type " + owner + ", " + object.phpClass + " given");
        }
        PropertyInfo found = PropertyAccess.seenFrom(object.phpClass, getName(), owner);
        String kind =
                found == null ? "dynamic" : found.has(IS_STATIC) ? "static" : found.has(IS_VIRTUAL) ? "virtual" : null;
        if (kind != null) {
            throw failure("Can not use " + method + " on " + kind + " property "
                    + (found == null ? object.phpClass : found.declaringClass) + "::$" + getName());
        } else if (object.phpClass.nativeType != PhpObject.class) {
            throw failure("Can not use " + method + " on internal class " + object.phpClass);
        }
        return found;
    }

    @Method(tentative = true)
    boolean isInitialized(@Default("null") @Nullable PhpObject object) {
        return isStatic()
                ? staticVariable().raw() != Reference.UNDEFINED
                : instance(object).hasProperty(selector, owner, Presence.EXISTS);
    }

    @Method(tentative = true)
    boolean isPublic() {
        return has(IS_PUBLIC);
    }

    @Method(tentative = true)
    boolean isPrivate() {
        return has(IS_PRIVATE);
    }

    @Method(tentative = true)
    boolean isProtected() {
        return has(IS_PROTECTED);
    }

    @Method
    boolean isPrivateSet() {
        return has(IS_PRIVATE_SET);
    }

    @Method
    boolean isProtectedSet() {
        return has(IS_PROTECTED_SET);
    }

    @Method(tentative = true)
    boolean isStatic() {
        return has(IS_STATIC);
    }

    @Method
    boolean isReadOnly() {
        return has(IS_READONLY);
    }

    @Method(tentative = true)
    boolean isDefault() {
        return property() != null;
    }

    @Method
    boolean isDynamic() {
        return property() == null;
    }

    @Method
    boolean isAbstract() {
        return has(IS_ABSTRACT);
    }

    @Method
    boolean isVirtual() {
        return has(IS_VIRTUAL);
    }

    @Method
    boolean isPromoted() {
        return property() != null && property.has(Modifiers.PROMOTED);
    }

    @Method(tentative = true)
    long getModifiers() {
        return property() == null ? IS_PUBLIC : modifiersOf(property);
    }

    @Method(tentative = true)
    ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(constructed(owner));
    }

    @Method(returns = "string|false", tentative = true)
    @Nullable
    String getDocComment() {
        return property() == null ? null : property.declaration.docComment();
    }

    @Method(deprecated = "8.5, as it has no effect since PHP 8.1", tentative = true)
    void setAccessible(boolean accessible) {}

    @Method(tentative = true)
    @Nullable
    ReflectionType getType() {
        return hasType() ? ReflectionType.of(property.type) : null;
    }

    @Method
    @Nullable
    ReflectionType getSettableType() {
        if (property() != null && property.setHook != null) {
            return ReflectionType.of(
                    property.setHook.declaration.parameters().get(0).type());
        }
        return isVirtual() ? ReflectionType.of(TypeDeclaration.of(TypeDeclaration.NEVER)) : getType();
    }

    @Method(tentative = true)
    boolean hasType() {
        return property() != null && property.type != null;
    }

    @Method
    boolean hasDefaultValue() {
        return property() != null && hasDefault(property);
    }

    @Method(tentative = true)
    @Nullable
    Object getDefaultValue() {
        if (!hasDefaultValue()) {
            Errors.deprecated(
                    "ReflectionProperty::getDefaultValue() for a property without a default value is deprecated, use ReflectionProperty::hasDefaultValue() to check if the default value exists");
            return null;
        }
        Initializer value = property.declaration.defaultValue();
        return value == null ? null : evaluate(value, owner);
    }

    @Method
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        return property() == null
                ? PhpArray.EMPTY
                : ReflectionAttribute.select(
                        new AttributeSite(
                                property.declaration.attributes(),
                                AttributeTarget.PROPERTY,
                                owner,
                                owner.declaration.origin()),
                        name,
                        flags);
    }

    @Method
    boolean hasHooks() {
        return property() != null && property.hasHooks();
    }

    @Method
    PhpArray getHooks() {
        PhpArray hooks = new PhpArray();
        if (hasHooks() && property.getHook != null) {
            hooks.put("get", ReflectionRoutine.of(property.getHook, null));
        }
        if (hasHooks() && property.setHook != null) {
            hooks.put("set", ReflectionRoutine.of(property.setHook, null));
        }
        return hooks;
    }

    @Method
    boolean hasHook(@Type("PropertyHookType") PhpObject type) {
        return hook(type) != null;
    }

    @Method
    @Nullable
    ReflectionMethod getHook(@Type("PropertyHookType") PhpObject type) {
        PhpFunction hook = hook(type);
        return hook == null ? null : ReflectionMethod.of(hook.scope, hook, null);
    }

    @Method
    boolean isFinal() {
        return has(IS_FINAL);
    }
}
