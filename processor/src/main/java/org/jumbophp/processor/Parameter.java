package org.jumbophp.processor;

import java.util.Locale;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of an annotated Java method.
 *
 * @param position its place among the PHP parameters, or -1 when the adapter supplies it
 * @param javaType for a variadic one, the type of each element
 */
record Parameter(
        VariableElement element,
        int position,
        String name,
        JavaType javaType,
        String phpType,
        @Nullable String defaultValue,
        boolean variadic,
        boolean checked) {

    static Parameter of(VariableElement element, int nextPosition, boolean variadic, boolean snakeCase) {
        TypeMirror mirror = variadic ? ((ArrayType) element.asType()).getComponentType() : element.asType();
        JavaType javaType = JavaType.of(mirror, element);
        // A method that is also a function takes its object as the function's first argument.
        boolean supplied = (Mark.isOn(element, "Self") && !snakeCase)
                || javaType.kind() == JavaType.Kind.FRAME
                || javaType.kind() == JavaType.Kind.REQUEST;
        Mark named = Mark.find(element, "Named");
        Mark type = Mark.find(element, "Type");
        Mark optional = Mark.find(element, "Default");
        String javaName = element.getSimpleName().toString();
        String name = snakeCase ? javaName.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT) : javaName;
        String defaultValue = optional == null ? null : optional.text("value");
        String phpType = type == null ? javaType.phpType() : type.text("value");
        boolean impliesNull = javaType.nullable() && type == null && !"?".equals(defaultValue);
        if (impliesNull || "null".equals(defaultValue)) {
            phpType = JavaType.withNull(phpType);
        }
        if (javaType.primitive() && JavaType.allowsNull(phpType)) {
            throw new InvalidBuiltin(element, "A primitive parameter cannot be null");
        }
        return new Parameter(
                element,
                supplied ? -1 : nextPosition,
                named == null ? name : named.text("value"),
                javaType,
                phpType,
                defaultValue,
                variadic,
                type == null || type.flag("checked", true));
    }

    boolean has(String annotation) {
        return Mark.isOn(element, annotation);
    }

    boolean takesNull() {
        return JavaType.allowsNull(phpType)
                || "null".equals(defaultValue)
                || (phpType.isEmpty() && javaType.nullable() && defaultValue == null);
    }

    /** As the runtime's Declarations reads it. */
    String declaration() {
        String modifiers = (has("Sensitive") ? "sensitive " : "")
                + (has("PreferReference") ? "prefer-reference " : "")
                + (javaType.kind() == JavaType.Kind.REFERENCE ? "reference " : "")
                + (variadic ? "variadic " : "");
        return modifiers + (phpType.isEmpty() ? "" : phpType + " ") + "$" + name
                + (defaultValue == null ? "" : " = " + defaultValue);
    }
}
