package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.PropertyTables;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code print_r}. */
final class ReadablePrinter extends ValuePrinter {
    private static final int INDENT = 4;

    private ReadablePrinter(boolean echoes) {
        super(echoes);
    }

    @Builtin(value = "print_r", returns = "string|true")
    static Object printReadable(@Nullable Object value, @Named("return") @Default("false") boolean returns) {
        ReadablePrinter printer = new ReadablePrinter(false);
        printer.print(value, 0);
        if (returns) {
            return printer.out.finish();
        }
        Request.current().output.write(printer.out.finish());
        return true;
    }

    private void print(@Nullable Object value, int indent) {
        if (value instanceof PhpArray) {
            out.append("Array\n");
        } else if (value instanceof PhpObject object) {
            int backingType = object.phpClass.declaration.backingType();
            out.append(object.phpClass.displayName()).append(object.phpClass.isEnum() ? " Enum" : " Object");
            out.append(backingType == 0 ? "\n" : ":" + TypeDeclaration.of(backingType) + "\n");
        } else {
            out.append(Convert.toPhpString(value));
            return;
        }
        Counted container = (Counted) value;
        if (isInside(container)) {
            out.append(" *RECURSION*");
            return;
        }
        PhpArray table = value instanceof PhpObject object ? debugProperties(object) : (PhpArray) value;
        enter(container);
        try {
            printTable(table, value instanceof PhpObject, indent);
        } finally {
            leave(container);
        }
    }

    private void printTable(PhpArray table, boolean isObject, int indent) {
        out.repeat(' ', indent).append("(\n");
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            PhpString key = Convert.toPhpString(table.keyAt(at));
            String scope = isObject ? scopeIn(key) : null;
            out.repeat(' ', indent + INDENT).append('[').append(scope == null ? key : PropertyTables.unmangle(key));
            if (scope != null) {
                out.append(scope.equals("*") ? ":protected" : ":" + scope + ":private");
            }
            out.append("] => ");
            print(table.valueAt(at), indent + 2 * INDENT);
            out.append('\n');
        }
        out.repeat(' ', indent).append(")\n");
    }
}
