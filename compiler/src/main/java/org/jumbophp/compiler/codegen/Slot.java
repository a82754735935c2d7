package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.LALOAD;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.SWAP;

import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.runtime.value.Variable;
import org.objectweb.asm.Type;

/**
 * Where a variable or temporary is stored: JVM locals, an Activation's arrays, or a symbol table's cell. Its main part
 * is a primitive, a boxed value or a pair's tag. Only a PAIR has bits.
 */
abstract class Slot {
    final Representation representation;

    Slot(Representation representation) {
        this.representation = representation;
    }

    abstract void load(Bytecode code);

    abstract void store(Bytecode code);

    abstract void loadBits(Bytecode code);

    abstract void storeBits(Bytecode code);

    /** JVM locals. */
    static final class InLocal extends Slot {
        final int index;

        /** The class of all that it holds, if that is more than Object. */
        @Nullable
        String javaType;

        InLocal(Representation representation, int index) {
            super(representation);
            this.index = index;
        }

        private Type mainType() {
            return Type.getType(representation.isPrimitive() ? representation.descriptor : "Ljava/lang/Object;");
        }

        @Override
        void load(Bytecode code) {
            code.local(mainType().getOpcode(ILOAD), index);
        }

        @Override
        void store(Bytecode code) {
            code.local(mainType().getOpcode(ISTORE), index);
        }

        @Override
        void loadBits(Bytecode code) {
            code.local(LLOAD, index + 1);
        }

        @Override
        void storeBits(Bytecode code) {
            code.local(LSTORE, index + 1);
        }

        /** Gives the verifier a first value. */
        void initialize(Bytecode code, boolean undefined) {
            if (javaType != null) {
                code.visitor.declare(index, javaType);
            }
            switch (representation) {
                case LONG -> code.op(LCONST_0);
                case DOUBLE -> code.op(DCONST_0);
                case BOOLEAN -> code.op(ICONST_0);
                default -> {
                    if (undefined) {
                        code.pushUndefined();
                    } else {
                        code.op(ACONST_NULL);
                    }
                }
            }
            store(code);
            if (representation == Representation.PAIR) {
                code.op(LCONST_0);
                storeBits(code);
            }
        }
    }

    /** An element of the Activation's arrays. It holds no bare primitives. */
    static final class OnHeap extends Slot {
        static final int VALUES_LOCAL = 3;
        static final int BITS_LOCAL = 4;

        final int index;

        OnHeap(Representation wanted, int index) {
            super(
                    wanted == Representation.BOOLEAN || wanted == Representation.OBJECT
                            ? Representation.OBJECT
                            : Representation.PAIR);
            this.index = index;
        }

        private void address(Bytecode code, int array) {
            code.local(ALOAD, array);
            code.pushInt(index);
        }

        @Override
        void load(Bytecode code) {
            address(code, VALUES_LOCAL);
            code.op(AALOAD);
        }

        @Override
        void store(Bytecode code) {
            address(code, VALUES_LOCAL);
            code.call(Entry.VARIABLES_SET_SLOT);
        }

        @Override
        void loadBits(Bytecode code) {
            address(code, BITS_LOCAL);
            code.op(LALOAD);
        }

        @Override
        void storeBits(Bytecode code) {
            address(code, BITS_LOCAL);
            code.call(Entry.VARIABLES_SET_SLOT_BITS);
        }
    }

    /** A variable of an Activation that a piece also keeps in JVM locals. Writes go to both, so reads need only the locals. */
    static final class Mirrored extends Slot {
        private final InLocal local;
        private final OnHeap heap;

        /** A bare int or float has only its bits on the heap. */
        Mirrored(InLocal local, OnHeap heap) {
            super(local.representation);
            this.local = local;
            this.heap = heap;
        }

        void fetch(Bytecode code) {
            if (!representation.isPrimitive()) {
                heap.load(code);
                local.store(code);
            }
            if (representation != Representation.OBJECT) {
                heap.loadBits(code);
            }
            if (representation == Representation.DOUBLE) {
                code.call(Entry.DOUBLE_LONG_BITS_TO_DOUBLE);
            }
            if (representation == Representation.PAIR) {
                local.storeBits(code);
            } else if (representation.isPrimitive()) {
                local.store(code);
            }
        }

        @Override
        void load(Bytecode code) {
            local.load(code);
        }

        @Override
        void store(Bytecode code) {
            local.store(code);
            local.load(code);
            if (representation == Representation.DOUBLE) {
                code.call(Entry.DOUBLE_DOUBLE_TO_RAW_LONG_BITS);
            }
            if (representation.isPrimitive()) {
                heap.storeBits(code);
            } else {
                heap.store(code);
            }
        }

        @Override
        void loadBits(Bytecode code) {
            local.loadBits(code);
        }

        @Override
        void storeBits(Bytecode code) {
            local.storeBits(code);
            local.loadBits(code);
            heap.storeBits(code);
        }
    }

    /** The value of the Reference that another slot holds. */
    static final class InReference extends Slot {
        private final Slot holder;

        InReference(Slot holder) {
            super(Representation.PAIR);
            this.holder = holder;
        }

        @Override
        void load(Bytecode code) {
            holder.load(code);
            code.get(Entry.REFERENCE_VALUE);
        }

        @Override
        void store(Bytecode code) {
            holder.load(code);
            code.op(SWAP);
            code.put(Entry.REFERENCE_VALUE);
        }

        @Override
        void loadBits(Bytecode code) {
            holder.load(code);
            code.get(Entry.REFERENCE_BITS);
        }

        @Override
        void storeBits(Bytecode code) {
            holder.load(code);
            code.op(DUP_X2);
            code.op(POP);
            code.put(Entry.REFERENCE_BITS);
        }
    }

    /** The Variable that another slot holds. */
    static final class InCell extends Slot {
        final Slot holder;

        InCell(Slot holder) {
            super(Representation.PAIR);
            this.holder = holder;
        }

        void loadCell(Bytecode code) {
            holder.load(code);
            code.cast(Variable.class);
        }

        @Override
        void load(Bytecode code) {
            loadCell(code);
            code.get(Entry.VARIABLE_VALUE);
        }

        @Override
        void store(Bytecode code) {
            holder.load(code);
            code.call(Entry.VARIABLES_SET_CELL);
        }

        @Override
        void loadBits(Bytecode code) {
            loadCell(code);
            code.get(Entry.VARIABLE_BITS);
        }

        @Override
        void storeBits(Bytecode code) {
            holder.load(code);
            code.call(Entry.VARIABLES_SET_CELL_BITS);
        }
    }
}
