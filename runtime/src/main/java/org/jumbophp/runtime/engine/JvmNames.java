package org.jumbophp.runtime.engine;

import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.UnitDeclaration;

/** The names of generated classes and fields. They are unique within a unit, and readable in a profiler. */
public final class JvmNames {
    public static final String PACKAGE = "php.";
    public static final String LAYOUT_MARK = "$layout";

    private static final int MAX_READABLE_LENGTH = 80;

    private JvmNames() {}

    public static String functionClass(UnitDeclaration unit, FunctionDeclaration function) {
        String name = function.has(Modifiers.SCRIPT) ? "script" : function.name();
        if (function.has(Modifiers.CLOSURE | Modifiers.INITIALIZER)) {
            name = function.has(Modifiers.CLOSURE) ? "closure" : "initializer";
        }
        if (function.classIndex() >= 0) {
            name = Names.printable(unit.classes().get(function.classIndex()).name()) + "$" + name;
        }
        return PACKAGE + readable(name) + "$" + function.index();
    }

    public static String layoutClass(ClassDeclaration declaration) {
        return PACKAGE + readable(Names.printable(declaration.name())) + LAYOUT_MARK + "$" + declaration.index();
    }

    /** The function's or class's index that ends a generated name. */
    public static int indexIn(String className) {
        return Integer.parseInt(className.substring(className.lastIndexOf('$') + 1));
    }

    private static String readable(String name) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(name.length(), MAX_READABLE_LENGTH); i++) {
            char c = name.charAt(i);
            text.append(c < 0x80 && (Character.isLetterOrDigit(c) || c == '$') ? c : '_');
        }
        return text.toString();
    }
}
