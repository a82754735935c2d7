package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.AttributeDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Names;

/** A function while it is lowered. */
final class FunctionBuilder {
    final @Nullable FunctionBuilder enclosing;
    final int index;
    final String name;
    /** The class of a method or hook. */
    final @Nullable ClassBuilder owner;

    final List<Op> ops = new ArrayList<>();
    final List<ParameterDeclaration> parameters = new ArrayList<>();
    final List<OpArray.TryRegion> tryRegions = new ArrayList<>();
    /** Fetches that wait until the operands to their right are computed. One that was emitted early is null. */
    final List<@Nullable Op> delayed = new ArrayList<>();
    /** The JMP_NULL ops whose chains have not ended. */
    final List<Op> nullJumps = new ArrayList<>();

    final Map<String, JumpLowering.Label> labels = new HashMap<>();
    final List<JumpLowering.PendingGoto> gotos = new ArrayList<>();

    int modifiers;
    int requiredCount;

    @Nullable
    TypeDeclaration returnType;

    List<AttributeDeclaration> attributes = List.of();
    /** The innermost loop, switch or try around the code being lowered. */
    @Nullable
    Region region;
    /** The position among the try regions of the innermost one, or -1. */
    int tryIndex = -1;
    /** The property whose declaration or hook is being lowered. */
    @Nullable
    String propertyName;
    /** {@code get} or {@code set} in a hook. */
    @Nullable
    String hookName;

    boolean sawResponseHeader;

    private final int classIndex;
    private final Map<String, Operand> variables = new LinkedHashMap<>();
    private final Map<String, FunctionDeclaration.StaticVariable> staticVariables = new LinkedHashMap<>();
    private int temporaries;

    FunctionBuilder(
            @Nullable FunctionBuilder enclosing,
            int index,
            int classIndex,
            String name,
            int modifiers,
            @Nullable ClassBuilder owner) {
        this.enclosing = enclosing;
        this.index = index;
        this.classIndex = classIndex;
        this.name = name;
        this.modifiers = modifiers;
        this.owner = owner;
    }

    boolean has(int modifier) {
        return (modifiers & modifier) != 0;
    }

    /** The function as the source has it: an initializer is part of the one around it. */
    FunctionBuilder written() {
        return has(Modifiers.INITIALIZER) && enclosing != null ? enclosing.written() : this;
    }

    String qualifiedName() {
        return owner == null ? name : owner.name + "::" + name;
    }

    String displayName() {
        return Names.printable(qualifiedName());
    }

    boolean alwaysHasThis() {
        if (has(Modifiers.STATIC)) {
            return false;
        }
        return owner != null || (has(Modifiers.CLOSURE) && enclosing != null && enclosing.alwaysHasThis());
    }

    Operand newTmp() {
        return Operand.tmp(temporaries++);
    }

    Operand newVar() {
        return Operand.var(temporaries++);
    }

    /** Takes back the newest temporary, which has turned out not to be needed. */
    void giveBack(Operand newest) {
        temporaries = newest.number();
    }

    boolean hasVariable(String variable) {
        return variables.containsKey(variable);
    }

    Operand variable(String variable) {
        Operand operand = variables.get(variable);
        if (operand == null) {
            operand = Operand.cv(variables.size());
            variables.put(variable, operand);
        }
        return operand;
    }

    boolean hasStaticVariable(String variable) {
        return staticVariables.containsKey(variable);
    }

    /** Returns its index. */
    int addStaticVariable(String variable, @Nullable Object initialValue, boolean captured) {
        staticVariables.put(
                variable, new FunctionDeclaration.StaticVariable(variable, Literals.seal(initialValue), captured));
        return staticVariables.size() - 1;
    }

    OpArray build(Origin origin, @Nullable String docComment, int startLine, int endLine) {
        for (Op op : ops) {
            Literals.seal(op.op1.value());
            Literals.seal(op.op2.value());
        }
        FunctionDeclaration declaration = new FunctionDeclaration(
                origin,
                index,
                classIndex,
                name,
                modifiers,
                List.copyOf(parameters),
                requiredCount,
                returnType,
                List.copyOf(staticVariables.values()),
                attributes,
                docComment,
                startLine,
                endLine);
        return new OpArray(declaration, ops, List.copyOf(variables.keySet()), temporaries, tryRegions);
    }
}
