package org.jumbophp.compiler.lowering;

import java.util.List;
import org.jumbophp.compiler.syntax.ast.Access;
import org.jumbophp.compiler.syntax.ast.Call;
import org.jumbophp.compiler.syntax.ast.Value;

/**
 * The built-ins that Zend calls with one op and no frame. Programs can tell: a variable argument is read only once all the others have
 * been computed, and the result is a TMP.
 */
final class FramelessFunctions {
    private FramelessFunctions() {}

    static boolean covers(String lowercaseName, List<Call.Argument> arguments) {
        for (Call.Argument argument : arguments) {
            if (argument.spread() || argument.name() != null) {
                return false;
            }
        }
        int count = arguments.size();
        return switch (lowercaseName) {
            case "dechex", "is_numeric" -> count == 1;
            case "class_exists", "dirname", "implode", "trim" -> count == 1 || count == 2;
            case "max", "min", "preg_match", "property_exists", "str_contains", "str_starts_with" -> count == 2;
            case "in_array", "strpos", "strstr", "strtr", "substr" -> count == 2 || count == 3;
            case "preg_replace", "str_replace" -> count == 3;
            default -> false;
        };
    }

    /** Whether something that might change a variable argument comes after it. */
    static boolean readsLate(List<Call.Argument> arguments) {
        boolean afterVariable = false;
        for (Call.Argument argument : arguments) {
            boolean isVariable = argument.value() instanceof Access.Variable;
            if (afterVariable && !isVariable && !(argument.value() instanceof Value.Literal)) {
                return true;
            }
            afterVariable |= isVariable;
        }
        return false;
    }
}
