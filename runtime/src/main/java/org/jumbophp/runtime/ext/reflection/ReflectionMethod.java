package org.jumbophp.runtime.ext.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Forwarding;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A method, as seen from one class. */
@BuiltinClass(
        value = "ReflectionMethod",
        parent = "ReflectionFunctionAbstract",
        properties = "public string $class",
        tentative = true)
public class ReflectionMethod extends ReflectionRoutine {
    @Constant
    static final int IS_STATIC = Modifiers.STATIC;

    @Constant
    static final int IS_PUBLIC = Modifiers.PUBLIC;

    @Constant
    static final int IS_PROTECTED = Modifiers.PROTECTED;

    @Constant
    static final int IS_PRIVATE = Modifiers.PRIVATE;

    @Constant
    static final int IS_ABSTRACT = Modifiers.ABSTRACT;

    @Constant
    static final int IS_FINAL = Modifiers.FINAL;

    private @Nullable PhpClass seenFrom;

    public ReflectionMethod(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionMethod of(PhpClass seenFrom, PhpFunction method, @Nullable Closure closure) {
        ReflectionMethod reflector =
                (ReflectionMethod) Classes.builtin("ReflectionMethod").instantiate();
        reflector.reflect(seenFrom, method, closure);
        return reflector;
    }

    /** A closure's {@code __invoke}, which has the closure's own signature. */
    static PhpFunction invocationOf(@Nullable Closure closure) {
        Origin origin = Origin.extension("Core");
        FunctionDeclaration target = closure == null ? null : closure.function().declaration;
        List<ParameterDeclaration> parameters = new ArrayList<>();
        for (ParameterDeclaration parameter : target == null ? List.<ParameterDeclaration>of() : target.parameters()) {
            parameters.add(new ParameterDeclaration(
                    parameter.name(), parameter.modifiers(), parameter.type(), null, parameter.attributes()));
        }
        FunctionDeclaration declaration = target == null
                ? new FunctionDeclaration(
                        origin,
                        0,
                        -1,
                        "__invoke",
                        Modifiers.PUBLIC,
                        parameters,
                        0,
                        null,
                        List.of(),
                        List.of(),
                        null,
                        0,
                        0)
                : new FunctionDeclaration(
                        origin,
                        0,
                        -1,
                        "__invoke",
                        Modifiers.PUBLIC | (target.modifiers() & Modifiers.BY_REFERENCE),
                        parameters,
                        target.requiredCount(),
                        target.returnType(),
                        List.of(),
                        target.attributes(),
                        null,
                        0,
                        0);
        return new PhpFunction(declaration, Classes.builtin("Closure"));
    }

    static boolean isInvocation(PhpClass owner, String name) {
        return owner.name.equals("Closure") && name.equalsIgnoreCase("__invoke");
    }

    static PhpFunction find(PhpClass owner, @Nullable Object object, String name) {
        PhpFunction method = object instanceof Closure closure && isInvocation(owner, name)
                ? invocationOf(closure)
                : owner.methods.get(Names.lower(name));
        if (method == null) {
            throw failure("Method " + owner + "::" + Names.printable(name) + "() does not exist");
        }
        return method;
    }

    private void reflect(PhpClass owner, PhpFunction method, @Nullable Closure closure) {
        reflect(method, closure);
        seenFrom = owner;
        setDeclared("class", method.scope.nameString);
    }

    private void reflectNamed(Object objectOrClass, String name) {
        PhpClass owner = classOf(objectOrClass, 0);
        reflect(owner, find(owner, objectOrClass, name), isInvocation(owner, name) ? (Closure) objectOrClass : null);
    }

    private void reflectQualified(String name) {
        int colons = name.indexOf("::");
        if (colons < 0) {
            throw failure(Errors.describeArgument(1) + " must be a valid method name");
        }
        reflectNamed(PhpString.of(name.substring(0, colons)), name.substring(colons + 2));
    }

    private void checkInstance(PhpObject object) {
        if (!object.isInstanceOf(function().scope)) {
            throw failure("Given object is not an instance of the class this method was declared in");
        }
    }

    private Callee callee(@Nullable PhpObject object) {
        PhpFunction method = function();
        if (method.has(Modifiers.ABSTRACT)) {
            throw failure("Trying to invoke abstract method " + method.displayName() + "()");
        } else if (method.has(Modifiers.STATIC)) {
            return new Callee(method, seenFrom);
        } else if (object == null) {
            throw failure("Trying to invoke non static method " + method.displayName() + "() without an object");
        }
        checkInstance(object);
        return isInvocation(method.scope, method.name)
                ? object.undeclaredMethod(method.name)
                : new Callee(method, object);
    }

    @Method("__construct")
    void construct(
            Frame frame, @Type("object|string") Object objectOrMethod, @Default("null") @Nullable String method) {
        if (frame.argumentCount() == 1) {
            Errors.deprecated(
                    "Calling ReflectionMethod::__construct() with 1 argument is deprecated, use ReflectionMethod::createFromMethodName() instead");
        }
        if (method != null) {
            reflectNamed(objectOrMethod, method);
        } else if (objectOrMethod instanceof PhpObject) {
            throw Errors.argumentError(2, "cannot be null when argument #1 ($objectOrMethod) is an object");
        } else {
            reflectQualified(objectOrMethod.toString());
        }
    }

    @Method(returns = "static", tentative = false)
    static PhpObject createFromMethodName(@Self PhpClass calledClass, String method) {
        ReflectionMethod reflector = Temporaries.hold((ReflectionMethod) calledClass.instantiate());
        reflector.reflectQualified(method);
        return reflector;
    }

    @Method("__toString")
    String describe() {
        return new FunctionPrinter(new StringBuilder())
                .function(function(), seenFrom, "")
                .toString();
    }

    @Method
    boolean isPublic() {
        return function().has(Modifiers.PUBLIC);
    }

    @Method
    boolean isPrivate() {
        return function().has(Modifiers.PRIVATE);
    }

    @Method
    boolean isProtected() {
        return function().has(Modifiers.PROTECTED);
    }

    @Method
    boolean isAbstract() {
        return function().has(Modifiers.ABSTRACT);
    }

    @Method
    boolean isFinal() {
        return function().has(Modifiers.FINAL);
    }

    @Method
    boolean isConstructor() {
        return function().name.equalsIgnoreCase("__construct")
                && seenFrom.constructor != null
                && seenFrom.constructor.scope == function().scope;
    }

    @Method
    boolean isDestructor() {
        return function().name.equalsIgnoreCase("__destruct");
    }

    @Method(returns = "Closure")
    PhpObject getClosure(@Default("null") @Nullable PhpObject object) {
        PhpFunction method = function();
        if (method.has(Modifiers.STATIC)) {
            return new Closure(method, null, method.scope, method.scope);
        } else if (object == null) {
            throw Errors.argumentError(1, "cannot be null for non-static methods");
        }
        checkInstance(object);
        return isInvocation(method.scope, method.name)
                ? object
                : new Closure(method, object, method.scope, object.phpClass);
    }

    @Method
    long getModifiers() {
        return function().modifiers & (Modifiers.VISIBILITY | Modifiers.STATIC | Modifiers.ABSTRACT | Modifiers.FINAL);
    }

    @Method(named = true)
    @Nullable
    Object invoke(Frame frame, @Nullable PhpObject object, @Nullable Object... args) {
        return Forwarding.call(callee(object), frame, args);
    }

    @Method
    @Nullable
    Object invokeArgs(@Nullable PhpObject object, PhpArray args) {
        return callee(object).callWithArray(args);
    }

    @Method
    ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(function().scope);
    }

    @Method
    ReflectionMethod getPrototype() {
        PhpFunction prototype = function().prototype;
        if (prototype == null) {
            throw failure("Method " + seenFrom + "::" + function().name + " does not have a prototype");
        }
        return of(prototype.scope, prototype, null);
    }

    @Method(tentative = false)
    boolean hasPrototype() {
        return function().prototype != null;
    }

    @Method(deprecated = "8.5, as it has no effect since PHP 8.1")
    void setAccessible(boolean accessible) {}
}
