package org.jumbophp.compiler.cli;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.object.Layout;

/** Where the running JVM puts the fields of a class's instances. */
final class FieldLayout {
    private static final int ALIGNMENT = 8;

    private FieldLayout() {}

    static String of(Unit unit, ClassDeclaration declaration) {
        String heading = "class " + Names.printable(declaration.name()) + "\n";
        if (!Layout.isPredictable(unit.declaration, declaration)) {
            return heading + "  its layout is made as it is linked, since it has a trait or a parent in another file\n";
        }
        StringBuilder text = new StringBuilder(heading + "  offset  size  field\n");
        long end = 0;
        for (Map.Entry<Long, Field> placed :
                fields(Layout.predicted(unit, declaration.index()).type()).entrySet()) {
            row(text, end, placed.getKey() - end, end == 0 ? "(header)" : "(padding)");
            Field field = placed.getValue();
            long size = (Integer)
                    ask("arrayIndexScale", Class.class, field.getType().arrayType());
            String type = field.getType().getSimpleName();
            row(
                    text,
                    placed.getKey(),
                    size,
                    field.getName().startsWith("$") ? type + " " + field.getName() : "(" + field.getName() + ")");
            end = placed.getKey() + size;
        }
        long padding = -end & ALIGNMENT - 1;
        row(text, end, padding, "(padding)");
        return text + "  " + (end + padding) + " bytes\n";
    }

    private static void row(StringBuilder text, long offset, long size, String name) {
        if (size > 0) {
            text.append(String.format(Locale.ROOT, "  %6d  %4d  %s\n", offset, size, name));
        }
    }

    private static SortedMap<Long, Field> fields(Class<?> type) {
        SortedMap<Long, Field> byOffset = new TreeMap<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    byOffset.put((Long) ask("objectFieldOffset", Field.class, field), field);
                }
            }
        }
        return byOffset;
    }

    /** Only Unsafe knows, and javac does not let code name it without a warning. */
    private static <T> Object ask(String method, Class<T> parameter, T argument) {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return unsafe.getMethod(method, parameter).invoke(instance.get(null), argument);
        } catch (ReflectiveOperationException unavailable) {
            throw new IllegalStateException("This JVM does not tell where fields are", unavailable);
        }
    }
}
