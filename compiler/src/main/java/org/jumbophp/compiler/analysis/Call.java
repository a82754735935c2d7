package org.jumbophp.compiler.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.engine.PhpFunction;

/** One call, from its INIT or NEW to its DO. What Zend keeps in the pending frame, this keeps in temporaries. */
public final class Call {
    public final Instruction open;
    public @Nullable Instruction close;

    public final Temporary code;
    public final Temporary self;
    /** The arguments by position, or else the one ArgumentList. */
    public final List<Temporary> arguments = new ArrayList<>();

    public boolean usesList;

    /** The function of this unit that is certainly called. */
    public @Nullable FunctionDeclaration exact;
    /** The built-in that is called, unless a namespace declares a function of its name. */
    public @Nullable PhpFunction builtin;
    /** A declaration that says which arguments go by reference, as an overridden method's does. */
    public @Nullable FunctionDeclaration contract;
    /** Methods of this unit that are worth a test and a direct call. */
    public List<FunctionDeclaration> guesses = List.of();

    /** For {@code new}: the class of this unit that it certainly makes. */
    @Nullable
    ClassDeclaration created;

    public boolean createsNoDestructible;

    Call(Instruction open, Temporary code, Temporary self) {
        this.open = open;
        this.code = code;
        this.self = self;
        code.holdsCode = true;
    }

    /** Whether it finds its method by a selector, which also sees to a result that is a reference or must be used. */
    public boolean usesSelector() {
        return exact == null
                && (open.opcode == Opcode.INIT_METHOD_CALL
                        || (open.opcode == Opcode.INIT_STATIC_METHOD_CALL && !open.op2.isUnused()));
    }

    /** Whether it is made on an object other than {@code $this}, which its {@code self} temporary then holds. */
    public boolean hasReceiver() {
        return open.opcode == Opcode.NEW || (open.opcode == Opcode.INIT_METHOD_CALL && !open.op1.isUnused());
    }

    public boolean mayBeShadowed() {
        return builtin != null && open.opcode == Opcode.INIT_NS_FCALL_BY_NAME;
    }
}
