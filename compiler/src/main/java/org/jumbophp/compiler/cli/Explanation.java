package org.jumbophp.compiler.cli;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jumbophp.compiler.analysis.Body;
import org.jumbophp.compiler.analysis.Call;
import org.jumbophp.compiler.analysis.Local;
import org.jumbophp.compiler.analysis.Pass;
import org.jumbophp.compiler.analysis.Representation;
import org.jumbophp.compiler.analysis.Types;
import org.jumbophp.compiler.analysis.UnitFacts;
import org.jumbophp.compiler.codegen.FunctionCompiler;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.value.PhpString;

/** What the compiler has concluded about a file: for {@code jumbo explain}. */
final class Explanation {
    private final UnitFacts unit;
    private final List<String> sourceLines;
    private final StringBuilder text = new StringBuilder();

    private Explanation(UnitFacts unit, byte[] source) {
        this.unit = unit;
        sourceLines = new String(source, StandardCharsets.ISO_8859_1).lines().toList();
    }

    static String of(UnitFacts unit, byte[] source, boolean showsBytecode) {
        Explanation explanation = new Explanation(unit, source);
        for (OpArray function : unit.source.functions()) {
            if (!function.declaration().has(Modifiers.ABSTRACT | Modifiers.INITIALIZER)) {
                explanation.function(Pass.analyze(unit, function), showsBytecode);
            }
        }
        return explanation.text.toString();
    }

    private void line(String format, Object... values) {
        text.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private String nameOf(FunctionDeclaration function) {
        if (function.has(Modifiers.SCRIPT)) {
            return "{main}";
        }
        boolean isMethod = function.classIndex() >= 0 && !function.has(Modifiers.CLOSURE);
        return isMethod
                ? Names.printable(unit.classAt(function.classIndex()).name()) + "::" + function.name()
                : function.name();
    }

    private void function(Body body, boolean showsBytecode) {
        Map<String, byte[]> classes = FunctionCompiler.compile(unit, body.declaration.index());
        line(
                "function %s, lines %d-%d",
                nameOf(body.declaration), body.declaration.startLine(), body.declaration.endLine());
        if (body.declaration.has(Modifiers.GENERATOR)) {
            line("  slow: a generator keeps its variables on the heap");
        } else if (classes.size() > 1 && !body.hasSymbolTable) {
            line("  slow: too large for one JVM method, so its variables are on the heap");
        }
        if (unit.kernels.of(body.declaration) != null) {
            line("  fast: it has a copy on primitives alone, with no frame");
        }
        if (body.isLeaf && unit.kernels.of(body.declaration) == null) {
            line("  fast: it calls nothing, so it usually needs no frame");
        }
        for (Local local : body.locals) {
            line("  $%s: %s, %s", local.name, Types.describe(local.type), storage(body, local));
        }
        for (Call call : body.calls) {
            line("  line %d: %s", call.open.line, binding(call));
        }
        if (showsBytecode) {
            classes.values().forEach(classFile -> text.append(BytecodeListing.of(classFile, sourceLines)));
        }
        line("");
    }

    private static String storage(Body body, Local local) {
        if (local.inCell) {
            return body.isScript()
                    ? "escapes: other code may reach this global"
                    : "escapes: compact, extract, $$, eval or include may reach it by name";
        } else if (Types.may(local.type, Types.REFERENCE)) {
            return "escapes: it may be a reference";
        } else if (local.representation == Representation.PAIR) {
            return "an unboxed number or any other value, tested at each use";
        }
        return local.representation.isPrimitive()
                ? "a JVM " + Names.lower(local.representation.name())
                : Types.may(local.type, Types.NUMBER) ? "boxed" : "a JVM object";
    }

    private String binding(Call call) {
        if (call.exact != null) {
            return nameOf(call.exact) + "() binds directly";
        } else if (call.builtin != null) {
            return call.builtin.name + "() binds to the built-in"
                    + (call.mayBeShadowed() ? ", unless the namespace declares its own" : "");
        }
        Operand named = call.open.opcode == Opcode.NEW ? call.open.op1 : call.open.op2;
        String subject = (call.open.opcode == Opcode.NEW ? "new " : "")
                + (named.isConstant() && named.value() instanceof PhpString name ? name + "()" : "a computed name");
        String guesses = call.guesses.stream().map(this::nameOf).collect(Collectors.joining(" or "));
        return subject
                + (guesses.isEmpty() ? " is looked up as it runs" : " is tried first as " + guesses)
                + (call.usesList ? ", and its arguments go in a list" : "");
    }
}
