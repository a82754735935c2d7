package org.jumbophp.runtime.ext.reflection;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.Reference;

/** {@code ReflectionFunctionAbstract}: what functions, closures and methods have in common. */
@BuiltinClass(
        value = "ReflectionFunctionAbstract",
        interfaces = "Reflector",
        modifiers = Modifiers.ABSTRACT | Modifiers.NOT_SERIALIZABLE,
        properties = "public string $name",
        tentative = true)
public class ReflectionRoutine extends ReflectorObject {
    private @Nullable PhpFunction function;
    private @Nullable Closure closure;

    public ReflectionRoutine(PhpClass phpClass) {
        super(phpClass);
    }

    /** A ReflectionMethod for a function that has a scope, and otherwise a ReflectionFunction. */
    static ReflectionRoutine of(PhpFunction function, @Nullable Closure closure) {
        return function.scope == null
                ? ReflectionFunction.of(function, closure)
                : ReflectionMethod.of(function.scope, function, closure);
    }

    final void reflect(PhpFunction target, @Nullable Closure owner) {
        Closure previous = closure;
        function = target;
        closure = Counts.retain(owner);
        setName(target.name);
        Counts.release(previous);
    }

    final PhpFunction function() {
        return constructed(function);
    }

    final @Nullable Closure closure() {
        function();
        return closure;
    }

    private FunctionDeclaration declaration() {
        return function().declaration;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(closure);
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE, tentative = false)
    void refuseClone() {}

    @Method
    boolean inNamespace() {
        return !getNamespaceName().isEmpty();
    }

    @Method
    boolean isClosure() {
        return function().has(Modifiers.CLOSURE) || (closure != null && closure.function() == function);
    }

    @Method
    boolean isDeprecated() {
        return function().has(Modifiers.DEPRECATED);
    }

    @Method
    boolean isInternal() {
        return function().isBuiltin();
    }

    @Method
    boolean isUserDefined() {
        return !isInternal();
    }

    @Method
    boolean isGenerator() {
        return function().has(Modifiers.GENERATOR);
    }

    @Method
    boolean isVariadic() {
        return declaration().isVariadic();
    }

    @Method
    boolean isStatic() {
        return function().has(Modifiers.STATIC);
    }

    @Method
    @Nullable
    PhpObject getClosureThis() {
        return closure() == null ? null : closure.thisObject();
    }

    @Method
    @Nullable
    ReflectionClass getClosureScopeClass() {
        return closure() == null || closure.scope() == null ? null : ReflectionClass.of(closure.scope());
    }

    @Method
    @Nullable
    ReflectionClass getClosureCalledClass() {
        return closure() == null || closure.calledClass() == null
                ? getClosureScopeClass()
                : ReflectionClass.of(closure.calledClass());
    }

    @Method(tentative = false)
    PhpArray getClosureUsedVariables() {
        return closure() == null || closure.isFromCallable() ? PhpArray.EMPTY : variables(true);
    }

    @Method(returns = "string|false")
    @Nullable
    String getDocComment() {
        return declaration().docComment();
    }

    @Method(returns = "int|false")
    @Nullable
    Long getEndLine() {
        return lineOf(declaration().origin(), declaration().endLine());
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

    @Method(returns = "string|false")
    @Nullable
    String getFileName() {
        return fileOf(declaration().origin());
    }

    @Method
    String getName() {
        return function().name;
    }

    @Method
    String getNamespaceName() {
        return function().has(Modifiers.CLOSURE) ? "" : namespaceOf(function.name);
    }

    @Method
    long getNumberOfParameters() {
        return declaration().parameters().size();
    }

    @Method
    long getNumberOfRequiredParameters() {
        return declaration().requiredCount();
    }

    @Method
    PhpArray getParameters() {
        PhpArray parameters = new PhpArray();
        for (int position = 0; position < getNumberOfParameters(); position++) {
            parameters.append(ReflectionParameter.of(function, closure, position));
        }
        return parameters;
    }

    @Method
    String getShortName() {
        return function().has(Modifiers.CLOSURE) ? function.name : Names.unqualified(function.name);
    }

    @Method(returns = "int|false")
    @Nullable
    Long getStartLine() {
        return lineOf(declaration().origin(), declaration().startLine());
    }

    @Method
    PhpArray getStaticVariables() {
        return variables(false);
    }

    private PhpArray variables(boolean onlyCaptured) {
        List<FunctionDeclaration.StaticVariable> declared = declaration().staticVariables();
        Object[] held = closure != null && function.has(Modifiers.CLOSURE)
                ? closure.variables
                : function.staticVariables(Request.current());
        PhpArray variables = new PhpArray();
        for (int i = 0; i < declared.size(); i++) {
            FunctionDeclaration.StaticVariable variable = declared.get(i);
            boolean hasValue = i < held.length && held[i] != Reference.UNDEFINED;
            if (!onlyCaptured || (variable.captured() && hasValue)) {
                variables.put(variable.name(), hasValue ? Reference.unwrapUnshared(held[i]) : variable.initialValue());
            }
        }
        return variables;
    }

    @Method
    boolean returnsReference() {
        return function().has(Modifiers.BY_REFERENCE);
    }

    @Method
    boolean hasReturnType() {
        return declaration().returnType() != null && !hasTentativeReturnType();
    }

    @Method
    @Nullable
    ReflectionType getReturnType() {
        return hasReturnType() ? ReflectionType.of(declaration().returnType()) : null;
    }

    @Method(tentative = false)
    boolean hasTentativeReturnType() {
        return declaration().returnType() != null && function.has(Modifiers.TENTATIVE_RETURN);
    }

    @Method(tentative = false)
    @Nullable
    ReflectionType getTentativeReturnType() {
        return hasTentativeReturnType() ? ReflectionType.of(declaration().returnType()) : null;
    }

    @Method(tentative = false)
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        AttributeTarget target = function().scope == null || function.has(Modifiers.CLOSURE)
                ? AttributeTarget.FUNCTION
                : AttributeTarget.METHOD;
        return ReflectionAttribute.select(
                new AttributeSite(
                        declaration().attributes(),
                        target,
                        function.scope,
                        declaration().origin()),
                name,
                flags);
    }
}
