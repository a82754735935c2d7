package org.jumbophp.compiler.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.analysis.UnitFacts;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.OpcodeDump;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** {@code jumbo opcodes} and {@code jumbo explain}. */
final class InspectCommand {
    private static final CompileOptions OPTIONS = new CompileOptions(CompileOptions.Kind.ENTRY, true, 1, true);

    private InspectCommand() {}

    static int execute(Terminal terminal, String command, List<String> arguments) {
        List<String> files = new ArrayList<>(arguments);
        boolean explains = command.equals("explain");
        boolean showsBytecode = explains && files.remove("--bytecode");
        if (files.size() != 1) {
            return Main.misuse(terminal, command + " takes one file");
        }
        String path = terminal.absolute(files.get(0));
        try {
            Path file = BytePaths.toPath(path).toRealPath();
            byte[] source = Files.readAllBytes(file);
            OpUnit unit = PhpCompiler.lower(source, BytePaths.fromPath(file), OPTIONS);
            terminal.say((explains ? explain(unit, source, showsBytecode) : OpcodeDump.of(unit)).stripTrailing());
            return 0;
        } catch (IOException unreadable) {
            terminal.complain("Could not open input file: " + files.get(0));
            return 1;
        } catch (CompileFailure failure) {
            terminal.complain(BuildFailure.of(failure, path).getMessage());
            return Main.FAILURE;
        }
    }

    private static String explain(OpUnit lowered, byte[] source, boolean showsBytecode) {
        StringBuilder text = new StringBuilder(Explanation.of(new UnitFacts(lowered, OPTIONS), source, showsBytecode));
        Unit unit = new Unit(lowered.declaration(), Origin.ROOT_MARKER, new UnitCompiler(lowered, OPTIONS));
        for (ClassDeclaration declared : lowered.declaration().classes()) {
            if (declared.kind() == ClassDeclaration.Kind.CLASS || declared.kind() == ClassDeclaration.Kind.ENUM) {
                text.append(FieldLayout.of(unit, declared)).append('\n');
            }
        }
        return text.toString();
    }
}
