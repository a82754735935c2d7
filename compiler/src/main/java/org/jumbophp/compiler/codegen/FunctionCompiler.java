package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Pass;
import org.jumbophp.compiler.analysis.UnitFacts;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.engine.ResumableCode;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;

/**
 * Compiles one PHP function to a subclass of Code. A generator, a function with variables by name, and a function too
 * large for the JIT become ResumableCode, with a further class for each piece.
 */
public final class FunctionCompiler {
    /** The method that direct calls use, when its signature is not Code's. */
    static final String BODY = "body";

    /** HotSpot never compiles a larger method. */
    private static final int MAX_COMPILABLE_SIZE = 8000;
    /** For code that runs once, only the class file's own limit matters. */
    private static final int MAX_RUN_ONCE_SIZE = 30_000;

    private static final int MAX_WHOLE_INSTRUCTIONS = 3000;
    private static final int INSTRUCTIONS_PER_PIECE = 160;

    private final Body body;
    private final String className;
    private final Map<String, byte[]> classes = new TreeMap<>();

    private FunctionCompiler(Body body) {
        this.body = body;
        className = Emitter.internalName(JvmNames.functionClass(body.unit.declaration, body.declaration));
    }

    /** The class files, by class name. */
    public static Map<String, byte[]> compile(UnitFacts unit, int functionIndex) {
        FunctionCompiler compiler =
                new FunctionCompiler(Pass.analyze(unit, unit.source.functions().get(functionIndex)));
        try {
            if (!compiler.tryWhole()) {
                compiler.compileInPieces();
            }
        } catch (MethodTooLargeException | ClassTooLargeException tooLarge) {
            int line = compiler.body.declaration.startLine();
            throw new CompileFailure(
                    CompileFailure.Kind.FATAL,
                    "The code that starts on line " + line
                            + " is nested too deeply for the JVM; split its deepest expression",
                    line,
                    List.of());
        }
        return compiler.classes;
    }

    private int sizeLimit(Piece piece) {
        for (Instruction instruction : body.instructions.subList(piece.start(), piece.end())) {
            if (instruction.loopDepth > 0 || !body.declaration.has(Modifiers.SCRIPT | Modifiers.INITIALIZER)) {
                return MAX_COMPILABLE_SIZE;
            }
        }
        return MAX_RUN_ONCE_SIZE;
    }

    private boolean tryWhole() {
        boolean needsHeap = body.declaration.has(Modifiers.GENERATOR) || (body.hasSymbolTable && !body.isScript());
        if (needsHeap || body.instructions.size() > MAX_WHOLE_INSTRUCTIONS) {
            return false;
        }
        ConstantPool pool = openClass(Code.class);
        if (BodyWriter.open(body, pool).writeWhole() >= sizeLimit(new Piece(0, body.instructions.size()))) {
            body.compact = !body.compact;
            return body.compact && tryWhole();
        }
        add(pool);
        return true;
    }

    private void add(ConstantPool pool) {
        classes.put(pool.className.replace('/', '.'), pool.finish());
    }

    private void compileInPieces() {
        List<Piece> pieces = new ArrayList<>();
        divide(new Piece(0, body.instructions.size()), INSTRUCTIONS_PER_PIECE, pieces);
        while (true) {
            classes.clear();
            HeapPlan heap = new HeapPlan(body, pieces);
            List<Piece> smaller = new ArrayList<>();
            for (Piece piece : pieces) {
                ConstantPool pool = new ConstantPool(body, pieceClass(piece), Object.class);
                int length = piece.end() - piece.start();
                if (new PieceWriter(body, pool, piece, heap).write() < sizeLimit(piece) || length == 1) {
                    add(pool);
                    smaller.add(piece);
                } else {
                    divide(piece, Math.max(1, length * 2 / 3), smaller);
                }
            }
            if (smaller.size() == pieces.size()) {
                writeLauncher(pieces, heap);
                return;
            }
            pieces = smaller;
        }
    }

    /** Cuts where the fewest loops are broken, so that a hot inner loop stays in one method. */
    private void divide(Piece whole, int maxLength, List<Piece> pieces) {
        int start = whole.start();
        while (whole.end() - start > maxLength) {
            int cut = start + maxLength;
            for (int candidate = cut - 1; candidate > start + maxLength / 8; candidate--) {
                cut = loopsBrokenAt(candidate) < loopsBrokenAt(cut) ? candidate : cut;
            }
            pieces.add(new Piece(start, cut));
            start = cut;
        }
        pieces.add(new Piece(start, whole.end()));
    }

    private int loopsBrokenAt(int index) {
        Instruction instruction = body.instructions.get(index);
        return instruction.loopDepth - (instruction.isLoopHeader ? 1 : 0);
    }

    private String pieceClass(Piece piece) {
        return className + "$piece" + piece.start() + "$" + body.declaration.index();
    }

    private void writeLauncher(List<Piece> pieces, HeapPlan heap) {
        ConstantPool pool = openClass(ResumableCode.class);
        BodyWriter.open(body, pool).writeLauncher(heap);
        writeStep(pool, "step", pieces);
        add(pool);
    }

    /** Finds the piece by halving, in methods small enough to compile. */
    private void writeStep(ConstantPool pool, String name, List<Piece> pieces) {
        Bytecode code = pool.method(ACC_PUBLIC, name, PieceWriter.DESCRIPTOR);
        for (List<Piece> rest = pieces; !rest.isEmpty(); ) {
            List<Piece> group = rest.subList(0, Math.min(rest.size(), (pieces.size() + 15) / 16));
            rest = rest.subList(group.size(), rest.size());
            Label later = new Label();
            if (!rest.isEmpty()) {
                code.local(ALOAD, 2);
                code.call(Entry.ACTIVATION_RESUME_INSTRUCTION);
                code.pushInt(rest.get(0).start());
                code.jump(IF_ICMPGE, later);
            }
            callGroup(pool, code, name + "_" + group.get(0).start(), group);
            code.mark(later);
        }
        code.end();
    }

    private void callGroup(ConstantPool pool, Bytecode code, String name, List<Piece> group) {
        if (group.size() > 1) {
            code.local(ALOAD, 0);
        }
        code.local(ALOAD, 1);
        code.local(ALOAD, 2);
        if (group.size() > 1) {
            code.visitor.visitMethodInsn(INVOKEVIRTUAL, className, name, PieceWriter.DESCRIPTOR, false);
            writeStep(pool, name, group);
        } else {
            code.visitor.visitMethodInsn(INVOKESTATIC, pieceClass(group.get(0)), "run", PieceWriter.DESCRIPTOR, false);
        }
        code.op(IRETURN);
    }

    /** Starts the function's class, with its constructor, its one instance, and its bridge from Code's convention. */
    private ConstantPool openClass(Class<? extends Code> superclass) {
        ConstantPool pool = new ConstantPool(body, className, superclass);
        Bytecode constructor = pool.method(ACC_PRIVATE, "<init>", "()V");
        constructor.local(ALOAD, 0);
        pool.pushUnit(constructor);
        constructor.pushInt(body.declaration.index());
        constructor.call(Entry.UNIT_FUNCTION_DECLARATION);
        String descriptor = "(" + Type.getDescriptor(FunctionDeclaration.class) + ")V";
        constructor.visitor.visitMethodInsn(
                INVOKESPECIAL, Type.getInternalName(superclass), "<init>", descriptor, false);
        constructor.op(RETURN);
        constructor.end();

        Bytecode initializer = pool.initializer();
        pool.pushUnit(initializer);
        initializer.visitor.visitTypeInsn(NEW, className);
        initializer.op(DUP);
        initializer.visitor.visitMethodInsn(INVOKESPECIAL, className, "<init>", "()V", false);
        initializer.op(DUP);
        pool.define(CallSiteEmitter.INSTANCE, "L" + className + ";");
        initializer.call(Entry.UNIT_REGISTER);
        Body kernel = body.unit.kernels.of(body.declaration);
        if (kernel != null) {
            KernelWriter.write(kernel, pool);
        }
        if (!body.unit.signature(body.declaration).isGeneric()) {
            BridgeWriter.write(pool, body.unit.signature(body.declaration));
        }
        BridgeWriter.writePadding(pool, body.declaration);
        return pool;
    }
}
