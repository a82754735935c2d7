package org.jumbophp.compiler.codegen;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.KnownField;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.Layout;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.ops.NameSite;
import org.jumbophp.runtime.value.KeySite;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;

/** A generated class and its constants: static final fields that its initialiser fills, so the JIT can fold them. */
final class ConstantPool {
    private static final String UNIT = "UNIT";

    final String className;
    final ClassWriter writer = new ClassWriter(0);

    private final Body body;
    private final Bytecode initializer;
    private final Map<Object, String> fields = new HashMap<>();

    ConstantPool(Body body, String className, Class<?> superclass) {
        this.body = body;
        this.className = className;
        writer.visit(V17, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, className, null, Type.getInternalName(superclass), null);
        String path = body.declaration.origin().name();
        writer.visitSource(path.substring(Math.max(path.lastIndexOf('/') + 1, path.length() - 255)), null);
        initializer = method(ACC_STATIC, "<clinit>", "()V");
        initializer.visitor.visitLdcInsn(Type.getObjectType(className));
        initializer.call(Entry.UNIT_OF);
        define(UNIT, Type.getDescriptor(Unit.class));
    }

    Bytecode method(int access, String name, String descriptor) {
        return new Bytecode(new StackMapWriter(
                writer.visitMethod(access, name, descriptor, null, null), className, access, descriptor));
    }

    Bytecode initializer() {
        return initializer;
    }

    /** Stores what the initialiser has on its stack in a new field. */
    void define(String field, String descriptor) {
        writer.visitField(ACC_PUBLIC | ACC_STATIC | ACC_FINAL, field, descriptor, null, null);
        initializer.visitor.visitFieldInsn(PUTSTATIC, className, field, descriptor);
    }

    void declareFlag(String field) {
        writer.visitField(ACC_PRIVATE | ACC_STATIC, field, "Z", null, null);
    }

    byte[] finish() {
        initializer.op(RETURN);
        initializer.end();
        return writer.toByteArray();
    }

    void pushUnit(Bytecode code) {
        code.visitor.visitFieldInsn(GETSTATIC, className, UNIT, Type.getDescriptor(Unit.class));
    }

    /** Pushes a constant. If it is new, the initialiser has its value on the stack. */
    private void push(Bytecode code, Object key, Class<?> type) {
        if (!fields.containsKey(key)) {
            fields.put(key, "k" + fields.size());
            define(fields.get(key), Type.getDescriptor(type));
        }
        code.visitor.visitFieldInsn(GETSTATIC, className, fields.get(key), Type.getDescriptor(type));
    }

    void pushLiteral(Bytecode code, @Nullable Object literal) {
        if (literal == null) {
            code.op(ACONST_NULL);
        } else if (literal == Reference.UNDEFINED) {
            code.pushUndefined();
        } else if (literal instanceof Boolean truth) {
            code.get(truth ? Entry.BOOLEAN_TRUE : Entry.BOOLEAN_FALSE);
        } else if (literal instanceof PhpArray array && array.isEmpty()) {
            code.get(Entry.PHP_ARRAY_EMPTY);
        } else {
            if (!fields.containsKey(literal)) {
                computeLiteral(literal);
            }
            push(code, literal, literal.getClass());
        }
    }

    /** The site of a key, if that is a literal name. Returns whether it is. */
    boolean pushKeySite(Bytecode code, Value key) {
        if (!key.isName()) {
            return false;
        }
        String id = "key " + key.literal();
        if (!fields.containsKey(id)) {
            computeLiteral(key.literal());
            initializer.call(Entry.KEY_SITE_OF);
        }
        push(code, id, KeySite.class);
        return true;
    }

    private void computeLiteral(Object literal) {
        if (literal instanceof Number) {
            initializer.visitor.visitLdcInsn(literal);
            initializer.call(literal instanceof Long ? Entry.LONG_VALUE_OF_LONG : Entry.DOUBLE_VALUE_OF_DOUBLE);
        } else if (literal instanceof PhpString) {
            initializer.pushText(literal.toString());
            pushUnit(initializer);
            initializer.call(Entry.LITERAL_CODEC_DECODE_STRING);
        } else {
            initializer.pushText(LiteralCodec.encode(literal));
            pushUnit(initializer);
            initializer.call(Entry.LITERAL_CODEC_DECODE);
            initializer.cast(PhpArray.class);
        }
    }

    /** Names that are looked up from the same scope share their cache throughout the unit. */
    private String scoped(String kind) {
        return kind + (body.scopeVaries() ? "*" : body.declaration.classIndex()) + ":";
    }

    void pushMemberSelector(Bytecode code, String kind, String name, int flags) {
        pushSelector(code, scoped(kind + flags + " "), name, flags | (body.scopeVaries() ? Selector.SCOPE_VARIES : 0));
    }

    void pushClassSelector(Bytecode code, String className) {
        pushSelector(code, "type:", Names.lower(className), 0);
    }

    private void pushSelector(Bytecode code, String sharingKey, String name, int flags) {
        if (!fields.containsKey(sharingKey + name)) {
            pushUnit(initializer);
            initializer.pushText(sharingKey);
            initializer.pushText(name);
            initializer.pushInt(flags);
            initializer.call(Entry.SELECTOR_SHARED);
        }
        push(code, sharingKey + name, Selector.class);
    }

    /** Pushes whether the class's layout has a field that the code assumes. */
    void pushHasField(Bytecode code, KnownField field, Layout.Access access) {
        String key = access + " " + field.property().name();
        if (!fields.containsKey(key)) {
            pushUnit(initializer);
            initializer.pushInt(field.owner().index());
            initializer.pushText(field.property().name());
            initializer.pushEnum(access);
            initializer.call(Entry.LAYOUT_OFFERS);
        }
        push(code, key, boolean.class);
    }

    /** For a name whose meaning depends on the scope, which must not vary. */
    void pushScopedSite(Bytecode code, String kind, String name) {
        pushSite(code, scoped(kind), name, null);
    }

    void pushSite(Bytecode code, String sharingKey, String name, @Nullable String fallback) {
        String key = sharingKey + (fallback == null ? "" : "?");
        if (!fields.containsKey(key + name)) {
            pushUnit(initializer);
            initializer.pushText(key);
            initializer.pushText(name);
            initializer.pushText(fallback);
            initializer.call(Entry.NAME_SITE_SHARED);
        }
        push(code, key + name, NameSite.class);
    }
}
