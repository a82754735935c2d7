package org.jumbophp.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the Java expression that turns an argument into what a parameter takes. */
final class ArgumentSource {
    private final Parameter parameter;
    private final JavaType type;
    private final String argument;
    private final String operands;

    /** Both {@code argument} and {@code position} are Java expressions. */
    ArgumentSource(Parameter parameter, String argument, String position) {
        this.parameter = parameter;
        this.argument = argument;
        type = parameter.javaType();
        operands = "(frame, " + position + ", " + argument;
    }

    String expression() {
        String given = converted();
        boolean convertsNull = type.kind() != JavaType.Kind.MIXED && type.kind() != JavaType.Kind.REFERENCE;
        if (parameter.takesNull() && convertsNull) {
            given = argument + " == null ? null : " + given;
        }
        if (parameter.defaultValue() == null) {
            return given;
        }
        // The casts keep a conditional from unboxing null.
        String cast = "(" + type.name() + ") ";
        return argument + " == Reference.UNDEFINED ? " + cast + "(" + omitted() + ") : " + cast + "(" + given + ")";
    }

    private String converted() {
        if (!type.kind().converter.isEmpty()) {
            String converter = parameter.has("NoNulBytes") ? "withoutNul" : type.kind().converter;
            boolean decodes = parameter.has("NoNulBytes") && type.kind() == JavaType.Kind.JAVA_STRING;
            return "Arguments." + converter + operands + ")" + (decodes ? ".toString()" : "");
        }
        String literal = type.name() + ".class";
        return switch (type.kind()) {
            case MIXED -> union();
            case REFERENCE ->
                parameter.checked() && !parameter.phpType().isEmpty()
                        ? "Arguments.reference" + operands + ")"
                        : "(Reference) " + argument;
            case RESOURCE -> "Arguments.resource" + operands + ", " + literal + ", \"" + type.resourceType() + "\")";
            case OBJECT ->
                type.name().endsWith(".PhpObject") && !parameter.phpType().isEmpty()
                        ? "(PhpObject) Arguments.coerce" + operands + ")"
                        : "Arguments.object" + operands + ", " + literal + ")";
            default -> throw new InvalidBuiltin(parameter.element(), "A parameter cannot have this type");
        };
    }

    private String union() {
        String phpType = parameter.phpType();
        if (!parameter.checked() || phpType.isEmpty() || phpType.equals("mixed") || parameter.has("PreferReference")) {
            return argument;
        }
        List<String> tests = new ArrayList<>();
        for (String member : JavaType.members(phpType)) {
            switch (member) {
                case "null" -> tests.add(argument + " == null");
                case "int" -> tests.add(argument + " instanceof Long");
                case "float" -> tests.add(argument + " instanceof Double");
                case "string" -> tests.add(argument + " instanceof PhpString");
                case "array", "iterable" -> tests.add(argument + " instanceof PhpArray");
                case "object" -> tests.add(argument + " instanceof PhpObject");
                default -> {}
            }
        }
        String coerced = "Arguments.coerce" + operands + ")";
        return tests.isEmpty() ? coerced : String.join(" || ", tests) + " ? " + argument + " : " + coerced;
    }

    private String omitted() {
        String source = Objects.requireNonNull(parameter.defaultValue());
        if (source.equals("?") && type.kind() == JavaType.Kind.MIXED) {
            return "Reference.UNDEFINED";
        } else if (source.equals("?") && type.primitive()) {
            return type.kind() == JavaType.Kind.BOOLEAN ? "false" : "0";
        } else if (source.equals("?") || source.equals("null") || type.kind() == JavaType.Kind.REFERENCE) {
            return "null";
        } else if (source.equals("true") || source.equals("false")) {
            return source;
        } else if (source.matches("-?(0|[1-9][0-9]*)")) {
            return source + (type.kind() == JavaType.Kind.DOUBLE ? "D" : "L");
        }
        int colons = source.indexOf("::");
        if (colons > 0 && JavaType.members(parameter.phpType()).contains(source.substring(0, colons))) {
            return "null";
        }
        String value = "defaultValue(" + parameter.position() + ")";
        if (type.kind() == JavaType.Kind.DOUBLE) {
            return "((Number) " + value + ").doubleValue()";
        }
        return type.kind() == JavaType.Kind.JAVA_STRING ? value + ".toString()" : value;
    }
}
