package org.jumbophp.runtime.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.PropertyDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.JvmNames;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unit;

/**
 * The JVM class of a PHP class's instances. It is generated as the class is linked, since only then is the parent known.
 *
 * <pre>
 *   class Point { public int $x; private $tag; }   →   class Point$layout$0 extends PhpObject {
 *                                                          long $x; boolean $x$set; Object $tag; }
 * </pre>
 *
 * A field that is Reference.UNDEFINED, or whose flag is false, sends compiled code down the slow path. A redeclared
 * property keeps the ancestor's field, which the JVM's own lookup by name then finds. Compiled code reaches fields only
 * after an {@code instanceof} test on the layout's name, so a class linked against another parent than the one that
 * first took that name simply gets a layout that compiled code does not know.
 */
public final class Layout {
    private static final AtomicLong VARIANT_COUNT = new AtomicLong();

    private static final int MAX_FIELDS_PER_CLASS = 500;
    private static final Map<Class<?>, Layout> NATIVE = new ConcurrentHashMap<>();

    private final Class<?> type;
    private final List<Field> fields;
    private final int slotCount;
    private volatile @Nullable ObjectFactory factory;

    /** How a property is stored. */
    public enum Storage {
        LONG("J"),
        DOUBLE("D"),
        BOOLEAN("Z"),
        OBJECT("Ljava/lang/Object;");

        public final String descriptor;

        Storage(String descriptor) {
            this.descriptor = descriptor;
        }

        public static Storage of(@Nullable TypeDeclaration type) {
            if (type == null) {
                return OBJECT;
            } else if (type.is(TypeDeclaration.LONG)) {
                return LONG;
            } else if (type.is(TypeDeclaration.DOUBLE)) {
                return DOUBLE;
            }
            return type.is(TypeDeclaration.BOOL) ? BOOLEAN : OBJECT;
        }
    }

    /** One slot's field. */
    record Field(String property, Storage storage, boolean isPrivate, Access access) {
        static Field of(PropertyDeclaration property) {
            Access access = property.has(Modifiers.READONLY | Modifiers.SET_VISIBILITY)
                    ? Access.READ
                    : property.type() != null ? Access.REACH_INTO : Access.ASSIGN;
            return new Field(property.name(), Storage.of(property.type()), property.has(Modifiers.PRIVATE), access);
        }

        boolean sameAs(Field other) {
            return property.equals(other.property)
                    && storage == other.storage
                    && isPrivate == other.isPrivate
                    && access == other.access;
        }
    }

    /** What code may do to a field without knowing its declaration. Each includes those before it. */
    public enum Access {
        READ,
        REACH_INTO,
        ASSIGN
    }

    /** A layout made for a declaration, and what it was made from. */
    private record Variant(
            Layout parent, Layout layout, @Nullable Variant next) {}

    private Layout(Class<?> type, List<Field> fields) {
        this.type = type;
        this.fields = fields;
        slotCount = fields.size();
    }

    public Class<?> type() {
        return type;
    }

    public static String fieldName(String property) {
        return "$" + property;
    }

    public static String flagName(String property) {
        return "$" + property + "$set";
    }

    /** Whether a property that a class declares always has a field under its name. */
    public static boolean hasField(PropertyDeclaration property) {
        return !property.has(Modifiers.STATIC) && property.getHook() == null && property.setHook() == null;
    }

    /** The properties that the linker puts first in an enum. */
    public static List<PropertyDeclaration> enumProperties(ClassDeclaration declaration) {
        PropertyDeclaration name = enumProperty("name", TypeDeclaration.STRING);
        int backing = declaration.backingType();
        return backing == 0 ? List.of(name) : List.of(name, enumProperty("value", backing));
    }

    private static PropertyDeclaration enumProperty(String name, int type) {
        int modifiers = Modifiers.PUBLIC | Modifiers.READONLY | Modifiers.PROTECTED_SET;
        return new PropertyDeclaration(name, modifiers, TypeDeclaration.of(type), null, null, null, List.of(), null, 0);
    }

    /** The properties that a declaration itself gives its class. */
    public static List<PropertyDeclaration> ownProperties(ClassDeclaration declaration) {
        return declaration.kind() == ClassDeclaration.Kind.ENUM
                ? enumProperties(declaration)
                : declaration.properties();
    }

    /** The class of the same file that a declaration names as its parent. */
    public static @Nullable ClassDeclaration parentIn(UnitDeclaration unit, ClassDeclaration child) {
        for (ClassDeclaration candidate : unit.classes()) {
            if (candidate.has(Modifiers.TOP_LEVEL)
                    && candidate.index() < child.index()
                    && candidate.name().equalsIgnoreCase(child.parent())) {
                return candidate;
            }
        }
        return null;
    }

    /** Whether a class's layout follows from its file alone, so that code may name it before the class is linked. */
    public static boolean isPredictable(UnitDeclaration unit, ClassDeclaration declaration) {
        boolean instantiable =
                declaration.kind() == ClassDeclaration.Kind.CLASS || declaration.kind() == ClassDeclaration.Kind.ENUM;
        if (!instantiable || !declaration.traits().isEmpty()) {
            return false;
        }
        ClassDeclaration parent = declaration.parent() == null ? null : parentIn(unit, declaration);
        return declaration.parent() == null || (parent != null && isPredictable(unit, parent));
    }

    /** The layout that holds a class's name. The class is predictable, or has been linked. */
    public static Layout predicted(Unit unit, int classIndex) {
        synchronized (unit.classLock()) {
            Variant first = (Variant) unit.layouts.get(classIndex);
            if (first != null) {
                return first.layout;
            }
            ClassDeclaration declaration = unit.declaration.classes().get(classIndex);
            if (!isPredictable(unit.declaration, declaration)) {
                return Request.current().compiler.declared.get(declaration).layout();
            }
            ClassDeclaration parentDeclaration = parentIn(unit.declaration, declaration);
            Layout parent =
                    parentDeclaration == null ? root(PhpObject.class) : predicted(unit, parentDeclaration.index());
            List<Field> fields = new ArrayList<>(parent.fields);
            for (PropertyDeclaration property : ownProperties(declaration)) {
                if (!property.has(Modifiers.STATIC | Modifiers.VIRTUAL) && !parent.inherits(property.name())) {
                    fields.add(Field.of(property));
                }
            }
            return define(unit, declaration, parent, fields, null);
        }
    }

    /** Whether a class's own code finds a property from its parent or a trait in an Object field of its named layout. */
    public static boolean offers(Unit unit, int classIndex, String property, Access wanted) {
        Variant named;
        synchronized (unit.classLock()) {
            named = (Variant) unit.layouts.get(classIndex);
        }
        for (int slot = named == null ? -1 : named.layout.slotCount - 1; slot >= 0; slot--) {
            Field field = named.layout.fields.get(slot);
            if (field.property.equals(property)) {
                return field.storage == Storage.OBJECT
                        && field.access.compareTo(wanted) >= 0
                        && (!field.isPrivate || slot >= named.parent.slotCount);
            }
        }
        return false;
    }

    private boolean inherits(String property) {
        for (Field field : fields) {
            if (!field.isPrivate && field.property.equals(property)) {
                return true;
            }
        }
        return false;
    }

    private static Layout root(Class<?> nativeType) {
        NATIVE.putIfAbsent(nativeType, new Layout(nativeType, List.of()));
        return NATIVE.get(nativeType);
    }

    static Layout of(PhpClass linked) {
        Layout parent = linked.parent == null ? root(linked.nativeType) : linked.parent.layout();
        if (!linked.nativeType.isAssignableFrom(parent.type)) {
            // A built-in that adds native state starts again from its Java class.
            parent = root(linked.nativeType);
        }
        List<Field> fields = new ArrayList<>(parent.fields);
        for (PropertyInfo property : linked.slots.subList(parent.slotCount, linked.slots.size())) {
            fields.add(Field.of(property.declaration));
        }
        if (!(linked.declaration.origin().owner() instanceof Unit unit)) {
            return fields.size() == parent.slotCount ? parent : anonymous(linked.declaration, parent, fields);
        }
        synchronized (unit.classLock()) {
            if (isPredictable(unit.declaration, linked.declaration)) {
                predicted(unit, linked.declaration.index());
            }
            Variant first = (Variant) unit.layouts.get(linked.declaration.index());
            for (Variant variant = first; variant != null; variant = variant.next) {
                if (variant.parent == parent && variant.layout.hasFields(fields)) {
                    return variant.layout;
                }
            }
            return define(unit, linked.declaration, parent, fields, first);
        }
    }

    private boolean hasFields(List<Field> wanted) {
        boolean same = wanted.size() == slotCount;
        for (int i = 0; same && i < slotCount; i++) {
            same = fields.get(i).sameAs(wanted.get(i));
        }
        return same;
    }

    private static Layout define(
            Unit unit, ClassDeclaration declaration, Layout parent, List<Field> fields, @Nullable Variant first) {
        if (first != null) {
            Layout layout = anonymous(declaration, parent, fields);
            Variant added = new Variant(parent, layout, first.next);
            unit.layouts.put(declaration.index(), new Variant(first.parent, first.layout, added));
            return layout;
        }
        String name = JvmNames.layoutClass(declaration);
        Layout base = withMostOf(declaration, parent, fields);
        Class<?> superclass = base.type;
        if (unit.knowsAnotherClassAs(base.type)) {
            // Layout names are unique only within a unit. An empty class in between gives the parent a fresh one.
            superclass = anonymous(declaration, base, base.fields).type;
        }
        byte[] bytes = LayoutWriter.layout(name, superclass, fields, base.slotCount);
        Layout layout = new Layout(unit.defineClass(name, bytes, superclass), fields);
        unit.layouts.put(declaration.index(), new Variant(parent, layout, null));
        return layout;
    }

    private static Layout anonymous(ClassDeclaration declaration, Layout parent, List<Field> fields) {
        String name = JvmNames.layoutClass(declaration) + "$variant" + VARIANT_COUNT.getAndIncrement();
        Layout base = withMostOf(declaration, parent, fields);
        byte[] bytes = LayoutWriter.layout(name, base.type, fields, base.slotCount);
        return new Layout(new SubclassLoader(base.type).define(name, bytes), fields);
    }

    /** The parent, or a subclass of it that takes the fields which one JVM class has no room to describe. */
    private static Layout withMostOf(ClassDeclaration declaration, Layout parent, List<Field> fields) {
        int earlier = fields.size() - MAX_FIELDS_PER_CLASS;
        return earlier <= parent.slotCount
                ? parent
                : anonymous(declaration, parent, List.copyOf(fields.subList(0, earlier)));
    }

    public ObjectFactory factory() {
        ObjectFactory known = factory;
        if (known == null) {
            String name = JvmNames.PACKAGE + "Factory";
            try {
                Class<?> generated = new SubclassLoader(type).define(name, LayoutWriter.factory(name, type));
                known = (ObjectFactory) generated.getConstructor().newInstance();
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException(failure);
            }
            factory = known;
        }
        return known;
    }

    /** Defines one class that refers to one other. */
    private static final class SubclassLoader extends ClassLoader {
        private final Class<?> known;

        SubclassLoader(Class<?> known) {
            super(Layout.class.getClassLoader());
            this.known = known;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return name.equals(known.getName()) ? known : getParent().loadClass(name);
        }

        Class<?> define(String name, byte[] bytes) {
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
