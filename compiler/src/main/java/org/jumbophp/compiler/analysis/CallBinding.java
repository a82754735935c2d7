package org.jumbophp.compiler.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.value.PhpString;

/**
 * Finds what each call reaches, or probably reaches, so that it can skip the lookup and pass primitives.
 *
 * <pre>
 *   INIT_METHOD_CALL THIS "step"   →   exactly Lexer::step, which is private
 *   INIT_METHOD_CALL CV0 "dot"     →   probably Vec::dot, the only dot() in this file
 * </pre>
 *
 * It looks no further than the unit, since other files may be replaced or never included.
 */
final class CallBinding {
    private static final int MAX_GUESSES = 2;

    private CallBinding() {}

    /** Starts afresh, since ClassInference may have had to take back what it said of the receiver. */
    static void bind(Body body, Call call) {
        call.exact = null;
        call.contract = null;
        call.guesses = List.of();
        Instruction open = call.open;
        String name = open.op2.value() instanceof PhpString string ? string.toString() : null;
        if (open.opcode == Opcode.NEW) {
            bindConstructor(body, call);
        } else if (name != null) {
            switch (open.opcode) {
                case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> bindFunction(body, call, name);
                case INIT_METHOD_CALL -> bindMethod(body, call, name);
                case INIT_STATIC_METHOD_CALL -> bindStatic(body, call, name);
                default -> {}
            }
        }
        for (FunctionDeclaration guess : call.guesses) {
            // The lookup deals with such a method's result.
            call.guesses = guess.has(Modifiers.BY_REFERENCE | Modifiers.NO_DISCARD) ? List.of() : call.guesses;
        }
    }

    private static @Nullable ClassDeclaration certainClass(Body body, Operand target) {
        if (target.isConstant()) {
            return ClassFacts.named(body, String.valueOf(target.value()));
        }
        return target.isUnused() && target.number() == Operand.CLASS_SELF ? body.fixedClass() : null;
    }

    private static void bindConstructor(Body body, Call call) {
        call.created = certainClass(body, call.open.op1);
        call.createsNoDestructible = call.created != null && ClassFacts.lacksDestructor(body, call.created);
        FunctionDeclaration constructor =
                call.created == null ? null : ClassFacts.method(body, call.created, "__construct");
        if (constructor != null
                && !constructor.has(Modifiers.ABSTRACT)
                && Layout.isPredictable(body.unit.declaration, call.created)) {
            call.exact = constructor;
            call.contract = constructor;
        } else {
            guessInClass(body, call, "__construct");
        }
    }

    private static void bindFunction(Body body, Call call, String name) {
        call.exact = body.unit.function(name);
        if (call.exact == null) {
            boolean fallsBack = call.open.opcode == Opcode.INIT_NS_FCALL_BY_NAME;
            call.builtin = Builtins.function(Names.lower(fallsBack ? Names.unqualified(name) : name));
        }
        call.contract = call.builtin != null ? call.builtin.declaration : call.exact;
    }

    private static void bindMethod(Body body, Call call, String name) {
        ClassDeclaration receiver = call.open.receiver;
        FunctionDeclaration method = receiver == null ? null : ClassFacts.method(body, receiver, name);
        if (method != null && !method.has(Modifiers.STATIC) && !name.equalsIgnoreCase("__construct")) {
            call.contract = method;
            if (!method.has(Modifiers.ABSTRACT)
                    && (ClassFacts.isFinal(receiver) || method.has(Modifiers.PRIVATE | Modifiers.FINAL))) {
                call.exact = method;
                return;
            }
        }
        List<FunctionDeclaration> named = body.unit.methodsNamed(name);
        call.guesses = named.size() <= MAX_GUESSES ? named : List.of();
    }

    private static void bindStatic(Body body, Call call, String name) {
        ClassDeclaration scope = body.fixedClass();
        Operand target = call.open.op1;
        boolean onSelf = scope != null && target.isUnused() && target.number() == Operand.CLASS_SELF;
        FunctionDeclaration own = onSelf ? UnitFacts.ownMethod(scope, name) : null;
        if (own != null && !own.has(Modifiers.ABSTRACT) && (own.has(Modifiers.STATIC) || body.isInstanceMethod())) {
            call.exact = own;
            call.contract = own;
            return;
        }
        ClassDeclaration named = certainClass(body, target);
        FunctionDeclaration method = named == null ? null : ClassFacts.method(body, named, name);
        call.contract = method != null && method.has(Modifiers.STATIC) ? method : null;
        guessInClass(body, call, name);
    }

    private static void guessInClass(Body body, Call call, String name) {
        Operand target = call.open.op1;
        ClassDeclaration owner = target.isUnused() ? body.fixedClass() : null;
        if (target.isConstant()) {
            owner = body.unit.topLevelClass(String.valueOf(target.value()));
        } else if (owner != null && target.number() == Operand.CLASS_PARENT) {
            owner = Layout.parentIn(body.unit.declaration, owner);
        }
        while (owner != null && UnitFacts.ownMethod(owner, name) == null) {
            owner = Layout.parentIn(body.unit.declaration, owner);
        }
        FunctionDeclaration method = owner == null ? null : UnitFacts.ownMethod(owner, name);
        if (method != null && !method.has(Modifiers.ABSTRACT) && owner.kind() != ClassDeclaration.Kind.TRAIT) {
            call.guesses = List.of(method);
        }
    }
}
