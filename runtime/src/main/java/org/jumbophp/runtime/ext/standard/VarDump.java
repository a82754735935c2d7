package org.jumbophp.runtime.ext.standard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.Laziness;
import org.jumbophp.runtime.object.LazyObjects;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyInfo;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code var_dump}, and {@code debug_zval_dump}, which also shows counts. */
final class VarDump extends ValuePrinter {
    private final boolean showsCounts;

    private VarDump(boolean showsCounts) {
        super(true);
        this.showsCounts = showsCounts;
    }

    @Builtin("var_dump")
    static void varDump(@Nullable Object value, @Nullable Object... values) {
        new VarDump(false).dumpAll(value, values);
    }

    @Builtin("debug_zval_dump")
    static void debugDump(@Nullable Object value, @Nullable Object... values) {
        new VarDump(true).dumpAll(value, values);
    }

    private void dumpAll(@Nullable Object first, @Nullable Object[] others) {
        dump(first, 0);
        for (Object value : others) {
            dump(value, 0);
        }
        flush();
    }

    private void dump(@Nullable Object raw, int indent) {
        out.repeat(' ', indent);
        if (showsCounts && raw instanceof Reference reference) {
            out.append("reference refcount(").appendNumber(reference.count).append(") {\n");
            dump(reference.get(), indent + 2);
            out.repeat(' ', indent).append("}\n");
            return;
        }
        String marker = raw instanceof Reference reference && reference.count > 1 ? "&" : "";
        Object value = Reference.unwrap(raw);
        if (!(value instanceof PhpArray || value instanceof PhpObject)) {
            out.append(marker);
            dumpScalar(value);
        } else if (value instanceof PhpObject object && object.phpClass.isEnum()) {
            out.append(marker).append("enum(").append(object.phpClass.name).append("::");
            out.append(Convert.toPhpString(object.getDeclared("name"))).append(")\n");
        } else if (enter((Counted) value)) {
            try {
                dumpContainer((Counted) value, marker, indent);
            } finally {
                leave((Counted) value);
            }
        } else {
            out.append("*RECURSION*\n");
        }
    }

    private void dumpScalar(@Nullable Object value) {
        if (value instanceof PhpString string) {
            out.append("string(").appendNumber(string.length()).append(") \"").append(string);
            out.append(showsCounts ? "\" interned\n" : "\"\n");
        } else if (value instanceof Long integer) {
            out.append("int(").appendNumber(integer).append(")\n");
        } else if (value instanceof Double real) {
            out.append("float(").append(DoubleText.format(real, Request.current().core.serializePrecision));
            out.append(")\n");
        } else if (value instanceof PhpResource resource) {
            out.append("resource(")
                    .appendNumber(resource.id)
                    .append(") of type (")
                    .append(resource.typeName());
            out.append(showsCounts ? ") refcount(" + resource.count + ")\n" : ")\n");
        } else {
            out.append(value == null ? "NULL\n" : (Boolean) value ? "bool(true)\n" : "bool(false)\n");
        }
    }

    private void dumpContainer(Counted value, String marker, int indent) {
        if (value instanceof PhpArray array) {
            out.append(marker).append("array(").appendNumber(array.size()).append(") ");
            out.append(showsCounts && array.isPacked() && !array.isImmortal() && !array.isEmpty() ? "packed " : "");
            openBrace(array);
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                dumpKey(array.keyAt(at), false, indent + 2);
                dump(array.rawAt(at), indent + 2);
            }
        } else {
            PhpObject object = (PhpObject) value;
            PhpArray properties = debugProperties(object);
            Laziness laziness = Laziness.of(object);
            out.append(marker)
                    .append(laziness == null ? "" : laziness.isProxy() ? "lazy proxy " : "lazy ghost ")
                    .append("object(")
                    .append(object.phpClass.displayName())
                    .append(")#");
            out.appendNumber(object.id)
                    .append(" (")
                    .appendNumber(properties.size())
                    .append(") ");
            openBrace(object);
            dumpProperties(object, properties, indent + 2);
        }
        out.repeat(' ', indent).append("}\n");
    }

    private void openBrace(Counted value) {
        if (showsCounts) {
            out.append(value.isImmortal() ? "interned " : "refcount(" + (value.count - 1) + ")");
        }
        out.append("{\n");
    }

    /** A typed property that has no value is not in the table, yet shows in its place. */
    private void dumpProperties(PhpObject object, PhpArray properties, int indent) {
        PhpClass phpClass = object.phpClass;
        boolean showsSlots = phpClass.hasTypedSlots
                && LazyObjects.current(object) == object
                && !phpClass.methods.containsKey("__debuginfo");
        int at = properties.first();
        for (PropertyInfo property : showsSlots ? phpClass.slots : List.<PropertyInfo>of()) {
            if (at >= 0 && property.mangledName.equals(properties.nameAt(at))) {
                dumpKey(property.mangledName, true, indent);
                dump(properties.rawAt(at), indent);
                at = properties.next(at);
            } else if (property.type != null
                    && object.slot(property.slot) == Reference.UNDEFINED
                    && !properties.containsKey(property.mangledName)) {
                dumpKey(property.mangledName, true, indent);
                out.repeat(' ', indent).append("uninitialized(" + property.type + ")\n");
            }
        }
        for (; at >= 0; at = properties.next(at)) {
            Object key = properties.keyAt(at);
            // The name of a dynamic property is a string, even when its table holds it as an integer.
            boolean isName = key instanceof Long && object.dynamicProperties().containsKey(key);
            dumpKey(isName ? Convert.toPhpString(key) : key, true, indent);
            dump(properties.rawAt(at), indent);
        }
    }

    private void dumpKey(Object key, boolean isProperty, int indent) {
        out.repeat(' ', indent).append('[');
        if (key instanceof PhpString name) {
            String scope = isProperty ? scopeIn(name) : null;
            out.append('"')
                    .append(scope == null ? name : PropertyTables.unmangle(name))
                    .append('"');
            if (scope != null) {
                out.append(scope.equals("*") ? ":protected" : ":\"" + scope + "\":private");
            }
        } else {
            out.appendNumber((Long) key);
        }
        out.append("]=>\n");
    }
}
