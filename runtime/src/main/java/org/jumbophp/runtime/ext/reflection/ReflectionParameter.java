package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** One parameter of a function. */
@BuiltinClass(
        value = "ReflectionParameter",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name",
        tentative = true)
public class ReflectionParameter extends ReflectorObject {
    private static final String USE_GET_TYPE = "8.0, use ReflectionParameter::getType() instead";

    private @Nullable PhpFunction function;
    private @Nullable Closure closure;
    private int position;

    public ReflectionParameter(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionParameter of(PhpFunction function, @Nullable Closure closure, int position) {
        ReflectionParameter reflector =
                (ReflectionParameter) Classes.builtin("ReflectionParameter").instantiate();
        reflector.reflect(function, closure, position);
        return reflector;
    }

    private void reflect(PhpFunction target, @Nullable Closure owner, int index) {
        Closure previous = closure;
        function = target;
        closure = Counts.retain(owner);
        position = index;
        setName(parameter().name());
        Counts.release(previous);
    }

    private ParameterDeclaration parameter() {
        return constructed(function).declaration.parameters().get(position);
    }

    private Initializer defaultValue() {
        Initializer value = parameter().defaultValue();
        if (value == null) {
            throw failure("Internal error: Failed to retrieve the default value");
        }
        return value;
    }

    private boolean hasOnlyType(int bit) {
        TypeDeclaration type = parameter().type();
        return type != null && (type.mask() & ~TypeDeclaration.NULL) == bit;
    }

    private static PhpFunction functionOf(@Nullable Object callable) {
        if (callable instanceof PhpString name) {
            return ReflectionFunction.find(name.toString());
        } else if (callable instanceof Closure closure) {
            return closure.function();
        } else if (callable instanceof PhpObject object) {
            return ReflectionMethod.find(object.phpClass, object, "__invoke");
        } else if (!(callable instanceof PhpArray pair)) {
            throw failure(
                    Errors.describeArgument(1) + " must be a string, an array(class, method), or a callable object, "
                            + TypeNames.ofValue(callable) + " given");
        } else if (pair.find(0L) < 0 || pair.find(1L) < 0) {
            throw failure("Expected array($object, $method) or array($classname, $method)");
        } else {
            return ReflectionMethod.find(classOf(pair.get(0L), 0), pair.get(0L), Convert.toName(pair.get(1L)));
        }
    }

    private static int positionOf(List<ParameterDeclaration> parameters, Object wanted) {
        if (wanted instanceof Long offset) {
            if (offset < 0) {
                throw Errors.argumentError(2, "must be greater than or equal to 0");
            } else if (offset >= parameters.size()) {
                throw failure("The parameter specified by its offset could not be found");
            }
            return offset.intValue();
        }
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name().equals(wanted.toString())) {
                return i;
            }
        }
        throw failure("The parameter specified by its name could not be found");
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(closure);
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE, tentative = false)
    void refuseClone() {}

    @Method("__construct")
    void construct(@Named("function") @Type("") @Nullable Object callable, @Type("string|int") Object param) {
        PhpFunction target = functionOf(callable);
        reflect(
                target,
                callable instanceof Closure owner ? owner : null,
                positionOf(target.declaration.parameters(), param));
    }

    @Method("__toString")
    String describe() {
        return new FunctionPrinter(new StringBuilder())
                .parameter(constructed(function).declaration, position)
                .toString();
    }

    @Method
    String getName() {
        return parameter().name();
    }

    @Method
    boolean isPassedByReference() {
        return parameter().has(Modifiers.BY_REFERENCE | Modifiers.PREFER_REFERENCE);
    }

    @Method
    boolean canBePassedByValue() {
        return !parameter().has(Modifiers.BY_REFERENCE) || parameter().has(Modifiers.PREFER_REFERENCE);
    }

    @Method
    ReflectionRoutine getDeclaringFunction() {
        return ReflectionRoutine.of(constructed(function), closure);
    }

    @Method
    @Nullable
    ReflectionClass getDeclaringClass() {
        return constructed(function).scope == null ? null : ReflectionClass.of(function.scope);
    }

    @Method(value = "getClass", deprecated = USE_GET_TYPE)
    @Nullable
    ReflectionClass typeClass() {
        TypeDeclaration type = parameter().type();
        if (type == null || type.classes().isEmpty()) {
            return null;
        }
        String name = type.classes().get(0).get(0);
        boolean isParent = name.equalsIgnoreCase("parent");
        if (!isParent && !name.equalsIgnoreCase("self")) {
            return ReflectionClass.of(classOf(PhpString.of(name), 0));
        } else if (function.scope == null) {
            throw failure("Parameter uses \"" + Names.lower(name) + "\" as type but function is not a class member");
        } else if (isParent && function.scope.parent == null) {
            throw failure("Parameter uses \"parent\" as type although class does not have a parent");
        }
        return ReflectionClass.of(isParent ? function.scope.parent : function.scope);
    }

    @Method
    boolean hasType() {
        return parameter().type() != null;
    }

    @Method
    @Nullable
    ReflectionType getType() {
        return ReflectionType.of(parameter().type());
    }

    @Method(deprecated = USE_GET_TYPE)
    boolean isArray() {
        return hasOnlyType(TypeDeclaration.ARRAY);
    }

    @Method(deprecated = USE_GET_TYPE)
    boolean isCallable() {
        return hasOnlyType(TypeDeclaration.CALLABLE);
    }

    @Method
    boolean allowsNull() {
        return !hasType() || parameter().type().allows(TypeDeclaration.NULL);
    }

    @Method
    long getPosition() {
        constructed(function);
        return position;
    }

    @Method
    boolean isOptional() {
        return position >= constructed(function).declaration.requiredCount();
    }

    @Method
    boolean isDefaultValueAvailable() {
        return parameter().defaultValue() != null;
    }

    @Method
    @Nullable
    Object getDefaultValue() {
        return evaluate(defaultValue(), function.scope);
    }

    @Method
    boolean isDefaultValueConstant() {
        return getDefaultValueConstantName() != null;
    }

    @Method
    @Nullable
    String getDefaultValueConstantName() {
        return defaultValue().constantName();
    }

    @Method
    boolean isVariadic() {
        return parameter().has(Modifiers.VARIADIC);
    }

    @Method(tentative = false)
    boolean isPromoted() {
        return parameter().has(Modifiers.PROMOTED);
    }

    @Method(tentative = false)
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        return ReflectionAttribute.select(
                new AttributeSite(
                        parameter().attributes(),
                        AttributeTarget.PARAMETER,
                        function.scope,
                        function.declaration.origin()),
                name,
                flags);
    }
}
