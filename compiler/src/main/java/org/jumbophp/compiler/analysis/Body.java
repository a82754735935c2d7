package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.value.PhpArray;

/** One function's instructions, as the passes rewrite and annotate them. */
public final class Body {
    public final UnitFacts unit;
    public final FunctionDeclaration declaration;
    public final List<Local> locals = new ArrayList<>();
    public final List<Temporary> temporaries = new ArrayList<>();
    /** Outermost first. */
    public final List<Region> regions = new ArrayList<>();

    public final List<Call> calls = new ArrayList<>();
    /** Carries an exception from its handler to the CATCH ops. */
    public final Temporary caught;

    public List<Instruction> instructions = new ArrayList<>();
    public boolean hasSymbolTable;

    /** Set when the code came out too large for the JIT with every shortcut in it. */
    public boolean compact;

    /** Whether this is a function's copy on primitives alone; see Kernels. */
    public boolean isKernel;

    /** Whether it gets a copy with no frame; see Leaves. */
    public boolean isLeaf;

    /** A {@code try} statement. {@code finallyEnd} is its FAST_RET, whose operand says why the block is running. */
    public record Region(
            Instruction tryStart,
            @Nullable Instruction catchStart,
            @Nullable Instruction finallyStart,
            @Nullable Instruction finallyEnd) {

        /** Whether an exception at this index concerns the statement. */
        public boolean covers(int index) {
            return index >= tryStart.index && index < (finallyEnd != null ? finallyEnd : catchStart).index;
        }
    }

    Body(UnitFacts unit, OpArray source) {
        this.unit = unit;
        declaration = source.declaration();
        for (String name : source.variables()) {
            locals.add(new Local(name));
        }
        for (int i = 0; i < source.temporaries(); i++) {
            newTemporary();
        }
        caught = newTemporary();
        caught.type = Types.INTERNAL;
        Instruction[] byOpIndex = new Instruction[source.ops().size()];
        for (int i = 0; i < byOpIndex.length; i++) {
            Op op = source.ops().get(i);
            if (op.opcode == Opcode.OP_DATA) {
                byOpIndex[i - 1].data = op.op1;
            } else {
                byOpIndex[i] = new Instruction(op);
                instructions.add(byOpIndex[i]);
            }
        }
        linkJumps(source, byOpIndex);
        renumber();
    }

    private void linkJumps(OpArray source, Instruction[] byOpIndex) {
        for (int i = 0; i < byOpIndex.length; i++) {
            Op op = source.ops().get(i);
            if (op.target >= 0) {
                byOpIndex[i].target = byOpIndex[op.target];
            }
            if (op.opcode == Opcode.SWITCH_LONG || op.opcode == Opcode.SWITCH_STRING || op.opcode == Opcode.MATCH) {
                PhpArray table = (PhpArray) op.op2.value();
                byOpIndex[i].cases = new ArrayList<>();
                for (int at = table.first(); at >= 0; at = table.next(at)) {
                    byOpIndex[i].cases.add(byOpIndex[((Long) table.valueAt(at)).intValue()]);
                }
            }
        }
        for (OpArray.TryRegion region : source.tryRegions()) {
            boolean hasFinally = region.finallyOp() != 0;
            regions.add(new Region(
                    byOpIndex[region.tryOp()],
                    region.catchOp() == 0 ? null : byOpIndex[region.catchOp()],
                    hasFinally ? byOpIndex[region.finallyOp()] : null,
                    hasFinally ? byOpIndex[region.finallyEnd()] : null));
        }
    }

    Temporary newTemporary() {
        Temporary temporary = new Temporary(temporaries.size());
        temporaries.add(temporary);
        return temporary;
    }

    void renumber() {
        for (int i = 0; i < instructions.size(); i++) {
            instructions.get(i).index = i;
        }
    }

    public Temporary temporary(Operand operand) {
        return temporaries.get(operand.number());
    }

    public Local local(Operand operand) {
        return locals.get(operand.number());
    }

    public Instruction after(Instruction instruction) {
        return instructions.get(instruction.index + 1);
    }

    public boolean isScript() {
        return declaration.has(Modifiers.SCRIPT);
    }

    /** The class whose method this is, when that is its scope whenever it runs. */
    public @Nullable ClassDeclaration fixedClass() {
        return scopeVaries() || declaration.classIndex() < 0 ? null : unit.classAt(declaration.classIndex());
    }

    /** Whether its class scope is known only as it runs. */
    public boolean scopeVaries() {
        return hasBoundScope()
                || (declaration.classIndex() >= 0
                        && unit.classAt(declaration.classIndex()).kind() == ClassDeclaration.Kind.TRAIT);
    }

    /** Whether its {@code self} is a BoundScope. */
    public boolean hasBoundScope() {
        return declaration.has(Modifiers.CLOSURE | Modifiers.SCRIPT | Modifiers.INITIALIZER);
    }

    /** Whether its {@code self} is {@code $this}. */
    public boolean isInstanceMethod() {
        return !hasBoundScope() && declaration.classIndex() >= 0 && !declaration.has(Modifiers.STATIC);
    }

    /** Whether an instruction is worth fast paths. Code that runs once, or on the way to an error, is better small. */
    public boolean isWorthSpeeding(Instruction instruction) {
        return unit.optimizes
                && !instruction.leadsToThrow
                && (instruction.loopDepth > 0 || !declaration.has(Modifiers.SCRIPT | Modifiers.INITIALIZER));
    }
}
