package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.DoubleText;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code var_export}. */
public final class VarExport extends ValuePrinter {
    private VarExport() {
        super(false);
    }

    @Builtin("var_export")
    static @Nullable PhpString varExport(@Nullable Object value, @Named("return") @Default("false") boolean returns) {
        PhpString source = toSource(value);
        if (returns) {
            return source;
        }
        Request.current().output.write(source);
        return null;
    }

    public static PhpString toSource(@Nullable Object value) {
        VarExport exporter = new VarExport();
        exporter.export(value, 0);
        return exporter.out.finish();
    }

    private void export(@Nullable Object value, int indent) {
        if (value instanceof PhpString string) {
            quote(string, true);
        } else if (value instanceof Long integer) {
            // The smallest integer is not a literal: its digits alone would be read as a float.
            out.append(integer == Long.MIN_VALUE ? "-9223372036854775807-1" : integer.toString());
        } else if (value instanceof Double real) {
            out.append(DoubleText.withFraction(real, Request.current().core.serializePrecision));
        } else if (value instanceof Boolean) {
            out.append(value.toString());
        } else if (!(value instanceof PhpArray || value instanceof PhpObject)) {
            out.append("NULL");
        } else if (enter((Counted) value)) {
            try {
                out.append(indent > 0 ? "\n" : "").repeat(' ', indent);
                exportContainer(value, indent);
            } finally {
                leave((Counted) value);
            }
        } else {
            out.append("NULL");
            Errors.warning("var_export does not handle circular references");
        }
    }

    private void exportContainer(Object value, int indent) {
        if (!(value instanceof PhpObject object)) {
            out.append("array (\n");
            exportElements((PhpArray) value, null, indent);
            out.append(')');
        } else if (object.phpClass.isEnum()) {
            out.append('\\').append(object.phpClass.name).append("::");
            out.append(Convert.toPhpString(object.getDeclared("name")));
        } else {
            boolean plain = object.phpClass.name.equals("stdClass");
            PhpArray properties = Temporaries.hold(object.properties(PhpObject.Purpose.VAR_EXPORT));
            out.append(plain ? "(object) array(\n" : "\\" + object.phpClass.name + "::__set_state(array(\n");
            exportElements(properties, object, indent);
            out.append(plain ? ")" : "))");
        }
    }

    private void exportElements(PhpArray table, @Nullable PhpObject owner, int indent) {
        boolean isObject = owner != null;
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            out.repeat(' ', indent + (isObject ? 3 : 2));
            PhpString name = table.nameAt(at);
            if (name != null) {
                quote(isObject ? PropertyTables.unmangle(name) : name, !isObject);
            } else {
                String quote = isObject && owner.dynamicProperties().find(table.numberAt(at)) >= 0 ? "'" : "";
                out.append(quote).appendNumber(table.numberAt(at)).append(quote);
            }
            out.append(" => ");
            export(table.valueAt(at), indent + 2);
            out.append(",\n");
        }
        out.repeat(' ', indent);
    }

    private void quote(PhpString string, boolean spellsNul) {
        out.append('\'');
        byte[] bytes = string.bytes();
        int copied = 0;
        for (int i = 0; i < string.length(); i++) {
            if (bytes[i] == '\'' || bytes[i] == '\\') {
                out.append(bytes, copied, i).append('\\');
                copied = i;
            } else if (bytes[i] == 0 && spellsNul) {
                out.append(bytes, copied, i).append("' . \"\\0\" . '");
                copied = i + 1;
            }
        }
        out.append(bytes, copied, string.length()).append('\'');
    }
}
