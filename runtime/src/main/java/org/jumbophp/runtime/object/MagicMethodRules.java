package org.jumbophp.runtime.object;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;

/** The signatures that magic methods must have, whether they are declared so or get the name as a trait's alias. */
public final class MagicMethodRules {
    private static final int ANY = -1;
    private static final int NO_TYPE = 0;
    private static final int STRING = TypeDeclaration.STRING;
    private static final int ARRAY = TypeDeclaration.ARRAY;
    private static final int VOID = TypeDeclaration.VOID;

    /** The parameters are null when any will do. Types are masks, or ANY. */
    private record Rule(@Nullable List<Integer> parameters, int returns, boolean isStatic, boolean isPublic) {
        static Rule of(int returns, Integer... parameters) {
            return new Rule(List.of(parameters), returns, false, true);
        }
    }

    private final String subject;
    private final FunctionDeclaration method;
    private final Consumer<Diagnostic> findings;

    private MagicMethodRules(String subject, FunctionDeclaration method, Consumer<Diagnostic> findings) {
        this.subject = subject;
        this.method = method;
        this.findings = findings;
    }

    /** Reports what is wrong with a method under the given name. The receiver throws on a COMPILE_ERROR. */
    public static void check(String className, String name, FunctionDeclaration method, Consumer<Diagnostic> findings) {
        Rule rule = name.startsWith("__") ? ruleFor(Names.lower(name)) : null;
        if (rule != null) {
            new MagicMethodRules(className + "::" + method.name(), method, findings).check(rule);
        }
    }

    private static @Nullable Rule ruleFor(String lowercaseName) {
        return switch (lowercaseName) {
            case "__construct" -> new Rule(null, NO_TYPE, false, false);
            case "__destruct" -> new Rule(List.of(), NO_TYPE, false, false);
            case "__clone" -> new Rule(List.of(), VOID, false, false);
            case "__invoke" -> new Rule(null, ANY, false, true);
            case "__callstatic" -> new Rule(List.of(STRING, ARRAY), ANY, true, true);
            case "__set_state" -> new Rule(List.of(ARRAY), TypeDeclaration.OBJECT, true, true);
            case "__get" -> Rule.of(ANY, STRING);
            case "__set" -> Rule.of(VOID, STRING, ANY);
            case "__unset" -> Rule.of(VOID, STRING);
            case "__isset" -> Rule.of(TypeDeclaration.BOOL, STRING);
            case "__call" -> Rule.of(ANY, STRING, ARRAY);
            case "__tostring" -> Rule.of(STRING);
            case "__debuginfo" -> Rule.of(ARRAY | TypeDeclaration.NULL);
            case "__serialize", "__sleep" -> Rule.of(ARRAY);
            case "__unserialize" -> Rule.of(VOID, ARRAY);
            case "__wakeup" -> Rule.of(VOID);
            default -> null;
        };
    }

    private void check(Rule rule) {
        List<Integer> types = rule.parameters() == null ? List.of() : rule.parameters();
        if (rule.parameters() != null) {
            checkPassing(types.size());
        }
        if (rule.isStatic() != method.has(Modifiers.STATIC)) {
            refuse("Method " + subject + (rule.isStatic() ? "() must be static" : "() cannot be static"));
        }
        if (rule.isPublic() && !method.has(Modifiers.PUBLIC)) {
            String message = "The magic method " + subject + "() must have public visibility";
            findings.accept(new Diagnostic(ErrorLevel.WARNING, message, method.startLine()));
        }
        for (int i = 0; i < types.size(); i++) {
            ParameterDeclaration parameter = method.parameters().get(i);
            if (parameter.type() != null
                    && types.get(i) != ANY
                    && !parameter.type().allows(types.get(i))) {
                refuse(subject + "(): Parameter #" + (i + 1) + " ($" + parameter.name() + ") must be of type "
                        + TypeDeclaration.of(types.get(i)) + " when declared");
            }
        }
        checkResult(rule.returns());
    }

    private void checkPassing(int count) {
        if (method.parameters().size() - (method.isVariadic() ? 1 : 0) != count) {
            String wanted = "must take exactly " + count + (count == 1 ? " argument" : " arguments");
            refuse("Method " + subject + "() " + (count == 0 ? "cannot take arguments" : wanted));
        }
        for (ParameterDeclaration parameter : method.parameters().subList(0, count)) {
            if (parameter.has(Modifiers.BY_REFERENCE)) {
                refuse("Method " + subject + "() cannot take arguments by reference");
            }
        }
    }

    private void checkResult(int allowed) {
        if ((allowed == NO_TYPE || allowed == VOID) && method.has(Modifiers.NO_DISCARD)) {
            refuse("Method " + subject + " cannot be #[\\NoDiscard]");
        }
        TypeDeclaration type = method.returnType();
        if (type == null || allowed == ANY) {
            return;
        }
        boolean namesClass = !type.classes().isEmpty() || type.allows(TypeDeclaration.STATIC);
        boolean allowsOthers = type.allows(~(allowed | TypeDeclaration.STATIC | TypeDeclaration.NEVER));
        if (allowed == NO_TYPE) {
            refuse("Method " + subject + "() cannot declare a return type");
        } else if (allowsOthers || (namesClass && allowed != TypeDeclaration.OBJECT)) {
            refuse(subject + "(): Return type must be " + TypeDeclaration.of(allowed) + " when declared");
        }
    }

    private void refuse(String message) {
        findings.accept(new Diagnostic(ErrorLevel.COMPILE_ERROR, message, method.startLine()));
    }
}
