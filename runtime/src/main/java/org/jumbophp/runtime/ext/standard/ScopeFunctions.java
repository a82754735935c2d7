package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.PreferReference;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.engine.Symbols;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ops.StaticMembers;
import org.jumbophp.runtime.value.ElementPlace;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;
import org.jumbophp.runtime.value.Variable;

/** Variables and constants by name. */
@Constant
final class ScopeFunctions {
    static final int EXTR_OVERWRITE = 0;
    static final int EXTR_SKIP = 1;
    static final int EXTR_PREFIX_SAME = 2;
    static final int EXTR_PREFIX_ALL = 3;
    static final int EXTR_PREFIX_INVALID = 4;
    static final int EXTR_PREFIX_IF_EXISTS = 5;
    static final int EXTR_IF_EXISTS = 6;
    static final int EXTR_REFS = 256;

    private static final int MAX_NAME_NESTING = 10_000;

    private ScopeFunctions() {}

    @Builtin("constant")
    static @Nullable Object constant(Request request, String name) {
        int colons = name.lastIndexOf("::");
        if (colons >= 0) {
            Frame caller = Frame.scopeFrame();
            return StaticMembers.constant(
                    Classes.resolve(caller, Names.withoutLeadingSlash(name.substring(0, colons))),
                    name.substring(colons + 2),
                    caller);
        }
        String global = Names.withoutLeadingSlash(name);
        Object value = request.executor.constants.find(global);
        if (value == Reference.UNDEFINED) {
            throw Errors.error("Undefined constant \"" + global + "\"");
        }
        request.executor.constants.reportIfDeprecated(global);
        return value;
    }

    @Builtin("compact")
    static PhpArray compact(Frame frame, @Type("") @Nullable Object varName, @Type("") @Nullable Object... varNames) {
        Symbols.ofCaller();
        PhpArray result = Temporaries.hold(new PhpArray());
        for (int i = 0; i <= varNames.length; i++) {
            collect(frame.previous, result, i == 0 ? varName : varNames[i - 1], i + 1, 0);
        }
        return result;
    }

    private static void collect(Frame caller, PhpArray result, @Nullable Object names, int argument, int depth) {
        if (names instanceof PhpString name) {
            Variable variable = caller.symbols.find(name);
            if (variable != null) {
                result.put(name, variable.get());
            } else if (!name.toString().equals("this")) {
                Errors.builtinWarning("Undefined variable $" + name);
            } else if (caller.thisObject() != null) {
                result.put(name, caller.thisObject());
            }
        } else if (!(names instanceof PhpArray list)) {
            Errors.builtinWarning("Argument #" + argument + " must be string or array of strings, "
                    + TypeNames.ofValue(names) + " given");
        } else if (depth > MAX_NAME_NESTING) {
            throw Errors.error("Recursion detected");
        } else {
            for (int at = list.first(); at >= 0; at = list.next(at)) {
                collect(caller, result, list.valueAt(at), argument, depth + 1);
            }
        }
    }

    @Builtin("extract")
    static long extract(
            Frame frame,
            @PreferReference @Type("array") Object array,
            @Default("EXTR_OVERWRITE") long flags,
            @Default("\"\"") String prefix) {
        long mode = flags & ~EXTR_REFS;
        if (mode < EXTR_OVERWRITE || mode > EXTR_IF_EXISTS) {
            throw Errors.argumentError(2, "must be a valid extract type");
        } else if (mode > EXTR_SKIP && mode <= EXTR_PREFIX_IF_EXISTS && frame.argumentCount() < 3) {
            throw Errors.argumentError(3, "is required when using this extract type");
        } else if (!prefix.isEmpty() && !isIdentifier(prefix)) {
            throw Errors.argumentError(3, "must be a valid identifier");
        }
        SymbolTable symbols = Symbols.ofCaller();
        boolean binds = (flags & EXTR_REFS) != 0;
        PhpArray source = (PhpArray) Reference.unwrap(array);
        if (binds) {
            source = array instanceof Reference reference ? reference.writableArray() : source.copy();
        }
        Temporaries.hold(source);
        long extracted = 0;
        for (int at = source.first(); at >= 0; at = source.next(at)) {
            String name = nameFor(source.keyAt(at), (int) mode, prefix + "_", symbols);
            if (name == null || !isIdentifier(name) || name.equals("GLOBALS")) {
                continue;
            } else if (name.equals("this")) {
                throw Errors.error("Cannot re-assign $this");
            } else if (binds) {
                symbols.variable(name).bind(new ElementPlace(source, at).reference());
            } else {
                symbols.variable(name).assign(source.valueAt(at));
            }
            extracted++;
        }
        return extracted;
    }

    private static @Nullable String nameFor(Object key, int mode, String prefix, SymbolTable symbols) {
        String name = key.toString();
        if (!(key instanceof PhpString text)) {
            return mode == EXTR_PREFIX_ALL || mode == EXTR_PREFIX_INVALID ? prefix + name : null;
        }
        boolean exists = symbols.find(text) != null;
        boolean isThis = name.equals("this");
        return switch (mode) {
            case EXTR_SKIP -> exists || isThis ? null : name;
            case EXTR_PREFIX_SAME -> !name.isEmpty() && (exists || isThis) ? prefix + name : name;
            case EXTR_PREFIX_ALL -> name.isEmpty() ? null : prefix + name;
            case EXTR_PREFIX_INVALID -> isIdentifier(name) && !isThis ? name : prefix + name;
            case EXTR_PREFIX_IF_EXISTS -> exists ? prefix + name : null;
            case EXTR_IF_EXISTS -> exists ? name : null;
            default -> name;
        };
    }

    private static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 0x80 && c != '_' && !Character.isLetter(c) && (i == 0 || !Character.isDigit(c))) {
                return false;
            }
        }
        return !name.isEmpty();
    }
}
