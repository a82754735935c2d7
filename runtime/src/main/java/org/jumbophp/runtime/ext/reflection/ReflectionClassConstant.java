package org.jumbophp.runtime.ext.reflection;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.AttributeTarget;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;

/** A class constant or enum case. */
@BuiltinClass(
        value = "ReflectionClassConstant",
        interfaces = "Reflector",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        properties = {"public string $name", "public string $class"})
public class ReflectionClassConstant extends ReflectorObject {
    @Constant
    static final int IS_PUBLIC = Modifiers.PUBLIC;

    @Constant
    static final int IS_PROTECTED = Modifiers.PROTECTED;

    @Constant
    static final int IS_PRIVATE = Modifiers.PRIVATE;

    @Constant
    static final int IS_FINAL = Modifiers.FINAL;

    private @Nullable ClassConstant constant;

    public ReflectionClassConstant(PhpClass phpClass) {
        super(phpClass);
    }

    static ReflectionClassConstant of(String className, ClassConstant constant) {
        ReflectionClassConstant reflector =
                (ReflectionClassConstant) Classes.builtin(className).instantiate();
        reflector.reflect(constant);
        return reflector;
    }

    private void reflect(ClassConstant target) {
        constant = target;
        setName(target.name);
        setDeclared("class", target.declaringClass.nameString);
    }

    final ClassConstant constant() {
        return constructed(constant);
    }

    @Method(value = "__clone", modifiers = Modifiers.PRIVATE)
    void refuseClone() {}

    @Method("__construct")
    void construct(@Named("class") @Type("object|string") Object objectOrClass, @Named("constant") String name) {
        PhpClass owner = classOf(objectOrClass, 0);
        if (!owner.constants.containsKey(name)) {
            throw failure("Constant " + owner + "::" + name + " does not exist");
        }
        reflect(owner.constants.get(name));
    }

    @Method("__toString")
    String describe() {
        getName();
        return new ClassPrinter(new StringBuilder()).constant(constant(), "").toString();
    }

    @Method(returns = "string", tentative = true)
    Object getName() {
        constant();
        Object name = getDeclared("name");
        if (name == null) {
            throw Errors.error(
                    "Typed property ReflectionClassConstant::$name must not be accessed before initialization");
        }
        return name;
    }

    @Method(tentative = true)
    @Nullable
    Object getValue(Request request) {
        return constant().value(request);
    }

    @Method(tentative = true)
    boolean isPublic() {
        return constant().has(Modifiers.PUBLIC);
    }

    @Method(tentative = true)
    boolean isPrivate() {
        return constant().has(Modifiers.PRIVATE);
    }

    @Method(tentative = true)
    boolean isProtected() {
        return constant().has(Modifiers.PROTECTED);
    }

    @Method
    boolean isFinal() {
        return constant().has(Modifiers.FINAL);
    }

    @Method(tentative = true)
    long getModifiers() {
        return constant().declaration.modifiers() & (Modifiers.VISIBILITY | Modifiers.FINAL);
    }

    @Method(tentative = true)
    ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(constant().declaringClass);
    }

    @Method(returns = "string|false", tentative = true)
    @Nullable
    String getDocComment() {
        return constant().declaration.docComment();
    }

    @Method
    PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        PhpClass owner = constant().declaringClass;
        return ReflectionAttribute.select(
                new AttributeSite(
                        constant.declaration.attributes(),
                        AttributeTarget.CLASS_CONSTANT,
                        owner,
                        owner.declaration.origin()),
                name,
                flags);
    }

    @Method
    boolean isEnumCase() {
        return constant().declaration.enumCase();
    }

    @Method
    boolean isDeprecated() {
        return constant().has(Modifiers.DEPRECATED);
    }

    @Method
    boolean hasType() {
        return constant().declaration.type() != null;
    }

    @Method
    @Nullable
    ReflectionType getType() {
        return ReflectionType.of(constant().declaration.type());
    }
}
