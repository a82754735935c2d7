package org.jumbophp.processor;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** An annotated function or method, as PHP sees it. */
final class Signature {
    private static final int MAX_ARITY = 6;
    private static final int PUBLIC = 1;
    private static final int VISIBILITY = 7;
    private static final int STATIC = 16;
    private static final int ABSTRACT = 64;
    private static final int TENTATIVE_RETURN = 1 << 24;

    final ExecutableElement element;
    final Mark mark;
    final List<String> names;
    /** The Java parameters. */
    final List<Parameter> parameters = new ArrayList<>();

    final JavaType result;
    final String returnType;
    final int arity;

    private final @Nullable Mark phpClass;

    Signature(ExecutableElement element, Mark mark, @Nullable Mark phpClass) {
        this.element = element;
        this.mark = mark;
        this.phpClass = phpClass;
        names = mark.has("value")
                ? mark.texts("value")
                : List.of(element.getSimpleName().toString());
        int position = 0;
        for (VariableElement declared : element.getParameters()) {
            boolean last = parameters.size() == element.getParameters().size() - 1;
            Parameter parameter = Parameter.of(declared, position, last && element.isVarArgs(), phpClass == null);
            parameters.add(parameter);
            position += parameter.position() < 0 ? 0 : 1;
        }
        arity = position;
        result = JavaType.of(element.getReturnType(), element);
        returnType = deriveReturnType();
        if (element.getModifiers().contains(Modifier.PRIVATE) || (phpClass == null && !isStaticInJava())) {
            throw new InvalidBuiltin(element, "A built-in must not be private, and a function must be static");
        }
    }

    private String deriveReturnType() {
        if (mark.has("returns")) {
            return mark.text("returns").equals("-") ? "" : mark.text("returns");
        } else if (names.get(0).equals("__construct") || names.get(0).equals("__destruct")) {
            return "";
        }
        return result.nullable() ? JavaType.withNull(result.phpType()) : result.phpType();
    }

    boolean isStaticInJava() {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    boolean takesArray() {
        return arity > MAX_ARITY || element.isVarArgs();
    }

    boolean isAbstract() {
        return (modifiers() & ABSTRACT) != 0;
    }

    /** Whether Java's null stands for PHP's false. */
    boolean returnsNullForFalse() {
        if (result.primitive() || result.kind() == JavaType.Kind.MIXED) {
            return false;
        }
        return result.kind() == JavaType.Kind.RESOURCE
                || (JavaType.members(returnType).contains("false") && !JavaType.allowsNull(returnType));
    }

    int modifiers() {
        int modifiers = mark.number("modifiers", 0);
        modifiers |= (modifiers & VISIBILITY) == 0 ? PUBLIC : 0;
        if (phpClass == null) {
            return modifiers;
        }
        boolean takesThis = parameters.stream()
                .anyMatch(parameter ->
                        parameter.has("Self") && parameter.javaType().kind() != JavaType.Kind.CLASS);
        boolean inInterface = element.getEnclosingElement().getKind() == ElementKind.INTERFACE;
        boolean tentative = mark.flag("tentative", phpClass.flag("tentative", false) && !names.contains("__toString"));
        return modifiers
                | (isStaticInJava() && !takesThis ? STATIC : 0)
                | (inInterface || element.getModifiers().contains(Modifier.ABSTRACT) ? ABSTRACT : 0)
                | (tentative && !returnType.isEmpty() ? TENTATIVE_RETURN : 0);
    }

    /** The JVM descriptor of a pure function. */
    String directDescriptor() {
        StringBuilder descriptor = new StringBuilder("(");
        boolean valid = element.getModifiers().contains(Modifier.PUBLIC)
                && element.getEnclosingElement().getModifiers().contains(Modifier.PUBLIC)
                && result.directDescriptor() != null
                && !returnsNullForFalse()
                && !element.isVarArgs();
        for (Parameter parameter : parameters) {
            JavaType type = parameter.javaType();
            boolean narrowed =
                    type.kind() == JavaType.Kind.MIXED && !parameter.phpType().equals("mixed");
            valid &= type.directDescriptor() != null && !narrowed && !parameter.has("NoNulBytes");
            descriptor.append(type.directDescriptor());
        }
        if (!valid) {
            throw new InvalidBuiltin(element, "A pure built-in is public, in a public class, and has plain types");
        }
        return descriptor + ")" + result.directDescriptor();
    }
}
