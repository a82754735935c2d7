package org.jumbophp.runtime.object;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.F_SAME1;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.V17;

import java.util.List;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes the class files that {@link Layout} describes. */
final class LayoutWriter {
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String PHP_OBJECT = Type.getInternalName(PhpObject.class);
    private static final String CONSTRUCTOR = "(" + Type.getDescriptor(PhpClass.class) + ")V";

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    private final String name;
    private final String superName;
    private final List<Layout.Field> fields;
    private final int firstSlot;

    private LayoutWriter(String name, Class<?> superclass, List<Layout.Field> fields, int firstSlot) {
        this.name = name.replace('.', '/');
        this.superName = Type.getInternalName(superclass);
        this.fields = fields;
        this.firstSlot = firstSlot;
        writer.visit(V17, ACC_PUBLIC | ACC_SUPER, this.name, null, superName, null);
    }

    /** A class with the fields from {@code firstSlot} on. */
    static byte[] layout(String name, Class<?> superclass, List<Layout.Field> fields, int firstSlot) {
        LayoutWriter layout = new LayoutWriter(name, superclass, fields, firstSlot);
        layout.writeFieldsAndConstructor();
        if (firstSlot < fields.size()) {
            layout.writeGetter();
            layout.writeSetter();
            layout.writeInitializer();
            layout.writeDropper();
            layout.writeFree();
        }
        return layout.writer.toByteArray();
    }

    static byte[] factory(String name, Class<?> layout) {
        LayoutWriter factory = new LayoutWriter(name, ObjectFactory.class, List.of(), 0);
        MethodVisitor constructor = factory.methodCallingSuper("<init>", "()V");
        end(constructor, RETURN);
        String descriptor = "(" + Type.getDescriptor(PhpClass.class) + "[" + OBJECT + ")L" + PHP_OBJECT + ";";
        MethodVisitor create = factory.writer.visitMethod(ACC_PUBLIC, "create", descriptor, null, null);
        create.visitTypeInsn(NEW, Type.getInternalName(layout));
        create.visitInsn(DUP);
        create.visitVarInsn(ALOAD, 1);
        create.visitMethodInsn(INVOKESPECIAL, Type.getInternalName(layout), "<init>", CONSTRUCTOR, false);
        Label done = new Label();
        create.visitVarInsn(ALOAD, 2);
        create.visitJumpInsn(IFNULL, done);
        create.visitInsn(DUP);
        create.visitVarInsn(ALOAD, 2);
        create.visitMethodInsn(INVOKEVIRTUAL, PHP_OBJECT, "initializeFields", "([" + OBJECT + ")V", false);
        create.visitLabel(done);
        create.visitFrame(F_SAME1, 0, null, 1, new Object[] {PHP_OBJECT});
        end(create, ARETURN);
        return factory.writer.toByteArray();
    }

    private static void end(MethodVisitor code, int returnOpcode) {
        code.visitInsn(returnOpcode);
        code.visitMaxs(0, 0);
    }

    private MethodVisitor methodCallingSuper(String method, String descriptor) {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, method, descriptor, null, null);
        callSuper(code, method, descriptor);
        return code;
    }

    private void callSuper(MethodVisitor code, String method, String descriptor) {
        code.visitVarInsn(ALOAD, 0);
        int local = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(parameter.getOpcode(ILOAD), local++);
        }
        code.visitMethodInsn(INVOKESPECIAL, superName, method, descriptor, false);
    }

    private boolean isPrimitive(int slot) {
        return fields.get(slot).storage() != Layout.Storage.OBJECT;
    }

    private void access(MethodVisitor code, int opcode, int slot) {
        Layout.Field field = fields.get(slot);
        code.visitFieldInsn(opcode, name, Layout.fieldName(field.property()), field.storage().descriptor);
    }

    private void accessFlag(MethodVisitor code, int opcode, int slot) {
        code.visitFieldInsn(opcode, name, Layout.flagName(fields.get(slot).property()), "Z");
    }

    private static void pushUndefined(MethodVisitor code) {
        code.visitFieldInsn(
                GETSTATIC, Type.getInternalName(Reference.class), "UNDEFINED", Type.getDescriptor(Reference.class));
    }

    private static void place(MethodVisitor code, Label label) {
        code.visitLabel(label);
        code.visitFrame(F_SAME, 0, null, 0, null);
    }

    private void writeFieldsAndConstructor() {
        MethodVisitor code = methodCallingSuper("<init>", CONSTRUCTOR);
        for (int slot = firstSlot; slot < fields.size(); slot++) {
            Layout.Field field = fields.get(slot);
            writer.visitField(ACC_PUBLIC, Layout.fieldName(field.property()), field.storage().descriptor, null, null);
            if (isPrimitive(slot)) {
                writer.visitField(ACC_PUBLIC, Layout.flagName(field.property()), "Z", null, null);
            } else {
                code.visitVarInsn(ALOAD, 0);
                pushUndefined(code);
                access(code, PUTFIELD, slot);
            }
        }
        end(code, RETURN);
    }

    /** Switches on the slot, sends inherited slots to the superclass, and returns the labels of the others. */
    private Label[] dispatch(MethodVisitor code, String method, String descriptor) {
        Label[] cases = new Label[fields.size() - firstSlot];
        for (int i = 0; i < cases.length; i++) {
            cases[i] = new Label();
        }
        Label inherited = new Label();
        code.visitVarInsn(ILOAD, 1);
        code.visitTableSwitchInsn(firstSlot, fields.size() - 1, inherited, cases);
        place(code, inherited);
        callSuper(code, method, descriptor);
        code.visitInsn(Type.getReturnType(descriptor).getOpcode(IRETURN));
        return cases;
    }

    private void writeGetter() {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "field", "(I)" + OBJECT, null, null);
        Label[] cases = dispatch(code, "field", "(I)" + OBJECT);
        Label empty = new Label();
        for (int slot = firstSlot; slot < fields.size(); slot++) {
            place(code, cases[slot - firstSlot]);
            if (isPrimitive(slot)) {
                code.visitVarInsn(ALOAD, 0);
                accessFlag(code, GETFIELD, slot);
                code.visitJumpInsn(IFEQ, empty);
            }
            code.visitVarInsn(ALOAD, 0);
            access(code, GETFIELD, slot);
            if (isPrimitive(slot)) {
                String descriptor = "(" + fields.get(slot).storage().descriptor + ")L" + boxClass(slot) + ";";
                code.visitMethodInsn(INVOKESTATIC, boxClass(slot), "valueOf", descriptor, false);
            }
            code.visitInsn(ARETURN);
        }
        place(code, empty);
        pushUndefined(code);
        end(code, ARETURN);
    }

    private String boxClass(int slot) {
        return switch (fields.get(slot).storage()) {
            case LONG -> "java/lang/Long";
            case DOUBLE -> "java/lang/Double";
            default -> "java/lang/Boolean";
        };
    }

    /** Stores local 2, if the field can hold it. */
    private void store(MethodVisitor code, int slot) {
        Label done = new Label();
        if (isPrimitive(slot)) {
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ALOAD, 2);
            code.visitTypeInsn(INSTANCEOF, boxClass(slot));
            accessFlag(code, PUTFIELD, slot);
            code.visitVarInsn(ALOAD, 2);
            code.visitTypeInsn(INSTANCEOF, boxClass(slot));
            code.visitJumpInsn(IFEQ, done);
        }
        code.visitVarInsn(ALOAD, 0);
        code.visitVarInsn(ALOAD, 2);
        if (isPrimitive(slot)) {
            Layout.Storage storage = fields.get(slot).storage();
            code.visitTypeInsn(CHECKCAST, boxClass(slot));
            String unbox = Names.lower(storage.name()) + "Value";
            code.visitMethodInsn(INVOKEVIRTUAL, boxClass(slot), unbox, "()" + storage.descriptor, false);
        }
        access(code, PUTFIELD, slot);
        if (isPrimitive(slot)) {
            place(code, done);
        }
    }

    private void writeSetter() {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "setField", "(I" + OBJECT + ")Z", null, null);
        Label[] cases = dispatch(code, "setField", "(I" + OBJECT + ")Z");
        for (int slot = firstSlot; slot < fields.size(); slot++) {
            place(code, cases[slot - firstSlot]);
            store(code, slot);
            if (isPrimitive(slot)) {
                code.visitVarInsn(ALOAD, 0);
                accessFlag(code, GETFIELD, slot);
            } else {
                code.visitInsn(ICONST_1);
            }
            code.visitInsn(IRETURN);
        }
        code.visitMaxs(0, 0);
    }

    private void writeInitializer() {
        MethodVisitor code = methodCallingSuper("initializeFields", "([" + OBJECT + ")V");
        for (int slot = firstSlot; slot < fields.size(); slot++) {
            code.visitVarInsn(ALOAD, 1);
            code.visitIntInsn(SIPUSH, slot);
            code.visitInsn(AALOAD);
            code.visitVarInsn(ASTORE, 2);
            store(code, slot);
        }
        end(code, RETURN);
    }

    /** Repeats PhpObject's, so that the JIT knows which fields to drop. */
    private void writeFree() {
        MethodVisitor code = writer.visitMethod(ACC_PUBLIC, "free", "(I)V", null, null);
        Label done = new Label();
        for (String step : List.of("startFreeing", "dropFields", "finishFreeing")) {
            boolean decides = step.equals("startFreeing");
            code.visitVarInsn(ALOAD, 0);
            code.visitVarInsn(ILOAD, 1);
            code.visitMethodInsn(INVOKEVIRTUAL, name, step, decides ? "(I)Z" : "(I)V", false);
            if (decides) {
                code.visitJumpInsn(IFEQ, done);
            }
        }
        place(code, done);
        end(code, RETURN);
    }

    private void writeDropper() {
        MethodVisitor code = methodCallingSuper("dropFields", "(I)V");
        for (int slot = firstSlot; slot < fields.size(); slot++) {
            if (!isPrimitive(slot)) {
                code.visitVarInsn(ALOAD, 0);
                code.visitVarInsn(ALOAD, 0);
                access(code, GETFIELD, slot);
                code.visitIntInsn(SIPUSH, slot);
                code.visitVarInsn(ILOAD, 1);
                code.visitMethodInsn(INVOKEVIRTUAL, name, "dropSlot", "(" + OBJECT + "II)V", false);
            }
        }
        end(code, RETURN);
    }
}
