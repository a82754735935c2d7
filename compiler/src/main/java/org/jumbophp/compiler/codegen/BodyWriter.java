package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Local;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Signature;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;

/** Writes the JVM method that a call enters: the frame, the arguments, and then the function or the start of its Activation. */
final class BodyWriter extends Emitter {
    static final int CALLER_LOCAL = 1;
    private static final int SELF_LOCAL = 2;
    private static final int FIRST_PARAMETER_LOCAL = 3;

    private final List<Value> parameters;
    private final boolean takesArray;

    private BodyWriter(MethodContext context, List<Value> parameters) {
        super(context);
        this.parameters = parameters;
        takesArray = Code.arityOf(body.declaration) == Code.TAKES_ARRAY;
        code.frameLocal = context.storage.newLocal(Representation.OBJECT).index;
    }

    /** Starts the function's general code, after writing a leaf's copy. */
    static BodyWriter open(Body body, ConstantPool pool) {
        Signature signature = body.unit.signature(body.declaration);
        List<Value> parameters = new ArrayList<>();
        int local = FIRST_PARAMETER_LOCAL;
        for (Representation representation : signature.parameters()) {
            TypeDeclaration declared =
                    body.declaration.parameters().get(parameters.size()).type();
            int type = representation.isPrimitive() ? Types.of(declared) : Types.UNKNOWN;
            parameters.add(Value.of(new Slot.InLocal(representation, local), type));
            local += representation.width();
        }
        if (Code.arityOf(body.declaration) == Code.TAKES_ARRAY) {
            String descriptor =
                    "(" + Type.getDescriptor(Frame.class) + "Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;";
            return new BodyWriter(openMethod(body, pool, "run", descriptor, local + 1), parameters);
        }
        String name = signature.isGeneric() ? "call" + parameters.size() : FunctionCompiler.BODY;
        String descriptor = CallEmitter.bodyDescriptor(signature);
        if (body.isLeaf && !body.compact && body.unit.kernels.of(body.declaration) == null) {
            new LeafWriter(openMethod(body, pool, name, descriptor, local), parameters).write();
            name = LeafWriter.GENERAL;
        }
        return new BodyWriter(openMethod(body, pool, name, descriptor, local), parameters);
    }

    private static MethodContext openMethod(
            Body body, ConstantPool pool, String name, String descriptor, int firstLocal) {
        Bytecode code = pool.method(ACC_PUBLIC, name, descriptor);
        code.selfLocal = SELF_LOCAL;
        return new MethodContext(body, code, pool, new Piece(0, body.instructions.size()), null, firstLocal);
    }

    private void enter() {
        code.startLine(body.declaration.startLine());
        if (body.declaration.has(Modifiers.DEPRECATED)) {
            code.local(ALOAD, 0);
            code.pushSelf();
            code.call(Entry.CALLS_REPORT_DEPRECATED);
        }
        code.local(ALOAD, CALLER_LOCAL);
        code.local(ALOAD, 0);
        code.pushSelf();
        code.call(Entry.FRAME_ENTER);
        code.local(ASTORE, code.frameLocal);
        for (int i = 0; i < parameters.size(); i++) {
            operands.storeArgument(i, parameters.get(i));
        }
        if (takesArray) {
            code.pushFrame();
            code.local(ALOAD, FIRST_PARAMETER_LOCAL);
            code.put(Entry.FRAME_MORE_ARGUMENTS);
        }
        if (body.isScript() && body.unit.observesCycles) {
            code.pushFrame();
            code.call(Entry.STATEMENTS_TRACK_CYCLES);
        }
    }

    private PhpArray variableNames() {
        PhpArray names = new PhpArray();
        for (Local local : body.locals) {
            names.append(PhpString.of(local.name));
        }
        return names;
    }

    /** Writes the whole function, and returns the method's size. */
    int writeWhole() {
        Body kernel = body.unit.kernels.of(body.declaration);
        if (kernel != null) {
            Label general = new Label();
            KernelWriter.attempt(context, parameters, general);
            returnResult(context, false);
            code.mark(general);
        }
        enter();
        PhpArray names = variableNames();
        if (body.isScript()) {
            code.pushFrame();
            pool.pushLiteral(code, names);
            code.call(Entry.SYMBOLS_DECLARE);
        }
        for (int i = 0; i < body.locals.size(); i++) {
            initializeVariable(i, names);
        }
        context.initializeLocals();
        context.resultSlot.initialize(code, false);
        InstructionEmitter instructions = new InstructionEmitter(context);
        instructions.writePiece();
        if (code.mark(context.exit)) {
            returnResult(context, leave(names, true));
        }
        instructions.exceptions.markHandler(instructions.exceptions.uncaught);
        instructions.exceptions.dropLocalTemporaries();
        code.pushFrame();
        code.call(Entry.FRAME_DROP_HELD);
        leave(names, false);
        code.call(Entry.EXCEPTIONS_LEAVE);
        if (body.unit.signature(body.declaration).returnsExceptions()) {
            code.local(ALOAD, CALLER_LOCAL);
            code.op(SWAP);
            code.put(Entry.FRAME_THROWN);
            context.resultSlot.load(code);
            code.returnAs(context.resultSlot.representation);
        } else {
            code.op(ATHROW);
        }
        return code.end();
    }

    private void initializeVariable(int index, PhpArray names) {
        Value parameter = index < parameters.size() ? parameters.get(index) : null;
        if (parameter != null && parameter.is(body.locals.get(index).representation)) {
            context.storage.adopt(index, parameter.slot());
            return;
        }
        Slot slot = context.storage.variable(index);
        if (slot instanceof Slot.InCell cell) {
            code.pushFrame();
            pool.pushLiteral(code, names);
            code.pushInt(index);
            code.call(Entry.SYMBOLS_NAMED);
            cell.holder.store(code);
            return;
        }
        // UNDEFINED is counted, so it would spoil the profile of a first assignment.
        ((Slot.InLocal) slot)
                .initialize(code, Types.may(body.locals.get(index).type, Types.UNDEFINED | Types.REFERENCE));
        if (parameter != null) {
            values.copy(parameter, slot);
        } else if (takesArray
                && index < body.declaration.parameters().size() - (body.declaration.isVariadic() ? 1 : 0)) {
            code.local(ALOAD, FIRST_PARAMETER_LOCAL);
            code.pushInt(index);
            code.call(Entry.PARAMETERS_ARGUMENT);
            values.store(Representation.OBJECT, slot);
        }
    }

    /** Leaves the frame, then drops the variables, as PHP does. Returns whether there was anything to drop. */
    private boolean leave(PhpArray names, boolean returning) {
        boolean dropped = false;
        code.favorsSpeed = returning && !body.compact && body.unit.optimizes;
        if (body.isScript()) {
            publishVariables(names);
        }
        code.pushFrame();
        code.call(body.isScript() ? Entry.FRAME_LEAVE_SCRIPT : Entry.FRAME_LEAVE);
        for (int i = 0; i < body.locals.size() && !body.isScript(); i++) {
            Local local = body.locals.get(i);
            if (Types.may(returning ? local.typeAtReturn : local.type, Types.COUNTED)) {
                context.storage.variable(i).load(code);
                values.release(Values.Release.DROP, returning ? local.typeAtReturn : local.type);
                dropped = true;
            }
        }
        return dropped;
    }

    /** Only what may have a destructor or a count matters, since nothing else can name these variables. */
    private void publishVariables(PhpArray names) {
        for (int i = 0; i < body.locals.size(); i++) {
            Local local = body.locals.get(i);
            if (!local.inCell && Types.may(local.type, Types.COUNTED)) {
                values.pushBoxed(Value.of(context.storage.variable(i), local.type));
                code.pushFrame();
                pool.pushLiteral(code, names);
                code.pushInt(i);
                code.call(Entry.SYMBOLS_PUBLISH);
            }
        }
    }

    static void returnResult(MethodContext context, boolean checksDestructors) {
        Bytecode code = context.code;
        Slot result = context.resultSlot;
        if (checksDestructors && result.representation.isPrimitive()) {
            code.call(Entry.DESTRUCTORS_THROW_PENDING);
        }
        if (result.representation == Representation.PAIR) {
            code.local(ALOAD, CALLER_LOCAL);
            result.loadBits(code);
            code.put(Entry.FRAME_RESULT_BITS);
        }
        result.load(code);
        if (checksDestructors && !result.representation.isPrimitive()) {
            code.call(Entry.DESTRUCTORS_RETURNING);
        }
        code.returnAs(result.representation);
    }

    /** Writes the start of resumable code, whose pieces are in other classes. */
    void writeLauncher(HeapPlan heap) {
        enter();
        code.local(ALOAD, 0);
        code.pushInt(body.locals.size());
        code.pushInt(heap.ownedCount);
        code.pushInt(heap.slotCount);
        pool.pushLiteral(code, body.hasSymbolTable ? variableNames() : null);
        code.pushFrame();
        code.call(Entry.ACTIVATION_LAUNCH);
        values.store(Representation.OBJECT, context.resultSlot);
        returnResult(context, false);
        code.end();
    }
}
