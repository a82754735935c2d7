package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jumbophp.compiler.syntax.ast.Routine;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.MagicMethodRules;

/** Methods, and the rules for their modifiers. */
final class MethodLowering extends Lowerer {
    MethodLowering(Context context) {
        super(context);
    }

    void method(ClassBuilder owner, Routine routine) {
        String key = Names.lower(routine.name());
        int modifiers = ClassLowering.withDefaultVisibility(routine.modifiers());
        checkModifiers(owner, routine.name(), modifiers);
        modifiers |= owner.isInterface() ? Modifiers.ABSTRACT : 0;
        checkBody(owner, routine, modifiers);
        if (owner.signatures.containsKey(key)) {
            throw error("Cannot redeclare " + owner.member(routine.name()) + "()");
        }
        FunctionBuilder builder = context.enter(context.reserveFunction(), routine.name(), modifiers, owner);
        context.functions.head(routine, key.equals("__tostring") ? TypeDeclaration.of(TypeDeclaration.STRING) : null);
        owner.signatures.put(key, new Signature(builder.parameters, builder.modifiers, false));
        FunctionDeclaration method =
                context.functions.body(routine, routine.body() == null ? List.of() : routine.body());
        owner.methods.add(method);
        context.line = routine.line();
        MagicMethodRules.check(owner.displayName(), routine.name(), method, this::report);
        context.line = routine.endLine();
    }

    private void report(Diagnostic finding) {
        if (finding.level() == ErrorLevel.COMPILE_ERROR) {
            throw error(finding.message());
        }
        context.report(finding.level(), finding.message());
    }

    private void checkModifiers(ClassBuilder owner, String name, int modifiers) {
        String subject = owner.member(name) + "()";
        boolean isAbstract = (modifiers & Modifiers.ABSTRACT) != 0;
        boolean isFinal = (modifiers & Modifiers.FINAL) != 0;
        if (isFinal && (modifiers & Modifiers.PRIVATE) != 0 && !NameScope.sameName(name, "__construct")) {
            context.report(
                    ErrorLevel.COMPILE_WARNING,
                    "Private methods cannot be final as they are never overridden by other classes");
        }
        if (isAbstract && !owner.has(Modifiers.ABSTRACT) && owner.kind != ClassDeclaration.Kind.TRAIT) {
            if (owner.has(Modifiers.ANONYMOUS)) {
                throw error("Anonymous class method " + name + "() must not be abstract");
            } else if (owner.kind != ClassDeclaration.Kind.CLASS) {
                throw error(
                        (owner.isInterface() ? "Interface" : "Enum") + " method " + subject + " must not be abstract");
            }
            throw error("Class " + owner.name + " declares abstract method " + name
                    + "() and must therefore be declared abstract");
        }
        if (owner.isInterface() && (modifiers & Modifiers.PUBLIC) == 0) {
            throw error("Access type for interface method " + subject + " must be public");
        } else if (owner.isInterface() && isFinal) {
            throw error("Interface method " + subject + " must not be final");
        }
    }

    private void checkBody(ClassBuilder owner, Routine routine, int modifiers) {
        String subject = owner.member(routine.name()) + "()";
        String noun = owner.isInterface() ? "Interface function " : "Abstract function ";
        if ((modifiers & Modifiers.ABSTRACT) == 0) {
            if (routine.body() == null) {
                throw error("Non-abstract method " + subject + " must contain body");
            }
        } else if ((modifiers & Modifiers.PRIVATE) != 0 && owner.kind != ClassDeclaration.Kind.TRAIT) {
            throw error(noun + subject + " cannot be declared private");
        } else if (routine.body() != null) {
            throw error(noun + subject + " cannot contain body");
        }
    }
}
