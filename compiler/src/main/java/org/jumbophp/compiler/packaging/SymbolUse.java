package org.jumbophp.compiler.packaging;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.sapi.web.ServerFunction;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * The global names that a file declares, uses and tests for. Each is a kind, a space and the name.
 *
 * @param used those that Jumbo does not have, with the line of the first use. A name that falls back on the global namespace keeps its own namespace here.
 */
record SymbolUse(Set<String> declared, Map<String, Integer> used, Set<String> tested) {
    private static final Set<String> TESTS = Set.of(
            "function_exists",
            "is_callable",
            "class_exists",
            "interface_exists",
            "enum_exists",
            "defined",
            "extension_loaded");
    private static final Pattern BUILT_IN_NAMESPACE =
            Pattern.compile("(?i)(BcMath|Dom|FFI|Filter|Pdo|PgSql|Random|Uri)\\\\.*");

    SymbolUse() {
        this(new TreeSet<>(), new TreeMap<>(), new TreeSet<>());
    }

    static SymbolUse of(OpUnit unit) {
        SymbolUse use = new SymbolUse();
        for (ClassDeclaration declared : unit.declaration().classes()) {
            use.declared.add(key("class " + declared.name()));
            Stream.concat(Stream.ofNullable(declared.parent()), declared.interfaces().stream())
                    .forEach(name -> use.useClass(name, declared.startLine()));
        }
        unit.declaration().constants().forEach(constant -> use.declared.add("constant " + constant.name()));
        for (OpArray function : unit.functions()) {
            if (function.declaration().classIndex() < 0) {
                use.declared.add(key("function " + function.declaration().name()));
            }
            List<Op> ops = function.ops();
            for (int i = 0; i < ops.size(); i++) {
                use.note(ops.get(i), ops.subList(i + 1, Math.min(i + 3, ops.size())));
            }
        }
        return use;
    }

    /** Only constants mind case. */
    static String key(String symbol) {
        return symbol.startsWith("constant ") ? symbol : Names.lower(symbol);
    }

    private void note(Op op, List<Op> following) {
        String first = op.op1.value() instanceof PhpString text ? text.toString() : null;
        String second = op.op2.value() instanceof PhpString text ? text.toString() : "";
        noteTable(op.op1.value());
        noteTable(op.op2.value());
        switch (op.opcode) {
            case INIT_FCALL, INIT_FCALL_BY_NAME, INIT_NS_FCALL_BY_NAME -> {
                String global =
                        Names.lower(op.opcode == Opcode.INIT_NS_FCALL_BY_NAME ? Names.unqualified(second) : second);
                if (global.indexOf('\\') < 0 && !Builtins.hasFunction(global) && !ServerFunction.exists(global)) {
                    used.putIfAbsent("function " + second, op.line);
                }
                noteArguments(global, following);
            }
            case FETCH_CONSTANT -> {
                String global = op.has(Op.UNQUALIFIED) ? Names.unqualified(second) : second;
                if (global.indexOf('\\') < 0 && !global.startsWith("__") && !Builtins.hasConstant(global)) {
                    used.putIfAbsent("constant " + second, op.line);
                }
            }
            case NEW, INIT_STATIC_METHOD_CALL, FETCH_CLASS_CONSTANT -> {
                if (first != null) {
                    useClass(first, op.line);
                }
            }
            default -> {}
        }
    }

    private void noteArguments(String function, List<Op> sends) {
        List<String> names = sends.stream()
                .map(send ->
                        send.op1.value() instanceof PhpString name ? Names.withoutLeadingSlash(name.toString()) : "")
                .toList();
        if (TESTS.contains(function) && !names.isEmpty()) {
            tested.add(Names.lower(names.get(0)));
        } else if (function.equals("define") && !names.isEmpty()) {
            declared.add("constant " + names.get(0));
        } else if (function.equals("class_alias") && names.size() > 1) {
            declared.add(key("class " + names.get(1)));
        }
    }

    private void useClass(String name, int line) {
        if ((name.indexOf('\\') < 0 || BUILT_IN_NAMESPACE.matcher(name).matches())
                && !Builtins.hasClass(Names.lower(name))) {
            used.putIfAbsent("class " + name, line);
        }
    }

    void write(DataOutputStream out) throws IOException {
        for (Collection<String> names : List.of(declared, tested, used.keySet())) {
            out.writeInt(names.size());
            for (String name : names) {
                LiteralCodec.writeText(out, name);
            }
        }
        for (int line : used.values()) {
            out.writeInt(line);
        }
    }

    static SymbolUse read(ByteBuffer in) {
        SymbolUse use = new SymbolUse();
        List<String> used = new ArrayList<>();
        for (Collection<String> names : List.of(use.declared, use.tested, used)) {
            for (int left = in.getInt(); left > 0; left--) {
                names.add(LiteralCodec.readText(in));
            }
        }
        used.forEach(name -> use.used.put(name, in.getInt()));
        return use;
    }

    /** Libraries define constants in a loop over a table of their names. */
    private void noteTable(@Nullable Object literal) {
        PhpArray table = literal instanceof PhpArray array ? array : PhpArray.EMPTY;
        for (int at = table.first(); at >= 0; at = table.next(at)) {
            for (Object part : new Object[] {table.keyAt(at), table.valueAt(at)}) {
                if (part instanceof PhpString name
                        && name.indexOf('_', 0) > 0
                        && Character.isUpperCase(name.byteAt(0))
                        && name.indexOf(' ', 0) < 0) {
                    declared.add("constant " + name);
                }
            }
        }
    }
}
