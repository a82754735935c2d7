package org.jumbophp.runtime.interop;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.ConstantDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.ArgumentList;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.CodeSource;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.Variable;

/**
 * A Java class as PHP sees it. PHP's linker is not used, since Java's overloads obey none of its rules.
 *
 * <pre>
 *   java.util.ArrayList   →   final class java&#92;util\ArrayList extends java&#92;util\AbstractList implements Countable, ...
 *   java.lang.Throwable   →   final class java\lang\Throwable extends Exception
 * </pre>
 */
public final class JavaClass implements CodeSource {
    private static final List<java.lang.reflect.Method> TO_STRING =
            JavaMembers.methods(Object.class).get("tostring");
    private static final ClassValue<JavaClass> ALL = new ClassValue<>() {
        @Override
        protected JavaClass computeValue(Class<?> type) {
            return new JavaClass(type);
        }
    };

    final Class<?> type;
    final PhpClass phpClass;
    final Map<String, Field> fields;
    /** The Java class has static and instance methods of each of these names, which no PHP class can. */
    final Map<String, PhpFunction> sharedInstanceMethods = new HashMap<>();

    private final Map<String, PhpFunction> sharedStaticMethods = new HashMap<>();
    private final Map<FunctionDeclaration, Field> constantFields = new IdentityHashMap<>();
    private final Origin origin = Origin.javaClass(this);

    private JavaClass(Class<?> type) {
        this.type = type;
        fields = JavaMembers.fields(type);
        PhpClass parent = type == Throwable.class
                ? Classes.builtin("Exception")
                : type.getSuperclass() == null ? null : of(type.getSuperclass()).phpClass;
        phpClass = new PhpClass(declare(), parent);
        phpClass.nativeType =
                isThrowable() ? parent.nativeType : type.isInterface() ? PhpObject.class : JavaObject.class;
        addInterfaces();
        JavaMembers.methods(type).forEach(this::addMethod);
        if (!type.isInterface()) {
            addMagicMethods();
        }
        fields.forEach(this::addConstant);
        if (isThrowable()) {
            inheritFromException();
        }
        phpClass.seal();
    }

    static JavaClass of(Class<?> type) {
        return ALL.get(type);
    }

    static @Nullable JavaClass behind(PhpClass phpClass) {
        return phpClass.declaration.origin().isJava()
                ? (JavaClass) phpClass.declaration.origin().owner()
                : null;
    }

    /** A static field of a Java class, or null. */
    public static @Nullable Variable staticField(PhpClass phpClass, String name) {
        JavaClass javaClass = behind(phpClass);
        Field field = javaClass == null ? null : javaClass.fields.get(name);
        return field != null && JavaMembers.isStatic(field) ? new JavaField(field, null) : null;
    }

    private boolean isThrowable() {
        return Throwable.class.isAssignableFrom(type);
    }

    private ClassDeclaration declare() {
        String name = JavaMembers.phpName(Objects.requireNonNullElse(type.getCanonicalName(), type.getName()))
                .replace('.', '\\');
        int modifiers = type.isInterface() ? 0 : Modifiers.OPAQUE;
        return new ClassDeclaration(
                origin,
                0,
                type.isInterface() ? ClassDeclaration.Kind.INTERFACE : ClassDeclaration.Kind.CLASS,
                name,
                modifiers,
                null,
                List.of(),
                List.of(),
                List.of(),
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null,
                0,
                0);
    }

    private void addInterfaces() {
        for (Class<?> supertype : JavaMembers.supertypes(type)) {
            if (supertype.isInterface() && supertype != type) {
                phpClass.interfaces.add(of(supertype).phpClass);
            }
        }
        if (!type.isInterface()) {
            for (String name : isThrowable() ? List.of("Stringable", "Throwable") : JavaObject.phpInterfaces(type)) {
                phpClass.interfaces.add(Classes.builtin(name));
            }
        }
    }

    private void addMethod(String key, List<java.lang.reflect.Method> overloads) {
        String name = JavaMembers.phpName(overloads.get(0).getName());
        List<java.lang.reflect.Method> statics =
                overloads.stream().filter(JavaMembers::isStatic).toList();
        List<java.lang.reflect.Method> others = overloads.stream()
                .filter(method -> !JavaMembers.isStatic(method))
                .toList();
        if (others.isEmpty()) {
            phpClass.methods.put(key, method(name, Modifiers.STATIC, statics));
        } else if (statics.isEmpty() || type.isInterface()) {
            boolean isRequired = type.isInterface() && others.stream().anyMatch(JavaMembers::isRequired);
            phpClass.methods.put(key, method(name, isRequired ? Modifiers.ABSTRACT : 0, others));
        } else {
            sharedInstanceMethods.put(key, method(name, 0, others));
            sharedStaticMethods.put(key, method(name, Modifiers.STATIC, statics));
        }
    }

    private void addMagicMethods() {
        boolean isAbstract = Modifier.isAbstract(type.getModifiers());
        phpClass.methods.put(
                "__construct",
                method(
                        "__construct",
                        0,
                        Stream.of(type.getConstructors())
                                .filter(constructor -> !isAbstract && constructor.trySetAccessible())
                                .toList()));
        phpClass.methods.put("__tostring", method("__toString", 0, TO_STRING));
        if (!sharedStaticMethods.isEmpty()) {
            phpClass.methods.put("__callstatic", PhpFunction.of(new StaticDispatch(), phpClass));
        }
        java.lang.reflect.Method functional = type.isHidden() && type.getInterfaces().length > 0
                ? JavaMembers.functionalMethod(type.getInterfaces()[0])
                : null;
        if (functional != null && functional.trySetAccessible()) {
            phpClass.methods.put("__invoke", method("__invoke", 0, List.of(functional)));
        }
    }

    /** PHP's own methods win, so that {@code getMessage} and {@code getTrace} mean what they do on any exception. */
    private void inheritFromException() {
        PhpClass exception = Classes.builtin("Exception");
        exception.methods.forEach((key, method) -> {
            if (method != exception.constructor) {
                phpClass.methods.put(key, method);
            }
        });
        phpClass.properties.putAll(exception.properties);
        phpClass.slots.addAll(exception.slots);
    }

    private void addConstant(String name, Field field) {
        if (JavaMembers.isStatic(field) && Modifier.isFinal(field.getModifiers())) {
            FunctionDeclaration reader = function(name, Modifiers.INITIALIZER, List.of());
            constantFields.put(reader, field);
            Initializer value = new Initializer(null, reader, name, null);
            phpClass.constants.put(
                    name,
                    new ClassConstant(
                            new ConstantDeclaration(name, Modifiers.PUBLIC, false, null, value, List.of(), null, 0),
                            phpClass));
        }
    }

    private PhpFunction method(String name, int modifiers, List<? extends Executable> overloads) {
        List<ParameterDeclaration> any = List.of(parameter("arguments", Modifiers.VARIADIC));
        return PhpFunction.of(new JavaCall(function(name, modifiers, any), this, overloads), phpClass);
    }

    private static ParameterDeclaration parameter(String name, int modifiers) {
        return new ParameterDeclaration(name, modifiers, null, null, List.of());
    }

    private FunctionDeclaration function(String name, int modifiers, List<ParameterDeclaration> parameters) {
        return new FunctionDeclaration(
                origin,
                0,
                0,
                name,
                Modifiers.PUBLIC | modifiers,
                parameters,
                0,
                null,
                List.of(),
                List.of(),
                null,
                0,
                0);
    }

    /** The code that reads a constant. */
    @Override
    public Code codeOf(FunctionDeclaration declaration) {
        return new Code(declaration) {
            @Override
            public @Nullable Object call0(Frame caller, @Nullable Object self) {
                return Counts.retain(new JavaField(constantFields.get(declaration), null).raw());
            }
        };
    }

    /** The {@code __callStatic} that reaches a static method whose name an instance method shares. */
    private final class StaticDispatch extends Code {
        StaticDispatch() {
            super(function("__callStatic", Modifiers.STATIC, List.of(parameter("name", 0), parameter("arguments", 0))));
        }

        @Override
        public @Nullable Object call2(
                Frame caller, @Nullable Object self, @Nullable Object name, @Nullable Object arguments) {
            try {
                PhpFunction method = sharedStaticMethods.get(Names.lower(Convert.toName(name)));
                if (method == null) {
                    throw Errors.error("Call to undefined method " + phpClass + "::" + name + "()");
                }
                return ArgumentList.call(new Callee(method, phpClass), caller, Convert.toArray(arguments));
            } finally {
                Counts.release(arguments);
            }
        }
    }
}
