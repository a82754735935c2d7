package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.POP;

import org.jumbophp.compiler.analysis.Instruction;
import org.jumbophp.compiler.analysis.Opcodes;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.ops.StaticMembers;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Variable;
import org.objectweb.asm.Label;

/** Constants, class names and static properties. */
final class StaticEmitter extends Emitter {
    private final VariableEmitter variables;

    StaticEmitter(MethodContext context, VariableEmitter variables) {
        super(context);
        this.variables = variables;
    }

    void constant(Instruction at) {
        String name = text(at.op2);
        String fallback = at.has(Op.UNQUALIFIED) ? Names.unqualified(name) : null;
        Label known = new Label();
        if (code.wayOut != null) {
            pool.pushSite(code, "constant:", name, fallback);
            jumpIfKnown(known);
        }
        code.storeLine();
        pool.pushSite(code, "constant:", name, fallback);
        code.pushFrame();
        code.call(Entry.NAME_SITE_CONSTANT);
        code.mark(known);
        operands.setBorrowedResult(at);
    }

    private boolean isCacheable(Operand phpClass, Operand member) {
        return member.value() instanceof PhpString && isFixedClass(phpClass);
    }

    /** Pushes what the request remembers of a member and jumps, or else pushes its site and its class. */
    private void pushKnownOrSite(String kind, Operand phpClass, Operand member, Label known) {
        String siteKind = kind + (phpClass.isConstant() ? text(phpClass) : keyword(phpClass)) + "@";
        pool.pushScopedSite(code, siteKind, text(member));
        jumpIfKnown(known);
        pool.pushScopedSite(code, siteKind, text(member));
        pushClass(phpClass);
        code.storeLine();
        code.pushFrame();
        code.pushBoolean(body.scopeVaries());
    }

    /** Takes the site on the stack, and jumps with its meaning if this request has found that. */
    private void jumpIfKnown(Label known) {
        code.pushFrame();
        code.call(Entry.NAME_SITE_KNOWN);
        code.op(DUP);
        code.jump(IFNONNULL, known);
        code.op(POP);
    }

    void classConstant(Instruction at) {
        Label known = new Label();
        if (isCacheable(at.op1, at.op2)) {
            pushKnownOrSite("constant ", at.op1, at.op2, known);
            code.call(Entry.NAME_SITE_FIND_CLASS_CONSTANT);
        } else {
            Value name = read2(at);
            pushClass(at.op1);
            code.storeLine();
            if (name.literal() instanceof PhpString literal) {
                code.pushText(literal.toString());
            } else {
                values.pushBoxed(name);
            }
            code.pushFrame();
            code.call(
                    name.literal() instanceof PhpString
                            ? Entry.STATIC_MEMBERS_CONSTANT
                            : Entry.STATIC_MEMBERS_DYNAMIC_CONSTANT);
        }
        code.mark(known);
        operands.setBorrowedResult(at);
        operands.consume(at.op2);
    }

    void fetchClass(Instruction at) {
        if (at.op2.isUnused() || at.op2.isConstant()) {
            pushClass(at.op2.isUnused() ? at.op1 : at.op2);
        } else {
            values.pushBoxed(read2(at));
            code.storeLine();
            code.pushFrame();
            code.pushBoolean(!at.has(Op.NO_AUTOLOAD));
            code.call(Entry.STATIC_MEMBERS_CLASS_OF);
        }
        finish(at, Representation.OBJECT);
    }

    void className(Instruction at) {
        Value value = read1(at);
        code.storeLine();
        if (at.opcode == Opcode.GET_CALLED_CLASS) {
            code.pushFrame();
            code.call(Entry.STATIC_MEMBERS_GET_CALLED_CLASS);
        } else if (at.opcode == Opcode.GET_CLASS) {
            values.pushBoxed(value);
            code.pushFrame();
            code.call(Entry.STATIC_MEMBERS_GET_CLASS_OF);
        } else if (at.op1.isUnused()) {
            code.pushFrame();
            code.pushText(keyword(at.op1));
            code.call(Entry.STATIC_MEMBERS_RELATIVE_NAME);
        } else {
            values.pushBoxed(value);
            code.call(Entry.STATIC_MEMBERS_NAME_OF);
        }
        finish(at, Representation.OBJECT);
    }

    /** Pushes the Variable of the static property that op1 names in the class op2. */
    private void pushVariable(Instruction at, StaticMembers.Access access) {
        Label known = new Label();
        if (isCacheable(at.op2, at.op1)) {
            pushKnownOrSite("static ", at.op2, at.op1, known);
            code.pushEnum(access);
            code.call(Entry.NAME_SITE_FIND_STATIC_PROPERTY);
        } else {
            Value name = read1(at);
            pushClass(at.op2);
            code.storeLine();
            if (name.literal() instanceof PhpString literal) {
                code.pushText(literal.toString());
            } else {
                values.pushBoxed(name);
                code.call(Entry.CONVERT_TO_NAME);
            }
            code.pushFrame();
            code.pushEnum(access);
            code.call(Entry.STATIC_MEMBERS_PROPERTY);
        }
        code.mark(known);
        code.cast(Variable.class);
    }

    void read(Instruction at) {
        pushVariable(
                at, at.opcode == Opcode.FETCH_STATIC_PROP_IS ? StaticMembers.Access.PROBE : StaticMembers.Access.READ);
        if (code.favorsSpeed
                && at.opcode == Opcode.FETCH_STATIC_PROP_R
                && operands.slot(at.result).representation == Representation.PAIR) {
            Slot cell = new Slot.InCell(values.spill(Types.INTERNAL).slot());
            operands.copyToResult(at, operands.dereference(Value.of(cell, Types.ANY_OR_REFERENCE)));
            operands.consumeAll(at);
            return;
        }
        code.call(Entry.STATIC_MEMBERS_VALUE_OF);
        finish(at, Representation.OBJECT);
    }

    void pushHas(Instruction at, Presence presence) {
        pushVariable(at, StaticMembers.Access.PROBE);
        code.pushEnum(presence);
        code.call(Entry.STATIC_MEMBERS_HAS);
    }

    void fetchPlace(Instruction at) {
        pushVariable(
                at,
                at.opcode == Opcode.FETCH_STATIC_PROP_RW
                        ? StaticMembers.Access.UPDATE
                        : StaticMembers.Access.REACH_INTO);
        code.storeLine();
        setLink(at);
        operands.consume(at.op1);
    }

    void assign(Instruction at) {
        pushVariable(at, StaticMembers.Access.ASSIGN);
        values.pushBoxed(readData(at));
        code.storeLine();
        code.call(Entry.PLACE_ASSIGN);
        operands.setBorrowedResult(at);
        operands.consumeAll(at);
    }

    void update(Instruction at) {
        pushVariable(at, StaticMembers.Access.UPDATE);
        if (at.opcode == Opcode.ASSIGN_STATIC_PROP_OP) {
            code.pushEnum(ArithmeticEmitter.operatorOf(at.operator()));
            values.pushBoxed(readData(at));
        } else {
            code.pushInt(Opcodes.stepOf(at.opcode));
            code.pushBoolean(Opcodes.givesOldValue(at.opcode));
        }
        code.storeLine();
        code.call(at.opcode == Opcode.ASSIGN_STATIC_PROP_OP ? Entry.PLACE_UPDATE : Entry.PLACE_STEP);
        finish(at, Representation.OBJECT);
    }

    void assignReference(Instruction at) {
        pushVariable(at, StaticMembers.Access.REACH_INTO);
        Value source = variables.referenceSource(at.data, at.dataType);
        values.pushBoxed(source);
        code.storeLine();
        code.call(Entry.PLACE_BIND_RESULT);
        variables.setResultToValueOf(at, source);
        operands.consumeAll(at);
    }

    void unset(Instruction at) {
        pushClass(at.op2);
        values.pushBoxed(read1(at));
        code.storeLine();
        code.call(Entry.STATIC_MEMBERS_CANNOT_UNSET);
        code.op(ATHROW);
    }

    /** A constant expression may not look inside an object, other than for an enum's properties. */
    void restrictInConstantExpression(Instruction at) {
        Entry check =
                switch (at.opcode) {
                    case FETCH_OBJ_R, FETCH_OBJ_IS -> Entry.INITIALIZERS_CHECK_PROPERTY_OWNER;
                    case FETCH_DIM_R, FETCH_DIM_IS -> Entry.INITIALIZERS_CHECK_INDEXED;
                    case ADD_ARRAY_UNPACK -> Entry.INITIALIZERS_CHECK_UNPACKED;
                    default -> null;
                };
        if (check != null) {
            if (check == Entry.INITIALIZERS_CHECK_PROPERTY_OWNER) {
                // A bad name is reported first.
                values.pushString(read2(at));
                code.op(POP);
            }
            code.storeLine();
            values.pushTag(operands.raw(at.op1, at.type1));
            code.call(check);
        }
    }
}
