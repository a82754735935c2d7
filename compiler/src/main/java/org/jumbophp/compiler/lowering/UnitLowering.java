package org.jumbophp.compiler.lowering;

import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Operand;
import org.jumbophp.compiler.syntax.ast.Script;
import org.jumbophp.runtime.declaration.Diagnostic;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.CompileOptions;

/** Lowers one file or {@code eval} string. */
public final class UnitLowering {
    private UnitLowering() {}

    /**
     * Lowers a script.
     *
     * @param path what {@code __FILE__} gives
     * @param earlier the warnings of the lexer and parser
     * @throws CompileFailure when PHP would refuse the script
     */
    public static OpUnit lower(Script script, String path, CompileOptions options, List<Diagnostic> earlier) {
        Context context = new Context(script, Origin.file(path), options, earlier);
        FunctionBuilder main = context.function;
        context.namespaces.topStatements(script.statements());
        context.line = script.endLine();
        Object result = options.kind() == CompileOptions.Kind.EVAL ? null : (Object) 1L;
        context.jumps.finalReturn(Operand.constant(result));
        context.leave(main, null, 1, script.endLine());

        List<FunctionDeclaration> functions = new ArrayList<>();
        for (OpArray function : context.opArrays) {
            functions.add(function.declaration());
        }
        UnitDeclaration declaration = new UnitDeclaration(
                context.origin,
                List.copyOf(functions),
                List.copyOf(context.classDeclarations),
                List.copyOf(context.constantDeclarations),
                List.copyOf(context.diagnostics),
                context.haltOffset);
        return new OpUnit(declaration, List.copyOf(context.opArrays));
    }
}
