package org.jumbophp.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Writes the subclass of Code that calls one annotated method. It is hot, so all that is rare lives in the runtime. */
final class AdapterWriter {
    private final Signature signature;
    private final Source source;

    AdapterWriter(Signature signature, Source source) {
        this.signature = signature;
        this.source = source;
    }

    private void openClass(String className) {
        source.open("static final class " + className + " extends Adapter");
        source.open(className + "(FunctionDeclaration declaration)");
        source.line("super(declaration);");
        source.close();
    }

    /** The method of Code that this one is called through. */
    String entryName() {
        return signature.takesArray() ? "run" : "call" + signature.arity;
    }

    private String arguments(String type) {
        if (signature.takesArray()) {
            return type.isEmpty() ? ", arguments" : ", Object[] arguments";
        }
        return IntStream.range(0, signature.arity)
                .mapToObj(i -> ", " + type + "a" + i)
                .collect(Collectors.joining());
    }

    private void openMethod(String modifiers, String name) {
        source.open(modifiers + " Object " + name + "(Frame caller, Object self" + arguments("Object ") + ")");
    }

    private void writeMethod(String modifiers, String name) {
        openMethod(modifiers, name);
        if (signature.takesArray()) {
            writeRun();
        } else {
            writeCall();
        }
        source.close();
    }

    /** Writes one class for several methods with the same entry, each under the number of its first name. */
    static void writeShared(String className, SortedMap<Integer, AdapterWriter> members) {
        AdapterWriter first = members.get(members.firstKey());
        Source source = first.source;
        first.openClass(className);
        first.openMethod("@Override public", first.entryName());
        source.open("switch (declaration.index())");
        members.forEach((index, member) -> {
            for (int alias = 0; alias < member.signature.names.size(); alias++) {
                source.line("case " + (index + alias) + ":");
            }
            source.line("return adapt" + index + "(caller, self" + member.arguments("") + ");");
        });
        source.line("default: throw new IllegalStateException();");
        source.close();
        source.close();
        members.forEach((index, member) -> member.writeMethod("private", "adapt" + index));
        source.close();
    }

    void write(String className) {
        openClass(className);
        if (signature.mark.flag("named", false)) {
            source.open("@Override public boolean acceptsNamedArguments()");
            source.line("return true;");
            source.close();
        }
        writeMethod("@Override public", entryName());
        writePadding();
        source.close();
    }

    /** Writes the methods for calls that leave optional arguments out. Code's own would share one profile for all built-ins. */
    private void writePadding() {
        long required = signature.parameters.stream()
                .filter(parameter -> parameter.position() >= 0 && parameter.defaultValue() == null)
                .count();
        for (long passed = required; !signature.takesArray() && passed < signature.arity; passed++) {
            String declared =
                    LongStream.range(0, passed).mapToObj(i -> ", Object a" + i).collect(Collectors.joining());
            source.open("@Override public Object call" + passed + "(Frame caller, Object self" + declared + ")");
            source.line("return " + entryName() + "(caller, self" + declared.replace("Object ", "")
                    + ", Reference.UNDEFINED".repeat((int) (signature.arity - passed)) + ");");
            source.close();
        }
    }

    private void writeCall() {

        StringBuilder passed = new StringBuilder();
        for (int i = 0; i < signature.arity; i++) {

            passed.append(i == 0 ? "a" : ", a").append(i);
        }

        if (signature.mark.has("deprecated")) {
            source.line("reportDeprecated(self, new Object[] {" + passed + "});");
        }
        source.line("Frame frame = caller.enter(this, self);");
        for (int i = 0; i < signature.arity; i++) {
            source.line("frame.argument" + i + " = a" + i + ";");
        }
        writeBody("new Object[] {" + passed + "}");
        for (Parameter parameter : signature.parameters) {
            // An argument that became an int, float or bool was never counted.
            if (parameter.position() >= 0 && !parameter.javaType().primitive()) {
                source.line("Counts.drop(a" + parameter.position() + ");");
            }
        }
        source.line("return Destructors.returning(result);");
    }

    private void writeRun() {

        if (signature.mark.has("deprecated")) {
            source.line("reportDeprecated(self, new Object[0]);");
        }
        source.line("Frame frame = caller.enter(this, self);");
        for (Parameter parameter : signature.parameters) {
            int position = parameter.position();
            if (position >= 0 && !parameter.variadic()) {
                String test = "arguments.length <= " + position + " ? Reference.UNDEFINED : ";
                String guard = parameter.defaultValue() == null ? "" : test;
                source.line("Object a" + position + " = " + guard + "arguments[" + position + "];");
            }
        }
        writeBody("new Object[0]");
        source.line("return result;");
    }

    private void writeBody(String ownedArguments) {
        source.line("Object result;");
        source.open("try");
        List<String> values = new ArrayList<>();
        for (Parameter parameter : signature.parameters) {
            values.add(writeArgument(parameter));
        }
        String owner = signature.element.getEnclosingElement().toString();
        String target = signature.isStaticInJava() ? owner : "((" + owner + ") self)";
        writeResult(target + "." + signature.element.getSimpleName() + "(" + String.join(", ", values) + ")");
        source.close();
        source.open("catch (Unwind unwind)");
        source.line("throw abandon(frame, " + ownedArguments + ", unwind);");
        source.close();
        source.line("frame.dropHeld();");
        source.line("frame.leave();");
    }

    private String writeArgument(Parameter parameter) {
        JavaType type = parameter.javaType();
        int position = parameter.position();
        if (position < 0) {
            return switch (type.kind()) {
                case FRAME -> "frame";
                case REQUEST -> "frame.request";
                default -> "(" + type.name() + ") self";
            };
        } else if (!parameter.variadic()) {
            String value = new ArgumentSource(parameter, "a" + position, Integer.toString(position)).expression();
            source.line(type.name() + " p" + position + " = " + value + ";");
            return "p" + position;
        }
        String argument = "arguments[i]";
        String value = new ArgumentSource(parameter, argument, "i").expression();
        if (value.equals(argument) && position == 0) {
            return "arguments";
        }
        String length = "Math.max(arguments.length - " + position + ", 0)";
        source.line(type.name() + "[] rest = new " + type.name() + "[" + length + "];");
        source.open("for (int i = " + position + "; i < arguments.length; i++)");
        source.line("rest[i - " + position + "] = " + value + ";");
        source.close();
        return "rest";
    }

    private void writeResult(String call) {
        if (signature.result.kind() == JavaType.Kind.VOID) {
            source.line(call + ";");
            source.line("result = " + (signature.returnType.equals("true") ? "true" : "null") + ";");
            return;
        }
        String value =
                switch (signature.result.kind()) {
                    case INT -> "(long) " + call;
                    case JAVA_STRING -> "fromText(" + call + ")";
                    case ARRAY, OBJECT, RESOURCE, MIXED, REFERENCE -> "Counts.retain(" + call + ")";
                    default -> call;
                };
        source.line("result = " + (signature.returnsNullForFalse() ? "orFalse(" + value + ")" : value) + ";");
    }
}
