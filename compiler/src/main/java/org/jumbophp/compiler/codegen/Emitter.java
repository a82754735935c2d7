package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.POP;

import java.util.List;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.DeclaredTypes;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.object.Closure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.ops.PlaceUse;
import org.objectweb.asm.Label;

/** Writes the code of one family of opcodes. A fast path holds only guards and shortcuts; the runtime has the meaning. */
abstract class Emitter {
    final MethodContext context;
    final Body body;
    final Bytecode code;
    final ConstantPool pool;
    final Values values;
    final Operands operands;

    Emitter(MethodContext context) {
        this.context = context;
        body = context.body;
        code = context.code;
        pool = context.pool;
        values = context.values;
        operands = context.operands;
    }

    final Value read1(Instruction at) {
        return operands.read(at.op1, at.type1);
    }

    final Value read2(Instruction at) {
        return operands.read(at.op2, at.type2);
    }

    final Value readData(Instruction at) {
        return operands.read(at.data, at.dataType);
    }

    static String text(Operand constant) {
        return String.valueOf(constant.value());
    }

    static String internalName(String className) {
        return className.replace('.', '/');
    }

    final void throwError(String message) {
        code.storeLine();
        code.pushText(message);
        code.call(Entry.ERRORS_ERROR);
        code.op(ATHROW);
    }

    /** Stores a result that comes with a count, then releases the operands. */
    final void finish(Instruction at, Representation onStack) {
        operands.setResult(at, onStack);
        operands.consumeAll(at);
    }

    /** Ends a chain of writes, releasing the temporaries that its links lay in. */
    final void endChain() {
        code.pushFrame();
        code.call(Entry.FRAME_RELEASE_HELD);
    }

    /** Turns the Place on the stack into what the fetch's consumer needs. */
    final void setLink(Instruction at) {
        PlaceUse use = Opcodes.useOf(body.temporary(at.result));
        switch (use) {
            case ARRAY -> code.call(Entry.PLACES_CONTAINER);
            case OBJECT -> code.call(Entry.PLACES_VALUE);
            case REFERENCE -> code.call(Entry.PLACES_REFERENCE);
            default -> {}
        }
        operands.slot(at.result).store(code);
        if (use == PlaceUse.REFERENCE) {
            endChain();
        }
    }

    /** Pushes the class that an operand names: by a constant, by {@code self} and its kin, or in a temporary. */
    final void pushClass(Operand operand) {
        if (operand.isTemporary()) {
            operands.slot(operand).load(code);
            code.cast(PhpClass.class);
            return;
        }
        if (operand.isUnused()
                && operand.number() == Operand.CLASS_STATIC
                && !body.hasBoundScope()
                && body.declaration.classIndex() >= 0) {
            pushCalledClass();
            return;
        }
        code.storeLine();
        if (operand.isConstant()) {
            pool.pushSite(code, "class:", text(operand), null);
        } else if (isFixedClass(operand)) {
            pool.pushScopedSite(code, "class", keyword(operand));
        }
        code.pushFrame();
        if (operand.isConstant() || isFixedClass(operand)) {
            code.call(operand.isConstant() ? Entry.NAME_SITE_PHP_CLASS : Entry.NAME_SITE_RELATIVE_CLASS);
        } else {
            code.call(
                    switch (operand.number()) {
                        case Operand.CLASS_SELF -> Entry.CLASSES_SELF;
                        case Operand.CLASS_PARENT -> Entry.CLASSES_PARENT;
                        default -> Entry.CLASSES_CALLED;
                    });
        }
    }

    /** For a method. */
    final void pushCalledClass() {
        code.pushSelf();
        if (body.isInstanceMethod()) {
            code.cast(PhpObject.class);
            code.get(Entry.PHP_OBJECT_PHP_CLASS);
        } else {
            code.cast(PhpClass.class);
        }
    }

    /** Whether an operand means the same class each time this code runs in a request. */
    final boolean isFixedClass(Operand operand) {
        return operand.isConstant()
                || (operand.isUnused() && operand.number() != Operand.CLASS_STATIC && body.fixedClass() != null);
    }

    static String keyword(Operand relativeClass) {
        return switch (relativeClass.number()) {
            case Operand.CLASS_SELF -> "self";
            case Operand.CLASS_PARENT -> "parent";
            default -> "static";
        };
    }

    /** Pushes whether a value is an instance of the named class. */
    final void pushIsInstance(Value value, String className) {
        ClassDeclaration declared = body.unit.topLevelClass(className);
        Label done = new Label();
        if (declared != null && body.unit.optimizes && body.unit.canName(declared, body)) {
            values.pushTag(value);
            code.visitor.visitTypeInsn(INSTANCEOF, internalName(JvmNames.layoutClass(declared)));
            code.op(DUP);
            code.jump(IFNE, done);
            code.op(POP);
        }
        values.pushTag(value);
        pool.pushClassSelector(code, className);
        code.call(Entry.INSTANCE_CHECKS_IS_INSTANCE);
        code.mark(done);
    }

    /** Jumps unless a value has a declared type, as far as a quick test can tell. */
    final Value guardType(Value value, TypeDeclaration type, Label otherwise) {
        int accepted = type.mask() & Types.ANY;
        Label passed = new Label();
        if (value.only(accepted)) {
            return value;
        }
        if (value.may(accepted & Types.NULL)) {
            values.pushTag(value);
            code.jump(IFNULL, passed);
        }
        for (int bits : new int[] {Types.LONG, Types.DOUBLE, Types.STRING, Types.ARRAY, Types.OBJECT, Types.BOOL}) {
            int tested = bits == Types.OBJECT && type.allows(TypeDeclaration.CALLABLE) ? 0 : accepted & bits;
            if (value.may(tested)) {
                values.pushIsA(value, tested);
                code.jump(IFNE, passed);
            }
        }
        if (value.may(Types.OBJECT)) {
            testClasses(value, type, passed);
        }
        code.jump(otherwise);
        code.mark(passed);
        return value.narrowed(Types.of(type));
    }

    /** The same for the value of an operand, which may have passed such a test before. */
    final Value guardType(Operand source, Value value, TypeDeclaration type, Label otherwise) {
        return DeclaredTypes.satisfies(body, source, type)
                ? value.narrowed(Types.of(type))
                : guardType(value, type, otherwise);
    }

    private void testClasses(Value value, TypeDeclaration type, Label passed) {
        if (type.allows(TypeDeclaration.CALLABLE)) {
            values.pushTag(value);
            code.instanceOf(Closure.class);
            code.jump(IFNE, passed);
        }
        if (type.allows(TypeDeclaration.STATIC) && body.isInstanceMethod()) {
            values.pushTag(value);
            code.pushSelf();
            code.jump(IF_ACMPEQ, passed);
        }
        for (List<String> intersection : type.classes()) {
            String name = intersection.get(0);
            name = name.equalsIgnoreCase("self") && body.fixedClass() != null
                    ? body.fixedClass().name()
                    : name;
            if (intersection.size() == 1) {
                pushIsInstance(value, name);
                code.jump(IFNE, passed);
            }
        }
    }
}
